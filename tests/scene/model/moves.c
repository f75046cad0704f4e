/* Reparenting, and moving between worlds. */
#include "model.h"

/* Returns the world that a move goes to. With neither a parent nor a world, the object becomes a root where it is. */
static model_world *destination_of(const model_call *call) {
    if (call->parent)
        return call->parent->world;
    return call->world ? call->world : call->object->world;
}

static bool is_allowed(const model_call *call) {
    if (call->parent && (call->parent->life != ALIVE || is_within(call->parent, call->object)))
        return false;
    return call->object->life == ALIVE && accepts_objects(destination_of(call));
}

/* Decides a move's outcome anew, because a hook that runs before it may have made it impossible. That cannot wait until
 * the call returns: by then a flush may have opened a world that was being unloaded. */
void decide_move(model_call *call) { call->succeeded = is_allowed(call); }

/* Applies a move to the model. */
void complete_move(model_call *call) {
    if (call->took_effect)
        return;
    for (int i = call->next_component; i < call->component_count; i++)
        EXPECT(!call->components[i]->attached_to);
    call->took_effect = true;
    if (!call->succeeded)
        return;
    model_object *root = call->object;
    model_world *destination = destination_of(call);
    bool changes_world = destination != root->world;
    for (model_object *object = root; changes_world && object; object = next_in_subtree(object, root)) {
        object->world = destination;
        object->moved_at = now();
    }
    if (root->parent != call->parent)
        root->linked_at = now();
    root->parent = call->parent;
}

/* Returns whether this on_world_detached is one of those that come before the move. */
bool is_detached_for_move(const model_component *component) {
    model_call *call = model.call;
    while (call->kind == CALL_MOVE && !call->took_effect && call->next_component < call->component_count) {
        const model_component *next = call->components[call->next_component++];
        if (next->attached_to) {
            EXPECT(next == component);
            return true;
        }
    }
    return false;
}

static void list_components(model_call *call) {
    for (const model_object *object = call->object; object; object = next_in_subtree(object, call->object)) {
        EXPECT(call->component_count + object->component_count <= CAPACITY);
        for (int i = 0; i < object->component_count; i++)
            call->components[call->component_count++] = object->components[i];
    }
}

static bool ask_to_move(const model_call *call) {
    if (call->world)
        return neo_object_set_world(call->object->handle, call->world->handle);
    return (roll(2) ? neo_object_set_parent : neo_object_set_parent_in_place)(call->object->handle,
                                                                              handle_of(call->parent));
}

static void move_any_object(model_object *parent, model_world *home) {
    model_component *leaving[CAPACITY];
    model_call call = {.kind = CALL_MOVE, .object = pick_object(), .parent = parent, .world = home};
    call.components = leaving;
    if (!call.object)
        return;
    /* A move to the world that it is in changes nothing, so a child keeps its parent. */
    if (home == call.object->world)
        call.parent = call.object->parent;
    decide_move(&call);
    if (call.succeeded && destination_of(&call) != call.object->world)
        list_components(&call);
    begin_call(&call);
    bool moved = ask_to_move(&call);
    complete_move(&call);
    EXPECT(moved == call.succeeded);
    end_call();
}

void reparent_object(void) { move_any_object(roll(5) ? pick_object() : NULL, NULL); }

void move_object(void) { move_any_object(NULL, pick_world()); }

void detach_children(void) {
    const model_object *parent = pick_object();
    if (!parent)
        return;
    for (model_object *child = child_after(parent, NULL); child; child = child_after(parent, NULL))
        child->parent = NULL;
    neo_object_detach_children(parent->handle);
}
