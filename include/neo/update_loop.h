/* The per-type update loop that NEO_DEFINE generates. Nothing here is for a game to use.
 *
 * A call through a pointer costs more than a small on_update does. So each type gets a loop of its own, compiled with
 * the game's code, into which the compiler can inline the hook. The library hands it each run of components of that
 * type, and deals with whatever it stops at. */
#ifndef NEO_UPDATE_LOOP_H
#define NEO_UPDATE_LOOP_H

#include <neo/component.h>

NEO_BEGIN_C_

/* What the loop needs to know of the pass over a world's schedule. */
struct neo_update_pass_ {
    neo_component **const *entries; /* any hook may move the array, or empty an entry */
    const bool *paused;
    size_t end;
    float dt;
    uint32_t asleep;  /* the flags, stored after an object's transform, that stop its updates */
    uint16_t started; /* the bit of `state_` that says that on_start has run */
};

/* Updates a run of components of one type. Returns the index of the first entry that it has not updated. */
static inline size_t neo_update_loop_(const neo_component_type *type, const struct neo_update_pass_ *shared,
                                      size_t at) {
    const struct neo_update_pass_ pass = *shared;
    neo_component *const *entries = *pass.entries;
    for (; type->on_update && at < pass.end && !*pass.paused && *pass.entries == entries; at++) {
        neo_component *next = entries[at];
        if (!next || next->type != type || !next->enabled || !(next->state_ & pass.started) ||
            *(const uint32_t *)(next->transform + 1) & pass.asleep)
            break;
        type->on_update(next, pass.dt);
    }
    return at;
}

#define NEO_DEFINE_LOOP_(T)                                                                   \
    static size_t neo_loop_of_##T(const struct neo_update_pass_ *neo_pass_, size_t neo_at_) { \
        return neo_update_loop_(NEO_TYPE(T), neo_pass_, neo_at_);                             \
    }

NEO_END_C_

#endif
