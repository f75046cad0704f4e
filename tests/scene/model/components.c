/* Components that check each of their hooks against the model, and the operations on them. */
#include "model.h"

typedef struct probe {
    neo_component base;
    model_component *modelled;
} probe;

/* Returns a component's model, and checks that it is not destroyed: no hook may follow on_destroy. */
static model_component *model_of(const neo_component *self) {
    model_component *component = ((const probe *)self)->modelled;
    EXPECT(!component->destroyed && (!component->real || component->real == self));
    EXPECT(neo_object_equals(self->object, component->object->handle));
    return component;
}

static void on_clone(neo_component *self, const neo_component *source) {
    model_call *call = model.call;
    EXPECT(call && call->kind == CALL_CLONE);
    bind_clone(call);
    const model_component *original = model_of(source);
    EXPECT(((probe *)self)->modelled == original);
    int place = 0;
    while (place < call->component_count && call->components[place]->raw_copy_of != original)
        place++;
    EXPECT(place < call->component_count && !call->components[place]->destroyed);
    expect_copied(call, place);
    model_component *copy = call->components[place];
    copy->raw_copy_of = NULL;
    copy->real = self;
    ((probe *)self)->modelled = copy;
    act_in_hook(HOOK_CLONE, model_of(self)->object);
}

static void on_awake(neo_component *self) {
    enter_hook();
    model_component *component = model_of(self);
    EXPECT(!component->awoken);
    component->real = self;
    component->awoken = true;
    act_in_hook(HOOK_AWAKE, component->object);
}

static void on_world_attached(neo_component *self) {
    enter_hook();
    model_component *component = model_of(self);
    EXPECT(component->awoken && !component->attached_to && !component->removed);
    EXPECT(model.call->kind == CALL_ADD || model.call->kind == CALL_CLONE || model.call->kind == CALL_MOVE);
    component->attached_to = component->object->world;
    EXPECT(neo_world_equals(neo_object_world(self->object), component->attached_to->handle));
    act_in_hook(HOOK_ATTACHED, component->object);
}

static void on_world_detached(neo_component *self) {
    model_component *component = model_of(self);
    EXPECT(component->attached_to != NULL);
    bool is_before_move = is_detached_for_move(component);
    if (!is_before_move)
        enter_hook();
    if (!component->removed && model.call->kind != CALL_MOVE)
        expect_teardown_turn(component);
    note_teardown_hook(HOOK_DETACHED);
    component->attached_to = NULL;
    act_in_hook(HOOK_DETACHED, component->object);
    if (is_before_move)
        decide_move(model.call);
}

static void on_destroy(neo_component *self) {
    enter_hook();
    model_component *component = model_of(self);
    EXPECT(component->awoken && !component->attached_to && is_readable(component->object));
    EXPECT(neo_component_destroy_reason(self) ==
           (component->removed ? NEO_DESTROY_REMOVAL : component->object->reason));
    if (!component->removed)
        expect_teardown_turn(component);
    note_teardown_hook(HOOK_DESTROY);
    component->destroyed = true;
    act_in_hook(HOOK_DESTROY, component->object);
}

static void on_start(neo_component *self) { run_start(model_of(self)); }

static void on_update(neo_component *self, float dt) { run_update(model_of(self), STEP_UPDATE); }

static void on_late_update(neo_component *self, float dt) { run_update(model_of(self), STEP_LATE_UPDATE); }

static void hear_collision(const neo_component *self, const neo_collision *hit, hook_kind hook) {
    enter_hook();
    const model_component *component = model_of(self);
    /* A disabled listener that is owed an exit gets it as a collider goes. */
    EXPECT((component->enabled || hook == HOOK_COLLISION_EXIT) && is_findable(component) &&
           component->object->life == ALIVE);
    EXPECT(!neo_world_is_null(neo_object_world(hit->other)));
    if (hook == HOOK_COLLISION_EXIT)
        note_teardown_hook(hook);
    else
        reach_collisions();
    act_in_hook(hook, component->object);
}

