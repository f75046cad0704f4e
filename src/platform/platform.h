/* The platform layer: the window, its events, the gamepads and the clock, all through SDL. This header holds the
 * layer's one state struct, and does not include SDL.
 *
 * None of it is simulation state, since it stands for devices, and a restore leaves it alone. Ticks do read the
 * viewport, so recordings hold the window's size as they hold any other input. */
#ifndef NEO_PLATFORM_PLATFORM_H
#define NEO_PLATFORM_PLATFORM_H

#include "base/compiler.h"
#include "base/memory/memory.h"
#include "platform/viewport.h"

#include <neo/rect.h>
#include <neo/touch.h>

struct SDL_Window;
union SDL_Event;

/* What a window is made to be drawn with. */
typedef enum neo__opengl_api { NEO__NO_OPENGL, NEO__OPENGL_CORE, NEO__OPENGL_ES } neo__opengl_api;

/* The system's name for a finger. */
typedef struct neo__finger_id {
    int64_t device, finger;
    bool is_down;
} neo__finger_id;

typedef struct neo__platform_state {
    /* The viewport as of the latest refresh. With no window, it is the identity on an empty screen. */
    neo__viewport viewport;
    neo__viewport_rule viewport_rule;
    neo__geometry geometry;        /* what the viewport comes from: the pinned size, except in a draw */
    neo__geometry real_geometry;   /* what the window system last reported */
    neo__geometry pinned_geometry; /* the size that a replay shows to its ticks; all zero for none */

    struct SDL_Window *window;
    neo_window_mode mode;
    neo_cursor_mode cursor;
    int windowed_width, windowed_height; /* the size to go back to from a fullscreen mode */
    bool headless;
    bool fills_page; /* on the web, the canvas takes the page's shape, and not the windowed size's */
    neo__opengl_api opengl;
    bool has_vsync; /* presenting waits for the display */

    bool (*event_hook)(const union SDL_Event *event, void *user);
    void *event_hook_user;
    NEO__ARRAY(NEO__ASSET, struct neo__gamepad) gamepads; /* indexed by player */
    neo__finger_id fingers[NEO_MAX_FINGERS];
    bool mouse_touches; /* the mouse stands in for a finger */
    struct {
        char text[512];
        const char *rest; /* what has not yet been given as events */
        bool is_finished; /* or else an input method is still at work on it */
    } typed;
    neo_rect caret; /* where the input method has been told that it is */

    bool video_started, gamepads_started; /* which of SDL's subsystems to quit */
    uint32_t default_hints_set;           /* a bit for each default hint that libneo has set */
} neo__platform_state;

NEO__HIDDEN extern neo__platform_state neo__platform;

#endif
