/* Paths and files on the real file system. A file is inspected before it is opened, so that a folder, a pipe or one
 * that is too large is refused by name, with nothing allocated. */
#include "platform/fs/file.h"

#include "base/error.h"
#include "base/memory/memory.h"
#include "platform/fs/letter_case.h"
#include "platform/fs/os.h"
#include "platform/sdl.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool is_separator(char c) { return c == '/' || c == '\\'; }

/* Returns the length of a leading "/", "//" or "C:/"; 0 for a relative path. */
static size_t root_length(const char *path) {
    if (is_separator(path[0]))
        return is_separator(path[1]) ? 2 : 1;
    return path[0] && path[1] == ':' && is_separator(path[2]) ? 3 : 0;
}

bool neo__path_is_absolute(const char *path) { return root_length(path) > 0; }

bool neo__path_is_under(const char *path, const char *folder) {
    size_t length = strlen(folder);
    return length > 0 && strncmp(path, folder, length) == 0 && (path[length] == '/' || folder[length - 1] == '/');
}

/* Normalises a path in place, which only ever shortens it. */
static void normalize(char *path) {
    for (char *c = strchr(path, '\\'); c; c = strchr(c, '\\'))
        *c = '/';
    char *start = path + root_length(path);
    char *end = start;
    int removable = 0;
    for (const char *part = start; *part; part += strspn(part, "/")) {
        size_t length = strcspn(part, "/");
        bool is_parent = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_parent && removable > 0) {
            removable--;
            while (end > start && *--end != '/') {
            }
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            if (end > start)
                *end++ = '/';
            memmove(end, part, length);
            end += length;
            removable += !is_parent;
        }
        part += length;
    }
    *end = '\0';
}

neo__name *neo__path_intern(const char *folder, const char *path) {
    if (neo__path_is_absolute(path))
        folder = "";
    size_t folder_length = strlen(folder);
    size_t size = folder_length + strlen(path) + 2;
    char small[512];
    char *joined = size <= sizeof small ? small : neo__alloc(NEO__SCRATCH, size);
    if (!joined)
        return NULL;
    bool needs_separator = folder_length > 0 && !is_separator(folder[folder_length - 1]);
    (void)snprintf(joined, size, "%s%s%s", folder, needs_separator ? "/" : "", path);
    normalize(joined);
    neo__name *name = neo__name_intern(NEO__ASSET, joined);
    if (joined != small)
        neo__free(joined);
    return name;
}

static bool fail_with_errno(const char *caller, const char *path) {
    neo_error code = errno == ENOENT || errno == ENOTDIR ? NEO_ERROR_NOT_FOUND : NEO_ERROR_IO;
    int cause = errno;
    neo__spelling real;
    if (code == NEO_ERROR_NOT_FOUND && neo__find_other_case(path, &real))
        return neo__fail(caller, code, "cannot read \"%s\": the letter case is wrong; on disk it is \"%s\"", path,
                         real.path + real.first_change);
    return neo__fail(caller, code, "cannot read \"%s\": %s", path, strerror(cause));
}

bool neo__require_size(const char *caller, const char *path, uint64_t size, neo__size_limits limits) {
    if (size > limits.most)
        return neo__fail(caller, NEO_ERROR_LIMIT, "\"%s\" has %" PRIu64 " bytes; the limit is %zu", path, size,
                         limits.most);
    return size >= limits.least || neo__fail(caller, NEO_ERROR_FORMAT, "\"%s\" is empty", path);
}

static bool require_file(const char *caller, const char *path, neo__size_limits limits, uint64_t *size) {
    neo__path_kind kind = neo__os_inspect(path, size);
    if (kind == NEO__PATH_UNREACHABLE)
        return fail_with_errno(caller, path);
    if (kind != NEO__PATH_FILE)
        return neo__fail(caller, NEO_ERROR_IO, "\"%s\" is %s, not a file", path,
                         kind == NEO__PATH_FOLDER ? "a folder" : "a device or a pipe");
    neo__warn_of_ignored_case(caller, path);
    return neo__require_size(caller, path, *size, limits);
}

SDL_RWops *neo__file_open(const char *caller, const char *path, neo__size_limits limits, size_t *size) {
    uint64_t size_on_disk = 0;
    if (!require_file(caller, path, limits, &size_on_disk))
        return NULL;
    *size = (size_t)size_on_disk;
    SDL_RWops *stream = neo__os_open_stream(path);
    if (!stream)
        fail_with_errno(caller, path);
    return stream;
}

bool neo__stream_read(const char *caller, const char *path, SDL_RWops *stream, size_t size, neo__bytes *out) {
    NEO__ASSERT(size < SIZE_MAX);
    *out = (neo__bytes){neo__alloc(NEO__ASSET, size + 1), size};
    bool is_read = (out->data || neo__fail_memory(caller)) &&
                   (SDL_RWread(stream, out->data, 1, size) == size ||
                    neo__fail(caller, NEO_ERROR_IO, "\"%s\" could not be read to its end", path));
    SDL_RWclose(stream);
    if (is_read)
        out->data[size] = 0;
    else
        neo__bytes_free(out);
    return is_read;
}

bool neo__file_read(const char *caller, const char *path, size_t limit, neo__bytes *out) {
    size_t size = 0;
    SDL_RWops *stream = neo__file_open(caller, path, (neo__size_limits){1, limit}, &size);
    return stream && neo__stream_read(caller, path, stream, size, out);
}

void neo__bytes_free(neo__bytes *bytes) {
    neo__free(bytes->data);
    *bytes = (neo__bytes){0};
}
