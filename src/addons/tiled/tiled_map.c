/* Loading maps, and reading what is in them. */
#include "addons/tiled/tiled_map.h"

#include "addons/tiled/map_reader.h"
#include "addons/tiled/tiled_bus.h"
#include "base/containers/sort.h"
#include "platform/fs/vfs.h"

#include <neo/texture.h>

static neo__hashmap maps_by_path;

static void destroy(neo__tiled_map *map) {
    for (uint32_t i = 0; i < map->layers.count; i++)
        neo__tiles_destroy(map->layers.items[i]->tiles);
    for (uint32_t i = 0; i < map->textures.count; i++)
        if (neo_texture_is_loaded(map->textures.items[i]))
            neo_texture_destroy(map->textures.items[i]);
    NEO__ARRAY_FREE(map->layers);
    NEO__ARRAY_FREE(map->objects);
    NEO__ARRAY_FREE(map->textures);
    neo__arena_free(&map->arena);
    neo__hashmap_remove(&maps_by_path, map->path->id);
    neo__name_release(map->path);
    neo__table_remove(&neo__tiled_maps, map->handle.index);
}

void neo__tiled_maps_shutdown(void) {
    NEO__EACH_SLOT (index, neo__tiled_maps) {
        destroy(neo__table_at(&neo__tiled_maps, index));
    }
    neo__table_clear(&neo__tiled_maps);
    neo__hashmap_clear(&maps_by_path, NULL);
}

static neo__tiled_map *load(const char *caller, neo__name *path) {
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    uint32_t index = neo__table_add(&neo__tiled_maps);
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__tiled_map *map = neo__table_at(&neo__tiled_maps, index);
    map->handle = NEO__HANDLE(neo_map, neo__tiled_maps, index);
    map->path = neo__name_retain(path);
    if (neo__read_map(caller, map) &&
        (neo__hashmap_put(NEO__ASSET, &maps_by_path, path->id, map) || neo__fail_memory(caller)))
        return map;
    destroy(map);
    return NULL;
}

neo_map neo_map_load(const char *path) {
    neo__name *full_path =
        neo__require_game(__func__) && neo__require_unlocked(__func__) ? neo__asset_path(__func__, path) : NULL;
    const neo__tiled_map *map = full_path ? neo__hashmap_get(&maps_by_path, full_path->id) : NULL;
    if (full_path && !map)
        map = load(__func__, full_path);
    neo__name_release(full_path);
    return map ? map->handle : NEO_NULL(neo_map);
}

void neo_map_destroy(neo_map map) {
    neo__tiled_map *record = NEO__REQUIRE(neo__tiled_maps, __func__, map);
    if (record && neo__require_unlocked(__func__) &&
        (record->builds_in_progress == 0 || neo__fail(__func__, NEO_ERROR_STATE, "the map is being built")))
        destroy(record);
}

bool neo_map_is_loaded(neo_map map) { return neo__find_tiled_map(map) != NULL; }

const neo_map_info *neo_map_describe(neo_map map) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled_maps, __func__, map);
    return record ? &record->info : NULL;
}

const neo_map_layer *neo_map_layer_at(neo_map map, int index) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled_maps, __func__, map);
    return record && neo__require_index(__func__, "layer", index, record->info.layer_count)
               ? &record->layers.items[index]->view
               : NULL;
}

const neo_map_object *neo_map_object_at(neo_map map, int index) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled_maps, __func__, map);
    return record && neo__require_index(__func__, "object", index, record->info.object_count)
               ? &record->objects.items[index]->view
               : NULL;
}

static const neo__map_object *object_with_id(const neo__tiled_map *map, int id) {
    for (uint32_t low = 0, high = map && id > 0 ? map->objects.count : 0; low < high;) {
        uint32_t middle = (low + high) / 2;
        uint32_t found = neo__high_half(map->objects_by_id[middle]);
        if (found == (uint32_t)id)
            return map->objects.items[neo__low_half(map->objects_by_id[middle])];
        if (found < (uint32_t)id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const neo_map_object *neo_map_find_object(neo_map map, int id) {
    const neo__map_object *object = object_with_id(NEO__REQUIRE(neo__tiled_maps, __func__, map), id);
    return object ? &object->view : NULL;
}

neo_object neo_map_instance(neo_map map, int id) {
    const neo__map_object *object = object_with_id(NEO__REQUIRE(neo__tiled_maps, __func__, map), id);
    return object ? object->instance : NEO_NULL(neo_object);
}

static neo__tile_ref tile_on(const char *caller, neo_map map, neo_tile tile) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled_maps, caller, map);
    return record && tile >= 0 ? neo__tile_of(record, tile) : (neo__tile_ref){0};
}

const neo_properties *neo_map_tile_properties(neo_map map, neo_tile tile) {
    return neo__properties_of(tile_on(__func__, map, tile));
}

const char *neo_map_tile_class(neo_map map, neo_tile tile) {
    const neo__tile_info *info = neo__tile_info_of(tile_on(__func__, map, tile));
    return info ? info->class_name : "";
}

/* From a global id to what is known of the tile. */

neo__table neo__tiled_maps = NEO__TABLE(NEO__ASSET, neo__tiled_map, "map");

neo__tile_ref neo__tile_of(const neo__tiled_map *map, int number) {
    int gid = number & NEO__LAST_GID;
    int low = 0;
    for (int high = map->tileset_count; low < high;) {
        int middle = (low + high) / 2;
        if (map->tilesets[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? (neo__tile_ref){map->tilesets[low - 1].tileset, gid - map->tilesets[low - 1].first_gid}
                   : (neo__tile_ref){0};
}

const neo__tile_info *neo__tile_info_of(neo__tile_ref tile) {
    for (int low = 0, high = tile.tileset ? tile.tileset->info_count : 0; low < high;) {
        int middle = (low + high) / 2;
        const neo__tile_info *info = &tile.tileset->info[middle];
        if (info->id == tile.id)
            return info;
        if (info->id < tile.id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const neo_properties *neo__properties_of(neo__tile_ref tile) {
    const neo__tile_info *info = neo__tile_info_of(tile);
    if (info && info->properties.count > 0)
        return &info->properties;
    return tile.tileset && tile.tileset->properties.count > 0 ? &tile.tileset->properties : NULL;
}

static int frame_at(const neo__tile_info *info, double seconds) {
    double length = info->frames[info->frame_count - 1].ends_at;
    double time = fmod(seconds + NEO__DUE_WITHIN, length); /* an infinite length leaves it as it is */
    int low = 0;
    for (int high = info->frame_count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (info->frames[middle].ends_at <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return info->frames[low].id;
}

neo__tile_image neo__tile_image_at(neo__tile_ref tile, double seconds) {
    const neo__tileset *set = tile.tileset;
    const neo__tile_info *info = neo__tile_info_of(tile);
    if (info && info->frame_count > 0) {
        tile.id = frame_at(info, seconds);
        info = neo__tile_info_of(tile);
    }
    if (!set || tile.id >= set->count)
        return info ? info->image : (neo__tile_image){0};
    int x = set->margin + tile.id % set->columns * (set->tile_width + set->spacing);
    int y = set->margin + tile.id / set->columns * (set->tile_height + set->spacing);
    return (neo__tile_image){set->texture, {(float)x, (float)y, (float)set->tile_width, (float)set->tile_height}};
}
