/* A spare record keeps its node, and the dead are linked as the free are. So burying them is one splice, with no visit
 * to any but those that have something to release. */
#include "scene/object/lifetime.h"

#include "scene/component/component.h"
#include "scene/component/component_list.h"
#include "scene/component/component_storage.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/query/index.h"

static neo__free_list spares; /* linked by next_sibling */
static uint32_t dead_holders; /* likewise: the dead that still hold names */

static bool has_object_key_left(const char *caller) {
    if (neo__scene.objects.generations.count >> NEO__OBJECT_KEY_INDEX_BITS && !spares.first_free)
        return neo__fail(caller, NEO_ERROR_LIMIT, "there are %u objects already", neo__scene.objects.live);
    if ((neo__scene.objects_created + 1) >> (64 - NEO__OBJECT_KEY_INDEX_BITS))
        return neo__fail(caller, NEO_ERROR_LIMIT, "one game cannot create more than 2^38 objects");
    return true;
}

static uint32_t add_record(void) {
    neo__node *node = neo__pool_take(&neo__scene.nodes);
    uint32_t index = node ? neo__table_add(&neo__scene.objects) : 0;
    if (index)
        neo__object_at(index)->node = node;
    else if (node)
        neo__pool_give_back(&neo__scene.nodes, node);
    return index;
}

/* Only its node is set. 0 without memory. */
static uint32_t take_record(void) {
    while (spares.first_free) {
        uint32_t index = spares.first_free;
        const neo__object *object = neo__object_at(index);
        NEO__UNPOISON(object, sizeof *object);
        NEO__UNPOISON(object->node, sizeof *object->node);
        spares.first_free = object->next_sibling;
        if (neo__table_revive(&neo__scene.objects, index))
            return index;
    }
    return add_record();
}

neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, const neo_transform *local) {
    bool has_room = has_object_key_left(caller) && (neo__index_reserve_newcomer(world) || neo__fail_memory(caller));
    uint32_t index = has_room ? take_record() : 0;
    if (!index) {
        if (has_room)
            neo__fail_memory(caller);
        neo__name_release(name);
        return NULL;
    }
    neo__object *object = neo__object_at(index);
    neo__node *node = object->node;
    node->local = *local;
    node->flags = NEO__NODE_JUMPED | NEO__NODE_MOVEMENT_RELOCATED |
                  (world->state == NEO__WORLD_UNLOADED ? NEO__NODE_UNLOADED : 0);
    /* Copied from a constant, since compilers clear a record of this size with a slow string instruction. */
    static const neo__object blank = {.layer = NEO_ALL_LAYERS};
    *object = blank;
    object->node = node;
    object->object_key = ++neo__scene.objects_created << NEO__OBJECT_KEY_INDEX_BITS | index;
    object->name = name;
    object->world = world->handle.index;
    neo__index_add_newcomer(world, object);
    world->living++;
    return object;
}

static void add_to_dead(neo__object *object) {
    object->next_sibling = spares.first_dead;
    if (!spares.first_dead)
        spares.last_dead = neo__object_index(object);
    spares.first_dead = neo__object_index(object);
}

void neo__object_invalidate(neo__object *object) {
    if (object->parent)
        neo__tree_unlink(object);
    object->node->flags |= NEO__NODE_TORN_DOWN;
    neo__table_invalidate(&neo__scene.objects, neo__object_index(object));
    if (!object->id && !object->tags && neo__name_release_unless_last(object->name)) {
        object->name = NULL;
        add_to_dead(object);
    } else {
        object->next_sibling = dead_holders;
        dead_holders = neo__object_index(object);
    }
}

static void release_names(const neo__object *object) {
    neo__name_release(object->name);
    neo__name_release(object->id);
    if (!object->tags)
        return;
    for (uint32_t i = 0; i < object->tags->count; i++)
        neo__name_release(object->tags->names[i]);
    neo__free(object->tags);
}

static void poison_until(uint32_t end) {
    for (uint32_t index = NEO__IS_POISONING ? spares.first_dead : end; index != end;) {
        const neo__object *object = neo__object_at(index);
        index = object->next_sibling;
        NEO__POISON(object->node, sizeof *object->node);
        NEO__POISON(object, sizeof *object);
    }
}

void neo__recycle_objects(void) {
    while (dead_holders) {
        neo__object *object = neo__object_at(dead_holders);
        dead_holders = object->next_sibling;
        release_names(object);
        add_to_dead(object);
    }
    if (!spares.first_dead)
        return;
    neo__object_at(spares.last_dead)->next_sibling = spares.first_free;
    poison_until(spares.first_free);
    spares = (neo__free_list){.first_free = spares.first_dead};
}

