/* Changing the window while the game runs. */
#include "base/error.h"
#include "platform/image.h"
#include "platform/sdl.h"
#include "platform/window.h"

#include <neo/sdl.h>

enum { LARGEST_SIDE = 16384 };

static neo_window_mode mode;
static neo_cursor_mode cursor;
static int windowed_width, windowed_height; /* to go back to from a fullscreen mode */
static int first_width, first_height;

void neo__window_controls_reset(void) {
    mode = NEO_WINDOW_WINDOWED;
    cursor = NEO_CURSOR_VISIBLE;
    SDL_GetWindowSize(neo__sdl.window, &first_width, &first_height);
}

static bool require_window(const char *caller) { return neo__require_game(caller) && neo__require_unlocked(caller); }

static void note_resize(void) {
    neo__window_refresh_viewport();
    if (neo__window_after_resize)
        neo__window_after_resize();
}

/* SDL never resizes an offscreen surface, so what lay outside it would be lost without a word. */
static bool can_have_size(int width, int height) {
    bool is_offscreen = neo__sdl.headless && !(neo__sdl.info.flags & SDL_RENDERER_SOFTWARE);
    return !is_offscreen || (width <= first_width && height <= first_height);
}

void neo__window_pin(neo__geometry geometry) {
    neo__sdl.pinned = geometry;
    if ((mode == NEO_WINDOW_WINDOWED || neo__sdl.headless) && can_have_size(geometry.width, geometry.height))
        SDL_SetWindowSize(neo__sdl.window, geometry.width, geometry.height);
    neo__window_refresh_viewport();
}

static bool apply_mode(neo_window_mode wanted) {
    SDL_DisplayMode desktop;
    if (wanted == NEO_WINDOW_FULLSCREEN &&
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(neo__sdl.window), &desktop) == 0)
        SDL_SetWindowDisplayMode(neo__sdl.window, &desktop); /* or the display would switch to the window's size */
    Uint32 flags = wanted == NEO_WINDOW_FULLSCREEN   ? SDL_WINDOW_FULLSCREEN
                   : wanted == NEO_WINDOW_BORDERLESS ? SDL_WINDOW_FULLSCREEN_DESKTOP
                                                     : 0;
    return SDL_SetWindowFullscreen(neo__sdl.window, flags) == 0;
}

bool neo__window_set_mode(const char *caller, neo_window_mode wanted) {
    if ((unsigned)wanted > NEO_WINDOW_BORDERLESS)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_window_mode", (int)wanted);
    if (wanted == mode)
        return true;
    if (mode == NEO_WINDOW_WINDOWED)
        SDL_GetWindowSize(neo__sdl.window, &windowed_width, &windowed_height);
    /* With no display there is nothing to fill, and a test's window keeps the size that it asked for. */
    if (!neo__sdl.headless && !apply_mode(wanted))
        return neo__fail(caller, NEO_ERROR_PLATFORM, "the window mode could not be changed: %s", SDL_GetError());
    mode = wanted;
    if (mode == NEO_WINDOW_WINDOWED)
        SDL_SetWindowSize(neo__sdl.window, windowed_width, windowed_height);
    note_resize();
    return true;
}

bool neo_window_set_mode(neo_window_mode window_mode) {
    return require_window(__func__) && neo__window_set_mode(__func__, window_mode);
}

neo_window_mode neo_window_current_mode(void) { return neo__require_game(__func__) ? mode : NEO_WINDOW_WINDOWED; }

bool neo_window_set_size(int width, int height) {
    if (!require_window(__func__))
        return false;
    if (width < 1 || height < 1 || width > LARGEST_SIDE || height > LARGEST_SIDE)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d x %d is not between 1 and %d a side", width, height,
                         LARGEST_SIDE);
    bool fits = can_have_size(width, height);
    if (!fits && neo__sdl.pinned.width == 0)
        return neo__fail(__func__, NEO_ERROR_PLATFORM, "a headless OpenGL window cannot grow past its first %d x %d",
                         first_width, first_height);
    windowed_width = width;
    windowed_height = height;
    if (mode == NEO_WINDOW_WINDOWED && fits)
        SDL_SetWindowSize(neo__sdl.window, width, height);
    note_resize();
    return true;
}

bool neo_window_set_aspect(float aspect) {
    if (!require_window(__func__) || !neo__require_aspect(__func__, aspect))
        return false;
    neo__window_rule.aspect = aspect;
    neo__window_apply_rule();
    return true;
}

void neo_window_set_title(const char *title) {
    if (neo__require_game(__func__) && neo__require_pointer(__func__, title, "title"))
        SDL_SetWindowTitle(neo__sdl.window, title);
}

void neo__window_set_cursor(neo_cursor_mode wanted) {
    cursor = wanted;
    SDL_ShowCursor(cursor == NEO_CURSOR_VISIBLE || cursor == NEO_CURSOR_CONFINED ? SDL_ENABLE : SDL_DISABLE);
    SDL_SetWindowMouseGrab(
        neo__sdl.window, cursor == NEO_CURSOR_CONFINED || cursor == NEO_CURSOR_CONFINED_HIDDEN ? SDL_TRUE : SDL_FALSE);
}

void neo_window_set_cursor(neo_cursor_mode cursor_mode) {
    if ((unsigned)cursor_mode > NEO_CURSOR_CONFINED_HIDDEN)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_cursor_mode", (int)cursor_mode);
    else if (neo__require_game(__func__))
        neo__window_set_cursor(cursor_mode);
}

neo_cursor_mode neo_window_cursor(void) { return neo__require_game(__func__) ? cursor : NEO_CURSOR_VISIBLE; }

void neo__window_set_icon(const neo__image *image) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        image->pixels, image->width, image->height, 32, image->width * (int)sizeof(neo_color), SDL_PIXELFORMAT_RGBA32);
    if (surface)
        SDL_SetWindowIcon(neo__sdl.window, surface);
    SDL_FreeSurface(surface);
}

struct SDL_Window *neo_sdl_window(void) {
    return neo__require_game(__func__) ? neo__sdl.window : NULL;
}

void neo_sdl_set_event_hook(bool (*hook)(const union SDL_Event *event, void *user), void *user) {
    if (!neo__require_game(__func__))
        return;
    neo__sdl.event_hook = hook;
    neo__sdl.event_hook_user = user;
}
