/* What the scene works out once for each component type, and where it keeps that type's memory. */
#ifndef NEO_SCENE_COMPONENT_COMPONENT_STORAGE_H
#define NEO_SCENE_COMPONENT_COMPONENT_STORAGE_H

#include "scene/scene.h"

/* Records in the order that they will be used again, last in first out. */
typedef struct neo__free_list {
    uint32_t first_free;
    uint32_t first_dead, last_dead; /* retired, and still valid memory */
} neo__free_list;

/* A queue of removed components that may not be used again yet. Only builds with assertions have one. */
typedef struct neo__quarantine {
    uint32_t oldest, newest, count; /* linked by `previous`, from the oldest */
} neo__quarantine;

typedef struct neo__type_info {
    neo__pool pool;
    neo__free_list spares; /* linked by `previous`; each record keeps its component's block */
    neo__quarantine quarantine;
    struct neo__type_info *next_with_dead;
    uint32_t number;
    uint32_t node_flags; /* that its hooks give to an object */
    uint32_t buses;      /* a bit for each that it concerns */
    bool is_scheduled;
    bool has_wake_hooks; /* through on_awake or on_world_attached */
} neo__type_info;

typedef struct neo__type_info_set {
    neo__hashmap by_type;
    NEO__ARRAY(NEO__SIM, neo__type_info *) by_number;
} neo__type_info_set;

extern neo__type_info_set neo__type_infos;

/* NULL for a type that no component has had yet. */
static inline neo__type_info *neo__find_type_info(const neo_component_type *type) {
    return neo__hashmap_get(&neo__type_infos.by_type, neo__key_of(type));
}
static inline neo__type_info *neo__type_info_of(const neo__component_record *record) {
    return neo__type_infos.by_number.items[record->type_number];
}

/* NULL without memory. */
neo__type_info *neo__type_info_create(const neo_component_type *type);
/* Finds the component, removed or not, that an address lies in; NULL if there is none. */
neo_component *neo__component_around(const void *address);
void neo__type_infos_shutdown(void);

/* Making and freeing components and their records. No hook of the user's runs in here. */

/* Puts a component on an object and tells the buses. NULL, with nothing changed, without memory. */
neo_component *neo__component_allocate(neo__object *object, neo__type_info *info, const neo_component_type *type,
                                       const void *initial);
/* Takes it off its object, and tells the buses that it is gone. Its memory stays valid until the dead are buried. */
void neo__component_invalidate(neo_component *component);
/* The same for all of a dying object's. */
void neo__components_invalidate(neo__object *object);

/* Lets the memory of every retired component be used again. */
void neo__recycle_components(void);
/* With none waiting to be buried: has the spare records used in the order of memory again. */
void neo__sort_free_components(void);

#endif
