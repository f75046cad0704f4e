/* Opens and closes the window, keeps the viewport up to date, and changes the window while the game
 * runs. A headless game has a window too, on one of SDL's drivers that show nothing. */
#include "platform/window.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include "platform/events.h"
#include "platform/hints.h"
#include "platform/sdl.h"
#include "platform/signals.h"
#include "platform/web/web.h"

#include <neo/sdl.h>

#include <stdlib.h>
#include <string.h>

neo__platform_state neo__platform = {.viewport = {.scale = 1, .density = {1, 1}}};

/* Returns the drivers to try when neither the game nor the user names one. NULL leaves the choice to SDL. */
static const char *default_video_drivers(void) {
#ifdef __linux__
    /* Trying Wayland here would only make its library print a complaint of its own. */
    const char *display = getenv("WAYLAND_DISPLAY");
    const char *folder = getenv("XDG_RUNTIME_DIR");
    if (!(display && display[0]) && !(folder && folder[0]))
        return "x11,KMSDRM";
#endif
    return NULL;
}

/* The drivers for OpenGL with no display. Only Linux has that; elsewhere the system's own window is never shown. */
#if defined(_WIN32)
#define HEADLESS_OPENGL_DRIVERS "windows,dummy"
#elif defined(__APPLE__)
#define HEADLESS_OPENGL_DRIVERS "cocoa,dummy"
#elif NEO__IS_WEB
#define HEADLESS_OPENGL_DRIVERS "emscripten"
#else
#define HEADLESS_OPENGL_DRIVERS "offscreen,dummy"
#endif

/* Returns the driver that headless mode needs or that the user has named, or NULL. */
static const char *required_video_driver(const neo__window_config *config) {
    if (config->headless)
        return config->renderer == NEO_RENDERER_OPENGL ? HEADLESS_OPENGL_DRIVERS : "dummy";
    return neo__user_hint(SDL_HINT_VIDEODRIVER);
}

/* Returns whether SDL's video driver is one that shows nothing. */
static bool is_driver_invisible(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 || strcmp(driver, "evdev") == 0;
}

bool neo__window_start_video(const char *caller, const neo__window_config *config) {
    NEO__ASSERT(!neo__platform.window);
    neo__hints_set_defaults();
    neo__platform.headless = config->headless;
    neo__platform.fills_page = config->resizable;
    neo__platform.windowed_width = config->width;
    neo__platform.windowed_height = config->height;
    if (neo__is_on_page())
        neo__web_start();
    SDL_SetMainReady();
    const char *required = required_video_driver(config);
    neo__platform.video_started = neo__start_subsystem(SDL_INIT_VIDEO, required ? required : default_video_drivers());
    if (required)
        return neo__platform.video_started ||
               neo__fail(caller, NEO_ERROR_PLATFORM, "SDL's video driver \"%s\" did not start: %s",
                         required_video_driver(config), SDL_GetError());
    /* With no display, SDL quietly falls back to a driver that shows nothing, and the game would seem to hang. */
    return (neo__platform.video_started && !is_driver_invisible()) ||
           neo__fail(caller, NEO_ERROR_PLATFORM,
                     "there is no display to open a window on; set NEO_HEADLESS=1 to run without one");
}

void neo__window_ask_for_opengl(void) {
    bool is_es = neo__platform.opengl == NEO__OPENGL_ES;
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, is_es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, is_es ? 0 : 3);
    /* macOS has a core profile only if it is forward-compatible. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, is_es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_RESET_NOTIFICATION, SDL_GL_CONTEXT_RESET_LOSE_CONTEXT);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

bool neo__window_create(const neo__window_config *config, neo__opengl_api opengl) {
    if (neo__platform.window)
        SDL_DestroyWindow(neo__platform.window);
    neo__platform.opengl = opengl;
    if (opengl != NEO__NO_OPENGL)
        neo__window_ask_for_opengl();
    Uint32 flags = SDL_WINDOW_HIDDEN | (opengl != NEO__NO_OPENGL ? SDL_WINDOW_OPENGL : 0U);
    if (!NEO__IS_WEB) /* there the size is page_geometry's business */
        flags |= SDL_WINDOW_ALLOW_HIGHDPI | (config->resizable ? SDL_WINDOW_RESIZABLE : 0U);
    neo__platform.window = SDL_CreateWindow(config->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                            config->width, config->height, flags);
    SDL_GL_ResetAttributes();
    return neo__platform.window != NULL;
}

