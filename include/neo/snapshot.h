/** @file
 * Snapshots, and histories of them, for rewinding a game. A snapshot holds all that a tick reads: worlds, components,
 * timers, contacts, input, UI, the random state, what is playing, the values of open saves, and what the game has
 * tracked or allocated through state.h. A restore puts that back in place, so every handle and pointer that was valid
 * then is valid again. One that was made later, and kept outside the snapshot, may come to name something else.
 *
 * A restore runs no hook and changes no file. An asset that a snapshot knew comes back with it, even if it has been
 * destroyed. Snapshots last only as long as the game: to keep a world, use neo_save_set_world. */
#ifndef NEO_SNAPSHOT_H
#define NEO_SNAPSHOT_H

#include <neo/handles.h>

NEO_BEGIN_C_

/** Takes a snapshot, between ticks. Inside a callback it fails: use neo_snapshot_take_later. */
neo_snapshot neo_snapshot_take(void);
/** Restores a snapshot, between ticks. That can be done any number of times, and in any order with others. It needs no
 * memory. Inside a callback it fails: use neo_snapshot_restore_later. */
bool neo_snapshot_restore(neo_snapshot snapshot);
/** Returns a snapshot that is taken as the tick ends, or as on_load does. Outside any callback it is taken at once. If
 * there is then no memory for it, its handle goes stale. */
neo_snapshot neo_snapshot_take_later(void);
/** Restores a snapshot as the tick ends. Outside any callback it does so at once. What is asked for later in one tick
 * is done later. */
bool neo_snapshot_restore_later(neo_snapshot snapshot);
/** Destroys a snapshot. A restore that is waiting for the tick's end still happens. */
void neo_snapshot_destroy(neo_snapshot snapshot);
/** Returns whether the snapshot still exists. Never warns. */
bool neo_snapshot_is_alive(neo_snapshot snapshot);
/** Returns the bytes of state that the snapshot holds. */
size_t neo_snapshot_bytes(neo_snapshot snapshot);

/** The limits of a history. It forgets its oldest ticks to keep within both. Zero means the default. */
typedef struct neo_history_desc {
    int ticks; /**< The most ticks that it can go back. Default: 600. */
    /** The most bytes that it may take, with the one whole copy of the state that it always has. Sizes differ between
     * platforms, so a game that rewinds as far as this allows replays only on its own. Default: 64 MiB. */
    size_t budget;
} neo_history_desc;

/** Creates a history, which from now on keeps what each tick changes. `desc` may be NULL. */
neo_history neo_history_create(const neo_history_desc *desc);
/** Destroys a history. */
void neo_history_destroy(neo_history history);
/** Forgets all that a history has kept, so that no rewind can go back past this point. */
void neo_history_clear(neo_history history);
/** Makes a history's rewinds leave a tracked variable as it is: a door that stays open, or a count of rewinds. It is
 * still in snapshots and, if it is described, in the hash and in saved worlds. It should hold no handle or pointer. */
bool neo_history_exclude(neo_history history, void *memory);
/** Pauses or resumes a history, as for a menu. All that changes during a pause counts as one tick, so the player never
 * rewinds into it. Default: not paused. */
void neo_history_set_paused(neo_history history, bool paused);
/** Returns whether a history is paused. */
bool neo_history_is_paused(neo_history history);
/** Returns how many ticks a history can go back. */
int neo_history_length(neo_history history);
/** Returns the bytes that a history takes. */
size_t neo_history_bytes(neo_history history);
/** Goes back so many ticks, or as many as there are, between ticks. Inside a callback it fails: use
 * neo_history_rewind_later. The game goes on from there, and the ticks that were undone are forgotten. */
bool neo_history_rewind(neo_history history, int ticks);
/** Goes back as the tick ends. The tick itself is undone too, and is not counted in `ticks`, so asking for 1 in each
 * tick plays the game backwards. Outside any callback it goes back at once. */
bool neo_history_rewind_later(neo_history history, int ticks);

NEO_END_C_

#endif
