/* The lifecycle hooks of components, and the public calls that add, find, remove and configure them. */
#include "scene/component/component.h"

#include "scene/component/component_storage.h"
#include "scene/object/lifetime.h"
#include "scene/world/schedule.h"

static void run_awake(neo_component *component) {
    if (component->state_ & NEO__COMPONENT_AWOKEN)
        return;
    neo__mark(component, NEO__COMPONENT_AWOKEN);
    if (component->type->on_awake)
        component->type->on_awake(component);
    neo__mark(component, NEO__COMPONENT_READY);
}

void neo__component_wake(neo_component *component) {
    if (component->state_ & NEO__COMPONENT_CLOSING)
        return;
    run_awake(component);
    neo__component_attach(component);
}

void neo__component_attach(neo_component *component) {
    unsigned state = component->state_;
    if (!(state & NEO__COMPONENT_READY) || state & (NEO__COMPONENT_ATTACHED | NEO__COMPONENT_CLOSING))
        return;
    neo__mark(component, NEO__COMPONENT_ATTACHED);
    if (component->type->on_world_attached)
        component->type->on_world_attached(component);
}

void neo__component_detach(neo_component *component) {
    if (!(component->state_ & NEO__COMPONENT_ATTACHED))
        return;
    neo__unmark(component, NEO__COMPONENT_ATTACHED | NEO__COMPONENT_MOVED);
    if (component->type->on_world_detached)
        component->type->on_world_detached(component);
}

void neo__component_close(neo_component *component) {
    neo__mark(component, NEO__COMPONENT_CLOSING);
    /* A byte-for-byte copy still points at what its source owns, so its on_destroy would free that twice. A copy that
     * has had on_clone owns its own, and gets its on_awake before its on_destroy. */
    if (component->state_ & NEO__COMPONENT_UNCOPIED)
        return;
    run_awake(component);
    neo__component_detach(component);
    if (component->state_ & NEO__COMPONENT_DESTROYED)
        return;
    neo__mark(component, NEO__COMPONENT_DESTROYED);
    if (component->type->on_destroy)
        component->type->on_destroy(component);
}

/* ---- The public calls ---- */

static NEO__NEVER_INLINE neo__type_info *create_type_info(const char *caller, const neo_component_type *type) {
    if (!neo__require_valid_type(caller, type))
        return NULL;
    neo__type_info *info = neo__type_info_create(type);
    if (!info)
        neo__fail_memory(caller);
    return info;
}

/* Wakes a new component. Returns it, or NULL if its hooks removed it. */
static NEO__NEVER_INLINE neo_component *wake(neo_component *component) {
    neo_component_ref ref = NEO__HANDLE(neo_component_ref, neo__scene.components, component->record_);
    neo__scene_enter();
    neo__component_wake(component);
    neo__scene_leave();
    return NEO__FIND(neo__scene.components, ref) ? component : NULL;
}

void *neo__add_component(const char *caller, neo_object object, const neo_component_type *type, const void *initial) {
    neo__object *owner = neo__require_changeable(caller, object);
    if (!owner)
        return NULL;
    neo__type_info *info = neo__find_type_info(type);
    if (!info)
        info = create_type_info(caller, type);
    if (!info)
        return NULL;
    neo_component *component = neo__component_allocate(owner, info, type, initial);
    if (!component) {
        neo__fail_memory(caller);
        return NULL;
    }
    if (info->has_wake_hooks)
        return wake(component);
    neo__mark(component, NEO__COMPONENT_AWOKEN | NEO__COMPONENT_READY | NEO__COMPONENT_ATTACHED);
    return component;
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
    /* The component stays linked, though hidden, so that a teardown which its hooks set off finishes with it first. */
    neo__component_close(component);
    if (!(component->state_ & NEO__COMPONENT_REMOVED))
        neo__component_invalidate(component);
    neo__scene_leave();
    return true;
}

int neo_object_components(neo_object object, neo_component **out, int capacity) {
    const neo__object *owner = neo__require_object(__func__, object);
    if (!owner || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    NEO__EACH_COMPONENT (component, owner) {
        if (neo__is_findable(component) && count++ < capacity)
            out[count - 1] = component;
    }
    return count;
}

neo_component_ref neo_component_to_ref(const neo_component *component) {
    return neo__require_component(__func__, component, NULL)
               ? NEO__HANDLE(neo_component_ref, neo__scene.components, component->record_)
               : NEO_NULL(neo_component_ref);
}

neo_component *neo_component_resolve(neo_component_ref ref) {
    const neo__component_record *record = NEO__FIND(neo__scene.components, ref);
    return record ? record->component : NULL;
}

neo_component *neo_component_resolve_as(neo_component_ref ref, const neo_component_type *type) {
    neo_component *component = neo_component_resolve(ref);
    return component && component->type == type ? component : NULL;
}

bool neo_component_is_alive(const neo_component *component) {
    return neo__status.running && component && component->record_ && !(component->state_ & NEO__COMPONENT_CLOSING) &&
           !(neo__node_of(component)->flags & NEO__NODE_DYING);
}

bool neo_component_is_started(const neo_component *component) {
    if (!neo__require_component(__func__, component, NULL))
        return false;
    const neo_component_type *type = component->type;
    return component->state_ & NEO__COMPONENT_STARTED || !(type->on_start || type->on_update || type->on_late_update);
}

void neo_component_set_update_order(neo_component *component, int order) {
    if (!neo__require_component(__func__, component, NULL) || !neo__require_unlocked(__func__) ||
        neo__record_of(component)->update_order == order)
        return;
    neo__record_of(component)->update_order = order;
    neo__schedule_displace(neo__world_at(neo__owner_of(component)->world), component);
}

int neo_component_update_order(const neo_component *component) {
    return neo__require_component(__func__, component, NULL) ? neo__record_of(component)->update_order : 0;
}

neo_destroy_reason neo_component_destroy_reason(const neo_component *component) {
    if (!neo__require_component(__func__, component, NULL))
        return NEO_DESTROY_NONE;
    uint32_t flags = neo__node_of(component)->flags;
    if (component->state_ & NEO__COMPONENT_BY_REMOVAL)
        return NEO_DESTROY_REMOVAL;
    if (flags & (NEO__NODE_BY_SHUTDOWN | NEO__NODE_BY_UNLOAD))
        return flags & NEO__NODE_BY_SHUTDOWN ? NEO_DESTROY_SHUTDOWN : NEO_DESTROY_UNLOAD;
    return flags & NEO__NODE_DYING ? NEO_DESTROY_OBJECT : NEO_DESTROY_NONE;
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
