/* View transforms. A view maps world coordinates to the output pixels of one viewport, which are the window's real
 * pixels counted from the viewport's corner. It is a plain value, worked out from a camera and the window's size, so
 * ticks use it to convert coordinates and the renderer uses it to place quads. */
#ifndef NEO_CONTENT_VIEW_H
#define NEO_CONTENT_VIEW_H

#include "base/math/image_place.h"
#include "scene/hierarchy/pose.h"

typedef struct neo__view {
    neo_vec2 focus;       /* the world point that lands on `center` */
    neo_vec2 center;      /* in output pixels from the viewport's corner */
    neo_vec2 rot;         /* the cosine and sine of the camera's rotation */
    float scale;          /* output pixels per world pixel */
    neo__pixel_rect area; /* the viewport, within the window */
    neo_vec2 size;        /* the viewport's size */
    neo_rect screen_area; /* the viewport in screen coordinates */
    float snap_steps;     /* steps per world pixel that positions are rounded to; 0 for no rounding */
    uint32_t culling_mask;
    bool is_offscreen; /* it is of a render target, whose texels are both its window and its screen */
} neo__view;

/* Returns the view in which world coordinates are the screen's. */
neo__view neo__screen_view(void);
/* Writes the viewport's four corners, in world coordinates. */
void neo__view_corners(const neo__view *view, neo_vec2 *corners);
neo_vec2 neo__view_to_screen(const neo__view *view, neo_vec2 world);
neo_vec2 neo__view_from_screen(const neo__view *view, neo_vec2 screen);

/* Transforms a world point to output pixels. */
static inline neo_vec2 neo__view_point(const neo__view *view, neo_vec2 world) {
    neo_vec2 offset = neo__inv_rotate(neo_vec2_subtract(world, view->focus), view->rot);
    return neo_vec2_add(neo_vec2_scale(offset, view->scale), view->center);
}

/* Transforms output pixels to a world point. */
static inline neo_vec2 neo__view_unproject(const neo__view *view, neo_vec2 pixel) {
    neo_vec2 offset = neo_vec2_divide(neo_vec2_subtract(pixel, view->center), neo_v2(view->scale, view->scale));
    return neo_vec2_add(neo__rotate(offset, view->rot), view->focus);
}

/* Rounds a point to the nearest multiple of 1 / steps. */
static inline neo_vec2 neo__snap_to_steps(neo_vec2 point, float steps) {
    return neo_vec2_divide(neo_vec2_round(neo_vec2_scale(point, steps)), neo_v2(steps, steps));
}

#endif
