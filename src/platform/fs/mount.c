/* Finding what a game asks to mount, and the kind of mount that is a folder. */
#include "platform/fs/mount.h"

#include "base/error.h"
#include "platform/fs/os.h"
#include "platform/fs/vfs.h"
#include "platform/sdl.h"

#include <errno.h>
#include <string.h>

/* ---- Folders. The contents are the folder's real path, with its links resolved. ---- */

static bool open_folder(const char *caller, neo__mount *mount) {
    char real[NEO__LONGEST_PATH];
    if (!neo__os_real_path(mount->path->text, real))
        return neo__fail(caller, NEO_ERROR_IO, "cannot mount \"%s\": %s", mount->path->text, strerror(errno));
    mount->contents = neo__path_intern(real, ".");
    return mount->contents || neo__fail_memory(caller);
}

static void close_folder(neo__mount *mount) { neo__name_release(mount->contents); }

static bool folder_has(const neo__mount *mount, const neo__name *key, const char *full) {
    (void)mount;
    (void)key;
    return neo__os_inspect(full, NULL) == NEO__PATH_FILE;
}

/* A mod may be a stranger's, so a link in it must not lead to the player's own files. */
static SDL_RWops *open_in_folder(const char *caller, const neo__mount *mount, const neo__name *key, const char *full,
                                 neo__size_limits limits, size_t *size) {
    (void)key;
    char real[NEO__LONGEST_PATH];
    if (!neo__os_real_path(full, real))
        neo__fail(caller, NEO_ERROR_IO, "cannot read \"%s\": %s", full, strerror(errno));
    else if (!neo__path_is_under(real, neo__name_text(mount->contents)))
        neo__fail(caller, NEO_ERROR_IO, "cannot read \"%s\": a link leads out of its mount", full);
    else
        return neo__file_open(caller, full, limits, size);
    return NULL;
}

static bool suggest_in_folder(const neo__mount *mount, const neo__name *key, neo__spelling *out) {
    char full[NEO__LONGEST_PATH];
    return (size_t)snprintf(full, sizeof full, "%s/%s", mount->path->text, key->text) < sizeof full &&
           neo__find_other_case(full, out);
}

static const neo__mount_kind folder_kind = {open_folder, close_folder, folder_has, open_in_folder, suggest_in_folder};

/* ---- Mounting ---- */

/* Returns the first place that has something at `path`: the asset root, the executable's folder or the working folder.
 * NULL after reporting the failure. */
static neo__name *find(const char *caller, const char *path) {
    char working_folder[NEO__LONGEST_PATH];
    char *executable_folder = SDL_GetBasePath();
    const char *bases[] = {neo__fs.root->text, executable_folder,
                           neo__os_working_folder(working_folder, sizeof working_folder) ? working_folder : NULL};
    neo__name *found = NULL;
    neo__spelling other;
    bool has_memory = true;
    bool has_other_case = false;
    for (size_t i = 0; i < NEO__COUNT_OF(bases) && !found && has_memory; i++) {
        if (!bases[i])
            continue;
        neo__name *full = neo__path_intern(bases[i], path);
        has_memory = full != NULL;
        if (full && neo__os_inspect(full->text, NULL) != NEO__PATH_UNREACHABLE)
            found = neo__name_retain(full);
        else if (full && !has_other_case)
            has_other_case = neo__find_other_case(full->text, &other);
        neo__name_release(full);
    }
    SDL_free(executable_folder);
    if (!has_memory)
        neo__fail_memory(caller);
    else if (!found && has_other_case)
        neo__fail(caller, NEO_ERROR_NOT_FOUND, "cannot mount \"%s\": the letter case is wrong; on disk it is \"%s\"",
                  path, other.path);
    else if (!found)
        neo__fail(caller, NEO_ERROR_NOT_FOUND, "cannot mount \"%s\": there is no such file or folder%s", path,
                  neo__path_is_absolute(path) ? "" : " in the asset root, beside the program or in the working folder");
    return found;
}

const neo__mount *neo__mount_add(const char *caller, const char *path) {
    neo__mount mount = {.path = find(caller, path)};
    if (!mount.path)
        return NULL;
    mount.kind = neo__os_inspect(mount.path->text, NULL) == NEO__PATH_FOLDER ? &folder_kind : neo__fs.zip_kind;
    bool is_open = (mount.kind ||
                    neo__fail(caller, NEO_ERROR_FORMAT,
                              "\"%s\" is not a folder; to mount a zip, link the add-on neo::zip", mount.path->text)) &&
                   (NEO__RESERVE_MORE(neo__fs.mounts, 1) || neo__fail_memory(caller)) &&
                   mount.kind->open(caller, &mount);
    if (!is_open) {
        neo__name_release(mount.path);
        return NULL;
    }
    neo__fs.mounts.items[neo__fs.mounts.count] = mount;
    return &neo__fs.mounts.items[neo__fs.mounts.count++];
}
