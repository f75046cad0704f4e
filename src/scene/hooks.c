#include "scene/hooks.h"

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
    /* A raw copy still points at what its source owns, so its on_destroy would free that twice. For the same reason
     * a copy that has had on_clone gets its on_awake before its on_destroy. */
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
