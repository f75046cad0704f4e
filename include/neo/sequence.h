/** @file
 * Sequences, for cutscenes: steps that run one after another, or together. A sequence is simulation state, so it
 * rewinds, and one with an owner is saved with its world.
 *
 * It starts by itself, after the tweens of this tick or the next, and its handle goes stale once its last step is done.
 * Time that a step leaves over goes to the next. It follows its owner's clock as a timer does, and dies with its owner.
 * Steps may be added while it runs. */
#ifndef NEO_SEQUENCE_H
#define NEO_SEQUENCE_H

#include <neo/tween.h>

NEO_BEGIN_C_

/** The description of a sequence. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_sequence_desc {
    neo_object owner;               /**< The object that it dies with. Default: none. */
    const neo_component *component; /**< An owner in place of `owner`. */
    neo_clock clock;                /**< The time that it runs on. Default: scaled. */
} neo_sequence_desc;

/** A step's callback. `owner` is null for a sequence that has none. */
typedef void neo_sequence_callback(neo_sequence sequence, neo_object owner, void *user);
/** A step's condition, which returns true to go on. */
typedef bool neo_sequence_condition(neo_sequence sequence, neo_object owner, void *user);

/** Creates a sequence with no steps, or returns null on failure. */
neo_sequence neo_sequence_create(const neo_sequence_desc *desc);
/** Destroys a sequence. It leaves everything where it is, and runs no callback. */
void neo_sequence_destroy(neo_sequence sequence);
/** Returns whether the sequence still exists, which it does not once it has finished. Never warns. */
bool neo_sequence_is_alive(neo_sequence sequence);

/** Adds a step that waits for some seconds. */
bool neo_sequence_wait(neo_sequence sequence, double seconds);
/** Adds a step that moves an object to a local position, from wherever it is as the step begins. If the object is gone
 * by then, the step only takes its time. */
bool neo_sequence_move(neo_sequence sequence, neo_object object, neo_vec2 to, double seconds, neo_ease ease);
/** Adds a step that calls back, and takes no time. */
bool neo_sequence_call(neo_sequence sequence, neo_sequence_callback *callback, void *user);
/** Adds a step that asks a condition as it begins and in each tick after, until it holds. */
bool neo_sequence_wait_until(neo_sequence sequence, neo_sequence_condition *condition, void *user);
/** Makes the steps that are added from now on begin together. Groups do not nest: for a chain within one, create
 * another sequence from a call. */
bool neo_sequence_begin_parallel(neo_sequence sequence);
/** Ends such a group. The next step begins once all of the group's are done. */
bool neo_sequence_end_parallel(neo_sequence sequence);

/** Skips to the end, as for a player who has seen it before: when the sequence next runs, its moves jump to their ends
 * and its calls run, in order, and it waits for nothing. */
void neo_sequence_skip(neo_sequence sequence);

NEO_END_C_

#endif
