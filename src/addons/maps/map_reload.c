/* Reloading a map under its handle. Tile layers that have been built take their new cells at once. Objects are the
 * game's by then, so it is for the game to build them again when it hears of the reload. */
#include "addons/maps/tiled_map.h"
#include "assets/image/texture.h"
#include "scene/scene.h"

typedef struct renewal {
    neo_tilemap *tilemap;
    neo__tiles *tiles;
} renewal;

typedef NEO__ARRAY(NEO__SCRATCH, renewal) renewal_list;

static const neo__tiles *layer_for(const neo__tiled_map *fresh, const neo__tiles *built) {
    for (uint32_t i = 0; i < 2 * fresh->layers.count; i++) {
        const neo__tiles *tiles = i % 2 ? fresh->layers.items[i / 2]->values : fresh->layers.items[i / 2]->tiles;
        if (tiles && tiles->layer_key == built->layer_key)
            return tiles;
    }
    return NULL;
}

/* Copies the fresh cells for each tilemap that was built from the map. False without memory. */
static bool prepare(const neo__tiled_map *map, const neo__tiled_map *fresh, renewal_list *renewals) {
    NEO__EACH_SLOT (index, neo__scene.components) {
        neo_component *component = neo__component_at(index);
        const neo__tiles *built = component->type == NEO_TYPE(neo_tilemap) ? ((neo_tilemap *)component)->tiles_ : NULL;
        bool is_of_map = built && built->palette.index == map->palette_handle.index &&
                         built->palette.generation == map->palette_handle.generation;
        const neo__tiles *layer = is_of_map ? layer_for(fresh, built) : NULL;
        if (!layer)
            continue;
        neo__tiles *copy = NEO__RESERVE_MORE(*renewals, 1) ? neo__tiles_copy(layer) : NULL;
        if (!copy)
            return false;
        renewals->items[renewals->count++] = (renewal){(neo_tilemap *)component, copy};
    }
    return true;
}

/* Exchanges a tilemap's cells for the new. It keeps its clock, and the shapes that the game has set. */
static void renew(renewal *each) {
    neo__tiles *old = each->tilemap->tiles_;
    neo__tiles *tiles = each->tiles;
    neo_vec2 *position = &each->tilemap->base.transform->position;
    *position = neo_vec2_add(*position,
                             neo_vec2_subtract(neo_rect_min(tiles->layout.bounds), neo_rect_min(old->layout.bounds)));
    tiles->palette = old->palette;
    tiles->clock = old->clock;
    if (neo__palette_find(old->palette)->map->variant) /* a level may have been built in its place */
        tiles->parallax_origin = old->parallax_origin;
    tiles->revision = neo__tiles_next_era(old);
    memcpy(&tiles->shapes, &old->shapes, sizeof tiles->shapes);
    memset(&old->shapes, 0, sizeof old->shapes);
    each->tilemap->tiles_ = tiles;
    each->tiles = old;
}

/* The game may point into the old arena, and its sprites may show the old colour-keyed textures, so both stay. */
static void exchange(neo__tiled_map *map, neo__tiled_map *fresh) {
    for (uint32_t i = 0; i < fresh->textures.count; i++)
        neo__find_texture(fresh->textures.items[i])->owner = &map->asset;
    for (uint32_t i = 0; i < map->textures.count; i++)
        fresh->textures.items[fresh->textures.count++] = map->textures.items[i];
    map->textures.count = 0;
    for (uint32_t i = 0; i < fresh->objects.count; i++)
        fresh->objects.items[i]->view.map = map->handle;
    for (uint32_t i = 0; i < fresh->layers.count; i++) {
        if (fresh->layers.items[i]->tiles)
            fresh->layers.items[i]->tiles->palette = map->palette_handle;
        if (fresh->layers.items[i]->values)
            fresh->layers.items[i]->values->palette = map->palette_handle;
    }
    neo__arena_absorb(&fresh->arena, &map->arena);
    fresh->palette.map = &map->asset;
    neo__palette_replace(map->palette_handle, &fresh->palette);

    NEO__SWAP(neo__tiled_map, *map, *fresh);
    NEO__SWAP(neo__asset, map->asset, fresh->asset);
    NEO__SWAP(neo_map, map->handle, fresh->handle);
    NEO__SWAP(neo__palette_handle, map->palette_handle, fresh->palette_handle);
}

bool neo__map_replace(const char *caller, void *record, void *fresh_record) {
    neo__tiled_map *map = record;
    neo__tiled_map *fresh = fresh_record;
    if (map->builds_in_progress > 0)
        return neo__fail(caller, NEO_ERROR_STATE, "\"%s\" is being built", neo__asset_file_name(&map->asset));
    renewal_list renewals = {0};
    bool has_memory = NEO__RESERVE_MORE(fresh->textures, map->textures.count) && prepare(map, fresh, &renewals);
    for (uint32_t i = 0; i < renewals.count; i++) {
        if (has_memory)
            renew(&renewals.items[i]);
        neo__tiles_destroy(renewals.items[i].tiles);
    }
    NEO__ARRAY_FREE(renewals);
    if (has_memory)
        exchange(map, fresh);
    return has_memory || neo__fail_memory(caller);
}
