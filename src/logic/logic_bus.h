/* The logic bus: timers, tweens, sequences, events and state machines. All can have an owner, and die with it. The
 * first four run in that order in NEO__PHASE_TIMERS; a state machine runs only when the game updates it. */
#ifndef NEO_LOGIC_LOGIC_BUS_H
#define NEO_LOGIC_LOGIC_BUS_H

#include "logic/event.h"
#include "logic/machine.h"
#include "logic/sequence.h"
#include "logic/timer.h"
#include "logic/tween.h"

/* All of it is simulation state. */
typedef struct neo__logic_state {
    neo__hashmap first_owned; /* the head of each owner's list, by object index */
    uint64_t owned_created;

    neo__table timers;
    NEO__ARRAY(NEO__SIM, neo__timer_node) timer_nodes; /* by the timer's index; `count` is unused */
    neo__timer_queue game_scaled, game_unscaled;       /* for the timers that have no owner */
    uint32_t deferred_timers; /* a heap of those started while `firing`, which wait for the next tick */
    bool firing;              /* the bus's phase is running */

    neo__table tweens;
    NEO__ARRAY(NEO__SIM, neo__tween *) running_tweens; /* in creation order; ended ones stay until they are recycled */
    neo__hashmap newest_claims;                        /* by address */
    uint32_t due_tweens;                               /* how many of `running_tweens` this tick advances */
    uint32_t ended_tweens;                             /* how many have ended since the last recycling */
    bool is_tweening;                                  /* `running_tweens` must not be compacted now */

    neo__table subscribers;
    neo__hashmap channels;               /* by the `id` of the event's name */
    neo__post_queue posted, spare_queue; /* double-buffered, so that a subscriber can post */
    int publish_depth;

    neo__table machines;

    neo__table sequences;
    NEO__ARRAY(NEO__SIM, neo_sequence) running_sequences; /* in creation order, among stale handles */
    void (*tick_sequences)(void); /* set by the first, so that a game with none does not link them */
} neo__logic_state;

NEO__HIDDEN extern neo__logic_state neo__logic;
extern const neo__bus neo__logic_bus;

static inline neo__timer *neo__timer_at(uint32_t index) { return neo__table_at(&neo__logic.timers, index); }

/* Asserts that the owners' lists, the timer heaps, the tween claims and the channels are consistent. */
void neo__logic_validate(void);

#endif
