/* Where the game sits in the window. This is arithmetic alone, so that it can be checked without a HiDPI screen. */
#ifndef NEO_PLATFORM_VIEWPORT_H
#define NEO_PLATFORM_VIEWPORT_H

#include "base/math/aabb.h"

#include <neo/window.h>

enum { NEO__MAX_WINDOW_SIDE = 16384 };

typedef struct neo__viewport_rule {
    neo_scale_mode mode;
    int width, height; /* the virtual resolution */
    float aspect;      /* without one: the shape to letterbox to, or 0 */
} neo__viewport_rule;

/* The window's size in the window system's units, and in real pixels. */
typedef struct neo__geometry {
    int width, height, output_width, output_height;
} neo__geometry;

static inline bool neo__geometry_equals(neo__geometry a, neo__geometry b) {
    return a.width == b.width && a.height == b.height && a.output_width == b.output_width &&
           a.output_height == b.output_height;
}

typedef struct neo__viewport {
    int output_width, output_height; /* the window in real pixels */
    neo_vec2 density;                /* real pixels for each of the window system's units */
    neo__pixel_rect area;
    float scale; /* real pixels for each virtual one; never 0 */
    neo_vec2 screen_size;
} neo__viewport;

neo__viewport neo__viewport_for(neo__viewport_rule rule, int window_width, int window_height, int output_width,
                                int output_height);

static inline neo_vec2 neo__window_to_screen(const neo__viewport *viewport, neo_vec2 point) {
    return neo_v2((point.x - (float)viewport->area.x) / viewport->scale,
                  (point.y - (float)viewport->area.y) / viewport->scale);
}
static inline neo_vec2 neo__screen_to_window(const neo__viewport *viewport, neo_vec2 point) {
    return neo_v2(point.x * viewport->scale + (float)viewport->area.x,
                  point.y * viewport->scale + (float)viewport->area.y);
}

#endif
