/* The public calls on components. */
#include "scene/component.h"

#include "scene/hooks.h"
#include "scene/lifetime.h"
#include "scene/schedule.h"
#include "scene/storage.h"

static bool require_valid_type(const char *caller, const neo_component_type *type) {
    if (!neo__require_pointer(caller, type, "type"))
        return false;
    if (type->size < sizeof(neo_component))
        return neo__fail(caller, NEO_ERROR_ARGUMENT,
                         "the type \"%s\" has %zu bytes, too few to start with `neo_component base`",
                         neo__type_name(type), type->size);
    if (type->size > INT32_MAX)
        return neo__fail(caller, NEO_ERROR_LIMIT, "the type \"%s\" has %zu bytes; the limit is 2 GiB",
                         neo__type_name(type), type->size);
    return true;
}

void *neo__add_component(const char *caller, neo_object object, const neo_component_type *type, const void *initial) {
    neo__object *owner = neo__require_changeable(caller, object);
    if (!owner || !require_valid_type(caller, type))
        return NULL;
    neo_component *component = neo__component_allocate(owner, type, initial);
    if (!component) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo_component_ref ref = NEO__HANDLE(neo_component_ref, neo__scene.components, component->record_);
    neo__scene_enter();
    neo__component_wake(component);
    neo__scene_leave();
    return NEO__FIND(neo__scene.components, ref) ? component : NULL;
}

neo_component *neo_object_add(neo_object object, const neo_component_type *type, const void *initial) {
    return neo__add_component(__func__, object, type, initial);
}

neo_component *neo_object_get(neo_object object, const neo_component_type *type) {
    const neo__object *owner = NEO__FIND(neo__scene.objects, object);
    return owner && neo__require_pointer(__func__, type, "type") ? neo__first_of_type(owner, type) : NULL;
}

bool neo_component_remove(neo_component *component) {
    if (!neo__require_component(__func__, component, NULL) || !neo__require_unlocked(__func__) ||
        component->state_ & NEO__COMPONENT_CLOSING)
        return false;
    neo__scene_enter();
    neo__mark(component, NEO__COMPONENT_BY_REMOVAL);
    /* It stays linked, though hidden, so that a teardown which its hooks set off finishes with it first. */
    neo__component_close(component);
    if (!(component->state_ & NEO__COMPONENT_REMOVED)) {
        neo__component_unlink(component);
        neo__component_retire(component);
    }
    neo__scene_leave();
    return true;
}

void neo_component_set_draw_depth(neo_component *component, float depth) {
    if (neo__require_component(__func__, component, NULL))
        neo__record_of(component)->draw_depth = depth;
}

float neo_component_draw_depth(const neo_component *component) {
    return neo__require_component(__func__, component, NULL) ? neo__record_of(component)->draw_depth : 0;
}

void neo_component_set_draw_layer(neo_component *component, uint32_t layer) {
    if (neo__require_component(__func__, component, NULL))
        neo__record_of(component)->draw_layer = layer;
}

uint32_t neo_component_draw_layer(const neo_component *component) {
    return neo__require_component(__func__, component, NULL) ? neo__record_of(component)->draw_layer : 0;
}
