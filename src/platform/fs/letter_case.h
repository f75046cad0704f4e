/* Paths in the wrong letter case, which Windows and macOS open and Linux does not. */
#ifndef NEO_PLATFORM_FS_LETTER_CASE_H
#define NEO_PLATFORM_FS_LETTER_CASE_H

#include "base/containers/names.h"

#include <string.h>

/* A path as it is spelled on disk. */
typedef struct neo__spelling {
    char path[4096];
    size_t first_change; /* where the first component starts that was asked for in another case */
} neo__spelling;

/* Whether a normalised path is inside a normalised folder, at any depth. */
static inline bool neo__path_is_under(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

/* For a path that does not exist, finds one that does and that differs only in letter case. Logs nothing. */
bool neo__find_other_case(const char *path, neo__spelling *out);

/* Sets the folder under which neo__warn_of_ignored_case checks paths, and takes a hold on it. NULL frees all. */
void neo__letter_case_watch(neo__name *folder);
/* For a file that exists, warns if that is only because the file system ignores letter case. */
void neo__warn_of_ignored_case(const char *caller, const char *path);

#endif