void neo__sort_free_objects(void) {
    spares.first_free = 0;
    for (uint32_t index = neo__scene.objects.generations.count; index-- > 1;) {
        neo__object *object = neo__object_at(index);
        if (neo__scene.objects.generations.items[index] & 1)
            continue;
        NEO__UNPOISON(object, sizeof *object);
        object->next_sibling = spares.first_free;
        spares.first_free = index;
        NEO__POISON(object, sizeof *object);
    }
}

/* Records and nodes are made in pairs and never parted, so a node's number in its pool gives its record's index. */
uint32_t neo__object_around(const void *address) {
    uint32_t number;
    bool is_node = neo__pool_block_around(&neo__scene.nodes, address, &number);
    return is_node && number + 1 < neo__scene.objects.generations.count ? number + 1 : 0;
}

void neo__storage_shutdown(void) {
    neo__type_infos_shutdown();
    neo__pool_clear(&neo__scene.nodes);
    neo__table_clear(&neo__scene.components);
    neo__table_clear(&neo__scene.objects);
    neo__scene.objects_created = 0;
    spares = (neo__free_list){0};
}

neo__hashmap neo__objects_by_id;

/* The roots of what was destroyed, in that order. One that is gone by now is still valid memory, and is skipped. */
static uint32_t first_dying, last_dying;
static uint32_t discarded_worlds; /* linked by next_discarded */
static bool wants_sorted_free_lists;

static void mark_dying(neo__object *object, uint32_t reason) {
    if (object->parent)
        neo__tree_child_dying(object);
    object->node->flags |= NEO__NODE_DYING | reason;
    neo__world *world = neo__world_at(object->world);
    world->living--;
    world->dying++;
    if (object->id)
        neo__hashmap_remove(&neo__objects_by_id, object->id->id);
    NEO__BROADCAST(object_dying, neo__object_index(object));
}

void neo__queue_destroy(neo__object *root, uint32_t reason) {
    uint32_t index = neo__object_index(root);
    for (neo__object *object = root; object; object = root->first_child ? neo__tree_next(root, object, true) : NULL)
        mark_dying(object, reason);
    *(first_dying ? &neo__object_at(last_dying)->next_dying : &first_dying) = index;
    last_dying = index;
}

static bool is_torn_down(const neo__object *object) { return neo__object_has(object, NEO__NODE_TORN_DOWN); }

/* No hook can unlink a component that is closing, so it is a firm place to go on from, whatever its hooks removed. */
static void close_components(const neo__object *object) {
    uint32_t at = object->first_component ? neo__record_at(object->first_component)->previous : 0;
    while (at) {
        neo__component_close(neo__component_at(at));
        at = is_torn_down(object) || at == object->first_component ? 0 : neo__record_at(at)->previous;
    }
}

static void tear_down_leaf(neo__object *object) {
    object->node->flags |= NEO__NODE_TEARING_DOWN;
    NEO__BROADCAST(object_tearing_down, neo__object_index(object));
    if (neo__object_has(object, NEO__NODE_CLOSE_HOOKS))
        close_components(object);
    if (is_torn_down(object))
        return;
    neo__components_invalidate(object);
    neo__world *world = neo__world_at(object->world);
    if (--world->dying == 0 && !neo__status.shutting_down)
        world->emptying = false;
    neo__object_invalidate(object);
}

void neo__tear_down(neo__object *root) {
    neo__object *object = root;
    while (!is_torn_down(root)) {
        if (is_torn_down(object))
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
void neo__expect_mass_destroy(uint32_t objects) {
    enum { FITS_IN_CACHE = 512 };
    wants_sorted_free_lists |= objects > FITS_IN_CACHE && objects > neo__scene.objects.generations.count / 8;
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
        neo__component_list_free(&world->schedules[NEO__UPDATE].list);
        neo__component_list_free(&world->schedules[NEO__LATE_UPDATE].list);
        neo__name_release(world->name);
        neo__name_release(world->collision_group);
        neo__table_recycle(&neo__scene.worlds, world->handle.index);
    }
}

void neo__scene_collect(void) {
    neo__flush();
    neo__recycle_components();
    neo__recycle_objects();
    if (wants_sorted_free_lists) {
        wants_sorted_free_lists = false;
        neo__sort_free_components();
        neo__sort_free_objects();
    }
    free_discarded_worlds();
}
