/* An asset's sources: the files that were read to load it, and how to tell that one has changed since. A file's time
 * is coarse, so two writes in quick succession may leave the same stamp. As Git does, a file that was new when it was
 * read is compared by its contents, until it is old enough for the stamp to be trusted. */
#ifndef NEO_PLATFORM_FS_SOURCES_H
#define NEO_PLATFORM_FS_SOURCES_H

#include "platform/fs/file.h"

typedef struct neo__source {
    neo__name *path;     /* in full */
    uint64_t stamp;      /* from neo__os_stamp; always 0 in a zip */
    uint64_t contents;   /* their hash, or 0 once the stamp is enough */
    uint64_t last_state; /* of a changed file at the latest look, which tells whether it is still being written */
} neo__source;

typedef NEO__ARRAY(NEO__ASSET, neo__source) neo__sources;

/* Adds a file as it is now, unless it is listed already. False without memory. */
bool neo__sources_add(neo__sources *sources, neo__name *path);
void neo__sources_free(neo__sources *sources);
/* Returns whether a file has changed. With `waits`, it must also be as it was at the previous call. */
bool neo__source_has_changed(neo__source *source, bool waits);

#endif
