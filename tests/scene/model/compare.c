/* Comparing what the library reports with the model. */
#include "model.h"

static void compare_children(const model_object *object) {
    neo_object found = neo_object_first_child(object->handle);
    int count = 0;
    for (const model_object *child = child_after(object, NULL); child; child = child_after(object, child)) {
        EXPECT(neo_object_equals(found, child->handle));
        EXPECT(neo_object_equals(neo_object_child(object->handle, count), child->handle));
        found = neo_object_next_sibling(found);
        count++;
    }
    EXPECT(neo_object_is_null(found));
    EXPECT(neo_object_child_count(object->handle) == count);
}

static bool is_built_in(const neo_component *component) {
    return component->type == NEO_TYPE(neo_collider) || component->type == NEO_TYPE(neo_sprite);
}

static void compare_components(const model_object *object) {
    neo_component *found[CAPACITY];
    int count = neo_object_components(object->handle, found, CAPACITY);
    int place = 0;
    while (place < count && is_built_in(found[place]))
        place++;
    for (int i = 0; i < object->component_count; i++) {
        const model_component *component = object->components[i];
        if (!is_findable(component))
            continue;
        EXPECT(place < count && found[place]->type == component->type);
        EXPECT(found[place] == component->real || component->raw_copy_of);
        EXPECT(found[place]->enabled == component->enabled);
        EXPECT(neo_component_is_started(found[place]) == component->started);
        place++;
    }
    EXPECT(place == count);
}

static void compare_object(const model_object *object) {
    EXPECT(neo_object_is_alive(object->handle) == (object->life == ALIVE));
    if (object->life != ALIVE)
        return;
    EXPECT(neo_world_equals(neo_object_world(object->handle), object->world->handle));
    EXPECT(neo_object_equals(neo_object_parent(object->handle), handle_of(object->parent)));
    EXPECT(neo_object_is_active(object->handle) == object->active);
    EXPECT(neo_object_is_active_in_hierarchy(object->handle) == is_active(object));
    compare_children(object);
    compare_components(object);
}

static bool has_type(const model_object *object, const neo_component_type *type) {
    for (int i = 0; i < object->component_count; i++)
        if (object->components[i]->type == type && is_findable(object->components[i]))
            return true;
    return false;
}

static bool matches(const model_object *object, const neo_query *query, int tag) {
    return object->life == ALIVE && (!query->name || query->name == names[object->name]) &&
           (!query->tag || object->tags & 1u << tag) && (!query->type || has_type(object, query->type));
}

/* Compares a query's results with the model, and returns the number of matches. */
static int compare_query(const model_world *home, const neo_query *query, int tag) {
    neo_object found[CAPACITY];
    int count = neo_world_find_all(home->handle, query, found, CAPACITY);
    int place = 0;
    for (int i = 0; i < model.object_count; i++) {
        if (model.objects[i]->world != home || !matches(model.objects[i], query, tag))
            continue;
        EXPECT(place < count && neo_object_equals(found[place], model.objects[i]->handle));
        place++;
    }
    EXPECT(place == count);
    EXPECT(neo_object_equals(neo_world_find_first(home->handle, query), count ? found[0] : NEO_NULL(neo_object)));
    return count;
}

/* Compares a world with the model, and returns the number of its living objects. */
static int compare_world(const model_world *home) {
    EXPECT(neo_world_is_loaded(home->handle) == home->loaded);
    EXPECT(neo_world_is_paused(home->handle) == home->paused);
    int tag = roll(NAMES);
    neo_query query = {0};
    int living = compare_query(home, &query, tag);
    EXPECT(neo_world_object_count(home->handle) == living);
    query.name = roll(3) ? NULL : names[roll(NAMES)];
    query.tag = roll(3) ? NULL : names[tag];
    query.type = roll(2) ? NULL : &probe_types[roll(TYPES)];
    compare_query(home, &query, tag);
    return living;
}

static void compare_load_order(void) {
    model_world *expected[WORLDS];
    neo_world found[WORLDS];
    int count = list_loaded(expected);
    EXPECT(neo_world_list_loaded(found, WORLDS) == count);
    for (int i = 0; i < count; i++)
        EXPECT(neo_world_equals(found[i], expected[i]->handle));
}

void compare_scene(void) {
    int living = 0;
    for (int i = 0; i < WORLDS; i++)
        living += compare_world(&model.worlds[i]);
    EXPECT(neo_game_stats().objects == living);
    compare_load_order();
    for (int i = 0; i < model.object_count; i++)
        compare_object(model.objects[i]);
}

/* With no call under way, every component has been woken, and has heard of the world that it is in. */
void compare_at_rest(void) {
    for (int i = 0; i < model.object_count; i++) {
        const model_object *object = model.objects[i];
        for (int j = 0; j < object->component_count; j++)
            EXPECT(object->components[j]->attached_to == object->world);
    }
}
