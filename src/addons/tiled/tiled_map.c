/* Maps as a type of the asset cache, and the public functions that read a loaded map. Building one is in map_build.c.
 */
#include "addons/tiled/tiled_map.h"

#include "addons/tiled/map_reader.h"
#include "addons/tiled/tiled_bus.h"
#include "base/containers/sort.h"

#include <neo/texture.h>

/* Gives each tile layer a key by its name, and by its place among those that share the name. */
static bool key_layers(const char *caller, neo__tiled_map *map) {
    neo__hashmap latest = {0};
    bool has_memory = true;
    for (uint32_t i = 0; has_memory && i < map->layers.count; i++) {
        neo__tiles *tiles = map->layers.items[i]->tiles;
        uint64_t name = neo__hash_text(map->layers.items[i]->view.name) | 1;
        const neo__tiles *namesake = neo__hashmap_get(&latest, name);
        if (tiles)
            tiles->layer_key = namesake ? namesake->layer_key + 1 : neo__hash_spread(name);
        has_memory = !tiles || neo__hashmap_put(NEO__SCRATCH, &latest, name, tiles);
    }
    neo__hashmap_clear(&latest, NULL);
    return has_memory || neo__fail_memory(caller);
}

static bool load(const char *caller, void *record) {
    neo__tiled_map *map = record;
    map->handle = NEO__ASSET_HANDLE(neo_map, map->asset);
    return neo__read_map(caller, map) && key_layers(caller, map);
}

static void retire(void *record) {
    neo__tiled_map *map = record;
    for (uint32_t i = 0; i < map->textures.count; i++)
        if (neo_texture_is_loaded(map->textures.items[i]))
            neo_texture_destroy(map->textures.items[i]);
    neo__palette_remove(map->palette_handle);
    neo__forget_instances(map->handle);
}

static void unload(void *record) {
    neo__tiled_map *map = record;
    for (uint32_t i = 0; i < map->layers.count; i++)
        neo__tiles_destroy(map->layers.items[i]->tiles);
    NEO__ARRAY_FREE(map->layers);
    NEO__ARRAY_FREE(map->objects);
    NEO__ARRAY_FREE(map->textures);
    neo__arena_free(&map->arena);
}

static const neo__asset_type map_type = {NEO__ASSET_MAP, &neo__tiled.maps, load, unload, retire, neo__map_replace};

void neo__tiled_maps_shutdown(void) { neo__asset_destroy_all(&map_type); }

neo_map neo_map_load(const char *path) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return NEO_NULL(neo_map);
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    const neo__tiled_map *map = neo__asset_load(__func__, &map_type, path, 0);
    return map ? map->handle : NEO_NULL(neo_map);
}

void neo_map_destroy(neo_map map) {
    neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    if (record && neo__require_unlocked(__func__) &&
        (record->builds_in_progress == 0 || neo__fail(__func__, NEO_ERROR_STATE, "the map is being built")))
        neo__asset_destroy(&record->asset);
}

bool neo_map_is_loaded(neo_map map) { return neo__find_tiled_map(map) != NULL; }

const neo_map_info *neo_map_describe(neo_map map) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    return record ? &record->info : NULL;
}

const neo_map_layer *neo_map_layer_at(neo_map map, int index) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    return record && neo__require_index(__func__, "layer", index, record->info.layer_count)
               ? &record->layers.items[index]->view
               : NULL;
}

const neo_map_object *neo_map_object_at(neo_map map, int index) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    return record && neo__require_index(__func__, "object", index, record->info.object_count)
               ? &record->objects.items[index]->view
               : NULL;
}

/* Finds the index of the object with an id. `map` may be NULL. */
static bool find_object(const neo__tiled_map *map, int id, uint32_t *index) {
    if (!map || id <= 0)
        return false;
    uint32_t at = neo__lower_bound(map->objects_by_id, map->objects.count, neo__pack_u64((uint32_t)id, 0));
    if (at == map->objects.count || neo__high_half(map->objects_by_id[at]) != (uint32_t)id)
        return false;
    *index = neo__low_half(map->objects_by_id[at]);
    return true;
}

const neo_map_object *neo_map_find_object(neo_map map, int id) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    uint32_t index;
    return find_object(record, id, &index) ? &record->objects.items[index]->view : NULL;
}

neo_object neo_map_instance(neo_map map, int id) {
    const neo__map_instances *instances =
        NEO__IS_HELD(neo__tiled.maps, __func__, map) ? neo__find_instances(map) : NULL;
    if (!instances || id <= 0)
        return NEO_NULL(neo_object);
    uint32_t at;
    NEO__LOWER_BOUND(at, instances->objects.count, (uint32_t)instances->objects.items[at].id < (uint32_t)id);
    bool is_found = at < instances->objects.count && instances->objects.items[at].id == id;
    return is_found ? instances->objects.items[at].object : NEO_NULL(neo_object);
}

const neo__tile_metadata *neo__tile_metadata_of(neo__tile_ref tile) {
    const neo__tile_info *info = neo__tile_info_of(tile);
    return info ? info->metadata : NULL;
}

const neo_properties *neo__tile_properties(neo__tile_ref tile) {
    const neo__tile_metadata *own = neo__tile_metadata_of(tile);
    if (own && own->properties.count > 0)
        return &own->properties;
    const neo__tileset_metadata *shared = tile.tileset ? tile.tileset->metadata : NULL;
    return shared && shared->properties.count > 0 ? &shared->properties : NULL;
}

static neo__tile_ref tile_on(const char *caller, neo_map map, neo_tile tile) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, caller, map);
    return record && tile >= 0 ? neo__palette_lookup(&record->palette, tile) : (neo__tile_ref){0};
}

const neo_properties *neo_map_tile_properties(neo_map map, neo_tile tile) {
    return neo__tile_properties(tile_on(__func__, map, tile));
}

const char *neo_map_tile_class(neo_map map, neo_tile tile) {
    const neo__tile_metadata *metadata = neo__tile_metadata_of(tile_on(__func__, map, tile));
    return metadata ? metadata->class_name : "";
}
