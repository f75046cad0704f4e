/* The model's worlds, objects and components. Everything is found by a scan, so that it is plainly right. */
#include "model.h"

model_state model;
const char *const names[NAMES] = {"ant", "bee", "cat"};

/* The arenas are never reused within a game, so that a hook on something long gone is still recognised. */
static model_object object_arena[ARENA];
static model_component component_arena[ARENA];

/* The sizes never shrink, since a snapshot of a fuller arena may yet be restored. */
void track_scene(void) {
    static int objects;
    static int components;
    objects = model.objects_made > objects ? model.objects_made : objects;
    components = model.components_made > components ? model.components_made : components;
    neo_state_track(&model, sizeof model);
    neo_state_track(object_arena, (size_t)(objects + 1) * sizeof *object_arena);
    neo_state_track(component_arena, (size_t)(components + 1) * sizeof *component_arena);
}

void report_seed(void) {
    fprintf(stderr, "The model test failed at operation %ld of its game. Repeat it with NEO_TEST_SEED=%llu\n",
            model.operations, (unsigned long long)model.seed);
}

/* Reports a failed check. It exits, because cmocka's jump out of a hook would leave the library in the middle of a
 * call. */
void report_failure(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: expected %s\n", file, line, condition);
    report_seed();
    _Exit(EXIT_FAILURE);
}

long now(void) { return ++model.clock; }

model_object *new_object(model_world *home, model_object *parent, int name) {
    EXPECT(model.objects_made < ARENA && model.object_count < CAPACITY);
    model_object *object = &object_arena[model.objects_made++];
    *object = (model_object){.world = home, .parent = parent, .name = name, .active = true, .linked_at = now()};
    model.objects[model.object_count++] = object;
    return object;
}

model_component *new_component(model_object *object, const neo_component_type *type) {
    EXPECT(model.components_made < ARENA && object->component_count < COUNT_OF(object->components));
    model_component *component = &component_arena[model.components_made++];
    *component = (model_component){.object = object, .type = type, .enabled = true};
    object->components[object->component_count++] = component;
    return component;
}

neo_object handle_of(const model_object *object) { return object ? object->handle : NEO_NULL(neo_object); }

bool is_within(const model_object *object, const model_object *root) {
    while (object && object != root)
        object = object->parent;
    return object != NULL;
}

bool is_active(const model_object *object) {
    while (object && object->active)
        object = object->parent;
    return object == NULL;
}

bool is_running(const model_object *object) {
    return object->life == ALIVE && object->world->loaded && !object->world->paused && is_active(object);
}

bool is_findable(const model_component *component) { return !component->removed && !component->destroyed; }

/* Returns whether an object's handle still works. It asks the library, because an object without components is torn
 * down with no hook to tell of it. */
bool is_readable(const model_object *object) { return !neo_world_is_null(neo_object_world(object->handle)); }

bool accepts_objects(model_world *home) {
    if (!home->tearing_down || model.shutting_down)
        return !home->tearing_down;
    for (int i = 0; i < model.object_count; i++)
        if (model.objects[i]->world == home && model.objects[i]->life == DYING && is_readable(model.objects[i]))
            return false;
    home->tearing_down = false;
    return true;
}

/* Returns the next living child, or the first if `previous` is NULL. */
model_object *child_after(const model_object *parent, const model_object *previous) {
    model_object *next = NULL;
    for (int i = 0; i < model.object_count; i++) {
        model_object *child = model.objects[i];
        if (child->parent == parent && child->life == ALIVE && (!previous || child->linked_at > previous->linked_at) &&
            (!next || child->linked_at < next->linked_at))
            next = child;
    }
    return next;
}

/* Returns the next living object under `root`, depth first, parents before their children. */
model_object *next_in_subtree(const model_object *object, const model_object *root) {
    model_object *next = child_after(object, NULL);
    for (; !next && object != root; object = object->parent)
        next = child_after(object->parent, object);
    return next;
}

/* Lists the loaded worlds in load order, and returns how many there are. */
int list_loaded(model_world **out) {
    int count = 0;
    for (model_world *home = model.worlds; home < model.worlds + WORLDS; home++) {
        if (!home->loaded)
            continue;
        int place = count++;
        for (; place > 0 && out[place - 1]->loaded_at > home->loaded_at; place--)
            out[place] = out[place - 1];
        out[place] = home;
    }
    return count;
}

void mark_dying(model_object *object, neo_destroy_reason reason, long time) {
    if (object->life != ALIVE)
        return;
    object->life = DYING;
    object->reason = reason;
    object->destroyed_at = time;
}
