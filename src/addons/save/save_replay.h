/* Saves in recordings. A game reads its saves, so they are part of its input. But a recording is sent to other people,
 * so it holds only what the game read: a value once, and of a key that was only tested or listed, only its name.
 *
 * A replay keeps each save in memory. As it opens one, it adds all that the recording says about that opening, from any
 * later tick, so it does not matter when the reads come. The recorder keeps a *mirror* of what the replay will hold,
 * and writes a line only where the mirror would answer a read differently. With no recorder, its calls do nothing. */
#ifndef NEO_SAVE_SAVE_REPLAY_H
#define NEO_SAVE_SAVE_REPLAY_H

#include "addons/json/json.h"
#include "base/containers/table.h"

#include <neo/save.h>

typedef struct neo__save_mirror {
    neo__name *name;
    json_t *stored;   /* what the replay's memory will hold */
    json_t *values;   /* what its open save will hold */
    json_t *opened;   /* what it will hold as it is opened */
    json_t *found;    /* the real save as it was opened */
    bool is_in_order; /* the replay's keys will be in the same order as these */
} neo__save_mirror;

/* Adds what the recording says about this opening to the values and origin that the replay's memory gave. False after
 * reporting the failure. */
bool neo__replay_open_save(const char *caller, const char *name, json_t *values, neo_save_origin *origin);

/* Records an opening. `values` is NULL for a save that could not be opened. */
void neo__mirror_open(const char *caller, const char *name, json_t *values, neo_save_origin origin);
/* Mirrors the setting of a key. A NULL value removes it. */
void neo__mirror_set(const char *caller, const char *name, const char *key, json_t *value);
/* A partial write is of `keys` alone. */
void neo__mirror_write(const char *caller, const char *name, bool is_partial, json_t *keys);
/* Mirrors the clearing or erasing of a save. */
void neo__mirror_empty(const char *name);
/* Records a read, if the replay needs it. The game has asked for a key, and got `value`, which is NULL for none. It
 * sees a value's content only if that is of one of `types`; see neo__save_value_is. */
void neo__mirror_read(const char *caller, const char *name, const char *key, json_t *value, unsigned types);
/* Records a listing of the keys of `values`, if the replay needs it. `written` is the save as of its opening or its
 * latest write. */
void neo__mirror_list(const char *caller, const char *name, json_t *values, json_t *written);
/* Gets a copy of a mirror's values for a snapshot, or NULL with no recorder. False without memory. */
bool neo__mirror_keep(const char *name, json_t **out);
/* Mirrors a restore: to such a copy or, with NULL, to the save's opening. */
void neo__mirror_put_back(const char *name, json_t *kept);
void neo__mirrors_shutdown(void);

/* Whether a value is of one of the types, given as bits by json_type. A whole real also counts as an integer, since a
 * tool that has rewritten the file may have put a point in every number. */
bool neo__save_value_is(const json_t *value, unsigned types);

#endif
