/* The asset cache, and the simplest type in it: a file's bytes, for neo_asset_read. The cache is one hash table, whose
 * key packs the id of the interned virtual path with the type and the variant, so keys never collide. */
#include "assets/asset_cache.h"

#include "assets/assets.h"
#include "base/resources.h"
#include "base/text/format.h"

#include <neo/asset.h>

#include <stdio.h>
#include <string.h>

enum { VARIANT_BITS = 16, TYPE_BITS = 4 };

static uint64_t cache_key(const neo__asset_type *type, const neo__vfs_path *path, uint16_t variant) {
    NEO__ASSERT(type->id < 1 << TYPE_BITS);
    return (path->key->id << TYPE_BITS | (uint64_t)type->id) << VARIANT_BITS | variant;
}

static uint64_t key_of(const neo__asset *asset) { return cache_key(asset->type, &asset->path, asset->variant); }

void *neo__asset_find(const neo__asset_type *type, const neo__vfs_path *path, uint16_t variant) {
    return neo__hashmap_get(&neo__assets.cache, cache_key(type, path, variant));
}

bool neo__asset_cache(neo__asset *asset) {
    return neo__hashmap_put(NEO__ASSET, &neo__assets.cache, key_of(asset), asset);
}

static void retire(void *record) {
    neo__asset *asset = record;
    if (asset->type->retire)
        asset->type->retire(asset);
    if (asset->path.key && neo__hashmap_get(&neo__assets.cache, key_of(asset)) == asset)
        neo__hashmap_remove(&neo__assets.cache, key_of(asset));
}

/* Without memory it stays out of the cache, and its file would be loaded a second time. */
static void revive(void *record) {
    neo__asset *asset = record;
    if (asset->path.key)
        neo__asset_cache(asset);
    neo__assets.texture_revision++;
    neo__assets.font_revision++;
}

static void release(void *record) {
    neo__asset *asset = record;
    asset->type->unload(asset);
    neo__vfs_path_release(&asset->path);
    neo__sources_free(&asset->sources);
    neo__name_release(asset->label);
}

void *neo__asset_create(const neo__asset_type *type) {
    neo__assets.types[type->id] = type;
    uint32_t index = neo__resource_add((neo__resource_kind){type->table, retire, revive, release});
    neo__asset *asset = index ? neo__table_at(type->table, index) : NULL;
    if (asset)
        *asset = (neo__asset){.type = type, .index = index};
    return asset;
}

neo__asset *neo__asset_create_for(const char *caller, const neo__asset_type *type, const neo__vfs_path *path,
                                  uint16_t variant) {
    neo__asset *asset = neo__asset_create(type);
    if (!asset) {
        neo__fail_memory(caller);
        return NULL;
    }
    asset->path = (neo__vfs_path){neo__name_retain(path->key), neo__name_retain(path->full), path->mount};
    asset->variant = variant;
    return asset;
}

bool neo__asset_read(const char *caller, neo__asset *asset) {
    neo__sources *outer = neo__fs.sources;
    neo__vfs_prefer_original(&asset->path, &asset->sources);
    neo__fs.sources = &asset->sources;
    bool is_loaded = asset->type->load(caller, asset);
    neo__fs.sources = outer;
    /* A map that fails for want of its image is to be tried again once that is there. */
    if (!is_loaded && outer && !neo__vfs_note_source(outer, &asset->path))
        neo__fail_memory(caller);
    return is_loaded;
}

void *neo__asset_load_resolved(const char *caller, const neo__asset_type *type, const neo__vfs_path *path,
                               uint16_t variant) {
    neo__asset *asset = neo__asset_find(type, path, variant);
    if (asset)
        return asset;
    bool had_left_marks = neo__status.has_left_marks;
    asset = neo__asset_create_for(caller, type, path, variant);
    bool is_loaded = asset && neo__asset_read(caller, asset);
    /* A warning may have run on_log, and that may have loaded the same file. */
    neo__asset *earlier = is_loaded ? neo__asset_find(type, path, asset->variant) : NULL;
    bool is_kept = is_loaded && !earlier && (neo__asset_cache(asset) || neo__fail_memory(caller));
    if (asset && !is_kept)
        neo__asset_destroy(asset);
    neo__status.has_left_marks = had_left_marks;
    return is_kept ? asset : earlier;
}

void *neo__asset_load(const char *caller, const neo__asset_type *type, const char *path, uint16_t variant) {
    neo__vfs_path resolved;
    if (!neo__vfs_resolve(caller, path, &resolved))
        return NULL;
    void *record = neo__asset_load_resolved(caller, type, &resolved, variant);
    neo__vfs_path_release(&resolved);
    return record;
}

void neo__asset_destroy(neo__asset *asset) { neo__resource_destroy(asset->type->table, asset->index); }

void neo__asset_destroy_all(const neo__asset_type *type) {
    NEO__EACH_SLOT (index, *type->table) {
        neo__asset_destroy(neo__table_at(type->table, index));
    }
    neo__table_clear(type->table);
}

void neo__asset_cache_validate(void) {
    for (uint32_t i = 0; i < neo__assets.cache.capacity; i++) {
        const neo__hashmap_entry *entry = &neo__assets.cache.entries[i];
        if (!entry->key)
            continue;
        const neo__asset *asset = entry->value;
        const neo__table *table = asset->type->table;
        NEO__ASSERT(neo__table_next(table, asset->index - 1) == asset->index);
        NEO__ASSERT(neo__table_at(table, asset->index) == asset);
        NEO__ASSERT(asset->path.key && asset->path.full && key_of(asset) == entry->key);
    }
}

