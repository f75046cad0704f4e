/* Component storage: a type info for each component type, with its pool and free list, and the allocating and freeing
 * of components. No hook of the game's runs in here. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_STORAGE_H
#define NEO_SCENE_COMPONENT_COMPONENT_STORAGE_H

#include "scene/scene.h"

/* A queue of removed components that may not be reused yet. Only builds with assertions have one. */
typedef struct neo__quarantine {
    uint32_t oldest, newest, count; /* linked by the table's links, from the oldest */
} neo__quarantine;

/* What the scene works out once for a component type, and that type's memory. */
typedef struct neo__type_info {
    neo__pool pool;
    neo__free_list free_list; /* of records, each of which keeps its block of the pool */
    neo__quarantine quarantine;
    struct neo__type_info *next_with_pending;
    uint32_t number;     /* its index in neo__scene.type_infos */
    uint32_t node_flags; /* the flags that adding one sets on the object */
    uint32_t buses;      /* a bit for each bus that it concerns */
    bool is_scheduled;   /* it has on_start, on_update or on_late_update */
    bool has_wake_hooks; /* it has on_awake or on_world_attached */
} neo__type_info;

/* Returns a type's info, or NULL if no component has had that type yet. */
static inline neo__type_info *neo__find_type_info(const neo_component_type *type) {
    return neo__hashmap_get(&neo__scene.type_infos_by_type, neo__key_of(type));
}
static inline neo__type_info *neo__type_info_of(const neo__component_record *record) {
    return neo__scene.type_infos.items[record->type_number];
}

/* Creates the info for a new type. NULL without memory. */
neo__type_info *neo__type_info_create(const neo_component_type *type);
/* Finds the component, removed or not, that an address lies in; NULL if there is none. */
neo_component *neo__component_around(const void *address);
void neo__type_infos_shutdown(void);

/* Puts a component on an object and tells the buses. NULL, with nothing changed, without memory. */
neo_component *neo__component_allocate(neo__object *object, neo__type_info *info, const neo_component_type *type,
                                       const void *initial);
/* Takes a component off its object, and tells the buses. Its memory stays valid until it is recycled. */
void neo__component_invalidate(neo_component *component);
/* Invalidates all of a dying object's components. */
void neo__components_invalidate(neo__object *object);

/* Recycles every invalidated component, so that its memory can be reused. */
void neo__recycle_components(void);
/* Sorts the free lists of components into address order. None may be pending. */
void neo__sort_free_components(void);

#endif
