/* Includes SDL and checks its version. Only the files that meet the machine include this: the platform, the draw back
 * ends, the decoders and sound. */
#ifndef NEO_PLATFORM_SDL_H
#define NEO_PLATFORM_SDL_H

/* The game owns `main`. */
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "platform/platform.h"

#if !SDL_VERSION_ATLEAST(2, 24, 0)
#error "libneo needs SDL 2.24 or later"
#endif

#endif
