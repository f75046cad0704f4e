/* The wall clock, from SDL's performance counter. */
#include "platform/clock.h"

#include "platform/sdl.h"

#include <time.h>

double neo__wall_seconds(void) { return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency(); }

void neo__sleep(double seconds) {
    if (seconds >= 0.001)
        SDL_Delay((Uint32)(seconds * 1000));
}

uint64_t neo__seed_from_clock(void) { return (SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL) << 32) | 1; }
