/** @file
 * Maps made with Tiled, as TMX or JSON, and the levels of LDtk's projects: part of the add-on neo::data. A map lives
 * until it is destroyed or until shutdown, and so do the pointers that it gives. Its pixels are the world's, with the
 * origin where Tiled's picture has it, or at a level's top left. What only LDtk has is in levels.h. */
#ifndef NEO_MAP_H
#define NEO_MAP_H

#include <neo/properties.h>
#include <neo/tilemap.h>

NEO_BEGIN_C_

/** Loads a map from under the asset root, with its tilesets, templates and images, or returns the map that the same
 * path gave before. Returns a null handle on failure. Features that it cannot show are named in a warning. An .ldtk
 * file gives its first level, and "world.ldtk#Caves" the level of that name. A draw hook gets only a map that is loaded
 * already. */
neo_map neo_map_load(const char *path);
/** Destroys a map. The tile layers that were built from it are no longer drawn. It fails while the map is being built.
 */
void neo_map_destroy(neo_map map);
/** Returns whether the handle names a loaded map. It never warns. */
bool neo_map_is_loaded(neo_map map);

/** The layout of a map's grid. */
typedef enum neo_map_orientation {
    NEO_MAP_ORTHOGONAL = 0, /**< Rectangles in rows and columns. */
    NEO_MAP_ISOMETRIC,      /**< Diamonds along two slanting axes. */
    NEO_MAP_STAGGERED,      /**< Diamonds, with every other row or column shifted. */
    NEO_MAP_HEXAGONAL,      /**< Hexagons, with every other row or column shifted. */
    NEO_MAP_OBLIQUE         /**< Parallelograms, with each row or column shifted from the one before. */
} neo_map_orientation;

/** The settings and the size of a whole map. */
typedef struct neo_map_info {
    const char *class_name;          /**< The map's class, or "". */
    neo_map_orientation orientation; /**< The layout of its grid. */
    int tile_width, tile_height;     /**< The size of a cell, in pixels. */
    /** The size of its tilemaps in cells, and the cell of Tiled's that is their (0, 0). That is not Tiled's (0, 0) if
     * the map grew up or left. */
    neo_cell size, first_cell;
    neo_rect bounds;                   /**< The box around those cells, without the layers' offsets. */
    neo_color background;              /**< The background colour, or transparent. libneo does not draw it. */
    int layer_count, object_count;     /**< The counts for neo_map_layer_at and neo_map_object_at. */
    neo_properties properties;         /**< The map's custom properties, or a level's fields. */
    const struct neo_map_level *level; /**< Which level of its LDtk project it is, or NULL. */
} neo_map_info;

/** What a layer holds. */
typedef enum neo_map_layer_kind {
    NEO_MAP_LAYER_TILES = 0, /**< A grid of tiles. */
    NEO_MAP_LAYER_OBJECTS,   /**< Objects. */
    NEO_MAP_LAYER_IMAGE,     /**< One image, which may repeat. */
    NEO_MAP_LAYER_GROUP      /**< Other layers. */
} neo_map_layer_kind;

/** One layer of a map. Its offset, parallax, colour and visibility include those of its groups. */
typedef struct neo_map_layer {
    const char *name, *class_name;     /**< The layer's name and class, or "". */
    neo_map_layer_kind kind;           /**< What the layer holds. */
    const struct neo_map_layer *group; /**< The group that it is in, or NULL. */
    /** The drawing depth: 0 for the topmost object layer, and 10 more for each layer further back, groups aside. With
     * no object layer, the topmost has 10. A number property "depth" overrides it. */
    float depth;
    neo_vec2 offset, parallax; /**< Its offset in pixels, and its parallax factor. */
    neo_color color;           /**< Its tint, with its opacity as the alpha. */
    bool visible;              /**< False if it or any of its groups is hidden. */
    neo_properties properties; /**< The layer's custom properties. */
    neo_cell size;             /**< A tile layer's columns and rows. In LDtk, each layer has its own. */
    neo_vec2 cell_size;        /**< The size of a tile layer's cells, in pixels. */
} neo_map_layer;

/** The kind of a map's object. */
typedef enum neo_map_shape {
    NEO_MAP_SHAPE_RECTANGLE = 0, /**< A rectangle of `size`. */
    NEO_MAP_SHAPE_ELLIPSE,       /**< An ellipse that fills `size`. */
    NEO_MAP_SHAPE_POINT,         /**< A point, with no size. */
    NEO_MAP_SHAPE_POLYGON,       /**< A closed outline through `points`. */
    NEO_MAP_SHAPE_POLYLINE,      /**< An open line through `points`. */
    NEO_MAP_SHAPE_TILE,          /**< A tile, which is built as a sprite. */
    NEO_MAP_SHAPE_TEXT,          /**< A box of `text`. */
    NEO_MAP_SHAPE_CAPSULE        /**< A capsule that fills `size`. */
} neo_map_shape;

