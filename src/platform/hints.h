/* SDL's hints. libneo sets a few defaults for the length of a game. The user's own hints, from SDL_SetHint or the
 * environment, override those and outlast the game. */
#ifndef NEO_PLATFORM_HINTS_H
#define NEO_PLATFORM_HINTS_H

#include <stdbool.h>
#include <stdint.h>

/* Returns the value that the user gave a hint, or NULL if it is unset or empty. It cannot tell one of libneo's defaults
 * from the user's value, so it is not for those hints. */
const char *neo__user_hint(const char *name);
/* Sets libneo's default for each hint that the user has left unset. */
void neo__hints_set_defaults(void);
/* Unsets those defaults, except where the user has set the hint since. */
void neo__hints_clear_defaults(void);
/* Starts SDL_INIT_VIDEO or SDL_INIT_AUDIO on `driver`, or on SDL's own choice if that is NULL, and without SDL's signal
 * handlers. Every hint is afterwards as it was before. SDL_GetError has the cause of a failure. */
bool neo__start_subsystem(uint32_t subsystem, const char *driver);

#endif
