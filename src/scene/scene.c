#include "scene/scene.h"

neo__scene_state neo__scene = {
    .worlds = NEO__TABLE(neo__world, "world"),
    .objects = NEO__TABLE(neo__object, "object"),
    .components = NEO__TABLE(neo__component_record, "component"),
    .nodes = {.block_size = sizeof(neo__node)},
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
