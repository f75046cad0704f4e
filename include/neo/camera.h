/** @file
 * A camera puts its object's world position at the centre of its viewport, and turns with it. Every enabled camera
 * draws all loaded worlds, in `order`; the first is the main camera. With none, world and screen coordinates are the
 * same. */
#ifndef NEO_CAMERA_H
#define NEO_CAMERA_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The component. Its defaults come from neo_camera_add. */
typedef struct neo_camera {
    neo_component base;    /**< what every component has */
    int order;             /**< lower draws first; at equal orders, the one added first */
    uint32_t culling_mask; /**< the layers that it draws: all */
    /** Its part of the screen, in fractions: (0.5, 0, 0.5, 1) is the right half. All-zero is the whole. */
    neo_rect viewport;
    neo_color background; /**< drawn over that part first: transparent */
    /** Draws itself and every object at whole pixels of the screen, so that pixel art moves in steps and a followed
     * sprite never wobbles. */
    bool pixel_snap;
    struct {
        float zoom, shake_left, shake_fade;
        neo_vec2 shake;
    } private_;
} neo_camera;
NEO_DECLARE_BUILTIN_(neo_camera);

/** NULL on failure. */
neo_camera *neo_camera_add(neo_object object);
/** @{ Default 1; above that magnifies. Zero, a negative number, NaN and infinity are refused. */
void neo_camera_set_zoom(neo_camera *camera, float zoom);
float neo_camera_zoom(const neo_camera *camera);
/** @} */

/** Jolts the picture by up to `strength` world pixels, fading out. A stronger shake that is under way goes on. It moves
 * neither the object nor the conversions. */
void neo_camera_shake(neo_camera *camera, float strength, float seconds);
/** @{ Through this camera as it is now, without shake or pixel snapping. */
neo_vec2 neo_camera_world_to_screen(const neo_camera *camera, neo_vec2 world);
neo_vec2 neo_camera_screen_to_world(const neo_camera *camera, neo_vec2 screen);
/** @} */
/** The smallest upright rectangle of the world that holds all that it sees. */
neo_rect neo_camera_bounds(const neo_camera *camera);

/** NULL if no camera is enabled. */
neo_camera *neo_render_main_camera(void);
/** @{ Through the main camera. window.h tells screen from window coordinates. */
neo_vec2 neo_render_world_to_screen(neo_vec2 world);
neo_vec2 neo_render_screen_to_world(neo_vec2 screen);
neo_vec2 neo_render_world_to_window(neo_vec2 world);
neo_vec2 neo_render_window_to_world(neo_vec2 window);
/** @} */

/** From the world to the screen, through the main camera. */
neo_matrix neo_render_view_matrix(void);

NEO_END_C_

#endif
