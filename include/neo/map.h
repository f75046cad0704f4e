/** @file
 * Maps made with Tiled, as TMX or JSON: part of the add-on neo::data. A map lives until it is destroyed or until
 * shutdown, and so do the pointers that it gives. Its pixels are the world's, with (0, 0) where Tiled's picture has it.
 */
#ifndef NEO_MAP_H
#define NEO_MAP_H

#include <neo/properties.h>
#include <neo/tilemap.h>

NEO_BEGIN_C_

NEO_HANDLE_(neo_map); /**< a loaded map */

/** Loads a map from under the asset root, with its tilesets, templates and images, or gives the map that the same path
 * gave before. Null on failure. What it cannot show is named in a warning. */
neo_map neo_map_load(const char *path);
/** The tile layers that were built from it are no longer drawn. Not while it is being built. */
void neo_map_destroy(neo_map map);
/** Never warns. */
bool neo_map_is_loaded(neo_map map);

/** The shape of the grid. */
typedef enum neo_map_orientation {
    /** @{ As Tiled names it. */
    NEO_MAP_ORTHOGONAL = 0,
    NEO_MAP_ISOMETRIC,
    NEO_MAP_STAGGERED,
    NEO_MAP_HEXAGONAL
    /** @} */
} neo_map_orientation;

/** What holds for the whole map. */
typedef struct neo_map_info {
    const char *class_name;          /**< "" for none, as are all strings here */
    neo_map_orientation orientation; /**< the shape of its grid */
    int tile_width, tile_height;     /**< of the grid, in pixels */
    /** The cells of its tilemaps. Their cell (0, 0) is Tiled's `first_cell`, which is not (0, 0) if it grew up or left.
     */
    neo_cell size, first_cell;
    neo_rect bounds;               /**< of those cells, without the layers' offsets */
    neo_color background;          /**< transparent for none. It is not drawn */
    int layer_count, object_count; /**< for neo_map_layer_at and neo_map_object_at */
    neo_properties properties;     /**< the map's own */
} neo_map_info;

/** What a layer holds. */
typedef enum neo_map_layer_kind {
    /** @{ As Tiled names it. */
    NEO_MAP_LAYER_TILES = 0,
    NEO_MAP_LAYER_OBJECTS,
    NEO_MAP_LAYER_IMAGE,
    NEO_MAP_LAYER_GROUP
    /** @} */
} neo_map_layer_kind;

/** Its offset, parallax, colour and visibility include its groups'. */
typedef struct neo_map_layer {
    const char *name, *class_name;     /**< "" for none */
    neo_map_layer_kind kind;           /**< what it holds */
    const struct neo_map_layer *group; /**< or NULL */
    /** 0 for the topmost object layer, and 10 more for each layer further back, groups aside. With no object layer the
     * topmost has 10. A number property "depth" goes before that. */
    float depth;
    neo_vec2 offset, parallax; /**< as in Tiled; the offset is in pixels */
    neo_color color;           /**< its tint, with its opacity */
    bool visible;              /**< false if it or any of its groups is hidden */
    neo_properties properties; /**< its custom properties */
} neo_map_layer;

/** The kind of a map's object. */
typedef enum neo_map_shape {
    /** @{ As Tiled names it. */
    NEO_MAP_SHAPE_RECTANGLE = 0,
    NEO_MAP_SHAPE_ELLIPSE,
    NEO_MAP_SHAPE_POINT,
    NEO_MAP_SHAPE_POLYGON,
    NEO_MAP_SHAPE_POLYLINE,
    NEO_MAP_SHAPE_TILE,
    NEO_MAP_SHAPE_TEXT,
    NEO_MAP_SHAPE_CAPSULE
    /** @} */
} neo_map_shape;

/** With what its template and its tile give filled in. */
typedef struct neo_map_object {
    neo_map map;                   /**< that it is in */
    int id;                        /**< Tiled's; 0 if the file gives none */
    const char *name, *class_name; /**< "" for none */
    const neo_map_layer *layer;    /**< that it is in */
    neo_map_shape shape;           /**< its kind */
    neo_vec2 center, size;         /**< in the world, before its rotation about that centre */
    float rotation;                /**< in radians, clockwise */
    /** Of a polygon or a polyline, from the centre; on an isometric map also a rectangle's corners. */
    const neo_vec2 *points;
    int point_count;           /**< 0 if it has none */
    const char *text;          /**< of a text object; else "" */
    bool visible;              /**< its own flag, whatever its layer's */
    neo_properties properties; /**< its own, which inherit its template's and its tile's */
} neo_map_object;

/** NULL on failure. */
const neo_map_info *neo_map_describe(neo_map map);
/** From the back to the front, with a group before its members. NULL on failure. */
const neo_map_layer *neo_map_layer_at(neo_map map, int index);
/** In the file's order. NULL on failure. */
const neo_map_object *neo_map_object_at(neo_map map, int index);
/** NULL, silently, if no object has that id. */
const neo_map_object *neo_map_find_object(neo_map map, int id);
/** Of a tile from one of its tilemaps, whose number is Tiled's global id. It inherits its tileset's. NULL,
 * silently, if neither has any. */
const neo_properties *neo_map_tile_properties(neo_map map, neo_tile tile);
/** Of such a tile; "" if it has none, and on failure. */
const char *neo_map_tile_class(neo_map map, neo_tile tile);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_map_build_desc {
    bool no_parallax; /**< ignores the layers' parallax */
} neo_map_build_desc;

/** Makes an object for each tile and image layer and for each of the map's objects, under their names, with their class
 * as a tag. A tile layer has a neo_tilemap, and a collider if it has solid tiles, which a true property "trigger"
 * makes a trigger. A tile object has a sprite, and a text object a text. Then each goes to its class's prefab. On
 * failure, nothing is left. */
bool neo_map_build(neo_map map, neo_world world, const neo_map_build_desc *desc);
/** A world's builder, whose user pointer is a map's path: `neo_world_create("caves", neo_map_builder, "caves.tmx")`. */
void neo_map_builder(neo_world world, void *path);
/** What the latest build made of the object with that id, or null. All are made before any prefab runs. */
neo_object neo_map_instance(neo_map map, int id);

/** Finishes an object that a build has made from `source`. */
typedef void neo_map_prefab(neo_object object, const neo_map_object *source, void *user);
/** For objects of that class in every map, in place of any prefab that it had. NULL for none. */
bool neo_map_set_prefab(const char *class_name, neo_map_prefab *prefab, void *user);

NEO_END_C_

#endif
