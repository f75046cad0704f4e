/* SDL's own objects, for the files of this folder alone. */
#ifndef NEO_PLATFORM_SDL_H
#define NEO_PLATFORM_SDL_H

/* The game owns `main`. */
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "platform/viewport.h"

#if !SDL_VERSION_ATLEAST(2, 24, 0)
#error "libneo needs SDL 2.24 or later"
#endif

typedef struct neo__sdl_state {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_RendererInfo info;
    bool headless;
    neo__geometry pinned; /* all zero for none */
    bool (*event_hook)(const SDL_Event *event, void *user);
    void *event_hook_user;
} neo__sdl_state;

extern neo__sdl_state neo__sdl;

#endif
