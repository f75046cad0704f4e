/* The calls to the operating system that neither standard C nor SDL offers. Paths are UTF-8. */
#ifndef NEO_PLATFORM_FS_OS_H
#define NEO_PLATFORM_FS_OS_H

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
/* Where this system's programs keep the user's data. It may not exist yet. */
bool neo__os_default_data_folder(char *out, size_t size);
/* The folder that XDG_DATA_HOME names, on any system. */
bool neo__os_chosen_data_folder(char *out, size_t size);

/* An advisory lock, which the system releases if the process dies. */
typedef intptr_t neo__os_lock;
/* Waits until no other process has locked the folder that `path` is in, and locks it. Where the folder is missing or
 * its file system has no locks, it returns one that locks nothing. */
neo__os_lock neo__os_lock_folder_of(const char *path);
void neo__os_unlock(neo__os_lock lock);
/* Makes the folders that lead to `path`. A failure shows when the file is opened. */
void neo__os_make_folders_for(const char *path);

/* These leave the cause of a failure in errno. */
/* Writes `temporary`, syncs it and renames it, so that `path` is always the old file or the new. */
bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size);
/* True if it is not there afterwards. */
bool neo__os_remove(const char *path);

#endif
