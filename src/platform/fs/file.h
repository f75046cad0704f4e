/* Paths and whole files. */
#ifndef NEO_PLATFORM_FS_FILE_H
#define NEO_PLATFORM_FS_FILE_H

#include "base/containers/names.h"

typedef struct neo__bytes {
    uint8_t *data;
    size_t size;
} neo__bytes;

bool neo__path_is_absolute(const char *path);

/* `path` under `folder`, unless it is absolute, with forward slashes and no "." or ".." that can be resolved. Takes a
 * hold on the name, and allocates nothing for a short path that is held already. NULL without memory. */
neo__name *neo__path_intern(const char *folder, const char *path);

/* These report their own failures, with the right name for a path in the wrong letter case. An empty file, or one over
 * `limit` bytes, is refused. */
bool neo__file_measure(const char *caller, const char *path, size_t limit, uint64_t *size);
bool neo__file_read(const char *caller, const char *path, size_t limit, neo__bytes *out);
void neo__bytes_free(neo__bytes *bytes);

#endif
