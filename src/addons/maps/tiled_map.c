/* Maps as a type of the asset cache, and the public functions that read a loaded map. Building one is in map_build.c.
 */
#include "addons/maps/tiled_map.h"

#include "addons/aseprite/ase_file.h"
#include "addons/maps/ldtk/ldtk.h"
#include "addons/maps/tiled/map_reader.h"
#include "addons/maps/tiled_bus.h"
#include "base/containers/sort.h"
#include "base/text/tokenizer.h"

#include <neo/texture.h>

enum { DEPTH_STEP = 10 };

/* Gives the layers their depths, in steps from 0 at the topmost object layer. */
static void assign_depths(neo__tiled_map *map) {
    int count = 0;
    int level_of_zero = -1;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        level_of_zero = map->layers.items[i]->view.kind == NEO_MAP_LAYER_OBJECTS ? count : level_of_zero;
        count += map->layers.items[i]->view.kind != NEO_MAP_LAYER_GROUP;
    }
    int steps_back = level_of_zero >= 0 ? level_of_zero : count;
    for (uint32_t i = 0; i < map->layers.count; i++) {
        neo_map_layer *layer = &map->layers.items[i]->view;
        layer->depth = neo_properties_float(&layer->properties, "depth", (float)(DEPTH_STEP * steps_back));
        steps_back -= layer->kind != NEO_MAP_LAYER_GROUP;
    }
}

/* Builds the sorted index of the objects by id. */
static void index_objects(neo__parser *parser, neo__tiled_map *map) {
    uint32_t count = map->objects.count;
    map->objects_by_id = neo__parser_take(parser, 2 * (size_t)count, sizeof *map->objects_by_id);
    for (uint32_t i = 0; map->objects_by_id && i < count; i++)
        map->objects_by_id[i] = neo__pack_u64((uint32_t)map->objects.items[i]->view.id, i);
    if (map->objects_by_id)
        neo__sort_by_high_half(map->objects_by_id, map->objects_by_id + count, count);
}

void neo__finish_map(neo__parser *parser, neo__tiled_map *map) {
    index_objects(parser, map);
    map->info.layer_count = (int)map->layers.count;
    map->info.object_count = (int)map->objects.count;
    if (!parser->failed)
        assign_depths(map);
}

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
        if (tiles && map->layers.items[i]->values)
            map->layers.items[i]->values->layer_key = ~tiles->layer_key;
        has_memory = !tiles || neo__hashmap_put(NEO__SCRATCH, &latest, name, tiles);
    }
    neo__hashmap_clear(&latest, NULL);
    return has_memory || neo__fail_memory(caller);
}

static bool load(const char *caller, void *record) {
    neo__tiled_map *map = record;
    map->handle = NEO__ASSET_HANDLE(neo_map, map->asset);
    if (!neo__require_unlocked(caller)) /* so a draw hook gets only a map that is loaded already */
        return false;
    neo__assets.decode_aseprite = neo__ase_decode_first_frame;
    const char *ending = strrchr(neo__asset_file_name(&map->asset), '.');
    bool is_ldtk = ending && neo__equals_ignore_case(ending, ".ldtk");
    if (ending && neo__equals_ignore_case(ending, ".ldtkl"))
        return neo__fail(caller, NEO_ERROR_ARGUMENT,
                         "\"%s\" is only a level; load it by its name from its .ldtk project",
                         neo__asset_file_name(&map->asset));
    if (!is_ldtk && map->asset.variant)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "\"%s\" has no levels, since it is not an .ldtk file",
                         neo__asset_file_name(&map->asset));
    return (is_ldtk ? neo__read_ldtk_level : neo__read_tiled_map)(caller, map) && key_layers(caller, map);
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
    for (uint32_t i = 0; i < map->layers.count; i++) {
        neo__tiles_destroy(map->layers.items[i]->tiles);
        neo__tiles_destroy(map->layers.items[i]->values);
    }
    NEO__ARRAY_FREE(map->layers);
    NEO__ARRAY_FREE(map->objects);
    NEO__ARRAY_FREE(map->textures);
    neo__arena_free(&map->arena);
}

static const neo__asset_type map_type = {NEO__ASSET_MAP, &neo__tiled.maps, load, unload, retire, neo__map_replace};

void neo__tiled_maps_shutdown(void) { neo__asset_destroy_all(&map_type); }

/* A level can be asked for in several ways, and reading its project is the only way to tell which it is. So the answer
 * is kept. */
static neo_map load_map(const char *caller, const char *path, const char *level) {
    static const char *const endings[] = {".ldtk", NULL};
    if (!neo__require_game(caller) || !neo__require_not_logging(caller))
        return NEO_NULL(neo_map);
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    const uint64_t alias = path && (level || !strchr(path, '#'))
                               ? neo__hash_mix(neo__hash_text(path), level ? neo__hash_text(level) : 0) | 1
                               : 0;
    const char *known = alias ? neo__hashmap_get(&neo__tiled.aliases, alias) : NULL;
    const neo__tiled_map *map = neo__asset_load_part(caller, &map_type, path, known ? known : level, endings);
    /* Without memory for it, the next call reads the project again. */
    if (map && map->project && alias)
        (void)neo__hashmap_put(NEO__ASSET, &neo__tiled.aliases, alias, (void *)neo__asset_part(&map->asset));
    return map ? map->handle : NEO_NULL(neo_map);
}

neo_map neo_map_load(const char *path) { return load_map(__func__, path, NULL); }
neo_map neo_map_load_level(const char *path, const char *level) { return load_map(__func__, path, level); }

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

static const neo__map_layer *layer_named(const neo__tiled_map *map, const char *name) {
    for (uint32_t i = 0; name && i < map->layers.count; i++)
        if (strcmp(map->layers.items[i]->view.name, name) == 0)
            return map->layers.items[i];
    return NULL;
}

const neo_map_layer *neo_map_find_layer(neo_map map, const char *name) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, __func__, map);
    const neo__map_layer *layer = record ? layer_named(record, name) : NULL;
    return layer ? &layer->view : NULL;
}

const neo__map_layer *neo__require_layer(const char *caller, neo_map map, const char *name) {
    const neo__tiled_map *record = NEO__REQUIRE(neo__tiled.maps, caller, map);
    const neo__map_layer *layer = record ? layer_named(record, name) : NULL;
    if (record && !layer)
        (void)neo__warn(caller, NEO_ERROR_NOT_FOUND, "\"%s\" has no layer \"%s\"", neo__asset_file_name(&record->asset),
                        name ? name : "");
    return layer;
}

int neo_map_tiles_at(neo_map map, const char *layer, int column, int row, neo_tile *out, int capacity) {
    const neo__map_layer *record = neo__require_layer(__func__, map, layer);
    if (!record || !neo__require_buffer(__func__, out, capacity) || !record->tiles ||
        !neo__tiles_contain(record->tiles, column, row))
        return 0;
    int count = neo__tiles_get(record->tiles, column, row) != NEO_NO_TILE;
    if (count > 0 && capacity > 0)
        out[0] = neo__tiles_get(record->tiles, column, row);
    const neo__loose_tiles *loose = record->loose;
    const uint32_t cell = (uint32_t)row * (uint32_t)record->tiles->columns + (uint32_t)column;
    for (uint32_t at = loose ? neo__lower_bound(loose->by_cell, loose->count, neo__pack_u64(cell, 0)) : 0;
         loose && at < loose->count && neo__high_half(loose->by_cell[at]) == cell; at++, count++)
        if (count < capacity)
            out[count] = loose->items[neo__low_half(loose->by_cell[at])].tile;
    return count;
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
