/* The window. A replay *pins* the window's size: ticks then see the recorded size, whatever the window
 * system grants, and only a draw sees the real one. */
#ifndef NEO_PLATFORM_WINDOW_H
#define NEO_PLATFORM_WINDOW_H

#include "platform/platform.h"

/* The settings that the window opens with. */
typedef struct neo__window_config {
    const char *title;
    int width, height;
    neo__viewport_rule rule;
    neo_renderer renderer;
    bool headless, resizable, vsync;
} neo__window_config;

/* The window opens in three steps, since only a back end can tell whether it has the right kind of window. After any
 * failure, call neo__window_close. */

/* Starts SDL's video. False after reporting a failure. */
bool neo__window_start_video(const char *caller, const neo__window_config *config);
/* Creates the window, hidden, in place of any other. False with the cause in SDL_GetError. */
bool neo__window_create(const neo__window_config *config, neo__opengl_api opengl);
/* Shows the window, and starts the gamepads. */
void neo__window_show(const neo__window_config *config);

/* Sets SDL's attributes for the window's kind of OpenGL. Reset them after use, for the sake of a host's own windows. */
void neo__window_ask_for_opengl(void);
/* Closes the window and the gamepads, and resets neo__platform. It is safe with nothing open. */
void neo__window_close(void);
/* Asks the window system for the window's size, and works out the viewport again. */
void neo__window_refresh_viewport(void);
/* Pins the size that ticks see. The real window takes that size too if it can. */
void neo__window_pin(neo__geometry geometry);
/* Goes back to the pinned size, if there is one, after a draw has used the real size. */
void neo__window_resume_pin(void);
/* Works out the viewport again after its rule has changed. It does not ask the window system, whose answer a recording
 * would not hold. */
void neo__window_apply_rule(void);
/* Changes the window's mode. False after reporting a failure. */
bool neo__window_set_mode(const char *caller, neo_window_mode mode);
/* Resizes the window or, in a fullscreen mode, keeps the size for the return. False after reporting a failure. */
bool neo__window_set_size(const char *caller, int width, int height);
/* Checks that an aspect ratio is finite and not negative. False after reporting that it is not. */
bool neo__require_aspect(const char *caller, float aspect);
void neo__window_set_cursor(neo_cursor_mode wanted);
/* Sets the window's icon from rows of RGBA pixels, which are copied. */
void neo__window_set_icon(const neo_color *pixels, int width, int height);
/* Returns the refresh rate of the window's display in hertz, or 60 if the display does not say. */
int neo__window_refresh_rate(void);

#endif
