/* The save bus's state, and what this folder's files share. A save's values are in jansson's memory, outside the
 * simulation heap, so snapshots hold them through the bus's `keep` (save_snapshots.c). Whatever two holders share is
 * never changed in place: it is copied on write. */
#ifndef NEO_SAVE_SAVE_BUS_H
#define NEO_SAVE_SAVE_BUS_H

#include "addons/save/save_replay.h"
#include "base/bus.h"

/* An open save. It is a resource, so a restore opens it again if it has been closed. */
typedef struct neo__save {
    neo_save handle;
    neo__name *name; /* GAME/SLOT.json */
    neo__name *path; /* NULL for one that is kept in memory */
    json_t *values;
    json_t *written; /* the values as of the opening or the latest write, which tells what has changed */
    json_t *opened;  /* the values as of the opening */
    json_t *frozen;  /* a copy of the values that snapshots share; NULL once they have changed */
    json_t *touched; /* the keys that the game has set or removed since the latest write; NULL for none */
    uint64_t writes;
    /* A restore has undone something that was written. Then only the touched keys count as changed, so that a restore
     * never costs what is on disk. */
    bool is_behind;
    neo_save_origin origin;
} neo__save;

/* The way to a nested value. It holds nothing itself, so it is good whatever becomes of the values. */
typedef struct neo__section {
    neo_save handle, root;
    const struct neo__section *parent; /* NULL at the top */
    struct neo__section *same_hash;
    neo__name *key;
    int item; /* its index in the list under the key, or -1 if it is directly under it */
    int depth;
} neo__section;

typedef struct neo__save_state {
    neo__table open, sections;
    neo__hashmap sections_by_hash;
    /* The saves that are kept in memory, by name. A headless run's last as long as the process, so that a test can
     * start its game again and find them. */
    json_t *of_replay, *of_headless;
    /* For each save's name, the keys that the game has set or removed, with null for the latter. The hash covers only
     * these, since a replay knows no other key unless the game reads it. */
    json_t *changes;
    NEO__ARRAY(NEO__ASSET, neo__save_mirror) mirrors;
} neo__save_state;

NEO__HIDDEN extern neo__save_state neo__saves;

/* The key under which a saved world's object has its text. */
#define NEO__WORLD_KEY "neo-world"

/* ---- save_values.c ---- */

/* Returns the save that a handle names, or that its section is of. NULL, with no warning, if it is stale. */
neo__save *neo__find_save(neo_save save);
/* Checks a handle and a key that is to be set. */
bool neo__require_settable(const char *caller, neo_save save, const char *key);
/* Sets a key that has been checked, and takes over the reference to `value`. False after reporting the failure. */
bool neo__save_set(const char *caller, neo_save save, const char *key, json_t *value);
/* Returns a key's value, or NULL. A recording gets its content only if it is of one of `types`. */
const json_t *neo__save_look_up(const char *caller, neo_save save, const char *key, unsigned types);
/* Forgets what the game has set in a save, as it is emptied. False without memory. */
bool neo__forget_changes(const neo__save *save);
void neo__sections_shutdown(void);

/* ---- save_snapshots.c: the bus's hooks of those names ---- */

bool neo__saves_keep(void **kept);
void neo__saves_put_back(void *kept);
void neo__saves_let_go(void *kept);
void neo__saves_walk(struct neo__state_walk *walk);

#endif
