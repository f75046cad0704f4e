/* Paths and files on the real file system: joining and normalising a path, and reading a file with an error that names
 * the true cause. Saves and recordings use this directly. Assets reach it through vfs.h. */
#ifndef NEO_PLATFORM_FS_FILE_H
#define NEO_PLATFORM_FS_FILE_H

#include "base/containers/names.h"

struct SDL_RWops;

enum { NEO__LONGEST_PATH = 4096 };

/* A file's contents in memory. */
typedef struct neo__bytes {
    uint8_t *data;
    size_t size;
} neo__bytes;

/* The sizes, in bytes, that a reader accepts. `least` is 1, or 0 if the file may be empty. */
typedef struct neo__size_limits {
    size_t least, most;
} neo__size_limits;

bool neo__path_is_absolute(const char *path);
/* Returns whether a normalised path is inside a normalised folder, at any depth. */
bool neo__path_is_under(const char *path, const char *folder);
/* Joins `path` to `folder`, unless it is absolute, and normalises it: forward slashes, and no "." or ".." that can be
 * resolved. Takes a reference to the name, and allocates nothing for a short one that exists. NULL without memory. */
neo__name *neo__path_intern(const char *folder, const char *path);

/* Checks that a file's size is within the limits. False after reporting that it is not. */
bool neo__require_size(const char *caller, const char *path, uint64_t size, neo__size_limits limits);
/* Opens a regular file whose size is within the limits, and gives that size. NULL after reporting the failure, with the
 * right name for a path in the wrong letter case. */
struct SDL_RWops *neo__file_open(const char *caller, const char *path, neo__size_limits limits, size_t *size);
/* Reads `size` bytes from a stream, puts a zero after them, and closes it. False after reporting the failure. */
bool neo__stream_read(const char *caller, const char *path, struct SDL_RWops *stream, size_t size, neo__bytes *out);
/* Opens and reads a whole file of 1 to `limit` bytes. False after reporting the failure. */
bool neo__file_read(const char *caller, const char *path, size_t limit, neo__bytes *out);
void neo__bytes_free(neo__bytes *bytes);

#endif
