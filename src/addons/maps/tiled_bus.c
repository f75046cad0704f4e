/* The Tiled bus's state and hooks. It joins the game when a map is first loaded or a prefab set, and its only work in a
 * tick is to move the object layers that have parallax. */
#include "addons/maps/tiled_bus.h"

#include "addons/maps/layer_components.h"
#include "addons/maps/ldtk/ldtk.h"
#include "scene/scene.h"

neo__tiled_state neo__tiled = {.maps = NEO__TABLE(NEO__ASSET, neo__tiled_map, "map")};

neo__map_instances *neo__find_instances(neo_map map) {
    for (uint32_t i = 0; i < neo__tiled.instances.count; i++)
        if (neo_map_equals(neo__tiled.instances.items[i].map, map))
            return &neo__tiled.instances.items[i];
    return NULL;
}

neo__map_instances *neo__reserve_instances(neo_map map, uint32_t count) {
    if (!neo__find_instances(map) && !NEO__PUSH(neo__tiled.instances, (neo__map_instances){.map = map}))
        return NULL;
    neo__map_instances *instances = neo__find_instances(map);
    return NEO__RESERVE(instances->objects, count) ? instances : NULL;
}

void neo__forget_instances(neo_map map) {
    neo__map_instances *instances = neo__find_instances(map);
    if (!instances)
        return;
    NEO__ARRAY_FREE(instances->objects);
    *instances = neo__tiled.instances.items[--neo__tiled.instances.count];
}

static void set_up_new_layers(void) {
    if (neo__scene.has_late_arrivals)
        neo__place_parallax_layers();
}

static void validate(void) {
    const neo__parallax_layer *previous = NULL;
    for (const neo__parallax_layer *layer = neo__tiled.first_parallax_layer; layer; layer = layer->next) {
        NEO__ASSERT(layer->base.type == &neo__parallax_layer_type && layer->previous == previous);
        previous = layer;
    }
    for (uint32_t i = 0; i < neo__tiled.instances.count; i++)
        NEO__ASSERT(neo__find_tiled_map(neo__tiled.instances.items[i].map));
    NEO__EACH_SLOT (index, neo__tiled.maps) {
        const neo__tiled_map *map = neo__table_at(&neo__tiled.maps, index);
        neo__palette_validate(neo__palette_find(map->palette_handle));
        for (uint32_t i = 1; i < map->objects.count; i++)
            NEO__ASSERT(map->objects_by_id[i - 1] < map->objects_by_id[i]);
    }
}

static void shut_down(void) {
    NEO__ASSERT(!neo__tiled.first_parallax_layer);
    neo__tiled_maps_shutdown();
    NEO__ASSERT(neo__tiled.instances.count == 0);
    NEO__ARRAY_FREE(neo__tiled.instances);
    for (uint32_t i = 0; i < neo__tiled.prefabs.count; i++)
        neo__name_release(neo__tiled.prefabs.items[i].class_name);
    NEO__ARRAY_FREE(neo__tiled.prefabs);
    for (uint32_t i = 0; i < neo__tiled.value_rules.count; i++)
        neo__name_release(neo__tiled.value_rules.items[i].layer);
    NEO__ARRAY_FREE(neo__tiled.value_rules);
    neo__hashmap_clear(&neo__tiled.aliases, NULL);
    neo__ldtk_projects_shutdown();
}

const neo__bus neo__tiled_bus = {
    .name = "tiled",
    .state = &neo__tiled,
    .sim_size = offsetof(neo__tiled_state, maps),
    .shutdown = shut_down,
    .phases = {[NEO__PHASE_AFTER_CAMERAS] = neo__place_parallax_layers, [NEO__PHASE_SET_UP_NEW] = set_up_new_layers},
    .validate = NEO__HAS_ASSERTIONS ? validate : NULL};
