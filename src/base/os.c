#define _POSIX_C_SOURCE 200809L

#include "base/os.h"

#include <sys/stat.h>
#include <unistd.h>

neo__path_kind neo__os_inspect(const char *path, uint64_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return NEO__PATH_UNREACHABLE;
    if (size)
        *size = (uint64_t)status.st_size;
    return S_ISREG(status.st_mode) ? NEO__PATH_FILE : S_ISDIR(status.st_mode) ? NEO__PATH_FOLDER : NEO__PATH_SPECIAL;
}

bool neo__os_is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

FILE *neo__os_open(const char *path, const char *mode) { return fopen(path, mode); }

bool neo__os_working_folder(char *out, size_t size) { return getcwd(out, size) != NULL; }
