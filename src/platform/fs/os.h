/* The operating system's file calls, where neither standard C nor SDL offers them or gives the cause of a failure.
 * os_posix.c and os_windows.c each implement all of them, but on the web those that keep saves are os_web.c's.
 * Paths and names are UTF-8. */
#ifndef NEO_PLATFORM_FS_OS_H
#define NEO_PLATFORM_FS_OS_H

#include "platform/fs/file.h"

#include <stdio.h>

typedef enum neo__path_kind {
    NEO__PATH_UNREACHABLE, /* errno says why */
    NEO__PATH_FILE,
    NEO__PATH_FOLDER,
    NEO__PATH_SPECIAL /* a device or a pipe, which could block for ever */
} neo__path_kind;

/* Returns what is at a path, as stat does, and its size in bytes. `size` may be NULL. */
neo__path_kind neo__os_inspect(const char *path, uint64_t *size);
/* Returns a number that changes when a file is written or replaced, or 0 if there is no such file. `age` gets the
 * seconds since it was written. */
uint64_t neo__os_stamp(const char *path, double *age);
/* Returns whether two paths lead to one file. False if either does not exist. */
bool neo__os_is_same_file(const char *first, const char *second);
/* Gets an existing file's full path, with forward slashes and with its links resolved. False leaves the cause in errno.
 */
bool neo__os_real_path(const char *path, char out[NEO__LONGEST_PATH]);
/* Opens a file for reading, as an SDL stream that does not lock it. NULL leaves the cause in errno. */
struct SDL_RWops *neo__os_open_stream(const char *path);
/* Opens a file as fopen does. It is for writing, where SDL's streams do not say why they failed. */
FILE *neo__os_open(const char *path, const char *mode);

/* A callback for each name in a folder. It returns whether to go on to the next. */
typedef bool neo__name_visitor(const char *name, void *context);
/* Visits the names in a folder, in no particular order. False if it cannot be listed. */
bool neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context);
/* Returns the capital of a letter in any script, whatever the program's locale, and any other character as it is.
 * `*locale` starts as NULL, and caches the system's Unicode locale where one is needed. It is never freed. */
uint32_t neo__os_upper_case(uint32_t character, void **locale);

/* Gets the working folder. This and the next two are false if there is none, or if it does not fit. */
bool neo__os_working_folder(char *out, size_t size);
/* Gets the folder in which this system's programs keep the user's data. It may not exist yet. */
bool neo__os_default_data_folder(char *out, size_t size);
/* Gets the folder that XDG_DATA_HOME names, on any system. */
bool neo__os_chosen_data_folder(char *out, size_t size);

/* An advisory lock, which the system releases if the process dies. */
typedef intptr_t neo__os_lock;
/* Waits until no other process has locked the folder that `path` is in, and locks it. Where the folder is missing or
 * its file system has no locks, it returns one that locks nothing. */
neo__os_lock neo__os_lock_folder_of(const char *path);
void neo__os_unlock(neo__os_lock lock);
/* Makes the folders that lead to `path`. A failure shows when the file is opened. */
void neo__os_make_folders_for(const char *path);

/* Replaces a file atomically: writes `temporary`, syncs it and renames it, so that `path` is always the old file or the
 * new. False leaves the cause in errno. */
bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size);
/* Deletes a file. True if it is not there afterwards; false leaves the cause in errno. */
bool neo__os_remove(const char *path);

#endif
