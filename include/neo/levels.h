/** @file
 * LDtk projects: their levels, IntGrid values, and streaming. It is part of the add-on neo::data. Each level loads as a
 * neo_map, whose objects are its entities. */
#ifndef NEO_LEVELS_H
#define NEO_LEVELS_H

#include <neo/map.h>

NEO_BEGIN_C_

/** Loads a level of an .ldtk file, as neo_map_load does. `level` is its name, "World/Level" or its iid; NULL is the
 * first. */
neo_map neo_map_load_level(const char *path, const char *level);

/** A level that touches another. */
typedef struct neo_map_neighbor {
    const struct neo_map_level *level; /**< The other level. */
    /** Where that is: "n", "e", "s", "w", a corner such as "ne", "o" if they overlap, or "<" and ">" for a lower and a
     * higher depth. */
    const char *direction;
} neo_map_neighbor;

/** A level of a project. It lasts until shutdown. */
typedef struct neo_map_level {
    const char *name;                  /**< Its name, as "World/Level" if another world has one of the same. */
    const char *iid;                   /**< LDtk's id for it, or "" before version 1.0. */
    const char *world;                 /**< The name of its world, or "" in a project with only one. */
    neo_rect place;                    /**< Its box in that world. In a linear layout, the levels lie edge to edge. */
    int depth;                         /**< Its world depth, for levels that lie over each other. */
    const neo_map_neighbor *neighbors; /**< The levels that touch it. */
    int neighbor_count;                /**< The number of those. */
} neo_map_level;

/** Returns how many levels a map's project has, in all its worlds. 0 for a Tiled map. */
int neo_map_level_count(neo_map map);
/** Returns a level of a map's project, without loading it. NULL on failure. */
const neo_map_level *neo_map_level_at(neo_map map, int index);
/** Returns a level's entity by its iid, or silently NULL if it has none. */
const neo_map_object *neo_map_find_entity(neo_map map, const char *iid);

/** Returns a cell's value in an IntGrid layer. It is 0 for an empty cell, and silently for one outside the layer. */
int neo_map_value(neo_map map, const char *layer, int column, int row);
/** Returns the name that an IntGrid layer has for a value, or "". */
const char *neo_map_value_name(neo_map map, const char *layer, int value);

/** What the cells of an IntGrid value do. */
typedef enum neo_map_collision {
    NEO_MAP_PASSABLE = 0, /**< Nothing, which is the default. */
    NEO_MAP_SOLID,        /**< They stop bodies. */
    NEO_MAP_ONE_WAY,      /**< They stop only bodies that come down on them. */
    NEO_MAP_TRIGGER       /**< They stop nothing, and send contact events. */
} neo_map_collision;

/** Sets how a value collides in the IntGrid layers of that name, in every later build. A value of 0 stands for all that
 * have not been given their own. A layer's solid and one-way cells are built as one object, and each trigger value as
 * another, which has the value's name as a tag. Those objects are tagged "int_grid", and have an unseen tilemap whose
 * tiles are the values. */
bool neo_map_set_collision(const char *layer, int value, neo_map_collision collision);

/** A component that keeps the levels near its object built, each in its place and in a world of its own. */
typedef struct neo_level_streamer {
    neo_component base; /**< The fields that every component has. */
    /** A level of the project. Those of its LDtk world and depth are streamed, so set another to change floors. */
    neo_map map;
    /** How near a level must be to be loaded. It is unloaded at one and a half times that. Default: the screen's longer
     * side. */
    float reach;
} neo_level_streamer;
NEO_DECLARE_BUILTIN_(neo_level_streamer);

/** Adds a streamer, and loads what is within reach. It fails in a level's prefab, or for an object in a streamed
 * level's world. NULL on failure. Removing it leaves the levels as they are. */
neo_level_streamer *neo_level_streamer_add(neo_object object, neo_map map);
/** Returns the level that a streamer's object is in, or NULL if it is between them. */
const neo_map_level *neo_level_streamer_level(const neo_level_streamer *streamer);
/** Returns the world that a level is streamed into, or null if it is not loaded. */
neo_world neo_level_streamer_world(const neo_level_streamer *streamer, const neo_map_level *level);

NEO_END_C_

#endif
