/* A save on disk: {"format": "neo-save", "version": 2, "values": {...}}, beside its backup. */
#ifndef NEO_SAVE_SAVE_FILE_H
#define NEO_SAVE_SAVE_FILE_H

#include "addons/json/json.h"

#include <neo/save.h>

/* All of these report their own failures. */

/* Checks that a text is UTF-8, as strictly as the parser does, so that what is written can be read. */
bool neo__require_utf8(const char *caller, const char *text, const char *what);
/* Makes a shallow copy of a save's values. Silent; NULL without memory, where json_copy would leave keys out. */
json_t *neo__save_copy(json_t *values);
/* Makes `to` agree with `from` in the keys of `keys`, which may be NULL. False without memory. */
bool neo__save_copy_keys(json_t *to, json_t *from, json_t *keys);
/* Checks both names, and interns GAME/SLOT.json, which is the save's name on every machine. */
neo__name *neo__save_name(const char *caller, const char *game, const char *slot);
/* Interns the path of a save's file. With `spares_default`, it gives no path, and still succeeds, unless XDG_DATA_HOME
 * names a folder other than the player's own. */
bool neo__save_path(const char *caller, const char *name, bool spares_default, neo__name **out);

/* Each of the rest holds the folder's lock while it works. */

/* Reads the values, which are empty unless the origin says that some were found. NULL on failure. */
json_t *neo__save_fetch(const char *caller, const char *path, neo_save_origin *origin);
/* Writes the keys in which `values` differs from `before`. The rest stay as they are in the file, which another process
 * may have written since. */
bool neo__save_store(const char *caller, const char *path, json_t *before, json_t *values);
/* Empties the file, after putting what neo__save_store would have written in SLOT.json.cleared. */
bool neo__save_empty(const char *caller, const char *path, json_t *before, json_t *values);
bool neo__save_unlink(const char *caller, const char *path);

#endif
