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
    NEO_SCALE_NONE = 0, /**< No scaling: a bigger window shows more of the world. */
    NEO_SCALE_FIT,      /**< The desc's width x height is a virtual resolution, scaled and letterboxed. */
    /** As NEO_SCALE_FIT, by whole factors. A window too small for a factor of 1 shrinks the picture. */
    NEO_SCALE_INTEGER
} neo_scale_mode;

/** The renderer that draws the game. */
typedef enum neo_renderer {
    NEO_RENDERER_AUTO = 0, /**< OpenGL, but software when headless. */
    NEO_RENDERER_SOFTWARE, /**< libneo's own rasteriser, on the CPU. It has no shaders. */
    NEO_RENDERER_OPENGL    /**< OpenGL 3.3 or OpenGL ES 3.0; or software, after a warning, if neither starts. */
} neo_renderer;

/** How the window sits on the display. */
typedef enum neo_window_mode {
    NEO_WINDOW_WINDOWED = 0, /**< An ordinary window. */
    NEO_WINDOW_FULLSCREEN,   /**< Exclusive fullscreen, at the display's present resolution. */
    NEO_WINDOW_BORDERLESS    /**< A borderless window that covers the desktop, and is quicker to switch from. */
} neo_window_mode;

/** Whether the mouse pointer is shown, and whether it may leave the window. */
typedef enum neo_cursor_mode {
    NEO_CURSOR_VISIBLE = 0,    /**< Shown, and free to leave the window. */
    NEO_CURSOR_HIDDEN,         /**< Hidden, and free to leave the window. */
    NEO_CURSOR_CONFINED,       /**< Shown, and kept inside the window while that has focus. */
    NEO_CURSOR_CONFINED_HIDDEN /**< Hidden, and kept inside the window while that has focus. */
} neo_cursor_mode;

/** Switches between a window and the fullscreen modes. Going back to a window restores its size. A headless game only
 * stores the mode. */
bool neo_window_set_mode(neo_window_mode window_mode);
/** Returns the window's mode. */
neo_window_mode neo_window_current_mode(void);
/** Resizes the window, in the window system's units, which on a HiDPI screen are larger than real pixels. In a
 * fullscreen mode the size is kept for the return. */
bool neo_window_set_size(int width, int height);
/** Letterboxes the game to an aspect ratio, width / height, without scaling it; 0 uses the whole window. It has no
 * effect on a virtual resolution, which has its own shape. */
bool neo_window_set_aspect(float aspect);
/** Sets the window's title. NULL is refused. */
void neo_window_set_title(const char *title);
/** Shows, hides or confines the mouse pointer. Default: the game desc's `cursor`. */
void neo_window_set_cursor(neo_cursor_mode cursor_mode);
/** Returns the mouse pointer's mode. */
neo_cursor_mode neo_window_cursor(void);
/** Sets the colour that fills the viewport before each draw. The alpha is ignored. */
void neo_window_set_clear_color(neo_color color);
/** Returns the colour that fills the viewport before each draw. */
neo_color neo_window_clear_color(void);
/** Sets the colour of the bars around the viewport. The alpha is ignored. */
void neo_window_set_letterbox_color(neo_color color);
/** Returns the colour of the bars around the viewport. */
neo_color neo_window_letterbox_color(void);

/** Returns the window's size in real pixels. */
neo_vec2 neo_window_size(void);
/** Returns the part of the window that the game is drawn in, in window coordinates. */
neo_rect neo_window_viewport(void);
/** Returns the name of the renderer in use: "opengl" or "software"; "" with no game. */
const char *neo_window_renderer_name(void);
/** Returns whether the renderer in use runs shaders, and so camera effects and normal maps. Use it to choose a look or
 * to fill an options menu: a game that plays by it will not replay on another renderer. */
bool neo_window_has_shaders(void);

/** Returns the viewport's size in screen coordinates: the virtual resolution, if there is one. */
neo_vec2 neo_screen_size(void);
/** Returns the viewport's centre in screen coordinates, which is half of neo_screen_size. */
neo_vec2 neo_screen_center(void);

NEO_END_C_

#endif
