/* Counters that one thread writes and another reads. */
#ifndef NEO_AUDIO_MIX_ATOMIC_H
#define NEO_AUDIO_MIX_ATOMIC_H

#include "platform/sdl.h"

/* Sets a counter, after all that this thread has done so far, and returns what it was. SDL_AtomicSet alone is only an
 * acquire barrier. */
static inline uint32_t neo__atomic_put(SDL_atomic_t *counter, uint32_t value) {
    SDL_MemoryBarrierRelease();
    return (uint32_t)SDL_AtomicSet(counter, (int)value);
}

static inline uint32_t neo__atomic_get(SDL_atomic_t *counter) { return (uint32_t)SDL_AtomicGet(counter); }

#endif
