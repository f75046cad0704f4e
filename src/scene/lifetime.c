#include "scene/lifetime.h"

#include "scene/component_storage.h"
#include "scene/hooks.h"
#include "scene/index.h"
#include "scene/roster.h"
#include "scene/storage.h"
#include "scene/tree.h"

neo__map neo__objects_by_id;

/* The roots of what was destroyed, in that order. One that is gone by now is still valid memory, and is skipped. */
static uint32_t first_dying, last_dying;
static uint32_t discarded_worlds; /* linked by next_discarded */
static bool wants_sorted_spares;

static void mark_dying(neo__object *object, uint32_t reason) {
    if (object->parent)
        neo__tree_child_dying(object);
    object->node->flags |= NEO__NODE_DYING | reason;
    neo__world *world = neo__world_at(object->world);
    world->living--;
    world->dying++;
    if (object->id)
        neo__map_remove(&neo__objects_by_id, object->id->id);
    neo__scene.observer.object_dying(neo__object_index(object));
}

void neo__doom(neo__object *root, uint32_t reason) {
    uint32_t index = neo__object_index(root);
    for (neo__object *object = root; object; object = root->first_child ? neo__tree_next(root, object, true) : NULL)
        mark_dying(object, reason);
    *(first_dying ? &neo__object_at(last_dying)->next_dying : &first_dying) = index;
    last_dying = index;
}

static bool is_gone(const neo__object *object) { return neo__object_has(object, NEO__NODE_GONE); }

/* No hook can unlink a component that is closing, so it is a firm place to go on from, whatever its hooks removed. */
static void close_components(const neo__object *object) {
    uint32_t at = object->first_component ? neo__record_at(object->first_component)->previous : 0;
    while (at) {
        neo__component_close(neo__component_at(at));
        at = is_gone(object) || at == object->first_component ? 0 : neo__record_at(at)->previous;
    }
}

static void tear_down_leaf(neo__object *object) {
    object->node->flags |= NEO__NODE_TEARING_DOWN;
    neo__scene.observer.object_tearing_down(neo__object_index(object));
    if (neo__object_has(object, NEO__NODE_CLOSING_HOOKS))
        close_components(object);
    if (is_gone(object))
        return;
    neo__components_retire(object);
    neo__world *world = neo__world_at(object->world);
    if (--world->dying == 0 && !neo__phase.shutting_down)
        world->emptying = false;
    neo__object_retire(object);
}

void neo__tear_down(neo__object *root) {
    neo__object *object = root;
    while (!is_gone(root)) {
        if (is_gone(object))
            object = root;
        while (object->first_child)
            object = neo__object_at(object->first_child);
        neo__object *parent = object == root ? root : neo__object_at(object->parent);
        tear_down_leaf(object);
        object = parent;
    }
}

void neo__flush(void) {
    /* The head stays in the queue while it is torn down, so that a world loaded from its hooks still finds it. */
    while (first_dying) {
        neo__object *root = neo__object_at(first_dying);
        neo__tear_down(root);
        first_dying = root->next_dying;
    }
}

void neo__flush_world(const neo__world *world) {
    for (uint32_t at = first_dying; at && world->dying > 0; at = neo__object_at(at)->next_dying)
        if (neo__object_at(at)->world == world->handle.index)
            neo__tear_down(neo__object_at(at));
}

/* Memory is used again in the order that it was freed in, so a level would inherit the disorder that long play left in
 * the last. Sorting goes over every record, so it is only worth it when a good part of them are freed. */
void neo__expect_mass_burial(uint32_t objects) {
    enum { FITS_IN_CACHE = 512 };
    wants_sorted_spares |= objects > FITS_IN_CACHE && objects > neo__scene.objects.generations.count / 8;
}

void neo__world_discard(neo__world *world) {
    world->next_discarded = discarded_worlds;
    discarded_worlds = world->handle.index;
}

static void free_discarded_worlds(void) {
    while (discarded_worlds) {
        neo__world *world = neo__world_at(discarded_worlds);
        discarded_worlds = world->next_discarded;
        neo__indexes_free(world);
        neo__roster_free(&world->schedules[NEO__UPDATE].roster);
        neo__roster_free(&world->schedules[NEO__LATE_UPDATE].roster);
        neo__name_release(world->name);
        neo__name_release(world->collision_group);
        neo__table_recycle(&neo__scene.worlds, world->handle.index);
    }
}

void neo__scene_settle(void) {
    neo__flush();
    neo__bury_components();
    neo__bury_objects();
    if (wants_sorted_spares) {
        wants_sorted_spares = false;
        neo__sort_spare_components();
        neo__sort_spare_objects();
    }
    free_discarded_worlds();
}
