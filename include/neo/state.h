/** @file
 * A game's own state, outside its components: putting it in snapshots, and hashing and dumping the whole. */
#ifndef NEO_STATE_H
#define NEO_STATE_H

#include <neo/component.h>

NEO_BEGIN_C_

/** Makes a variable of the game's part of every later snapshot. It must stay in place until it is untracked or the game
 * ends. Tracking it again only sets its size. */
bool neo_state_track(void *memory, size_t size);
/** Tracks a struct and describes it, so that its fields are also in the state hash, in saved worlds and in the
 * inspector: `neo_state_describe("run", &run, sizeof run, NEO_FIELDS(run_state, score, lives))`. The name must be
 * unique, and made of letters, digits and underscores. */
bool neo_state_describe(const char *name, void *memory, size_t size, const neo_field *fields);
/** Stops tracking a variable. No restore writes to it again, even of an earlier snapshot. */
bool neo_state_untrack(void *memory);

/** Allocates zeroed memory that snapshots hold. It is freed at shutdown, if not before. NULL on failure. */
void *neo_state_alloc(size_t size);
/** Changes the size of such a block, or of NULL, and zeroes what it gains. It may move. On failure it returns NULL, and
 * the block is as it was. */
void *neo_state_resize(void *block, size_t size);
/** Frees such a block. NULL is ignored. */
void neo_state_free(void *block);

/** Calls back as the tick ends, which is when a world can be saved or restored exactly. Outside any callback it calls
 * back at once. */
bool neo_state_after_tick(void (*callback)(void *user), void *user);

/** Returns the hash that a recording would hold for the state as it is now. It is the same on every platform, and
 * covers objects, described fields, timers, tweens, machines, sequences, the UI, the random state, and the values that
 * the game has put in saves. */
uint32_t neo_state_hash(void);
/** Writes all that the hash covers to a text file, with a line for each thing, to compare with `diff`. The path is
 * relative to the working folder. */
bool neo_state_dump(const char *path);

/** Lets a saved world hold components of this type. They are saved under its name, which must be unique. The built-in
 * types need no call. */
bool neo_component_register(const neo_component_type *type);

/** Any callback, cast to one type for neo_callback_register. */
typedef void neo_callback(void);
/** Names a callback, so that a saved world can hold the timers, tweens, machines, sequences, subscriptions and
 * animators that use it. A callback may have several names, so that old saves survive its renaming; the first is the
 * one that is saved. */
bool neo_callback_register(const char *name, neo_callback *callback);
/** Registers a callback under its own name: `NEO_REGISTER_CALLBACK(open_door)`. */
#define NEO_REGISTER_CALLBACK(function) neo_callback_register(#function, (neo_callback *)(function))

NEO_END_C_

#endif
