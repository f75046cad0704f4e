/* Mounts: folders and zips whose files take the place of the asset root's. Folders are built in. The add-on neo::zip
 * brings the other kind, so the core never names it. */
#ifndef NEO_PLATFORM_FS_MOUNT_H
#define NEO_PLATFORM_FS_MOUNT_H

#include "platform/fs/file.h"
#include "platform/fs/letter_case.h"

typedef struct neo__mount {
    const struct neo__mount_kind *kind;
    neo__name *path; /* of the folder or the zip, in full */
    void *contents;  /* the kind's own */
} neo__mount;

/* A kind of mount. It is constant. A `key` is a virtual path, and `full` is that after the mount's own path. */
typedef struct neo__mount_kind {
    /* Fills in `contents`. False after reporting the failure, with nothing left to close. */
    bool (*open)(const char *caller, neo__mount *mount);
    void (*close)(neo__mount *mount);
    bool (*has)(const neo__mount *mount, const neo__name *key, const char *full);
    /* Opens a file that it has, as neo__vfs_open does. */
    struct SDL_RWops *(*open_file)(const char *caller, const neo__mount *mount, const neo__name *key, const char *full,
                                   neo__size_limits limits, size_t *size);
    /* Finds the full path of a file that was probably meant in place of one that it lacks. It logs nothing. */
    bool (*suggest)(const neo__mount *mount, const neo__name *key, neo__spelling *out);
} neo__mount_kind;

/* Finds a folder or a zip, and mounts it over all the others. NULL after reporting the failure. */
const neo__mount *neo__mount_add(const char *caller, const char *path);

#endif
