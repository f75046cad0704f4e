#include "scene/storage.h"

#include "scene/index.h"
#include "scene/schedule.h"
#include "scene/tree.h"

static neo__map pools_by_type;
static uint32_t dead_objects;    /* linked by next_sibling */
static uint32_t dead_components; /* linked by previous */

static bool has_ticket_left(const char *caller) {
    if (neo__scene.objects.first_free == 0 && neo__scene.objects.generations.count >> NEO__TICKET_INDEX_BITS)
        return neo__fail(caller, NEO_ERROR_LIMIT, "there are %u objects already", neo__scene.objects.live);
    if ((neo__scene.objects_created + 1) >> (64 - NEO__TICKET_INDEX_BITS))
        return neo__fail(caller, NEO_ERROR_LIMIT, "one game cannot create more than 2^38 objects");
    return true;
}

static neo__object *allocate_unindexed(const neo__world *world, neo__name *name, neo_transform local) {
    neo__node *node = neo__pool_take(&neo__scene.nodes);
    uint32_t index = node ? neo__table_add(&neo__scene.objects) : 0;
    if (!index) {
        if (node)
            neo__pool_give_back(&neo__scene.nodes, node);
        return NULL;
    }
    *node = (neo__node){local, NEO__NODE_JUMPED | (world->state == NEO__WORLD_UNLOADED ? NEO__NODE_UNLOADED : 0)};
    neo__object *object = neo__object_at(index);
    object->node = node;
    object->ticket = ++neo__scene.objects_created << NEO__TICKET_INDEX_BITS | index;
    object->name = name;
    object->world = world->handle.index;
    object->layer = NEO_ALL_LAYERS;
    return object;
}

neo__object *neo__object_allocate(const char *caller, neo__world *world, neo__name *name, neo_transform local) {
    if (has_ticket_left(caller)) {
        neo__object *object = allocate_unindexed(world, name, local);
        if (object && neo__index_add_object(world, object)) {
            world->living++;
            return object;
        }
        if (object) {
            neo__pool_give_back(&neo__scene.nodes, object->node);
            neo__table_remove(&neo__scene.objects, neo__object_index(object));
        }
        neo__fail_memory(caller);
    }
    neo__name_release(name);
    return NULL;
}

void neo__object_retire(neo__object *object) {
    neo__tree_unlink(object);
    object->node->flags |= NEO__NODE_GONE;
    neo__table_retire(&neo__scene.objects, neo__object_index(object));
    object->next_sibling = dead_objects;
    dead_objects = neo__object_index(object);
}

