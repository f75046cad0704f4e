/* The state bus: snapshots, histories, and what the game has told libneo of its own state. It joins at its first use.
 *
 * A snapshot is an image of *regions*: each block of the simulation heap, the simulation part of each bus's state, and
 * the game's tracked variables. It pins the blocks, so a restore can put each back at its old address and no pointer
 * needs fixing. Nothing in the bus's own state is simulation. */
#ifndef NEO_STATE_STATE_BUS_H
#define NEO_STATE_STATE_BUS_H

#include "base/base.h"

#include <neo/snapshot.h>
#include <neo/state.h>

/* A variable of the game's. */
typedef struct neo__tracked {
    void *memory;
    size_t size;
    uint64_t number;   /* in order of tracking, from NEO__FIRST_TRACKED */
    neo__name *name;   /* NULL unless it is described */
    neo_field *fields; /* a copy, since the game's table may have been on its stack */
} neo__tracked;

/* A component type or a callback, under the name by which saved worlds know it. One of the two is NULL. */
typedef struct neo__registered {
    neo__name *name;
    const neo_component_type *type;
    neo_callback *callback;
} neo__registered;

/* A call that waits for the tick's end. */
typedef struct neo__request {
    void (*carry_out)(const struct neo__request *request);
    uint32_t index, generation; /* the handle of its snapshot or history */
    int ticks;
    void (*callback)(void *user);
    void *user;
} neo__request;

typedef struct neo__state_bus_state {
    neo__table snapshots, histories;
    NEO__ARRAY(NEO__ASSET, neo__tracked) tracked; /* in order of tracking */
    uint64_t variables_tracked;
    NEO__ARRAY(NEO__ASSET, neo__registered) registry;
    neo__hashmap kept_texts; /* the names that restored `const char *` fields point into, by id */
    NEO__ARRAY(NEO__ASSET, neo__request) requests;
    uint32_t requests_repeated;   /* in a muted tick: how many of the real one's it has passed */
    struct neo__pin_set *pin_set; /* the latest, while any snapshot has it */
    uint64_t pin_sets_made, restores;
    /* Set by the first history and the first snapshot, so that a game with neither does not link them. */
    void (*record_histories)(void);
    void (*destroy_histories)(void);
    void (*destroy_snapshots)(void);
} neo__state_bus_state;

NEO__HIDDEN extern neo__state_bus_state neo__state_bus;

/* Checks that a game is running, and joins the bus. */
bool neo__state_join(const char *caller);
/* Checks that no callback is running. `deferred` names the call to use in one. */
bool neo__require_between_ticks(const char *caller, const char *deferred);
/* Carries out a request as the tick ends, or at once outside any callback. False after reporting a failure. */
bool neo__defer(const char *caller, neo__request request);

/* ---- registry.c ---- */

/* Returns what is registered under a name, among the types or else among the callbacks. NULL if nothing is. */
const neo__registered *neo__find_registered(const char *name, bool is_type);
/* Returns the name that a callback is saved under, or NULL. */
const char *neo__callback_name(neo_callback *callback);
/* Returns a copy of a text that lasts until shutdown, and is the same for the same text. NULL without memory. */
const char *neo__keep_text(const char *text);
void neo__registered_shutdown(void);

/* ---- tracked.c ---- */

/* Returns the tracked variable that an address lies in, or NULL. */
const neo__tracked *neo__tracked_around(const void *address);
/* Returns the described variable with a name of `length` bytes, or NULL. */
const neo__tracked *neo__find_described(const char *name, size_t length);
void neo__tracked_shutdown(void);

/* ---- regions.c ---- */

/* A region's owner is one of these, a bus's id plus NEO__FIRST_BUS, or a tracked variable's number. */
enum { NEO__HEAP_BLOCK, NEO__FIRST_BUS, NEO__FIRST_TRACKED = NEO__FIRST_BUS + NEO__BUS_COUNT };

typedef struct neo__region {
    void *address;
    size_t size;
    uint64_t owner;
} neo__region;

/* Steps through the regions. Start with all zero; it is false after the last. */
bool neo__next_region(neo__region *region);
/* Copies from a region, parts of which may be poisoned. */
void neo__region_read(void *out, const void *address, size_t size);

/* What a snapshot holds outside its regions: the resources, and each bus's `keep`. */
typedef struct neo__holds {
    struct neo__pin_set *pin_set;
    void *kept[NEO__BUS_COUNT];
} neo__holds;

/* False, with nothing held, without memory. */
bool neo__holds_take(neo__holds *holds);
void neo__holds_release(neo__holds *holds);

/* A restore is these three in turn, with the second for each region of the image. */
void neo__restore_begin(void);
void neo__restore_region(neo__region region, const void *bytes);
void neo__restore_end(const neo__holds *holds);

/* ---- pin_set.c ---- */

/* Pins every resource that exists, and returns their list. NULL without memory. */
struct neo__pin_set *neo__pin_set_take(void);
/* Revives the resources in a pin set, and retires again those that had been destroyed before it was taken. */
void neo__pin_set_restore(const struct neo__pin_set *pin_set);
void neo__pin_set_release(struct neo__pin_set *pin_set);

/* ---- snapshot.c ---- */

/* One allocation: this header, the regions, and then their bytes in the same order. */
typedef struct neo__state_image {
    neo__holds holds;
    size_t bytes;
    uint32_t region_count;
    neo__region regions[];
} neo__state_image;

/* NULL without memory. */
neo__state_image *neo__state_image_take(void);
void neo__state_image_restore(const neo__state_image *image);
/* NULL is ignored. */
void neo__state_image_free(neo__state_image *image);
/* Gets the region of an image that has an address, and returns its copy; NULL if there is none. It searches them all.
 */
const void *neo__state_image_region(const neo__state_image *image, const void *address, neo__region *out);
/* Returns an image's copy of the byte at an address, likewise. */
const void *neo__state_image_find(const neo__state_image *image, const void *address);

/* ---- history.c ---- */

/* Returns how many ticks a history can go forward again, after going back and before the next tick. */
int neo__history_ticks_ahead(neo_history history);
/* Goes back, or with a positive `ticks` forward, as far as it can towards that. */
void neo__history_seek(neo_history history, int ticks);

#endif
