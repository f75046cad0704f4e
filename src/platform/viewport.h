/* The viewport: the part of the window that the game is drawn in, and its scale. This is arithmetic alone, so that it
 * can be tested without a HiDPI screen.
 *
 * Window coordinates are real pixels from the window's corner. Screen coordinates are virtual pixels from the
 * viewport's corner. */
#ifndef NEO_PLATFORM_VIEWPORT_H
#define NEO_PLATFORM_VIEWPORT_H

#include "base/math/aabb.h"

#include <neo/window.h>

enum { NEO__MAX_WINDOW_SIDE = 16384 };

/* How the game asks to be fitted to the window. */
typedef struct neo__viewport_rule {
    neo_scale_mode mode;
    int width, height; /* the virtual resolution */
    float aspect;      /* with no virtual resolution: the aspect ratio to letterbox to, or 0 */
} neo__viewport_rule;

/* The window's size in the window system's units, and in real pixels. */
typedef struct neo__geometry {
    int width, height, output_width, output_height;
} neo__geometry;

static inline bool neo__geometry_equals(neo__geometry a, neo__geometry b) {
    return a.width == b.width && a.height == b.height && a.output_width == b.output_width &&
           a.output_height == b.output_height;
}

/* The result of fitting a rule to a window. */
typedef struct neo__viewport {
    int output_width, output_height; /* the window in real pixels */
    neo_vec2 density;                /* real pixels for each of the window system's units */
    neo__pixel_rect area;            /* in window coordinates */
    float scale;                     /* real pixels for each virtual one; never 0 */
    neo_vec2 screen_size;            /* the area's size in screen coordinates */
} neo__viewport;

/* Works out the viewport for a rule and a window, whose size is given in the window system's units and then in real
 * pixels. */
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
