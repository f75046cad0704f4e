/** @file
 * Access to the SDL_Window and to SDL's own events, for what libneo does not cover. neo.h leaves this header out.
 * Include <SDL.h> to use them; linking neo::neo brings SDL. The window has no SDL_Renderer, and its OpenGL context is
 * libneo's own. */
#ifndef NEO_SDL_H
#define NEO_SDL_H

#include <neo/common.h>

NEO_BEGIN_C_

struct SDL_Window;
union SDL_Event;

/** Returns the game's SDL window, or NULL with no game. */
struct SDL_Window *neo_sdl_window(void);
/** Sets a hook that sees each SDL event as it is polled, before libneo does; NULL removes it. The hook returns true to
 * keep the event from libneo. It runs between ticks, so what it changes is outside the promise that the same input
 * gives the same game. */
void neo_sdl_set_event_hook(bool (*hook)(const union SDL_Event *event, void *user), void *user);

NEO_END_C_

#endif
