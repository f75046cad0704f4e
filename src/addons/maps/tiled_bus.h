/* The Tiled bus: the loaded maps, and the simulation state that building them leaves behind. */
#ifndef NEO_MAPS_TILED_BUS_H
#define NEO_MAPS_TILED_BUS_H

#include "base/bus.h"
#include "base/containers/names.h"
#include "base/containers/table.h"

#include <neo/levels.h>

/* The function that finishes the built objects of one class. */
typedef struct neo__prefab {
    neo__name *class_name;
    neo_map_prefab *make; /* NULL once it has been unset */
    void *user;
} neo__prefab;

/* How an IntGrid value collides. */
typedef struct neo__value_rule {
    neo__name *layer;
    int value;
    neo_map_collision collision;
} neo__value_rule;

/* The object that was built for one of a map's. It goes by id, since a reload or a patch may reorder them. */
typedef struct neo__map_instance {
    int id;
    neo_object object;
} neo__map_instance;

/* What the latest build of a map made of its objects. */
typedef struct neo__map_instances {
    neo_map map;
    NEO__ARRAY(NEO__SIM, neo__map_instance) objects; /* sorted by id */
} neo__map_instances;

typedef struct neo__tiled_state {
    NEO__ARRAY(NEO__SIM, neo__prefab) prefabs;
    NEO__ARRAY(NEO__SIM, neo__value_rule) value_rules;
    NEO__ARRAY(NEO__SIM, neo__map_instances) instances; /* one for each map with objects that has been built */
    struct neo__parallax_layer *first_parallax_layer;   /* the head of a doubly linked list of components */

    /* Not simulation, from here on. */
    neo__table maps;
    struct neo__ldtk_project *projects; /* the newest first */
    neo__hashmap aliases;               /* from a path and a name for a level, to the variant that it is loaded under */
} neo__tiled_state;

NEO__HIDDEN extern neo__tiled_state neo__tiled;
extern const neo__bus neo__tiled_bus;

/* Returns a map's instances, or NULL if it has none. */
neo__map_instances *neo__find_instances(neo_map map);
/* Returns a map's instances, which are added if it has none, with room for `count`. NULL without memory. */
neo__map_instances *neo__reserve_instances(neo_map map, uint32_t count);
/* Frees a map's instances, if it has any. The objects themselves stay. */
void neo__forget_instances(neo_map map);
/* Destroys every loaded map. */
void neo__tiled_maps_shutdown(void);

#endif