void neo__window_show(const neo__window_config *config) {
    /* The software renderer's surface is made first, because making it may replace the system's window. */
    neo__window_refresh_viewport();
    /* A headless game is on a real driver for OpenGL, or if its host had started SDL's video already. */
    if (!config->headless || is_driver_invisible())
        SDL_ShowWindow(neo__platform.window);
    /* Headless, only neo_game_run catches signals, since only it can report them in the exit status. */
    if (!config->headless)
        neo__signals_catch();
    SDL_StopTextInput(); /* or an input method would swallow the game's keys */
    /* A game goes on without gamepads. Headless, it must not hear one that happens to be plugged in. */
    neo__platform.gamepads_started = !config->headless && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    neo__platform.viewport_rule = config->rule;
    neo__window_refresh_viewport();
}

void neo__window_close(void) {
    neo__gamepads_close();
    if (neo__platform.window)
        SDL_DestroyWindow(neo__platform.window);
    if (neo__platform.gamepads_started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (neo__platform.video_started)
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    /* There is no SDL_Quit, which would erase the user's hints before the next game. */
    neo__hints_clear_defaults();
    neo__signals_release();
    neo__platform = (neo__platform_state){.viewport = {.scale = 1, .density = {1, 1}}};
}

void neo__window_apply_rule(void) {
    neo__geometry size = neo__platform.geometry;
    neo__platform.viewport =
        neo__viewport_for(neo__platform.viewport_rule, size.width, size.height, size.output_width, size.output_height);
}

void neo__window_resume_pin(void) {
    neo__platform.geometry = neo__platform.pinned_geometry.width > 0 && !neo__status.drawing
                                 ? neo__platform.pinned_geometry
                                 : neo__platform.real_geometry;
    neo__window_apply_rule();
}

static int at_least_one(int side) { return side > 1 ? side : 1; }

static neo__geometry window_geometry(void) {
    neo__geometry real = {0};
    SDL_GetWindowSize(neo__platform.window, &real.width, &real.height);
    const SDL_Surface *surface =
        neo__platform.opengl == NEO__NO_OPENGL ? SDL_GetWindowSurface(neo__platform.window) : NULL;
    if (surface)
        real = (neo__geometry){real.width, real.height, surface->w, surface->h};
    else
        SDL_GL_GetDrawableSize(neo__platform.window, &real.output_width, &real.output_height);
    return (neo__geometry){at_least_one(real.width), at_least_one(real.height), at_least_one(real.output_width),
                           at_least_one(real.output_height)};
}

/* The page decides the canvas's size, and SDL's window is kept at that in real pixels. SDL's own handling of the pixel
 * ratio leaves the software renderer's picture in a corner. */
static neo__geometry page_geometry(void) {
    neo__geometry real;
    neo__web_fit_canvas(neo__platform.fills_page ? 0 : neo__platform.windowed_width, neo__platform.windowed_height,
                        &real);
    neo__geometry sdl = window_geometry();
    if (sdl.width != real.output_width || sdl.height != real.output_height)
        SDL_SetWindowSize(neo__platform.window, real.output_width, real.output_height);
    return real;
}

void neo__window_refresh_viewport(void) {
    neo__platform.real_geometry = neo__is_on_page() ? page_geometry() : window_geometry();
    neo__window_resume_pin();
    if (neo__is_on_page()) {
        const neo__viewport *view = &neo__platform.viewport;
        neo__web_tell_corner((double)(view->area.x + view->area.w) / view->output_width,
                             (double)view->area.y / view->output_height);
    }
}

bool neo__require_aspect(const char *caller, float aspect) {
    return (aspect >= 0 && isfinite(aspect)) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the aspect %g is neither a positive number nor 0", (double)aspect);
}

int neo__window_refresh_rate(void) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(neo__platform.window), &mode) == 0;
    return known && mode.refresh_rate > 0 ? mode.refresh_rate : 60;
}

neo_vec2 neo_window_size(void) {
    neo__require_game(__func__);
    return neo_v2((float)neo__platform.viewport.output_width, (float)neo__platform.viewport.output_height);
}

neo_rect neo_window_viewport(void) {
    neo__require_game(__func__);
    neo__pixel_rect area = neo__platform.viewport.area;
    return neo_rect_make((float)area.x, (float)area.y, (float)area.w, (float)area.h);
}

neo_vec2 neo_screen_size(void) {
    neo__require_game(__func__);
    return neo__platform.viewport.screen_size;
}

neo_vec2 neo_screen_center(void) {
    neo__require_game(__func__);
    return neo_vec2_scale(neo__platform.viewport.screen_size, 0.5f);
}

/* Changing the window while the game runs. */

void neo__window_pin(neo__geometry geometry) {
    NEO__ASSERT(geometry.width > 0 && geometry.height > 0);
    neo__platform.pinned_geometry = geometry;
    if (neo__platform.mode == NEO_WINDOW_WINDOWED || neo__platform.headless)
        SDL_SetWindowSize(neo__platform.window, geometry.width, geometry.height);
    neo__window_refresh_viewport();
}

