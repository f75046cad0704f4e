/* Allocating, tearing down and recycling objects; lifetime.h gives the stages. A free record keeps its node, so
 * recycling is one splice, and visits only the objects that have names to release. */
#include "scene/object/lifetime.h"

#include "scene/component/component.h"
#include "scene/component/component_list.h"
#include "scene/component/component_storage.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/query/index.h"

static bool has_object_key_left(const char *caller) {
    if (neo__scene.objects.generations.count >> NEO__OBJECT_KEY_INDEX_BITS && !neo__scene.objects.free_list.first_free)
        return neo__fail(caller, NEO_ERROR_LIMIT, "there are %u objects already", neo__scene.objects.live);
    if ((neo__scene.objects_created + 1) >> (64 - NEO__OBJECT_KEY_INDEX_BITS))
        return neo__fail(caller, NEO_ERROR_LIMIT, "one game cannot create more than 2^38 objects");
    return true;
}

static NEO__NEVER_INLINE uint32_t add_record(void) {
    neo__node *node = neo__pool_take(&neo__scene.nodes);
    uint32_t index = node ? neo__table_add(&neo__scene.objects) : 0;
    if (index)
        neo__object_at(index)->node = node;
    else if (node)
        neo__pool_give_back(&neo__scene.nodes, node);
    return index;
}

/* Returns the index of a record in which only `node` is set, or 0 without memory. */
static uint32_t take_record(void) {
    uint32_t index = neo__table_reuse(&neo__scene.objects, &neo__scene.objects.free_list);
    if (!index)
        return add_record();
    NEO__UNPOISON(neo__object_at(index)->node, sizeof(neo__node));
    return index;
}

neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, const neo_transform *local) {
    bool has_room = has_object_key_left(caller) && (neo__members_reserve(world) || neo__fail_memory(caller));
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
    /* The record is copied from a constant, since compilers clear one of this size with a slow string instruction. */
    static const neo__object blank = {.layer = NEO_ALL_LAYERS};
    *object = blank;
    object->node = node;
    object->object_key = ++neo__scene.objects_created << NEO__OBJECT_KEY_INDEX_BITS | index;
    object->name = name;
    object->world = world->handle.index;
    neo__members_add_new(world, object);
    world->living++;
    return object;
}

