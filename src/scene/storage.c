/* A spare record keeps its node, and the dead are linked as the free are. So burying them is one splice, with no visit
 * to any but those that have something to release. */
#include "scene/storage.h"

#include "scene/index.h"
#include "scene/kinds.h"
#include "scene/tree.h"

static neo__spares spares;    /* linked by next_sibling */
static uint32_t dead_holders; /* likewise: the dead that still hold names */

static bool has_ticket_left(const char *caller) {
    if (neo__scene.objects.generations.count >> NEO__TICKET_INDEX_BITS && !spares.first_free)
        return neo__fail(caller, NEO_ERROR_LIMIT, "there are %u objects already", neo__scene.objects.live);
    if ((neo__scene.objects_created + 1) >> (64 - NEO__TICKET_INDEX_BITS))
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
    bool has_room = has_ticket_left(caller) && (neo__index_reserve_newcomer(world) || neo__fail_memory(caller));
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
    node->flags =
        NEO__NODE_JUMPED | NEO__NODE_RELOCATED | (world->state == NEO__WORLD_UNLOADED ? NEO__NODE_UNLOADED : 0);
    /* Copied from a constant, since compilers clear a record of this size with a slow string instruction. */
    static const neo__object blank = {.layer = NEO_ALL_LAYERS};
    *object = blank;
    object->node = node;
    object->ticket = ++neo__scene.objects_created << NEO__TICKET_INDEX_BITS | index;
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

void neo__object_retire(neo__object *object) {
    if (object->parent)
        neo__tree_unlink(object);
    object->node->flags |= NEO__NODE_GONE;
    neo__table_retire(&neo__scene.objects, neo__object_index(object));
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
    neo__free(object->tags, sizeof *object->tags + object->tags->capacity * sizeof(neo__name *));
}

static void poison_until(uint32_t end) {
    for (uint32_t index = NEO__IS_POISONING ? spares.first_dead : end; index != end;) {
        const neo__object *object = neo__object_at(index);
        index = object->next_sibling;
        NEO__POISON(object->node, sizeof *object->node);
        NEO__POISON(object, sizeof *object);
    }
}

void neo__bury_objects(void) {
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
    spares = (neo__spares){.first_free = spares.first_dead};
}

void neo__sort_spare_objects(void) {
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
    neo__kinds_shutdown();
    neo__pool_clear(&neo__scene.nodes);
    neo__table_clear(&neo__scene.components);
    neo__table_clear(&neo__scene.objects);
    neo__scene.objects_created = 0;
    spares = (neo__spares){0};
}
