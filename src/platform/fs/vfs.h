/* The virtual file system (VFS), through which every asset is read. A file under the asset root or in a mount is known
 * by its path from there, and any other by its absolute path. A loader resolves what the game gave it to such a virtual
 * path, and then has only stat, open and read, so it does not know where the bytes come from.
 *
 * A mounted file's full path is the mount's own with the virtual path after it, even in a zip. Resolving that gives the
 * virtual path back, so a map finds its tileset as it would on disk, in whichever mount has it. */
#ifndef NEO_PLATFORM_FS_VFS_H
#define NEO_PLATFORM_FS_VFS_H

#include "base/compiler.h"
#include "platform/fs/mount.h"
#include "platform/fs/sources.h"

/* The state of platform/fs, none of which is simulation. */
typedef struct neo__fs_state {
    neo__name *root; /* the asset root, as a full path */
    /* Where the root was sought first, for as long as it has been found in neither place. Otherwise NULL. */
    neo__name *first_root_tried;
    neo__name *originals;           /* the folder that the root is a build's copy of, or NULL */
    neo__name *case_checked_folder; /* paths under it are checked for letter case */
    /* The hashes of the paths that listings have shown, so that a folder is listed once and not for each file. */
    neo__hashmap listed_paths;
    void *unicode_locale;                      /* for neo__os_upper_case; it outlasts the game */
    NEO__ARRAY(NEO__ASSET, neo__mount) mounts; /* the latest last */
    const neo__mount_kind *zip_kind;           /* NULL unless neo::zip is linked; it outlasts the game */
    neo__sources *sources; /* where each file that is opened is listed, while an asset loads; or NULL */
} neo__fs_state;

NEO__HIDDEN extern neo__fs_state neo__fs;

/* A resolved path, which holds a reference to both its names. */
typedef struct neo__vfs_path {
    neo__name *key;  /* the virtual path, which is the same for every spelling */
    neo__name *full; /* the real file's path, for messages and for the game */
    uint32_t mount;  /* which mount has the file, counting from 1; 0 for none */
} neo__vfs_path;

/* What there is at a path, from worst to best. */
typedef enum neo__vfs_status {
    NEO__VFS_NO_FILE,
    NEO__VFS_WRONG_CASE, /* there is one whose path differs only in letter case */
    NEO__VFS_FILE
} neo__vfs_status;

/* Fixes the asset root as a full path, so that nothing depends on the working folder later. False without memory. */
bool neo__vfs_start(const char *asset_root);
void neo__vfs_shutdown(void);

/* Resolves a path that is absolute, or relative to the asset root. False after reporting the failure, which may be a
 * missing root. It allocates nothing for a short path that is in use already. */
bool neo__vfs_resolve(const char *caller, const char *path, neo__vfs_path *out);
void neo__vfs_path_release(neo__vfs_path *path);
/* Returns whether one file may name another, by their full paths. What is in a mount may only name other assets. */
bool neo__vfs_may_refer(const char *from, const char *to);

/* Returns whether there is a file at a path. It logs nothing. */
neo__vfs_status neo__vfs_stat(const neo__vfs_path *path);
/* Points a path at its original, if that is newer or is the first of `watched`, so that errors name the file to mend.
 */
void neo__vfs_prefer_original(neo__vfs_path *path, const neo__sources *watched);
/* Adds the file to watch for changes at a path. False without memory. */
bool neo__vfs_note_source(neo__sources *sources, const neo__vfs_path *path);
/* Opens a file as a seekable stream, which the caller closes, and gives its size. NULL after reporting the failure. */
struct SDL_RWops *neo__vfs_open(const char *caller, const neo__vfs_path *path, neo__size_limits limits, size_t *size);
/* Reads a whole file, and puts a zero after it. False after reporting the failure. */
bool neo__vfs_read(const char *caller, const neo__vfs_path *path, neo__size_limits limits, neo__bytes *out);

#endif
