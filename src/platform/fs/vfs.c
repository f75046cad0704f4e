/* The virtual file system: finding the asset root, resolving paths against it, and reading from the disk. */
#include "platform/fs/vfs.h"

#include "base/error.h"
#include "platform/fs/letter_case.h"
#include "platform/fs/os.h"
#include "platform/sdl.h"

#include <string.h>

enum { LONGEST_WORKING_FOLDER = 4096 };

neo__fs_state neo__fs;

/* ---- The asset root ---- */

static bool is_folder(const char *path) { return neo__os_inspect(path, NULL) == NEO__PATH_FOLDER; }

/* Puts the root under `base`. That part of its path differs between machines, so its letter case is not checked. */
static bool set_root(const char *base, const char *name) {
    neo__name *clean_base = neo__path_intern(neo__path_is_absolute(name) ? name : base, ".");
    neo__fs.root = clean_base ? neo__path_intern(base, name) : NULL;
    bool is_inside = neo__fs.root && neo__path_is_under(neo__fs.root->text, clean_base->text);
    neo__letter_case_watch(is_inside ? clean_base : neo__fs.root);
    neo__name_release(clean_base);
    return neo__fs.root != NULL;
}

bool neo__vfs_start(const char *asset_root) {
    char working_folder[LONGEST_WORKING_FOLDER];
    if (!neo__os_working_folder(working_folder, sizeof working_folder))
        working_folder[0] = '\0';
    char *executable_folder = SDL_GetBasePath();
    bool has_root = set_root(executable_folder ? executable_folder : working_folder, asset_root);
    SDL_free(executable_folder);
    if (!has_root || is_folder(neo__fs.root->text))
        return has_root;
    neo__fs.first_root_tried = neo__fs.root;
    if (working_folder[0])
        return set_root(working_folder, asset_root);
    neo__name_retain(neo__fs.root);
    return true;
}

void neo__vfs_shutdown(void) {
    neo__letter_case_watch(NULL);
    neo__name_release(neo__fs.root);
    neo__name_release(neo__fs.first_root_tried);
    neo__fs.root = neo__fs.first_root_tried = NULL;
}

/* Checks that the root exists. This waits for its first use, because a game that loads nothing needs no root, and one
 * may make it after it has started. */
static bool require_root(const char *caller, const char *path) {
    neo__name *first = neo__fs.first_root_tried;
    if (!first)
        return true;
    const char *root = neo__fs.root->text;
    if (is_folder(root)) {
        neo__name_release(first);
        neo__fs.first_root_tried = NULL;
        return true;
    }
    neo__spelling real;
    bool has_other_case = neo__find_other_case(first->text, &real) || neo__find_other_case(root, &real);
    bool tried_two = first != neo__fs.root;
    return neo__fail(caller, NEO_ERROR_NOT_FOUND,
                     "cannot read \"%s\": the asset root is missing; there is no folder \"%s%s%s\"%s%s%s", path,
                     first->text, tried_two ? "\" or \"" : "", tried_two ? root : "",
                     has_other_case ? ", though in another letter case there is \"" : "",
                     has_other_case ? real.path : "", has_other_case ? "\"" : "");
}

/* ---- Virtual paths ---- */

/* Returns the part of a full path that follows the root, or all of it if it is outside. */
static const char *virtual_part(const char *full_path) {
    if (!neo__path_is_under(full_path, neo__fs.root->text))
        return full_path;
    const char *rest = full_path + strlen(neo__fs.root->text);
    return rest + (*rest == '/');
}

bool neo__vfs_resolve(const char *caller, const char *path, neo__vfs_path *out) {
    NEO__ASSERT(neo__fs.root);
    *out = (neo__vfs_path){0};
    if (!neo__require_name(caller, path, "the path"))
        return false;
    out->full = neo__path_intern(neo__fs.root->text, path);
    out->key = out->full ? neo__name_intern(NEO__ASSET, virtual_part(out->full->text)) : NULL;
    if (!out->key)
        neo__fail_memory(caller);
    else if (out->key == out->full || require_root(caller, path))
        return true;
    neo__vfs_path_release(out);
    return false;
}

void neo__vfs_path_release(neo__vfs_path *path) {
    neo__name_release(path->key);
    neo__name_release(path->full);
    *path = (neo__vfs_path){0};
}

/* ---- Stat, open and read. Only the first two know where files are. ---- */

neo__vfs_status neo__vfs_stat(const neo__vfs_path *path) {
    if (neo__os_inspect(path->full->text, NULL) == NEO__PATH_FILE)
        return NEO__VFS_FILE;
    neo__spelling real;
    return neo__find_other_case(path->full->text, &real) ? NEO__VFS_WRONG_CASE : NEO__VFS_NO_FILE;
}

SDL_RWops *neo__vfs_open(const char *caller, const neo__vfs_path *path, neo__size_limits limits, size_t *size) {
    return neo__file_open(caller, path->full->text, limits, size);
}

bool neo__vfs_read(const char *caller, const neo__vfs_path *path, neo__size_limits limits, neo__bytes *out) {
    size_t size = 0;
    SDL_RWops *stream = neo__vfs_open(caller, path, limits, &size);
    return stream && neo__stream_read(caller, path->full->text, stream, size, out);
}