/* ---- Parts of files ---- */

uint16_t neo__asset_part_variant(const char *caller, const char *part) {
    const neo__name *known = neo__name_find(NEO__ASSET, part);
    for (uint32_t i = 0; known && i < neo__assets.parts.count; i++)
        if (neo__assets.parts.items[i] == known)
            return (uint16_t)(i + 1);
    if (neo__assets.parts.count == UINT16_MAX)
        return neo__fail(caller, NEO_ERROR_LIMIT, "more than %d levels and layers have been asked for by name",
                         UINT16_MAX);
    neo__name *name = NEO__RESERVE_MORE(neo__assets.parts, 1) ? neo__name_intern(NEO__ASSET, part) : NULL;
    if (!name)
        return neo__fail_memory(caller);
    neo__assets.parts.items[neo__assets.parts.count++] = name;
    return (uint16_t)neo__assets.parts.count;
}

const char *neo__asset_part(const neo__asset *asset) {
    return asset->variant ? neo__assets.parts.items[asset->variant - 1]->text : NULL;
}

static const char *find_part(const char *path, const char *const *endings) {
    for (const char *mark = path; (mark = strchr(mark, '#')); mark++)
        for (const char *const *ending = endings; *ending; ending++)
            if ((size_t)(mark - path) >= strlen(*ending) &&
                memcmp(mark - strlen(*ending), *ending, strlen(*ending)) == 0)
                return mark + 1;
    return NULL;
}

static bool give_label(neo__asset *asset) {
    neo__formatted label;
    neo__formatted_start(&label);
    neo__formatted_print(&label, "%s#%s", asset->path.key->text, neo__asset_part(asset));
    asset->label = label.has_failed ? NULL : neo__name_intern(NEO__ASSET, label.text);
    neo__formatted_free(&label);
    return asset->label;
}

void *neo__asset_load_part(const char *caller, const neo__asset_type *type, const char *path, const char *part,
                           const char *const *endings) {
    char file[NEO__LONGEST_PATH];
    const char *named = path && !part ? find_part(path, endings) : NULL;
    if (named && (size_t)(named - path) <= sizeof file) {
        (void)snprintf(file, (size_t)(named - path), "%s", path);
        path = file;
        part = named;
    }
    const uint16_t variant = part ? neo__asset_part_variant(caller, part) : 0;
    neo__asset *asset = !part || variant ? neo__asset_load(caller, type, path, variant) : NULL;
    if (!asset || !asset->variant || asset->label || give_label(asset))
        return asset;
    neo__asset_destroy(asset);
    neo__fail_memory(caller);
    return NULL;
}

/* ---- Mounting ---- */

static bool is_hidden_by(void *record, void *context) {
    const neo__asset *asset = record;
    const neo__mount *mount = context;
    char full[NEO__LONGEST_PATH];
    return asset->path.key != asset->path.full &&
           (size_t)snprintf(full, sizeof full, "%s/%s", mount->path->text, asset->path.key->text) < sizeof full &&
           mount->kind->has(mount, asset->path.key, full);
}

/* What the mount hides stays loaded for those who have its handle, but is no longer what its path gives. */
bool neo_asset_mount(const char *path) {
    const neo__mount *mount = neo__require_game(__func__) && neo__require_not_logging(__func__) &&
                                      neo__require_name(__func__, path, "the path")
                                  ? neo__mount_add(__func__, path)
                                  : NULL;
    neo__status.has_left_marks = true;
    if (mount)
        neo__hashmap_remove_if(&neo__assets.cache, is_hidden_by, (void *)mount);
    return mount != NULL;
}

/* ---- A file's bytes ---- */

enum { LARGEST_FILE = 1 << 30 };

static bool load_bytes(const char *caller, void *record) {
    neo__bytes_asset *file = record;
    return neo__vfs_read(caller, &file->asset.path, (neo__size_limits){0, LARGEST_FILE}, &file->bytes);
}

static void unload_bytes(void *record) {
    neo__bytes_asset *file = record;
    neo__bytes_free(&file->bytes);
    for (uint32_t i = 0; i < file->earlier.count; i++)
        neo__bytes_free(&file->earlier.items[i]);
    NEO__ARRAY_FREE(file->earlier);
}

static bool replace_bytes(const char *caller, void *record, void *fresh) {
    neo__bytes_asset *file = record;
    if (!NEO__PUSH(file->earlier, file->bytes))
        return neo__fail_memory(caller);
    file->bytes = ((neo__bytes_asset *)fresh)->bytes;
    ((neo__bytes_asset *)fresh)->bytes = (neo__bytes){0};
    return true;
}

static const neo__asset_type bytes_type = {NEO__ASSET_BYTES, &neo__assets.files, load_bytes, unload_bytes, NULL,
                                           replace_bytes};

const void *neo_asset_read(const char *path, size_t *size) {
    const neo__bytes_asset *file = neo__require_game(__func__) ? neo__asset_load(__func__, &bytes_type, path, 0) : NULL;
    if (size)
        *size = file ? file->bytes.size : 0;
    return file ? file->bytes.data : NULL;
}

void neo__asset_cache_shutdown(void) {
    neo__asset_destroy_all(&bytes_type);
    NEO__ASSERT(neo__assets.cache.count == 0);
    neo__hashmap_clear(&neo__assets.cache, NULL);
    while (neo__assets.parts.count > 0)
        neo__name_release(neo__assets.parts.items[--neo__assets.parts.count]);
    NEO__ARRAY_FREE(neo__assets.parts);
    neo__assets.decode_aseprite = NULL;
    memset(neo__assets.types, 0, sizeof neo__assets.types);
}
