/* Reloading. A changed asset is loaded whole into a new record, and only then do the two exchange their contents, so a
 * broken file costs nothing. */
#include "assets/assets.h"

bool neo__asset_reload(const char *caller, neo__asset *asset) {
    neo__asset *fresh = neo__asset_create_for(caller, asset->type, &asset->path, asset->variant);
    if (!fresh)
        return false;
    neo__vfs_prefer_original(&fresh->path, &asset->sources);
    bool is_replaced = neo__asset_read(caller, fresh) && asset->type->replace(caller, asset, fresh);
    /* After a fault in the files, it is not tried again until they change. */
    if (is_replaced || neo_error_last() != NEO_ERROR_MEMORY)
        NEO__SWAP(neo__sources, asset->sources, fresh->sources);
    neo__asset_destroy(fresh);
    return is_replaced;
}

typedef NEO__ARRAY(NEO__SCRATCH, uint64_t) file_list; /* the ids of paths */

/* Lists an asset's changed files. False if there are none. */
static bool list_changes(const char *caller, neo__asset *asset, bool waits, file_list *files) {
    uint32_t before = files->count;
    for (uint32_t i = 0; i < asset->sources.count; i++) {
        neo__source *source = &asset->sources.items[i];
        if (neo__source_has_changed(source, waits) && !NEO__PUSH(*files, source->path->id))
            return neo__fail_memory(caller);
    }
    return files->count > before;
}

static int count_distinct(const file_list *files) {
    int count = 0;
    for (uint32_t i = 0; i < files->count; i++) {
        uint32_t first = 0;
        while (files->items[first] != files->items[i])
            first++;
        count += first == i;
    }
    return count;
}

/* Textures come before the maps and sheets that are made from them. One that a mount has hidden is left alone. */
int neo__assets_reload_changed(const char *caller, bool waits, void (*on_reloaded)(const char *path)) {
    file_list files = {0};
    for (int id = 0; id < NEO__ASSET_TYPES; id++) {
        const neo__table *table = neo__assets.types[id] ? neo__assets.types[id]->table : NULL;
        for (uint32_t index = table ? neo__table_next(table, 0) : 0; index; index = neo__table_next(table, index)) {
            neo__asset *asset = neo__table_at(table, index);
            uint32_t before = files.count;
            if (asset->path.key && neo__asset_find(asset->type, &asset->path, asset->variant) == asset &&
                list_changes(caller, asset, waits, &files) && neo__asset_reload(caller, asset))
                on_reloaded(asset->path.key->text);
            else
                files.count = before;
        }
    }
    int count = count_distinct(&files);
    NEO__ARRAY_FREE(files);
    return count;
}
