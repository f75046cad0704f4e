/* The virtual file system: finding the asset root, resolving paths against it and the mounts, and reading. */
#include "platform/fs/vfs.h"

#include "base/error.h"
#include "platform/fs/letter_case.h"
#include "platform/fs/originals.h"
#include "platform/fs/os.h"
#include "platform/sdl.h"

#include <errno.h>
#include <string.h>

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
    char working_folder[NEO__LONGEST_PATH];
    if (!neo__os_working_folder(working_folder, sizeof working_folder))
        working_folder[0] = '\0';
    char *executable_folder = SDL_GetBasePath();
    bool has_root = set_root(executable_folder ? executable_folder : working_folder, asset_root);
    SDL_free(executable_folder);
    if (!has_root || is_folder(neo__fs.root->text))
        return has_root && neo__originals_start();
    neo__fs.first_root_tried = neo__fs.root;
    if (working_folder[0])
        return set_root(working_folder, asset_root);
    neo__name_retain(neo__fs.root);
    return true;
}

void neo__vfs_shutdown(void) {
    while (neo__fs.mounts.count > 0) {
        neo__mount *mount = &neo__fs.mounts.items[--neo__fs.mounts.count];
        mount->kind->close(mount);
        neo__name_release(mount->path);
    }
    NEO__ARRAY_FREE(neo__fs.mounts);
    neo__letter_case_watch(NULL);
    neo__name_release(neo__fs.root);
    neo__name_release(neo__fs.first_root_tried);
    neo__name_release(neo__fs.originals);
    neo__fs.root = neo__fs.first_root_tried = neo__fs.originals = NULL;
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

/* Returns the innermost of the root and the mounts that a full path is under, or NULL. */
static const neo__name *base_of(const char *full_path) {
    const neo__name *base = neo__path_is_under(full_path, neo__fs.root->text) ? neo__fs.root : NULL;
    for (uint32_t i = 0; i < neo__fs.mounts.count; i++) {
        const neo__name *mounted = neo__fs.mounts.items[i].path;
        if (neo__path_is_under(full_path, mounted->text) && (!base || strlen(mounted->text) > strlen(base->text)))
            base = mounted;
    }
    return base;
}

bool neo__vfs_may_refer(const char *from, const char *to) {
    const neo__name *base = base_of(from);
    return !base || base == neo__fs.root || base_of(to);
}

/* Returns the part of a full path that follows the root or a mount, or all of it if it is outside them. */
static const char *virtual_part(const char *full_path, bool is_from_root) {
    const neo__name *base =
        is_from_root && neo__path_is_under(full_path, neo__fs.root->text) ? neo__fs.root : base_of(full_path);
    const char *rest = full_path + strlen(neo__name_text(base));
    return rest + (base && *rest == '/');
}

/* Points a virtual path at the latest mount that has it, or else at the root. False without memory. */
static bool locate(neo__vfs_path *path) {
    for (path->mount = neo__fs.mounts.count;; path->mount--) {
        const neo__mount *mount = path->mount ? &neo__fs.mounts.items[path->mount - 1] : NULL;
        neo__name *full = neo__path_intern((mount ? mount->path : neo__fs.root)->text, path->key->text);
        neo__name_release(path->full);
        path->full = full;
        if (!full || !mount || mount->kind->has(mount, path->key, full->text))
            return full != NULL;
    }
}

bool neo__vfs_resolve(const char *caller, const char *path, neo__vfs_path *out) {
    NEO__ASSERT(neo__fs.root);
    *out = (neo__vfs_path){0};
    if (!neo__require_name(caller, path, "the path"))
        return false;
    out->full = neo__path_intern(neo__fs.root->text, neo__without_originals(path));
    out->key =
        out->full ? neo__name_intern(NEO__ASSET, virtual_part(out->full->text, !neo__path_is_absolute(path))) : NULL;
    if (out->key && out->key == out->full)
        return true;
    /* A game whose assets are all in mounts needs no root. */
    if (out->key && neo__fs.mounts.count == 0 ? require_root(caller, path)
                                              : (out->key && locate(out)) || neo__fail_memory(caller))
        return true;
    neo__vfs_path_release(out);
    return false;
}

void neo__vfs_path_release(neo__vfs_path *path) {
    neo__name_release(path->key);
    neo__name_release(path->full);
    *path = (neo__vfs_path){0};
}

/* ---- Stat, open and read. ---- */

neo__vfs_status neo__vfs_stat(const neo__vfs_path *path) {
    char original[NEO__LONGEST_PATH];
    if (path->mount || neo__os_inspect(path->full->text, NULL) == NEO__PATH_FILE ||
        (neo__original_of(path->full->text, original) && neo__supersedes(original, path->full->text)))
        return NEO__VFS_FILE;
    neo__spelling real;
    return neo__find_other_case(path->full->text, &real) ? NEO__VFS_WRONG_CASE : NEO__VFS_NO_FILE;
}

static void report_in_no_mount(const char *caller, const neo__vfs_path *path) {
    neo__spelling meant;
    bool has_meant = neo__find_other_case(path->full->text, &meant);
    for (uint32_t i = neo__fs.mounts.count; i > 0 && !has_meant; i--)
        has_meant = neo__fs.mounts.items[i - 1].kind->suggest(&neo__fs.mounts.items[i - 1], path->key, &meant);
    neo__fail(caller, NEO_ERROR_NOT_FOUND, "cannot read \"%s\": it is in no mount, nor in the asset root \"%s\"%s%s%s",
              path->key->text, neo__fs.root->text, has_meant ? "; but there is \"" : "", has_meant ? meant.path : "",
              has_meant ? "\"" : "");
}

void neo__vfs_prefer_original(neo__vfs_path *path, const neo__sources *watched) {
    char text[NEO__LONGEST_PATH];
    if (path->mount || !neo__original_of(path->full->text, text))
        return;
    bool is_watched = watched->count > 0 && strcmp(watched->items[0].path->text, text) == 0;
    neo__name *original =
        is_watched || neo__supersedes(text, path->full->text) ? neo__name_intern(NEO__ASSET, text) : NULL;
    if (original) {
        neo__name_release(path->full);
        path->full = original;
    }
}

bool neo__vfs_note_source(neo__sources *sources, const neo__vfs_path *path) {
    char text[NEO__LONGEST_PATH];
    if (path->mount || !neo__original_of(path->full->text, text))
        return neo__sources_add(sources, path->full);
    /* A file that the build has made has no original. For any other, the copy never has news of its own. */
    bool is_made = neo__os_inspect(text, NULL) != NEO__PATH_FILE && neo__vfs_stat(path) == NEO__VFS_FILE;
    neo__name *watched = is_made ? neo__name_retain(path->full) : neo__name_intern(NEO__ASSET, text);
    bool is_noted = watched && neo__sources_add(sources, watched);
    neo__name_release(watched);
    return is_noted;
}

SDL_RWops *neo__vfs_open(const char *caller, const neo__vfs_path *path, neo__size_limits limits, size_t *size) {
    if (neo__fs.sources && !neo__vfs_note_source(neo__fs.sources, path)) {
        neo__fail_memory(caller);
        return NULL;
    }
    const neo__mount *mount = path->mount ? &neo__fs.mounts.items[path->mount - 1] : NULL;
    if (mount)
        return mount->kind->open_file(caller, mount, path->key, path->full->text, limits, size);
    char original[NEO__LONGEST_PATH];
    if (neo__original_of(path->full->text, original) && neo__supersedes(original, path->full->text))
        return neo__file_open(caller, original, limits, size);
    if (neo__fs.mounts.count == 0 || path->key == path->full ||
        neo__os_inspect(path->full->text, NULL) != NEO__PATH_UNREACHABLE || errno != ENOENT)
        return neo__file_open(caller, path->full->text, limits, size);
    report_in_no_mount(caller, path);
    return NULL;
}

bool neo__vfs_read(const char *caller, const neo__vfs_path *path, neo__size_limits limits, neo__bytes *out) {
    size_t size = 0;
    SDL_RWops *stream = neo__vfs_open(caller, path, limits, &size);
    return stream && neo__stream_read(caller, path->full->text, stream, size, out);
}
