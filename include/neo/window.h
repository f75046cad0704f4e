/** @file
 * The window, and the two coordinate systems that go with it. Window coordinates are real pixels and include the
 * letterbox bars. Screen coordinates start at the viewport's corner and are in the game's virtual pixels; the mouse,
 * screen-space objects and on_draw_ui use them. */
#ifndef NEO_WINDOW_H
#define NEO_WINDOW_H

#include <neo/color.h>
#include <neo/rect.h>

NEO_BEGIN_C_

/** How the game's picture fits the window. */
typedef enum neo_scale_mode {
    NEO_SCALE_NONE = 0, /**< a bigger window shows more world */
    NEO_SCALE_FIT,      /**< width x height is a virtual resolution, scaled and letterboxed */
    NEO_SCALE_INTEGER   /**< the same by whole factors; a window too small for 1 shrinks the picture to fit */
} neo_scale_mode;

/** What draws the game. */
typedef enum neo_renderer {
    NEO_RENDERER_AUTO = 0, /**< the GPU if there is one; software when headless */
    NEO_RENDERER_SOFTWARE, /**< SDL's own, on the CPU */
    NEO_RENDERER_OPENGL    /**< SDL's OpenGL renderer */
} neo_renderer;

/** How the window sits on the display. */
typedef enum neo_window_mode {
    NEO_WINDOW_WINDOWED = 0, /**< an ordinary window */
    NEO_WINDOW_FULLSCREEN,   /**< takes the display over, at its present resolution */
    NEO_WINDOW_BORDERLESS    /**< a window that covers the desktop, which is quicker to switch from */
} neo_window_mode;

/** Whether the mouse pointer is shown, and whether it may leave the window. */
typedef enum neo_cursor_mode {
    NEO_CURSOR_VISIBLE = 0,    /**< shown and free */
    NEO_CURSOR_HIDDEN,         /**< hidden and free */
    NEO_CURSOR_CONFINED,       /**< it cannot leave the window while that has focus */
    NEO_CURSOR_CONFINED_HIDDEN /**< confined and hidden */
} neo_cursor_mode;

/** @{ Going back to a window restores its size. Headless, the mode is only noted. */
bool neo_window_set_mode(neo_window_mode window_mode);
neo_window_mode neo_window_current_mode(void);
/** @} */
/** In the window system's units, which on a HiDPI screen are larger than real pixels. In a fullscreen mode it is kept
 * for the return. A headless OpenGL window cannot grow past the size that it opened with. */
bool neo_window_set_size(int width, int height);
/** Letterboxes to width / height without scaling; 0 for the whole window. A virtual resolution has its own shape. */
bool neo_window_set_aspect(float aspect);
/** NULL is refused. */
void neo_window_set_title(const char *title);
/** @{ It starts as the game's desc has it. */
void neo_window_set_cursor(neo_cursor_mode cursor_mode);
neo_cursor_mode neo_window_cursor(void);
/** @} */
/** @{ What the viewport, and the bars around it, are filled with before each draw. The alpha is ignored. */
void neo_window_set_clear_color(neo_color color);
neo_color neo_window_clear_color(void);
void neo_window_set_letterbox_color(neo_color color);
neo_color neo_window_letterbox_color(void);
/** @} */

/** In real pixels. */
neo_vec2 neo_window_size(void);
/** The part of the window that the game is drawn in, in window coordinates. */
neo_rect neo_window_viewport(void);
/** SDL's name for the renderer in use, such as "opengl" or "software"; "" with no game. */
const char *neo_window_renderer_name(void);

/** The viewport's size in screen coordinates: the virtual resolution, if there is one. */
neo_vec2 neo_screen_size(void);
/** Half of neo_screen_size. */
neo_vec2 neo_screen_center(void);

NEO_END_C_

#endif
