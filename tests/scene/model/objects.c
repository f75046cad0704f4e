/* Making, destroying and marking objects. */
#include "model.h"

/* Adds built-in components, so that the collision hooks and the sprite's draw hooks run. */
static void add_built_ins(neo_object object) {
    if (roll(3) == 0)
        EXPECT(neo_collider_add_box(object, neo_v2(4, 4)) != NULL);
    if (roll(8) == 0)
        EXPECT(neo_sprite_add(object, model.texture) != NULL);
}

void create_object(void) {
    model_world *home = pick_world();
    int name = roll(NAMES);
    bool allowed = accepts_objects(home);
    neo_error_clear();
    neo_object handle = neo_object_create(home->handle, names[name], neo_v2((float)roll(8), 0));
    EXPECT_RESULT(!neo_object_is_null(handle), allowed);
    if (!allowed)
        return;
    model_object *object = new_object(home, NULL, name);
    object->handle = handle;
    add_built_ins(handle);
    if (roll(4))
        add_component_to(object);
}

static void on_instantiate(neo_object handle, void *user) {
    model_object *object = user;
    EXPECT(object && neo_object_is_null(object->handle));
    object->handle = handle;
    add_built_ins(handle);
    add_component_to(object);
    act_in_hook(HOOK_PREFAB, object);
}

void instantiate_object(void) {
    model_object *parent = roll(4) ? pick_object() : NULL;
    model_world *home = parent && roll(8) ? parent->world : pick_world();
    bool allowed = accepts_objects(home) && (!parent || (parent->life == ALIVE && parent->world == home));
    int name = roll(NAMES);
    neo_object_desc desc = {.name = names[name], .parent = handle_of(parent), .on_instantiate = on_instantiate};
    desc.inactive = roll(8) == 0;
    model_object *object = allowed ? new_object(home, parent, name) : NULL;
    if (object)
        object->active = !desc.inactive;
    desc.user = object;
    model_call call = {.kind = CALL_OTHER};
    begin_call(&call);
    neo_object handle = neo_object_instantiate(home->handle, &desc);
    EXPECT_RESULT(!neo_object_is_null(handle), allowed);
    EXPECT(neo_object_equals(handle, handle_of(object)));
    end_call();
}

static void copy_contents(model_object *copy, const model_object *source, model_call *call) {
    copy->active = source->active;
    copy->order = source->order;
    copy->tags = source->tags;
    for (int i = 0; i < source->component_count; i++) {
        const model_component *original = source->components[i];
        if (!is_findable(original) || original->raw_copy_of)
            continue;
        model_component *component = new_component(copy, original->type);
        component->raw_copy_of = original;
        component->enabled = original->enabled;
        component->order = original->order;
        EXPECT(call->component_count < CAPACITY);
        call->components[call->component_count++] = component;
    }
}

static void copy_subtree(model_object *root, model_call *call) {
    call->first_copy = model.object_count;
    for (model_object *source = root; source; source = next_in_subtree(source, root)) {
        model_object *parent = source == root ? root->parent : source->parent->latest_copy;
        source->latest_copy = new_object(root->world, parent, source->name);
        copy_contents(source->latest_copy, source, call);
    }
    call->object = root->latest_copy;
}

/* Matches a clone's objects with their models. The first hook runs before the clone's handle is returned, so the copies
 * are found as the world's newest objects. */
void bind_clone(model_call *call) {
    if (call->took_effect || !call->object)
        return;
    call->took_effect = true;
    neo_object found[CAPACITY];
    int count = neo_world_find_all(call->object->world->handle, NULL, found, CAPACITY);
    EXPECT(count >= model.object_count - call->first_copy);
    for (int i = model.object_count - 1; i >= call->first_copy; i--)
        model.objects[i]->handle = found[--count];
}

/* Checks that copies have had their on_clone. A copy gets no hooks if a hook tore it down, or destroyed what it would
 * copy from, before its on_clone. */
void expect_copied(const model_call *call, int count) {
    for (int i = 0; i < count; i++) {
        model_component *copy = call->components[i];
        if (!copy->raw_copy_of)
            continue;
        EXPECT(copy->raw_copy_of->destroyed || !is_readable(copy->object));
        copy->destroyed = true;
    }
}

void clone_object(void) {
    model_object *source = pick_object();
    if (!source)
        return;
    model_component *copies[CAPACITY];
    model_call call = {.kind = CALL_CLONE, .components = copies};
    if (source->life == ALIVE)
        copy_subtree(source, &call);
    begin_call(&call);
    neo_object handle = neo_object_clone(source->handle);
    EXPECT_RESULT(!neo_object_is_null(handle), call.object != NULL);
    bind_clone(&call);
    EXPECT(neo_object_equals(handle, handle_of(call.object)));
    expect_copied(&call, call.component_count);
    for (int i = 0; i < call.component_count; i++)
        EXPECT(copies[i]->awoken || copies[i]->raw_copy_of);
    end_call();
}

static void mark_subtree_dying(const model_object *root) {
    long time = now();
    for (int i = 0; i < model.object_count; i++)
        if (is_within(model.objects[i], root))
            mark_dying(model.objects[i], NEO_DESTROY_OBJECT, time);
}

void destroy_object(void) {
    model_object *object = pick_object();
    if (!object)
        return;
    mark_subtree_dying(object);
    model_call call = {.kind = CALL_OTHER};
    begin_call(&call);
    neo_object_destroy(object->handle);
    end_call();
}

void destroy_object_immediately(void) {
    model_object *object = pick_object();
    if (!object)
        return;
    /* Destroying again from inside the object's own teardown is silent, and that teardown goes on afterwards. */
    bool must_finish = object->life == ALIVE || model.teardown_depth == 0;
    mark_subtree_dying(object);
    model_call call = {.kind = CALL_DESTROY_IMMEDIATE, .object = object};
    begin_call(&call);
    neo_object_destroy_immediate(object->handle);
    for (int i = 0; must_finish && i < model.object_count; i++)
        if (is_within(model.objects[i], object))
            expect_gone(model.objects[i]);
    end_call();
}

static model_object *pick_living_object(void) {
    model_object *object = pick_object();
    return object && object->life == ALIVE ? object : NULL;
}

void activate_object(void) {
    model_object *object = pick_living_object();
    if (!object)
        return;
    object->active = roll(4) != 0;
    neo_object_set_active(object->handle, object->active);
}

void reorder_object(void) {
    model_object *object = pick_living_object();
    if (!object)
        return;
    object->order = roll(3) - 1;
    neo_object_set_update_order(object->handle, object->order);
}

void tag_object(void) {
    model_object *object = pick_living_object();
    if (!object)
        return;
    int tag = roll(NAMES);
    bool had_tag = object->tags & 1u << tag;
    if (roll(3)) {
        EXPECT(neo_object_add_tag(object->handle, names[tag]));
        object->tags |= 1u << tag;
    } else {
        EXPECT(neo_object_remove_tag(object->handle, names[tag]) == had_tag);
        object->tags &= ~(1u << tag);
    }
}
