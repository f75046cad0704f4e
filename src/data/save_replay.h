/* Saves in recordings. A game reads its saves, so they are part of its input; and a replay must not touch the real
 * ones. */
#ifndef NEO_DATA_SAVE_REPLAY_H
#define NEO_DATA_SAVE_REPLAY_H

#include "data/json.h"

#include <neo/save.h>

/* `values` is NULL for one that could not be opened. */
void neo__record_save(const char *path, const json_t *values, neo_save_origin origin);
/* As neo__save_fetch: what the recording has for this opening, or else what this replay has stored, or else nothing. */
json_t *neo__replayed_save(const char *caller, const char *path, neo_save_origin *origin);
/* As neo__save_store, or with NULL as neo__save_unlink. */
bool neo__pretend_to_store(const char *caller, const char *path, json_t *values);
void neo__replayed_saves_shutdown(void);

#endif
