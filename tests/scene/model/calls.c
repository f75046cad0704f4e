/* The calls under way, and the teardown that each one allows and owes. */
#include "model.h"

void begin_call(model_call *call) {
    call->outer = model.call;
    call->began_at = now();
    model.call = call;
    neo_error_clear();
}

static void drop_destroyed_components(model_object *object) {
    int kept = 0;
    for (int i = 0; i < object->component_count; i++)
        if (!object->components[i]->destroyed)
            object->components[kept++] = object->components[i];
    object->component_count = kept;
}

static void drop_the_gone(void) {
    int kept = 0;
    for (int i = 0; i < model.object_count; i++) {
        drop_destroyed_components(model.objects[i]);
        if (model.objects[i]->life != GONE)
            model.objects[kept++] = model.objects[i];
    }
    model.object_count = kept;
}

void end_call(void) {
    model.call = model.call->outer;
    if (model.call)
        return;
    expect_flushed_up_to(now());
    drop_the_gone();
}

/* A move and a clone take effect somewhere inside the call, so the model catches up before the next hook looks.
 * on_clone does not call this: every other hook of a clone comes after the last on_clone. */
void enter_hook(void) {
    EXPECT(model.call != NULL);
    if (model.call->kind == CALL_MOVE)
        complete_move(model.call);
    if (model.call->kind == CALL_CLONE) {
        bind_clone(model.call);
        expect_copied(model.call, model.call->component_count);
    }
}

static bool is_closed_from(const model_object *object, int first) {
    for (int i = first; i < object->component_count; i++)
        if (!object->components[i]->destroyed && !object->components[i]->raw_copy_of)
            return false;
    return true;
}

void expect_gone(model_object *object) {
    if (object->life == GONE)
        return;
    EXPECT(is_closed_from(object, 0));
    EXPECT(!is_readable(object));
    object->life = GONE;
}

void expect_flushed_up_to(long time) {
    for (int i = 0; i < model.object_count; i++)
        if (model.objects[i]->life == DYING && model.objects[i]->destroyed_at <= time)
            expect_gone(model.objects[i]);
}

/* A dying child stays behind when its parent changes world, and still goes down with that parent. */
static bool is_under_object_of(const model_object *object, const model_world *home) {
    while (object && object->world != home)
        object = object->parent;
    return object != NULL;
}

static bool may_tear_down(const model_call *call, const model_object *object) {
    if (call->kind == CALL_DESTROY_IMMEDIATE && is_within(object, call->object))
        return true;
    return !call->outer || (call->kind == CALL_LOAD && is_under_object_of(object, call->world));
}

static int place_of(const model_component *component) {
    int place = 0;
    while (component->object->components[place] != component)
        place++;
    return place;
}

/* Checks the order of teardown: children first, components in reverse add order, and a flush in destroy order. */
void expect_teardown_turn(const model_component *component) {
    const model_object *object = component->object;
    EXPECT(object->life == DYING && may_tear_down(model.call, object));
    EXPECT(is_closed_from(object, place_of(component) + 1));
    for (int i = 0; i < model.object_count; i++) {
        const model_object *other = model.objects[i];
        if (other != object && is_within(other, object))
            EXPECT(is_closed_from(other, 0));
        if (!model.call->outer && other->life == DYING && other->destroyed_at < object->destroyed_at)
            EXPECT(is_closed_from(other, 0));
    }
}
