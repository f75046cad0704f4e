/* Paths in the wrong letter case, which Windows and macOS open and Linux does not. Where such a path fails, the error
 * gives the right spelling. Where it opens, there is a warning. */
#ifndef NEO_PLATFORM_FS_LETTER_CASE_H
#define NEO_PLATFORM_FS_LETTER_CASE_H

#include "platform/fs/file.h"

/* A path as it is spelled on disk. */
typedef struct neo__spelling {
    char path[NEO__LONGEST_PATH];
    size_t first_change; /* where the first component starts that was asked for in another case */
} neo__spelling;

/* Finds an existing path that differs from a missing one only in letter case. It logs nothing. */
bool neo__find_other_case(const char *path, neo__spelling *out);

/* Sets the folder under which neo__warn_of_ignored_case checks paths, and takes a reference to it. NULL frees
 * everything. */
void neo__letter_case_watch(neo__name *folder);
/* Warns if a file was found only because the file system ignores letter case. */
void neo__warn_of_ignored_case(const char *caller, const char *path);

#endif
