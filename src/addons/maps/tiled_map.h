/* A loaded map, from Tiled or LDtk. It is an asset, so nothing in it lasts from a build, and all that it points to is
 * in its arena unless a comment says otherwise. */
#ifndef NEO_MAPS_TILED_MAP_H
#define NEO_MAPS_TILED_MAP_H

#include "addons/json/parser.h"
#include "addons/maps/tiled_bus.h"
#include "assets/asset_cache.h"
#include "base/containers/table.h"
#include "base/memory/arena.h"
#include "content/tiles.h"

#include <neo/levels.h>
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

/* IntGrid values are stored as the tiles of these numbers, which have no pictures. */
enum { NEO__LARGEST_VALUE = 65535 };

typedef struct neo__named_value {
    int value;
    const char *name;
} neo__named_value;

typedef struct neo__map_layer {
    neo_map_layer view; /* what the game sees */
    neo_blend blend;
    neo__tiles *tiles; /* a tile layer's cells, outside the arena, which each build copies */
    const neo__loose_tiles *loose;
    neo__tiles *values; /* an IntGrid's, likewise */
    const neo__named_value *value_names;
    int value_count;
    float scale;                        /* of a tile layer that LDtk shrinks for its parallax; 0 for none */
    neo_rect image_source, image_place; /* for a level's background, which is a sprite */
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
    const struct neo__ldtk_project *project; /* NULL for a Tiled map */
    neo__palette palette;                    /* its tilesets */
    neo__palette_handle palette_handle;      /* the registered copy, by which its tilemaps find them */
    /* These arrays are outside the arena. The textures are the embedded images and colour-keyed copies, which the map
     * owns. */
    NEO__ARRAY(NEO__ASSET, neo__map_layer *) layers;
    NEO__ARRAY(NEO__ASSET, neo__map_object *) objects;
    NEO__ARRAY(NEO__ASSET, neo_texture) textures;
    uint64_t *objects_by_id; /* sorted; each has an id in its high half and an index into `objects` in its low */
    int builds_in_progress;  /* 0 except while prefabs run */
} neo__tiled_map;

static inline neo__tiled_map *neo__find_tiled_map(neo_map map) { return NEO__FIND(neo__tiled.maps, map); }

/* Works out what follows from a map's layers and objects, once they have all been read. */
void neo__finish_map(neo__parser *parser, neo__tiled_map *map);
/* Returns a map's layer by its name. NULL after reporting that there is none. */
const neo__map_layer *neo__require_layer(const char *caller, neo_map map, const char *name);

/* Gives a map the contents of a fresh one, and its tilemaps their new cells; see map_reload.c. */
bool neo__map_replace(const char *caller, void *record, void *fresh_record);

/* Returns a tile's metadata, or NULL if its tileset says nothing about it. */
const neo__tile_metadata *neo__tile_metadata_of(neo__tile_ref tile);
/* Returns a tile's properties, which inherit its tileset's. NULL if neither has any. */
const neo_properties *neo__tile_properties(neo__tile_ref tile);

static inline bool neo__is_marked_one_way(const char *class_name, const neo_properties *properties) {
    return strcmp(class_name, "one_way") == 0 || neo_properties_bool(properties, "one_way", false);
}

/* Returns how a value collides in the IntGrid layers of a name; see int_grid.c. */
neo_map_collision neo__collision_of_value(const char *layer, int value);

/* Adds the collider of one of a map's objects; see object_colliders.c. NULL after reporting the failure. */
neo_collider *neo__map_add_collider(const char *caller, neo_object object, const neo__tiled_map *map,
                                    const neo__map_object *source);

#endif
