/* The scene bus's state, its entry in the table of buses, and the checks that are too long to inline. */
#include "scene/scene.h"

#include "scene/component/component_storage.h"
#include "scene/hierarchy/pose.h"
#include "scene/query/index.h"
#include "scene/world/update.h"

neo__scene_state neo__scene = {
    .worlds = NEO__TABLE(NEO__SIM, neo__world, "world"),
    .objects = NEO__TABLE(NEO__SIM, neo__object, "object"),
    .components = NEO__TABLE(NEO__SIM, neo__component_record, "component"),
    .nodes = {.heap = NEO__SIM, .block_size = sizeof(neo__node)},
};

neo__world *neo__find_world(neo_world world) { return NEO__FIND(neo__scene.worlds, world); }

bool neo__require_component(const char *caller, const void *component, const neo_component_type *type) {
    if (!neo__require_game(caller) || !neo__require_pointer(caller, component, type ? type->name : "component"))
        return false;
    const neo_component *base = component;
    if (!base->type || !base->record_)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "this component was never added to an object");
    if (type && base->type != type)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "expected a %s, not a %s", type->name, neo__type_name(base->type));
    if (base->state_ & NEO__COMPONENT_REMOVED)
        return neo__warn(caller, NEO_ERROR_STALE, "this %s has been removed", neo__type_name(base->type));
    return true;
}

static bool start(const neo_game_desc *desc) {
    neo__scene.interpolates = desc->interpolate;
    return true;
}

static void shut_down(void) {
    NEO__ASSERT(neo__scene.worlds.live == 0 && neo__scene.objects.live == 0 && neo__scene.components.live == 0);
    neo__indexes_drop();
    for (int i = 0; i < NEO__PINNED_NAMES; i++)
        neo__name_release(neo__scene.pinned_names[i]);
    neo__hashmap_clear(&neo__scene.worlds_by_name, NULL);
    neo__hashmap_clear(&neo__scene.objects_by_id, NULL);
    NEO__ARRAY_FREE(neo__scene.loaded);
    NEO__ARRAY_FREE(neo__scene.world_changes);
    NEO__ARRAY_FREE(neo__scene.previous_states);
    NEO__ARRAY_FREE(neo__scene.pose_cache.entries);
    neo__type_infos_shutdown();
    neo__pool_clear(&neo__scene.nodes);
    neo__table_clear(&neo__scene.components);
    neo__table_clear(&neo__scene.objects);
    neo__table_clear(&neo__scene.worlds);
    /* The tables keep their highest generations, so that this game's handles stay stale in the next. */
    neo__scene = (neo__scene_state){.worlds = neo__scene.worlds,
                                    .objects = neo__scene.objects,
                                    .components = neo__scene.components,
                                    .nodes = neo__scene.nodes};
}

static void begin_tick(void) {
    if (neo__scene.interpolates)
        neo__poses_remember();
    neo__update_begin();
}

static void set_up_new_worlds(void) { neo__scene.has_late_arrivals = neo__start_new_worlds(); }

static void drop_caches(void) {
    neo__indexes_drop();
    neo__scene.child_cursors.count = 0;
}

const neo__bus neo__scene_bus = {.name = "scene",
                                 .state = &neo__scene,
                                 .sim_size = offsetof(neo__scene_state, pose_cache),
                                 .start = start,
                                 .shutdown = shut_down,
                                 .restored = drop_caches,
                                 .validate = NEO__HAS_ASSERTIONS ? neo__scene_validate : NULL,
                                 .phases = {[NEO__PHASE_BEGIN] = begin_tick,
                                            [NEO__PHASE_UPDATE] = neo__update_worlds,
                                            [NEO__PHASE_LATE_UPDATE] = neo__update_worlds_late,
                                            [NEO__PHASE_CHANGE_WORLDS] = neo__update_end,
                                            [NEO__PHASE_SET_UP_NEW] = set_up_new_worlds}};
