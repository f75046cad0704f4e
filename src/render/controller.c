/* A state machine whose states are the clips of its object's animator. */
#include "assets/animation.h"
#include "render/animator.h"
#include "scene/component.h"
#include "timing/machine_record.h"

static neo_animator *animator_of(neo_object object) { return NEO_GET(object, neo_animator); }

static void update(neo_component *self, float dt) {
    if (neo_machine_is_alive(((neo_controller *)self)->machine))
        neo_machine_update(((neo_controller *)self)->machine, dt);
}

static void copy_machine(neo_component *self, const neo_component *source) {
    ((neo_controller *)self)->machine =
        neo__machine_copy("neo_object_clone", ((const neo_controller *)source)->machine, self);
}

const neo_component_type neo_type_of_neo_controller = {
    .name = "neo_controller", .size = sizeof(neo_controller), .on_update = update, .on_clone = copy_machine};

static bool require_animator_on(const char *caller, neo_object object) {
    return animator_of(object) || neo__fail(caller, NEO_ERROR_STATE, "\"%s\" has no animator; add one first",
                                            neo__name_text(neo__object_at(object.index)->name));
}

neo_controller *neo_controller_add(neo_object object, void *user) {
    if (!neo__require_changeable(__func__, object) || !require_animator_on(__func__, object))
        return NULL;
    neo_controller *controller = neo__add_component(__func__, object, NEO_TYPE(neo_controller), NULL);
    if (!controller)
        return NULL;
    controller->machine = neo_machine_create(&(neo_machine_desc){.component = &controller->base, .user = user});
    if (!neo_machine_is_null(controller->machine))
        return controller;
    neo_component_remove(&controller->base);
    return NULL;
}

static void play_state(neo_machine machine, void *user) {
    (void)user;
    neo_animator *animator = animator_of(neo_machine_owner(machine));
    if (animator)
        neo__animator_start_clip("neo_controller", animator, neo_machine_state(machine));
}

bool neo_controller_add_state(neo_controller *controller, const char *name, neo_animation animation) {
    if (!neo__require_component(__func__, controller, NEO_TYPE(neo_controller)) ||
        !NEO__REQUIRE(neo__animations, __func__, animation) || !require_animator_on(__func__, controller->base.object))
        return false;
    neo__machine *machine = neo__require_machine(__func__, controller->machine);
    if (!machine || !neo__machine_add_state(__func__, machine, name, (neo_state_desc){.on_enter = play_state}))
        return false;
    if (neo__animator_add_clip(__func__, animator_of(controller->base.object), name, animation))
        return true;
    neo__name_release(machine->states.items[--machine->states.count].name);
    return false;
}