static bool apply_mode(neo_window_mode wanted) {
    if (NEO__IS_WEB) {
        neo__web_set_fullscreen(wanted != NEO_WINDOW_WINDOWED);
        return true;
    }
    SDL_DisplayMode desktop;
    if (wanted == NEO_WINDOW_FULLSCREEN &&
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(neo__platform.window), &desktop) == 0)
        SDL_SetWindowDisplayMode(neo__platform.window, &desktop); /* or the display would switch to the window's size */
    Uint32 flags = wanted == NEO_WINDOW_FULLSCREEN   ? SDL_WINDOW_FULLSCREEN
                   : wanted == NEO_WINDOW_BORDERLESS ? SDL_WINDOW_FULLSCREEN_DESKTOP
                                                     : 0;
    return SDL_SetWindowFullscreen(neo__platform.window, flags) == 0;
}

bool neo__window_set_mode(const char *caller, neo_window_mode wanted) {
    if ((unsigned)wanted > NEO_WINDOW_BORDERLESS)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d is not a neo_window_mode", (int)wanted);
    if (wanted == neo__platform.mode)
        return true;
    if (neo__platform.mode == NEO_WINDOW_WINDOWED && !neo__is_on_page())
        SDL_GetWindowSize(neo__platform.window, &neo__platform.windowed_width, &neo__platform.windowed_height);
    /* With no display there is nothing to fill, and a test's window keeps the size that it asked for. */
    if (!neo__platform.headless && !apply_mode(wanted))
        return neo__fail(caller, NEO_ERROR_PLATFORM, "the window mode could not be changed: %s", SDL_GetError());
    neo__platform.mode = wanted;
    if (neo__platform.mode == NEO_WINDOW_WINDOWED)
        SDL_SetWindowSize(neo__platform.window, neo__platform.windowed_width, neo__platform.windowed_height);
    neo__window_refresh_viewport();
    return true;
}

neo_window_mode neo_window_current_mode(void) {
    return neo__require_game(__func__) ? neo__platform.mode : NEO_WINDOW_WINDOWED;
}

bool neo__window_set_size(const char *caller, int width, int height) {
    if (width < 1 || height < 1 || width > NEO__MAX_WINDOW_SIDE || height > NEO__MAX_WINDOW_SIDE)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "%d x %d is not between 1 and %d a side", width, height,
                         NEO__MAX_WINDOW_SIDE);
    neo__platform.windowed_width = width;
    neo__platform.windowed_height = height;
    if (neo__platform.mode == NEO_WINDOW_WINDOWED)
        SDL_SetWindowSize(neo__platform.window, width, height);
    neo__window_refresh_viewport();
    return true;
}

bool neo_window_set_aspect(float aspect) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) || !neo__require_aspect(__func__, aspect))
        return false;
    neo__platform.viewport_rule.aspect = aspect;
    neo__window_apply_rule();
    return true;
}

void neo_window_set_title(const char *title) {
    if (neo__require_game(__func__) && neo__require_pointer(__func__, title, "title"))
        SDL_SetWindowTitle(neo__platform.window, title);
}

void neo__window_set_cursor(neo_cursor_mode wanted) {
    neo__platform.cursor = wanted;
    bool is_shown = wanted == NEO_CURSOR_VISIBLE || wanted == NEO_CURSOR_CONFINED;
    bool is_confined = wanted == NEO_CURSOR_CONFINED || wanted == NEO_CURSOR_CONFINED_HIDDEN;
    SDL_ShowCursor(is_shown ? SDL_ENABLE : SDL_DISABLE);
    SDL_SetWindowMouseGrab(neo__platform.window, is_confined ? SDL_TRUE : SDL_FALSE);
}

void neo_window_set_cursor(neo_cursor_mode cursor_mode) {
    if ((unsigned)cursor_mode > NEO_CURSOR_CONFINED_HIDDEN)
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_cursor_mode", (int)cursor_mode);
    else if (neo__require_game(__func__))
        neo__window_set_cursor(cursor_mode);
}

neo_cursor_mode neo_window_cursor(void) {
    return neo__require_game(__func__) ? neo__platform.cursor : NEO_CURSOR_VISIBLE;
}

void neo__window_set_icon(const neo_color *pixels, int width, int height) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom((void *)pixels, width, height, 32,
                                                              width * (int)sizeof(neo_color), SDL_PIXELFORMAT_RGBA32);
    if (surface)
        SDL_SetWindowIcon(neo__platform.window, surface);
    SDL_FreeSurface(surface);
}

struct SDL_Window *neo_sdl_window(void) {
    return neo__require_game(__func__) ? neo__platform.window : NULL;
}

void neo_sdl_set_event_hook(bool (*hook)(const union SDL_Event *event, void *user), void *user) {
    if (!neo__require_game(__func__))
        return;
    neo__platform.event_hook = hook;
    neo__platform.event_hook_user = user;
}