static void on_enter(neo_component *self, const neo_collision *hit) { hear_collision(self, hit, HOOK_COLLISION_ENTER); }

static void on_stay(neo_component *self, const neo_collision *hit) { hear_collision(self, hit, HOOK_COLLISION_STAY); }

static void on_leave(neo_component *self, const neo_collision *hit) { hear_collision(self, hit, HOOK_COLLISION_EXIT); }

static void draw(const neo_component *self, hook_kind hook) {
    const model_component *component = model_of(self);
    EXPECT(component->enabled && component->object->world->loaded && is_active(component->object));
    try_changes_while_drawing(hook);
}

static void on_draw(neo_component *self) { draw(self, HOOK_DRAW); }

static void on_draw_behind(neo_component *self, const neo_sprite_draw_info *sprite) { draw(self, HOOK_DRAW_BEHIND); }

static void on_draw_front(neo_component *self, const neo_sprite_draw_info *sprite) { draw(self, HOOK_DRAW_FRONT); }

#define LIFE_HOOKS                                                                                                     \
    .size = sizeof(probe), .on_clone = on_clone, .on_awake = on_awake, .on_start = on_start, .on_destroy = on_destroy, \
    .on_world_attached = on_world_attached, .on_world_detached = on_world_detached

/* The probe types differ in their update hooks, because the library schedules each pass apart. */
const neo_component_type probe_types[TYPES] = {
    {.name = "both", LIFE_HOOKS, .on_update = on_update, .on_late_update = on_late_update, .on_draw = on_draw},
    {.name = "early",
     LIFE_HOOKS,
     .on_update = on_update,
     .on_draw_behind = on_draw_behind,
     .on_draw_front = on_draw_front},
    {.name = "late",
     LIFE_HOOKS,
     .on_late_update = on_late_update,
     .on_collision_enter = on_enter,
     .on_collision_stay = on_stay,
     .on_collision_exit = on_leave},
};

void add_component_to(model_object *object) {
    const neo_component_type *type = &probe_types[roll(TYPES)];
    model_component *component = object->life == ALIVE ? new_component(object, type) : NULL;
    model_call call = {.kind = CALL_ADD};
    begin_call(&call);
    const neo_component *added = neo_object_add(object->handle, type, &(probe){.modelled = component});
    if (component) {
        EXPECT(component->awoken);
        EXPECT(added == (component->destroyed ? NULL : component->real));
    } else {
        EXPECT(!added && neo_error_last() != NEO_OK);
    }
    end_call();
}

void add_component(void) {
    model_object *object = pick_object();
    if (object && object->component_count < COMPONENTS_EACH)
        add_component_to(object);
}

/* Picks a component. It may have been removed already, but only since the outermost call began, so its pointer is still
 * valid. */
static model_component *pick_component(void) {
    const model_object *object = pick_object();
    if (!object || object->component_count == 0)
        return NULL;
    model_component *component = object->components[roll(object->component_count)];
    return component->real ? component : NULL;
}

void remove_component(void) {
    model_component *component = pick_component();
    if (!component)
        return;
    bool present = is_findable(component);
    /* From outside there is no telling whether such a component was detached by a move or by its teardown. */
    if (present && component->object->life != ALIVE && !component->attached_to)
        return;
    component->removed |= present;
    model_call call = {.kind = CALL_OTHER};
    begin_call(&call);
    EXPECT(neo_component_remove(component->real) == present);
    EXPECT(!present || component->destroyed);
    end_call();
}

void enable_component(void) {
    model_component *component = pick_component();
    if (component)
        component->real->enabled = component->enabled = roll(4) != 0;
}

void reorder_component(void) {
    model_component *component = pick_component();
    if (!component)
        return;
    component->order = roll(3) - 1;
    neo_component_set_update_order(component->real, component->order);
}
