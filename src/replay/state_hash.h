#ifndef NEO_REPLAY_STATE_HASH_H
#define NEO_REPLAY_STATE_HASH_H

#include <stdint.h>

/* Recordings hold these, so a change to what is hashed, or how, needs a new version beside this one. */
enum { NEO__HASH_VERSION = 1 };

/* Of the random state, and each living object's creation number, flags and transform. */
uint32_t neo__state_hash(void);

#endif
