/* The asset cache, which every type of asset shares, the add-ons' too. It maps a virtual path, a type and a variant to
 * the record that was loaded from them, so that a file is loaded once however its path is spelled. Each type keeps its
 * records in a handle table of its own, and gives the cache two functions: one to load a record, and one to unload it.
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
    NEO__ASSET_SHADER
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
} neo__asset_type;

/* The first member of every asset's record. */
typedef struct neo__asset {
    const neo__asset_type *type;
    neo__vfs_path path; /* all NULL for one that was made in memory, and so is not in the cache */
    uint32_t index;     /* in its type's table */
    uint16_t variant;   /* which of a file's assets of this type it is, such as a font's size */
} neo__asset;

/* A file that neo_asset_read has read. */
typedef struct neo__bytes_asset {
    neo__asset asset;
    neo__bytes bytes;
} neo__bytes_asset;

/* The handle of a record, given its neo__asset. */
#define NEO__ASSET_HANDLE(T, asset) NEO__HANDLE(T, *(asset).type->table, (asset).index)

/* Returns the record for a path as the game gave it, loading it unless it is in the cache. NULL after reporting the
 * failure. */
void *neo__asset_load(const char *caller, const neo__asset_type *type, const char *path, uint16_t variant);
/* Does the same for a path that has been resolved. */
void *neo__asset_load_resolved(const char *caller, const neo__asset_type *type, const neo__vfs_path *path,
                               uint16_t variant);
/* Returns the record that is in the cache, or NULL. */
void *neo__asset_find(const neo__asset_type *type, const neo__vfs_path *path, uint16_t variant);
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

void neo__asset_cache_validate(void);
/* Frees the cache and the files from neo_asset_read. Every other asset must have been destroyed. */
void neo__asset_cache_shutdown(void);

#endif
