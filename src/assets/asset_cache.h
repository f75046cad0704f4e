/* The asset cache, which every type of asset shares, the add-ons' too. It maps a virtual path, a type and a variant to
 * the record that was loaded from them, so that a file is loaded once however its path is spelled. Each type keeps its
 * records in a handle table of its own, and gives the cache the functions that load, unload and replace one.
 * Every asset is a resource (base/resources.h), so snapshots keep it alive.
 */
#ifndef NEO_ASSETS_ASSET_CACHE_H
#define NEO_ASSETS_ASSET_CACHE_H

#include "base/containers/table.h"
#include "platform/fs/vfs.h"

typedef enum neo__asset_type_id {
    NEO__ASSET_BYTES,
    NEO__ASSET_TEXTURE,
    NEO__ASSET_FONT,
    NEO__ASSET_SOUND,
    NEO__ASSET_MUSIC,
    NEO__ASSET_MAP,
    NEO__ASSET_SHEET,
    NEO__ASSET_SHADER,
    NEO__ASSET_CATALOG,
    NEO__ASSET_TYPES
} neo__asset_type_id;

/* A type of asset. It is constant. */
typedef struct neo__asset_type {
    neo__asset_type_id id;
    neo__table *table; /* of records that start with a neo__asset */
    /* Fills in a record, of which only the neo__asset is set. False after reporting the failure. It may change the
     * variant to another that gives the same result. */
    bool (*load)(const char *caller, void *record);
    /* Frees what a record holds. It is also called for one whose load failed part of the way. */
    void (*unload)(void *record);
    /* Optional. Runs before `unload`, and does what must not wait for the snapshots that have the asset to go: it ends
     * what is playing, leaves the renderer, and destroys the asset's parts. The record must stay usable. */
    void (*retire)(void *record);
    /* Gives a record the contents of one that has been loaded afresh, which is then destroyed. False after reporting
     * why it cannot, with nothing changed. */
    bool (*replace)(const char *caller, void *record, void *fresh);
} neo__asset_type;

/* The first member of every asset's record. */
typedef struct neo__asset {
    const neo__asset_type *type;
    neo__vfs_path path; /* all NULL for one that was made in memory, and so is not in the cache */
    neo__sources sources;
    neo__name *label; /* for a part of a file, its path, a # and the part's name; otherwise NULL */
    uint32_t index;   /* in its type's table */
    uint16_t variant; /* which of a file's assets of this type it is, such as a font's size */
} neo__asset;

/* A file that neo_asset_read has read. */
typedef struct neo__bytes_asset {
    neo__asset asset;
    neo__bytes bytes;
    NEO__ARRAY(NEO__ASSET, neo__bytes) earlier; /* from before each reload, which the game may still point into */
} neo__bytes_asset;

/* The handle of a record, given its neo__asset. */
#define NEO__ASSET_HANDLE(T, asset) NEO__HANDLE(T, *(asset).type->table, (asset).index)

/* Returns the record for a path as the game gave it, loading it unless it is in the cache. NULL after reporting the
 * failure. */
void *neo__asset_load(const char *caller, const neo__asset_type *type, const char *path, uint16_t variant);
/* Does the same for a path that has been resolved. */
void *neo__asset_load_resolved(const char *caller, const neo__asset_type *type, const neo__vfs_path *path,
                               uint16_t variant);
/* Returns the variant that stands for a part's name, such as a level's, in any file. 0 after reporting a failure. */
uint16_t neo__asset_part_variant(const char *caller, const char *part);
/* Returns the name of the part that an asset is, or NULL if it is the whole file. Its type's variants must all be
 * parts. */
const char *neo__asset_part(const neo__asset *asset);
/* Loads a part of a file, as neo__asset_load does a whole one. For a NULL part, it is whatever follows a # after one of
 * `endings` in the path. Those end in NULL. */
void *neo__asset_load_part(const char *caller, const neo__asset_type *type, const char *path, const char *part,
                           const char *const *endings);
/* Returns the record that is in the cache, or NULL. */
void *neo__asset_find(const neo__asset_type *type, const neo__vfs_path *path, uint16_t variant);
/* Adds a record for a path, and does not load it or put it in the cache. NULL after reporting that memory ran out. */
neo__asset *neo__asset_create_for(const char *caller, const neo__asset_type *type, const neo__vfs_path *path,
                                  uint16_t variant);
/* Loads such a record, and lists its sources. False after reporting the failure. */
bool neo__asset_read(const char *caller, neo__asset *asset);
/* Makes a record the one that its path gives. False without memory. */
bool neo__asset_cache(neo__asset *asset);
/* Adds a record that comes from no file. All but its neo__asset is zero. NULL without memory. */
void *neo__asset_create(const neo__asset_type *type);
/* Unloads a record, takes it out of the cache, and makes its handles stale. */
void neo__asset_destroy(neo__asset *asset);
/* Destroys every asset of a type, and frees its table. */
void neo__asset_destroy_all(const neo__asset_type *type);

/* Reads an asset's whole file, of 1 to `limit` bytes. False after reporting the failure. */
static inline bool neo__asset_read_file(const char *caller, const neo__asset *asset, size_t limit, neo__bytes *out) {
    return neo__vfs_read(caller, &asset->path, (neo__size_limits){1, limit}, out);
}

/* Returns the path of an asset's real file, or "" if it has none. */
static inline const char *neo__asset_file_name(const neo__asset *asset) { return neo__name_text(asset->path.full); }

/* ---- reload.c ---- */

/* Loads an asset again under its handle. False after reporting why not, with the asset as it was. */
bool neo__asset_reload(const char *caller, neo__asset *asset);
/* Reloads the assets whose sources have changed, calls `on_reloaded` for each, and returns how many files that was.
 * With `waits`, a file that is still being written is left for a later call. */
int neo__assets_reload_changed(const char *caller, bool waits, void (*on_reloaded)(const char *path));

void neo__asset_cache_validate(void);
/* Frees the cache and the files from neo_asset_read. Every other asset must have been destroyed. */
void neo__asset_cache_shutdown(void);

#endif