/** One object of a map, with what its template and its tile give filled in. */
typedef struct neo_map_object {
    neo_map map; /**< The map that it is in. */
    int id;      /**< Tiled's id for it, or 0 if the file gives none. An entity's is made from its `iid`. */
    const char *name, *class_name; /**< The object's name and class, or "". */
    const neo_map_layer *layer;    /**< The layer that it is in. */
    neo_map_shape shape;           /**< The kind of object. */
    neo_vec2 center, size;         /**< Its centre in the map, and its size before rotation. */
    float rotation;                /**< Its rotation about the centre, in radians clockwise. */
    /** The points of a polygon or a polyline, relative to the centre. On an isometric map a rectangle has its corners
     * here too. */
    const neo_vec2 *points;
    int point_count;  /**< The number of points, or 0. */
    const char *text; /**< The text of a text object, or "". */
    bool visible;     /**< Its own visibility, whatever its layer's is. */
    neo_properties
        properties; /**< Its custom properties, which inherit its template's and its tile's; or an entity's fields. */
    neo_texture
        texture;     /**< The image of its tile, or null. A build makes a sprite of it only for a Tiled tile object. */
    neo_rect source; /**< The tile's part of that image. */
    const char *iid; /**< LDtk's id for an entity, or "". */
    neo_vec2
        pivot; /**< The point of an entity's box that was placed, as a fraction of its size. Otherwise (0.5, 0.5). */
    const char *const *tags; /**< An entity's tags, which its built object gets too. */
    int tag_count;           /**< The number of tags. */
} neo_map_object;

/** Returns a map's settings and size, or NULL on failure. */
const neo_map_info *neo_map_describe(neo_map map);
/** Returns a layer, or NULL on failure. Layers go from back to front, with a group before its members. */
const neo_map_layer *neo_map_layer_at(neo_map map, int index);
/** Returns the first layer with that name, or silently NULL if there is none. */
const neo_map_layer *neo_map_find_layer(neo_map map, const char *name);
/** Returns an object by its index in the file's order, or NULL on failure. */
const neo_map_object *neo_map_object_at(neo_map map, int index);
/** Returns the object with that id, or silently NULL if there is none. */
const neo_map_object *neo_map_find_object(neo_map map, int id);
/** Returns the properties of a tile from one of the map's tilemaps, whose number is Tiled's global id. They inherit its
 * tileset's. It silently returns NULL if neither has any. */
const neo_properties *neo_map_tile_properties(neo_map map, neo_tile tile);
/** Returns the class of a tile from one of the map's tilemaps: "" if it has none, and on failure. */
const char *neo_map_tile_class(neo_map map, neo_tile tile);

/** Fills `out` with up to `capacity` of the tiles that the map has in a cell of a layer, from the lowest up, and
 * returns how many there are. LDtk can stack them; a built tilemap's cell has only the lowest, and changing that
 * removes the rest. */
int neo_map_tiles_at(neo_map map, const char *layer, int column, int row, neo_tile *out, int capacity);

/** The options of neo_map_build. A zero field, or a NULL desc, means the default. */
typedef struct neo_map_build_desc {
    bool no_parallax; /**< Ignores the layers' parallax. Default: false. */
    /** Builds a level at its place in LDtk's world. What the map itself gives, such as an object's `center`, stays
     * within the level. Default: false, for (0, 0). */
    bool in_place;
} neo_map_build_desc;

/** Builds a map into a world. Each tile layer, image layer and map object becomes an object with its name, and with its
 * class as a tag. A tile layer gets a neo_tilemap, and a collider if it has solid tiles, which a true property
 * "trigger" makes a trigger. On an object layer, "solid" or "trigger" gives each
 * object a collider. A tile object gets a sprite, and a text object a text. Then each map object goes to its
 * class's prefab. On failure, nothing is left. */
bool neo_map_build(neo_map map, neo_world world, const neo_map_build_desc *desc);
/** Loads and builds the map at `path`. Use it as a world's builder: `neo_world_create("caves", neo_map_builder,
 * "caves.tmx")`. */
void neo_map_builder(neo_world world, void *path);
/** Returns the object that the map's latest build made for an id, or a null handle. All exist before any prefab runs.
 */
neo_object neo_map_instance(neo_map map, int id);

/** A prefab: a function that finishes an object which a build has made from `source`. */
typedef void neo_map_prefab(neo_object object, const neo_map_object *source, void *user);
/** Adds a static collider of the shape that `source` has in Tiled, to an object that is where a build puts it. A tile
 * object gets its tile's collision shapes, or else its box. `source` must be the map's own, and not a copy. */
neo_collider *neo_map_add_collider(neo_object object, const neo_map_object *source);
/** Sets the prefab for objects of a class in every map, in place of any that the class had. NULL removes it. */
bool neo_map_set_prefab(const char *class_name, neo_map_prefab *prefab, void *user);

NEO_END_C_

#endif