/* Makes the handles of a dying object stale. Its memory stays valid until it is recycled. */
static void invalidate_object(neo__object *object) {
    NEO__ASSERT(neo__is_dying(object) && !object->first_child && !object->first_component);
    if (object->parent)
        neo__tree_unlink(object);
    object->node->flags |= NEO__NODE_TORN_DOWN;
    uint32_t index = neo__object_index(object);
    neo__free_list *list = &neo__scene.objects_holding_names;
    /* The game may still hold the text of a name, so the last reference to one is released only at recycling. */
    if (!object->id && !object->tags && neo__name_release_unless_last(object->name)) {
        object->name = NULL;
        list = &neo__scene.objects.free_list;
    }
    neo__table_invalidate(&neo__scene.objects, index);
    neo__table_defer(&neo__scene.objects, list, index);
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

static void recycle_objects(void) {
    neo__table *objects = &neo__scene.objects;
    while (neo__scene.objects_holding_names.first_pending) {
        uint32_t index = neo__scene.objects_holding_names.first_pending;
        neo__scene.objects_holding_names.first_pending = objects->links.items[index];
        release_names(neo__object_at(index));
        neo__table_defer(objects, &objects->free_list, index);
    }
    if (NEO__IS_POISONING) {
        NEO__EACH_PENDING (index, *objects, objects->free_list) {
            NEO__POISON(neo__object_at(index)->node, sizeof(neo__node));
        }
    }
    if (objects->free_list.first_pending)
        neo__table_recycle_pending(objects, &objects->free_list);
}

static neo__free_list *free_list_of(const void *object) {
    (void)object;
    return &neo__scene.objects.free_list;
}

/* Records and nodes are made in pairs and never parted, so a node's number in its pool gives its record's index. */
uint32_t neo__object_around(const void *address) {
    uint32_t number;
    bool is_node = neo__pool_block_around(&neo__scene.nodes, address, &number);
    return is_node && number + 1 < neo__scene.objects.generations.count ? number + 1 : 0;
}

static void mark_dying(neo__object *object, uint32_t reason) {
    NEO__ASSERT(!neo__is_dying(object));
    if (object->parent)
        neo__tree_child_dying(object);
    object->node->flags |= NEO__NODE_DYING | reason;
    neo__world *world = neo__world_at(object->world);
    world->living--;
    world->dying++;
    if (object->id)
        neo__hashmap_remove(&neo__scene.objects_by_id, object->id->id);
    if (neo__object_has(object, NEO__NODE_WATCHED))
        NEO__BROADCAST(object_dying, neo__object_index(object));
}

void neo__queue_destroy(neo__object *root, uint32_t reason) {
    uint32_t index = neo__object_index(root);
    for (neo__object *object = root; object; object = root->first_child ? neo__tree_next(root, object, true) : NULL)
        mark_dying(object, reason);
    *(neo__scene.first_dying ? &neo__object_at(neo__scene.last_dying)->next_dying : &neo__scene.first_dying) = index;
    neo__scene.last_dying = index;
}

static bool is_torn_down(const neo__object *object) { return neo__object_has(object, NEO__NODE_TORN_DOWN); }

/* Closes an object's components, last first. No hook can unlink one that is closing, so the walk can go on from it
 * whatever its hooks removed. */
static void close_components(const neo__object *object) {
    uint32_t at = object->first_component ? neo__record_at(object->first_component)->previous : 0;
    while (at) {
        neo__component_close(neo__component_at(at));
        at = is_torn_down(object) || at == object->first_component ? 0 : neo__record_at(at)->previous;
    }
}

static void tear_down_leaf(neo__object *object) {
    object->node->flags |= NEO__NODE_TEARING_DOWN;
    if (neo__object_has(object, NEO__NODE_WATCHED))
        NEO__BROADCAST(object_tearing_down, neo__object_index(object));
    if (neo__object_has(object, NEO__NODE_CLOSE_HOOKS))
        close_components(object);
    if (is_torn_down(object))
        return;
    neo__components_invalidate(object);
    neo__world *world = neo__world_at(object->world);
    if (--world->dying == 0 && !neo__status.shutting_down)
        world->emptying = false;
    invalidate_object(object);
}

void neo__tear_down(neo__object *root) {
    NEO__ASSERT(neo__is_dying(root) && neo__status.depth > 0);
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
    NEO__ASSERT(neo__status.depth == 1);
    /* The head stays in the queue while it is torn down, so that a world loaded from its hooks still finds it. */
    while (neo__scene.first_dying) {
        neo__object *root = neo__object_at(neo__scene.first_dying);
        neo__tear_down(root);
        neo__scene.first_dying = root->next_dying;
    }
}

void neo__flush_world(const neo__world *world) {
    for (uint32_t at = neo__scene.first_dying; at && world->dying > 0; at = neo__object_at(at)->next_dying)
        if (neo__object_at(at)->world == world->handle.index)
            neo__tear_down(neo__object_at(at));
}

/* Free lists hand memory out in the reverse of the order it was freed in, so a level would inherit the fragmentation
 * that long play left in the last. Sorting visits every record, so it pays only when a good part of them are freed. */
void neo__expect_mass_destroy(uint32_t objects) {
    enum { FITS_IN_CACHE = 512 };
    neo__scene.wants_sorted_free_lists |= objects > FITS_IN_CACHE && objects > neo__scene.objects.generations.count / 8;
}

static void recycle_worlds(void) {
    NEO__EACH_PENDING (index, neo__scene.worlds, neo__scene.worlds.free_list) {
        neo__world *world = neo__world_at(index);
        neo__members_free(world);
        neo__component_list_free(&world->schedules[NEO__UPDATE].list);
        neo__component_list_free(&world->schedules[NEO__LATE_UPDATE].list);
        neo__name_release(world->name);
        neo__name_release(world->collision_group);
    }
    neo__table_recycle_pending(&neo__scene.worlds, &neo__scene.worlds.free_list);
}

void neo__scene_collect(void) {
    neo__flush();
    neo__recycle_components();
    recycle_objects();
    if (neo__scene.wants_sorted_free_lists) {
        neo__scene.wants_sorted_free_lists = false;
        neo__sort_free_components();
        neo__scene.objects.free_list.first_free = 0;
        neo__table_sort_free(&neo__scene.objects, free_list_of);
    }
    if (neo__scene.worlds.free_list.first_pending)
        recycle_worlds();
}
