/** @file
 * Cameras. A camera puts its object's world position at the centre of its viewport, and rotates with the object. Every
 * enabled camera draws all loaded worlds, in `order`; the first that draws to the screen is the main camera. With none,
 * world and screen coordinates are the same. */
#ifndef NEO_CAMERA_H
#define NEO_CAMERA_H

#include <neo/color.h>
#include <neo/component.h>

NEO_BEGIN_C_

/** The most effects that one camera can have. */
#define NEO_MAX_CAMERA_EFFECTS 16

/** The camera component. Its defaults come from neo_camera_add. */
typedef struct neo_camera {
    neo_component base; /**< The fields that every component has. */
    /** The order among cameras: lower draws first, and at equal orders the one added first. Default: 0. */
    int order;
    uint32_t culling_mask; /**< The layers that it draws. Default: NEO_ALL_LAYERS. */
    /** Its part of the screen, in fractions: (0.5, 0, 0.5, 1) is the right half. Default: all-zero, for the whole
     * screen. */
    neo_rect viewport;
    neo_color background; /**< The colour drawn over its viewport first. Default: transparent. */
    /** Whether the camera and every object are drawn at whole pixels of the screen, so that pixel art moves in steps
     * and a followed sprite never wobbles. Default: false. */
    bool pixel_snap;
    /** The texture, from neo_texture_create_target, that it draws into, and which is then its screen. It draws before
     * the cameras of the real screen, and not at all if the texture is stale. Default: null, for the screen. */
    neo_texture target;
    /** The light that falls everywhere, to which each neo_light adds. Its alpha is ignored. Default: white, for no
     * darkness. */
    neo_color ambient;
    /** The layers that keep their own colours, whatever the light. Default: 0, for none. */
    uint32_t unlit_layers;
    struct {
        float zoom, shake_left, shake_fade;
        neo_vec2 shake;
        float previous_zoom;
        neo_vec2 previous_shake;
        int effect_count;
        neo_material effects[NEO_MAX_CAMERA_EFFECTS];
    } private_;
} neo_camera;
NEO_DECLARE_BUILTIN_(neo_camera);

/** Adds a camera to an object. Returns NULL on failure. */
neo_camera *neo_camera_add(neo_object object);
/** Sets a camera's zoom; above 1 magnifies. Zero, a negative number, NaN and infinity are refused. Default: 1. */
void neo_camera_set_zoom(neo_camera *camera, float zoom);
/** Returns a camera's zoom. */
float neo_camera_zoom(const neo_camera *camera);

/** Shakes a camera's picture by up to `strength` world pixels, fading out over `seconds`. A stronger shake that is
 * under way goes on instead. It affects neither the object nor the conversions of coordinates. */
void neo_camera_shake(neo_camera *camera, float strength, float seconds);

/** Adds an effect: a material that is run over the camera's whole picture, after those that were added before. The UI
 * and objects in screen space are not in that picture. The software renderer leaves effects out, and says so once. */
bool neo_camera_add_effect(neo_camera *camera, neo_material material);
/** Removes the first effect that has this material. Returns false if there is none. */
bool neo_camera_remove_effect(neo_camera *camera, neo_material material);

/** Converts a world point to the screen through a camera as it is now, without shake or pixel snapping. */
neo_vec2 neo_camera_world_to_screen(const neo_camera *camera, neo_vec2 world);
/** Converts a screen point to the world through a camera as it is now, without shake or pixel snapping. */
neo_vec2 neo_camera_screen_to_world(const neo_camera *camera, neo_vec2 screen);
/** Returns the axis-aligned bounding box, in the world, of all that a camera sees. */
neo_rect neo_camera_bounds(const neo_camera *camera);

/** Returns the main camera, which is the first to draw to the screen; NULL if there is none. */
neo_camera *neo_render_main_camera(void);
/** Converts a world point to the screen, through the main camera. */
neo_vec2 neo_render_world_to_screen(neo_vec2 world);
/** Converts a screen point to the world, through the main camera. */
neo_vec2 neo_render_screen_to_world(neo_vec2 screen);
/** Converts a world point to the window, through the main camera. window.h tells screen from window coordinates. */
neo_vec2 neo_render_world_to_window(neo_vec2 world);
/** Converts a window point to the world, through the main camera. */
neo_vec2 neo_render_window_to_world(neo_vec2 window);

/** Returns the view matrix, which transforms world points to the screen through the main camera. */
neo_matrix neo_render_view_matrix(void);

NEO_END_C_

#endif
