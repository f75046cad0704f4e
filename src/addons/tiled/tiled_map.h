/* A map in memory. All that it points to is in its arena, unless that says otherwise. */
#ifndef NEO_TILED_TILED_MAP_H
#define NEO_TILED_TILED_MAP_H

#include "base/containers/names.h"
#include "base/containers/table.h"
#include "base/memory/arena.h"
#include "content/tiles.h"

#include <neo/map.h>
#include <neo/text.h>

/* In a tile's number, the bit above the global id: on a hexagonal map, a third of a turn. */
enum { NEO__TILE_THIRD_TURN = 1 << 27, NEO__LAST_GID = NEO__TILE_THIRD_TURN - 1 };

typedef struct neo__tile_image {
    neo_texture texture; /* null for none */
    neo_rect source;
} neo__tile_image;

typedef struct neo__tile_frame {
    int id;
    double ends_at; /* in seconds; infinite from a frame that holds for good */
} neo__tile_frame;

/* What a tileset says of one tile. */
typedef struct neo__tile_info {
    int id;
    const char *class_name;
    neo_properties properties;
    neo__tile_image image; /* in a collection of images */
    const neo__tile_frame *frames;
    int frame_count;
    bool has_shape, is_approximate; /* rough if a cell can only come near what was drawn */
    neo_tile_shape shape;
} neo__tile_info;

typedef struct neo__tileset {
    neo_texture texture; /* null for a collection of images */
    int tile_width, tile_height, margin, spacing, columns, count;
    neo_vec2 offset;
    neo_vec2 anchor; /* the point of a tile object that its position gives */
    bool fills_the_grid, keeps_aspect;
    neo_vec2 largest;
    neo_properties properties;
    neo__tile_info *info; /* by id */
    int info_count;
} neo__tileset;

typedef struct neo__tileset_range {
    int first_gid;
    const neo__tileset *tileset;
} neo__tileset_range;

typedef struct neo__tile_ref {
    const neo__tileset *tileset; /* NULL for none */
    int id;
} neo__tile_ref;

typedef struct neo__map_layer {
    neo_map_layer view;
    neo_blend blend;
    neo__tiles *tiles; /* its own, outside the arena */
    bool collides, is_trigger;
    int approximated_tile; /* the first whose shape is rough, or 0 */
    neo_texture image;
    bool repeats_x, repeats_y;
    bool sorts_by_y;
    uint32_t first_object, object_count;
} neo__map_layer;

typedef struct neo__map_object {
    neo_map_object view;
    neo__tile_ref tile;
    bool flip_x, flip_y;
    float opacity;
    float y; /* of its position as projected onto the screen, which is what Tiled sorts by */
    neo_color text_color;
    neo_vec2 text_anchor;
    int text_size;
    bool wraps;
    neo_object instance;
} neo__map_object;

/* Where cells are. */
typedef struct neo__grid_layout {
    neo_map_orientation orientation;
    neo_vec2 tile;  /* the size of a cell's box */
    neo_vec2 pitch; /* from one column, and one row, to the next */
    float top_x;    /* isometric: where the top corner of cell (0, 0) is */
    bool staggers_x, staggers_even;
    bool leftwards, upwards; /* the order of drawing */
} neo__grid_layout;

typedef struct neo__tiled_map {
    neo_map handle;
    neo__name *path;
    neo__arena arena;
    neo_map_info info;
    neo__grid_layout grid_layout;
    neo_vec2 parallax_origin;
    neo_vec2 overhang;            /* how far a tile may reach out of its cell */
    neo__tileset_range *tilesets; /* by first id */
    int tileset_count;
    /* These arrays, and the textures with a colour made transparent, are outside the arena. */
    NEO__ARRAY(NEO__ASSET, neo__map_layer *) layers;
    NEO__ARRAY(NEO__ASSET, neo__map_object *) objects;
    NEO__ARRAY(NEO__ASSET, neo_texture) textures;
    uint64_t *objects_by_id; /* each an id above a place in `objects` */
    int builds_in_progress;  /* that are under way */
} neo__tiled_map;

extern neo__table neo__tiled_maps;

static inline neo__tiled_map *neo__find_tiled_map(neo_map map) { return NEO__FIND(neo__tiled_maps, map); }

/* With no tileset if the number is before them all. It may be past that tileset's end. */
neo__tile_ref neo__tile_of(const neo__tiled_map *map, int number);
/* NULL if there are none. */
const neo__tile_info *neo__tile_info_of(neo__tile_ref tile);
/* Its own, with its tileset's behind them. NULL if neither has any. */
const neo_properties *neo__properties_of(neo__tile_ref tile);
/* So many seconds into its animation. With no texture if there is no such tile. */
neo__tile_image neo__tile_image_at(neo__tile_ref tile, double seconds);

#endif
