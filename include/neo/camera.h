/* A camera puts its object's world position at the centre of the screen, and turns with it. Every enabled camera draws
 * all loaded worlds, in `order`; the first is the main camera. With none, world and screen coordinates are the same. */
#ifndef NEO_CAMERA_H
#define NEO_CAMERA_H

#include <neo/component.h>

NEO_BEGIN_C_

typedef struct neo_camera {
    neo_component base;
    int order;             /**< lower draws first; at equal orders, the one added first */
    uint32_t culling_mask; /**< the layers that it draws: all */
    float zoom_;
} neo_camera;
NEO_DECLARE_BUILTIN_(neo_camera);

neo_camera *neo_camera_add(neo_object object);
/** Above 1 magnifies. Zero, a negative number, NaN and infinity are refused. */
void neo_camera_set_zoom(neo_camera *camera, float zoom);
float neo_camera_zoom(const neo_camera *camera);

/** NULL if no camera is enabled. */
neo_camera *neo_render_main_camera(void);
/* Through the main camera. */
neo_vec2 neo_render_world_to_screen(neo_vec2 world);
neo_vec2 neo_render_screen_to_world(neo_vec2 screen);
neo_vec2 neo_render_world_to_window(neo_vec2 world);
neo_vec2 neo_render_window_to_world(neo_vec2 window);

NEO_END_C_

#endif
