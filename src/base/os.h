/* The calls to the operating system that neither standard C nor SDL offers. Paths are UTF-8. */
#ifndef NEO_BASE_OS_H
#define NEO_BASE_OS_H

#include <neo/common.h>

#include <stdio.h>

typedef enum neo__path_kind {
    NEO__PATH_UNREACHABLE, /* errno says why */
    NEO__PATH_FILE,
    NEO__PATH_FOLDER,
    NEO__PATH_SPECIAL /* a device or a pipe, which could block for ever */
} neo__path_kind;

/* `size` may be NULL. */
neo__path_kind neo__os_inspect(const char *path, uint64_t *size);
/* False if either does not exist. */
bool neo__os_is_same_file(const char *first, const char *second);
FILE *neo__os_open(const char *path, const char *mode);
bool neo__os_working_folder(char *out, size_t size);
/* Where programs keep the user's data. It may not exist yet. */
bool neo__os_data_folder(char *out, size_t size);

/* These leave the cause of a failure in errno. */
/* Writes `temporary`, syncs it and renames it, making folders as needed, so that `path` is always the old file or the
 * new. */
bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size);
/* True if it is not there afterwards. */
bool neo__os_remove(const char *path);

#endif
