/* Tweens. They run in the order of their creation. A follower, which waits for another tween, is always the later of
 * the two, so it can take over the rest of a tick in the same pass.
 *
 * A tween writes through a plain pointer, so two things are looked up by that address: its host, which is the
 * transform, component or UI element that the value lies in, and the other tweens that have a claim on the value. */
#ifndef NEO_LOGIC_TWEEN_H
#define NEO_LOGIC_TWEEN_H

#include "logic/owners.h"

#include <neo/tween.h>

typedef enum neo__tween_kind { NEO__TWEEN_FLOAT, NEO__TWEEN_VEC2, NEO__TWEEN_COLOR } neo__tween_kind;

typedef union neo__tween_value {
    float number;
    neo_vec2 vec2;
    neo_color color;
} neo__tween_value;

/* A value is claimed in parts, so that a tween of a vector's x takes only that from a tween of the whole vector. */
enum { NEO__TWEEN_PART_SIZE = sizeof(float), NEO__TWEEN_PARTS = 2 };

/* A tween's right to write one part of its value. The claims on one address are linked in order of creation. */
typedef struct neo__tween_claim {
    struct neo__tween *tween; /* NULL once the claim has been released */
    struct neo__tween_claim *older, *newer;
} neo__tween_claim;

typedef struct neo__tween {
    neo__owned owned;
    neo_tween handle;
    neo_tween_desc desc;
    neo__tween_kind kind;
    char *target;
    neo__owned hosted;          /* ties it to the object or component that is its host, if any */
    const neo__table *elements; /* a bus's tweenable table, if its host is a record of one */
    uint32_t element, element_generation;
    neo__tween_claim claims[NEO__TWEEN_PARTS];
    neo__tween_value from, to;
    neo__kahan_sum elapsed;
    double share; /* the fraction of its next tick that it gets: under 1 only when it has just taken over */
    bool is_unscaled, started, ended;
    bool waiting; /* it is in another's list of followers, so it must keep its memory even once it has ended */
    struct neo__tween *first_follower, *next_follower;
} neo__tween;

/* Returns the address that a claim is on, as a hash key. */
static inline uint64_t neo__claim_key(const neo__tween_claim *part) {
    return neo__key_of(part->tween->target + (part - part->tween->claims) * NEO__TWEEN_PART_SIZE);
}

/* Makes a tween that goes on where a saved one was. `claims` has a bit for each part that it still writes. Null after
 * reporting the failure. */
neo_tween neo__tween_restore(const char *caller, const neo__tween *saved, unsigned claims);
/* Fixes which tweens this tick advances. Those that are created after it wait for the next. */
void neo__tweens_begin_tick(void);
/* Advances the tweens, and recycles those that have ended. */
void neo__tweens_tick(void);

#endif