static neo__pool *pool_for(const neo_component_type *type) {
    neo__pool *pool = neo__map_get(&pools_by_type, neo__key_of(type));
    if (pool)
        return pool;
    pool = neo__alloc_zeroed(sizeof *pool);
    if (!pool || !neo__map_put(&pools_by_type, neo__key_of(type), pool)) {
        neo__free(pool, sizeof *pool);
        return NULL;
    }
    pool->block_size = (type->size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    return pool;
}

static void give_back(neo_component *component) {
    neo__pool_give_back(neo__map_get(&pools_by_type, neo__key_of(component->type)), component);
}

static void note_hooks(neo__node *node, const neo_component_type *type) {
    if (neo__listens(type)) {
        neo__set_flag(&node->flags, NEO__NODE_ONE_LISTENER, !(node->flags & NEO__NODE_LISTENS));
        /* A second listener may join in the middle of a contact, and is then owed an enter. */
        bool hears_stays = type->on_collision_stay || node->flags & NEO__NODE_LISTENS;
        node->flags |= NEO__NODE_LISTENS | (hears_stays ? NEO__NODE_HEARS_STAYS : 0U);
    }
    if (type->on_draw_behind || type->on_draw_front)
        node->flags |= NEO__NODE_FEATURES;
}

static void link_component(neo__object *object, neo_component *component) {
    neo__component_record *record = neo__record_of(component);
    if (object->first_component) {
        neo__component_record *first = neo__record_at(object->first_component);
        record->previous = first->previous;
        neo__record_at(first->previous)->next = component->record_;
        first->previous = component->record_;
    } else {
        object->first_component = record->previous = component->record_;
    }
    record->add_number = ++object->components_added;
    note_hooks(object->node, component->type);
}

static neo_component *allocate_unlinked(const neo__object *object, const neo_component_type *type,
                                        const void *initial) {
    neo__pool *pool = pool_for(type);
    neo_component *component = pool ? neo__pool_take(pool) : NULL;
    uint32_t index = component ? neo__table_add(&neo__scene.components) : 0;
    if (!index) {
        if (component)
            neo__pool_give_back(pool, component);
        return NULL;
    }
    if (initial)
        memcpy(component, initial, type->size);
    else
        memset(component, 0, type->size);
    *component =
        (neo_component){type, neo__object_handle(neo__object_index(object)), &object->node->local, true, 0, index};
    *neo__record_at(index) = (neo__component_record){.component = component, .draw_layer = 1};
    return component;
}

neo_component *neo__component_allocate(neo__object *object, const neo_component_type *type, const void *initial) {
    neo__world *world = neo__world_at(object->world);
    if (!neo__schedule_reserve(world, type, 1) || !neo__index_add_type(world, object, type))
        return NULL;
    neo_component *component = allocate_unlinked(object, type, initial);
    if (!component)
        return NULL;
    if (!neo__scene.observer.component_added(component)) {
        uint32_t index = component->record_;
        give_back(component);
        neo__table_remove(&neo__scene.components, index);
        return NULL;
    }
    link_component(object, component);
    neo__schedule_add(world, component);
    return component;
}

void neo__component_unlink(neo_component *component) {
    neo__object *object = neo__owner_of(component);
    const neo__component_record *record = neo__record_of(component);
    neo__record_at(record->next ? record->next : object->first_component)->previous = record->previous;
    if (object->first_component == component->record_)
        object->first_component = record->next;
    else
        neo__record_at(record->previous)->next = record->next;
    object->node->flags |= NEO__NODE_LOST_ONE;
    if (neo__listens(component->type))
        neo__set_flag(&object->node->flags, NEO__NODE_ONE_LISTENER, false);
    neo__schedule_remove(neo__world_at(object->world), component);
}

void neo__component_retire(neo_component *component) {
    neo__mark(component, NEO__COMPONENT_CLOSING | NEO__COMPONENT_REMOVED);
    neo__scene.observer.component_removed(component);
    neo__table_retire(&neo__scene.components, component->record_);
    neo__record_of(component)->previous = dead_components;
    dead_components = component->record_;
}

static void free_tags(neo__tags *tags) {
    for (uint32_t i = 0; i < tags->count; i++)
        neo__name_release(tags->names[i]);
    neo__free(tags, sizeof *tags + tags->capacity * sizeof(neo__name *));
}

void neo__bury_dead(void) {
    while (dead_components) {
        uint32_t index = dead_components;
        const neo__component_record *record = neo__record_at(index);
        dead_components = record->previous;
        give_back(record->component);
        neo__table_recycle(&neo__scene.components, index);
    }
    while (dead_objects) {
        uint32_t index = dead_objects;
        const neo__object *object = neo__object_at(index);
        dead_objects = object->next_sibling;
        neo__name_release(object->name);
        neo__name_release(object->id);
        if (object->tags)
            free_tags(object->tags);
        neo__pool_give_back(&neo__scene.nodes, object->node);
        neo__table_recycle(&neo__scene.objects, index);
    }
}

static void free_pool(void *pool) {
    neo__pool_clear(pool);
    neo__free(pool, sizeof(neo__pool));
}

void neo__storage_shutdown(void) {
    neo__map_clear(&pools_by_type, free_pool);
    neo__pool_clear(&neo__scene.nodes);
    neo__table_clear(&neo__scene.components);
    neo__table_clear(&neo__scene.objects);
    neo__scene.objects_created = 0;
}
