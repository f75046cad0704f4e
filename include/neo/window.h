/* The window, and the two coordinate systems that go with it. Window coordinates are real pixels and include the
 * letterbox bars. Screen coordinates start at the viewport's corner and are in the game's virtual pixels; the mouse,
 * screen-space objects and on_draw_ui use them. */
#ifndef NEO_WINDOW_H
#define NEO_WINDOW_H

#include <neo/rect.h>

NEO_BEGIN_C_

typedef enum neo_scale_mode {
    NEO_SCALE_NONE = 0, /**< a bigger window shows more world */
    NEO_SCALE_FIT,      /**< width x height is a virtual resolution, scaled and letterboxed */
    NEO_SCALE_INTEGER   /**< the same by whole factors; a window too small for 1 shrinks the picture to fit */
} neo_scale_mode;

typedef enum neo_renderer {
    NEO_RENDERER_AUTO = 0, /**< the GPU if there is one; software when headless */
    NEO_RENDERER_SOFTWARE,
    NEO_RENDERER_OPENGL
} neo_renderer;

/** In real pixels. */
neo_vec2 neo_window_size(void);
/** The part of the window that the game is drawn in, in window coordinates. */
neo_rect neo_window_viewport(void);
/** SDL's name for the renderer in use, such as "opengl" or "software"; "" with no game. */
const char *neo_window_renderer_name(void);

/** The viewport's size in screen coordinates: the virtual resolution, if there is one. */
neo_vec2 neo_screen_size(void);
neo_vec2 neo_screen_center(void);

NEO_END_C_

#endif
