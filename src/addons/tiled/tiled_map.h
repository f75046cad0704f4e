/* A loaded Tiled map. It is an asset, so nothing in it lasts from a build, and all that it points to is in its arena
 * unless a comment says otherwise. */
#ifndef NEO_TILED_TILED_MAP_H
#define NEO_TILED_TILED_MAP_H

#include "addons/tiled/tiled_bus.h"
#include "assets/asset_cache.h"
#include "base/containers/table.h"
#include "base/memory/arena.h"
#include "content/tiles.h"

#include <neo/map.h>
#include <neo/text.h>

#include <string.h>

/* What Tiled says about a tileset, beyond what the core needs to draw it. */
typedef struct neo__tileset_metadata {
    neo_vec2 anchor;       /* the point of a tile object that its position gives, from 0 to 1 */
    neo_vec2 largest_tile; /* the greatest width and height among its tiles */
    neo_properties properties;
} neo__tileset_metadata;

/* What Tiled says about a tile, beyond what the core needs to draw it and to collide with it. */
typedef struct neo__tile_metadata {
    const char *class_name;
    neo_properties properties;
} neo__tile_metadata;

typedef struct neo__map_layer {
    neo_map_layer view; /* what the game sees */
    neo_blend blend;
    neo__tiles *tiles; /* a tile layer's cells, outside the arena, which each build copies */
    bool collides, is_trigger;
    neo_texture image;
    bool repeats_x, repeats_y;
    bool sorts_by_y;
    uint32_t first_object, object_count;
} neo__map_layer;

typedef struct neo__map_object {
    neo_map_object view; /* what the game sees */
    neo__tile_ref tile;
    neo_vec2 drawn_size; /* its size before an isometric map has projected it */
    bool flip_x, flip_y;
    float opacity;
    float y; /* its position's y on the screen, by which Tiled sorts objects */
    neo_color text_color;
    neo_vec2 text_anchor;
    int text_size;
    bool wraps;
} neo__map_object;

typedef struct neo__tiled_map {
    neo__asset asset;
    neo_map handle;
    neo__arena arena;
    neo_map_info info;
    neo__grid_layout layout;
    neo_vec2 parallax_origin;
    neo__palette palette;               /* its tilesets */
    neo__palette_handle palette_handle; /* the registered copy, by which its tilemaps find them */
    /* These arrays are outside the arena. The textures are the colour-keyed copies, which the map owns. */
    NEO__ARRAY(NEO__ASSET, neo__map_layer *) layers;
    NEO__ARRAY(NEO__ASSET, neo__map_object *) objects;
    NEO__ARRAY(NEO__ASSET, neo_texture) textures;
    uint64_t *objects_by_id; /* sorted; each has an id in its high half and an index into `objects` in its low */
    int builds_in_progress;  /* 0 except while prefabs run */
} neo__tiled_map;

static inline neo__tiled_map *neo__find_tiled_map(neo_map map) { return NEO__FIND(neo__tiled.maps, map); }

/* Gives a map the contents of a fresh one, and its tilemaps their new cells; see map_reload.c. */
bool neo__map_replace(const char *caller, void *record, void *fresh_record);

/* Returns a tile's metadata, or NULL if its tileset says nothing about it. */
const neo__tile_metadata *neo__tile_metadata_of(neo__tile_ref tile);
/* Returns a tile's properties, which inherit its tileset's. NULL if neither has any. */
const neo_properties *neo__tile_properties(neo__tile_ref tile);

static inline bool neo__is_marked_one_way(const char *class_name, const neo_properties *properties) {
    return strcmp(class_name, "one_way") == 0 || neo_properties_bool(properties, "one_way", false);
}

/* Adds the collider of one of a map's objects; see object_colliders.c. NULL after reporting the failure. */
neo_collider *neo__map_add_collider(const char *caller, neo_object object, const neo__tiled_map *map,
                                    const neo__map_object *source);

#endif
