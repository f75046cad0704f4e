/* A save on disk: {"format": "neo-save", "version": 1, "values": {...}}, beside its backup. */
#ifndef NEO_DATA_SAVE_FILE_H
#define NEO_DATA_SAVE_FILE_H

#include "data/json.h"

#include <neo/save.h>

/* All of these report their own failures. */

/* As strict as the parser, so that what is written can be read. */
bool neo__require_utf8(const char *caller, const char *text, const char *what);
/* With a hold on it. A replay, which opens no file, gets one even where there is no folder for saves. */
neo__name *neo__save_path(const char *caller, const char *game, const char *slot);
/* The values, which are empty unless the origin says that some were read. NULL on failure. */
json_t *neo__save_fetch(const char *caller, const char *path, neo_save_origin *origin);
bool neo__save_store(const char *caller, const char *path, json_t *values);
bool neo__save_unlink(const char *caller, const char *path);

#endif
