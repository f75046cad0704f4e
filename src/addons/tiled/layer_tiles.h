/* What makes a tilemap one of a map's layers: its numbers are global ids, and its cells lie as the map's do. */
#ifndef NEO_TILED_LAYER_TILES_H
#define NEO_TILED_LAYER_TILES_H

#include "addons/tiled/tiled_map.h"

extern const neo__tile_scheme neo__map_scheme;

/* Where a layer's object is, without the layer's offset. Orthogonal cells start there, as a collider needs. */
static inline neo_vec2 neo__tilemap_origin(const neo__tiled_map *map) { return neo_rect_min(map->info.bounds); }

/* A tile's size when it is drawn in a box. */
static inline neo_vec2 neo__fitted_size(const neo__tileset *set, neo_rect source, neo_vec2 box) {
    return set->keeps_aspect ? neo_vec2_scale(neo_rect_size(source), neo_min(box.x / source.w, box.y / source.h)) : box;
}

#endif
