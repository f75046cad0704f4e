/* The operating system's file calls (os.h) for Linux, macOS and other POSIX systems. */
#define _XOPEN_SOURCE 700
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include "platform/fs/os.h"

#ifndef _WIN32

#include "platform/sdl.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

neo__path_kind neo__os_inspect(const char *path, uint64_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return NEO__PATH_UNREACHABLE;
    if (size)
        *size = (uint64_t)status.st_size;
    return S_ISREG(status.st_mode) ? NEO__PATH_FILE : S_ISDIR(status.st_mode) ? NEO__PATH_FOLDER : NEO__PATH_SPECIAL;
}

uint64_t neo__os_stamp(const char *path, double *age) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    *age = difftime(time(NULL), status.st_mtime);
    return (((uint64_t)status.st_mtime << 32 ^ (uint64_t)status.st_size) + ((uint64_t)status.st_ino << 20)) << 1 | 1;
}

bool neo__os_is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool neo__os_real_path(const char *path, char out[NEO__LONGEST_PATH]) {
    char *real = realpath(path, NULL);
    bool fits = real && (size_t)snprintf(out, NEO__LONGEST_PATH, "%s", real) < NEO__LONGEST_PATH;
    errno = real ? ENAMETOOLONG : errno;
    free(real);
    return fits;
}

SDL_RWops *neo__os_open_stream(const char *path) { return SDL_RWFromFile(path, "rb"); }

FILE *neo__os_open(const char *path, const char *mode) { return fopen(path, mode); }

bool neo__os_list_folder(const char *path, neo__name_visitor *visit, void *context) {
    DIR *folder = opendir(path);
    if (!folder)
        return false;
    for (const struct dirent *entry = readdir(folder); entry && visit(entry->d_name, context);)
        entry = readdir(folder);
    closedir(folder);
    return true;
}

uint32_t neo__os_upper_case(uint32_t character, void **locale) {
    if (!*locale)
        *locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    return *locale ? (uint32_t)towupper_l((wint_t)character, *locale) : character;
}

bool neo__os_working_folder(char *out, size_t size) { return getcwd(out, size) != NULL; }

#ifndef __EMSCRIPTEN__

static bool folder_from(const char *variable, const char *rest, char *out, size_t size) {
    const char *start = getenv(variable);
    return start && start[0] == '/' && (size_t)snprintf(out, size, "%s%s", start, rest) < size;
}

#ifdef __APPLE__
#define DATA_UNDER_HOME "/Library/Application Support"
/* Flushes a file to the disk. On macOS, fsync stops short of the drive's own cache. */
static bool sync_file(int file) { return fcntl(file, F_FULLFSYNC) == 0 || fsync(file) == 0; }
#else
#define DATA_UNDER_HOME "/.local/share"
static bool sync_file(int file) { return fsync(file) == 0; }
#endif

bool neo__os_default_data_folder(char *out, size_t size) { return folder_from("HOME", DATA_UNDER_HOME, out, size); }

bool neo__os_chosen_data_folder(char *out, size_t size) { return folder_from("XDG_DATA_HOME", "", out, size); }

/* Opens the folder that `path` is in. -1 on failure. */
static int open_folder_of(const char *path) {
    char folder[NEO__LONGEST_PATH];
    const char *slash = strrchr(path, '/');
    if (!slash || (size_t)snprintf(folder, sizeof folder, "%.*s", (int)(slash + 1 - path), path) >= sizeof folder)
        return -1;
    return open(folder, O_RDONLY | O_CLOEXEC);
}

/* Syncs the folder that `path` is in, so that a new name there outlasts a power cut. Some file systems cannot, and
 * nothing better can be done. */
static void sync_folder_of(const char *path) {
    int folder = open_folder_of(path);
    if (folder >= 0) {
        sync_file(folder);
        close(folder);
    }
}

void neo__os_make_folders_for(const char *path) {
    char start[NEO__LONGEST_PATH];
    (void)snprintf(start, sizeof start, "%s", path);
    for (char *slash = strchr(start + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(start, 0700) == 0)
            sync_folder_of(start);
        *slash = '/';
    }
}

neo__os_lock neo__os_lock_folder_of(const char *path) {
    int folder = open_folder_of(path);
    while (folder >= 0 && flock(folder, LOCK_EX) != 0 && errno == EINTR) {
    }
    return folder;
}

void neo__os_unlock(neo__os_lock lock) {
    if (lock >= 0)
        close((int)lock);
}

static bool write_and_close(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0 && errno != EINTR)
            break;
        data += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    bool is_synced = size == 0 && sync_file(file);
    int cause = errno;
    bool is_closed = close(file) == 0;
    errno = is_synced ? errno : cause;
    return is_synced && is_closed;
}

bool neo__os_replace_file(const char *path, const char *temporary, const void *data, size_t size) {
    unlink(temporary); /* what a killed writer left */
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file >= 0 && write_and_close(file, data, size) && rename(temporary, path) == 0) {
        sync_folder_of(path);
        return true;
    }
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool neo__os_remove(const char *path) { return unlink(path) == 0 || errno == ENOENT; }

#endif
#endif
