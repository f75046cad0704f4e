/* Type infos, and the memory of components. Each type has a pool, so that a pass over one type reads dense memory, and
 * a deferred free list of records. A free record keeps its block, so recycling costs one splice for each type. */
#include "scene/component/component_storage.h"

#include "scene/query/index.h"
#include "scene/world/schedule.h"

static uint32_t node_flags_for(const neo_component_type *type, uint32_t buses) {
    bool is_watched = buses & (neo__buses.listeners.object_dying | neo__buses.listeners.object_tearing_down);
    bool has_close_hooks = type->on_awake || type->on_world_detached || type->on_destroy;
    return (neo__listens(type) ? NEO__NODE_COLLISION_LISTENS : 0U) |
           (type->on_collision_stay ? NEO__NODE_COLLISION_STAYS : 0U) |
           (type->on_draw_behind || type->on_draw_front ? NEO__NODE_RENDER_HOOKS : 0U) |
           (has_close_hooks ? NEO__NODE_CLOSE_HOOKS : 0U) | (is_watched ? NEO__NODE_WATCHED : 0U);
}

neo__type_info *neo__type_info_create(const neo_component_type *type) {
    neo__type_info *info = NEO__RESERVE_MORE(neo__scene.type_infos, 1) ? neo__alloc(NEO__SIM, sizeof *info) : NULL;
    if (!info || !neo__hashmap_put(NEO__SIM, &neo__scene.type_infos_by_type, neo__key_of(type), info)) {
        neo__free(info);
        return NULL;
    }
    uint32_t buses = neo__buses_concerned_by(type);
    *info = (neo__type_info){
        .pool.heap = NEO__SIM,
        .pool.block_size = (type->size + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t),
        .number = neo__scene.type_infos.count,
        .node_flags = node_flags_for(type, buses),
        .is_scheduled = type->on_start || type->on_update || type->on_late_update,
        .buses = buses,
        .has_wake_hooks = type->on_awake || type->on_world_attached,
    };
    neo__scene.type_infos.items[neo__scene.type_infos.count++] = info;
    return info;
}

neo_component *neo__component_around(const void *address) {
    neo_component *component = NULL;
    uint32_t number;
    for (uint32_t i = 0; !component && i < neo__scene.type_infos.count; i++)
        component = neo__pool_block_around(&neo__scene.type_infos.items[i]->pool, address, &number);
    return component;
}

static void free_type_info(void *info) {
    neo__pool_clear(&((neo__type_info *)info)->pool);
    neo__free(info);
}

void neo__type_infos_shutdown(void) {
    neo__hashmap_clear(&neo__scene.type_infos_by_type, free_type_info);
    NEO__ARRAY_FREE(neo__scene.type_infos);
}

enum { SMALL_COMPONENT = 96 };

/* The quarantine's size. While a removed component's block is unused, a call that is given a pointer to it can report
 * that. So builds with assertions hold back this many bytes of each type, and at least this many blocks. */
#ifdef NDEBUG
enum { QUARANTINE_BYTES = 0, QUARANTINE_BLOCKS = 0 };
#else
enum { QUARANTINE_BYTES = 1 << 20, QUARANTINE_BLOCKS = 16 };
#endif

static NEO__NEVER_INLINE uint32_t add_record(neo__type_info *info) {
    neo_component *component = neo__pool_take(&info->pool);
    uint32_t index = component ? neo__table_add(&neo__scene.components) : 0;
    if (index)
        neo__record_at(index)->component = component;
    else if (component)
        neo__pool_give_back(&info->pool, component);
    return index;
}

/* Returns the index of a record in which only `component` is set, or 0 without memory. */
static uint32_t take_record(neo__type_info *info) {
    uint32_t index = neo__table_reuse(&neo__scene.components, &info->free_list);
    if (!index)
        return add_record(info);
    NEO__UNPOISON(neo__record_at(index)->component, info->pool.block_size);
    return index;
}

static NEO__ALWAYS_INLINE void invalidate_record(neo__type_info *info, uint32_t index) {
    if (!info->free_list.first_pending) {
        info->next_with_pending = neo__scene.types_with_pending;
        neo__scene.types_with_pending = info;
    }
    neo__table_invalidate(&neo__scene.components, index);
    neo__table_defer(&neo__scene.components, &info->free_list, index);
}

/* Fills in a new component's own fields. Most have a few words, for which calling memcpy costs more than copying. */
static void set_fields(neo_component *component, const void *initial, size_t size) {
    enum { WORD = sizeof(uint32_t) };
    if (!initial)
        memset(component, 0, size);
    else if (size > SMALL_COMPONENT || size % WORD)
        memcpy(component, initial, size);
    else
        for (size_t at = sizeof *component; at < size; at += WORD) {
            memcpy((char *)component + at, (const char *)initial + at, WORD);
            NEO__KEEP_LOOP();
        }
}

static void note_hooks(neo__node *node, uint32_t flags) {
    /* A second listener may join in the middle of a contact, and is then owed an enter. */
    if (flags & node->flags & NEO__NODE_COLLISION_LISTENS)
        node->flags = (node->flags & ~(uint32_t)NEO__NODE_COLLISION_ONE_LISTENER) | NEO__NODE_COLLISION_STAYS;
    else if (flags & NEO__NODE_COLLISION_LISTENS)
        node->flags |= NEO__NODE_COLLISION_ONE_LISTENER;
    node->flags |= flags;
}

static void link_record(neo__object *object, neo__component_record *record, uint32_t index) {
    if (object->first_component) {
        neo__component_record *first = neo__record_at(object->first_component);
        record->previous = first->previous;
        neo__record_at(first->previous)->next = index;
        first->previous = index;
    } else {
        object->first_component = record->previous = index;
    }
    record->add_number = ++object->components_added;
}

neo_component *neo__component_allocate(neo__object *object, neo__type_info *info, const neo_component_type *type,
                                       const void *initial) {
    neo__world *world = neo__world_at(object->world);
    if ((info->is_scheduled && !neo__schedule_reserve(world, type, 1)) ||
        !neo__index_add(world, object, neo__type_key(type)))
        return NULL;
    uint32_t index = take_record(info);
    if (!index)
        return NULL;
    neo__component_record *record = neo__record_at(index);
    neo_component *component = record->component;
    *record = (neo__component_record){
        .component = component, .serial = ++neo__scene.components_added, .type_number = info->number, .draw_layer = 1};
    set_fields(component, initial, type->size);
    *component = (neo_component){
        type, NEO__HANDLE(neo_object, neo__scene.objects, neo__object_index(object)), &object->node->local, true, 0,
        index};
    if (info->buses && !neo__buses_add_component(info->buses, component)) {
        invalidate_record(info, index);
        return NULL;
    }
    link_record(object, record, index);
    if (info->node_flags)
        note_hooks(object->node, info->node_flags);
    if (info->is_scheduled)
        neo__schedule_add(world, component);
    return component;
}

static NEO__ALWAYS_INLINE void invalidate_unlinked(const neo__object *object, uint32_t index, bool object_survives) {
    const neo__component_record *record = neo__record_at(index);
    neo__type_info *info = neo__type_info_of(record);
    if (info->is_scheduled)
        neo__schedule_remove(neo__world_at(object->world), record->component);
    neo__mark(record->component, NEO__COMPONENT_CLOSING | NEO__COMPONENT_REMOVED);
    NEO__TELL(info->buses, component_removed, record->component);
    if (object_survives)
        NEO__BROADCAST(component_unlinked, record->component);
    invalidate_record(info, index);
}

void neo__component_invalidate(neo_component *component) {
    NEO__ASSERT(!(component->state_ & NEO__COMPONENT_REMOVED));
    neo__object *object = neo__owner_of(component);
    const neo__component_record *record = neo__record_of(component);
    neo__record_at(record->next ? record->next : object->first_component)->previous = record->previous;
    if (object->first_component == component->record_)
        object->first_component = record->next;
    else
        neo__record_at(record->previous)->next = record->next;
    object->node->flags |= NEO__NODE_LOST_COMPONENT;
    if (neo__listens(component->type))
        neo__set_flag(&object->node->flags, NEO__NODE_COLLISION_ONE_LISTENER, false);
    invalidate_unlinked(object, component->record_, true);
}

void neo__components_invalidate(neo__object *object) {
    NEO__ASSERT(neo__is_dying(object));
    object->node->flags =
        (object->node->flags | NEO__NODE_LOST_COMPONENT) & ~(uint32_t)NEO__NODE_COLLISION_ONE_LISTENER;
    while (object->first_component) {
        uint32_t index = object->first_component;
        object->first_component = neo__record_at(index)->next;
        /* No component_unlinked: whatever the component owned went when its object began to die. */
        invalidate_unlinked(object, index, false);
    }
}

static void recycle_pending(neo__type_info *info) {
    if (NEO__IS_POISONING) {
        NEO__EACH_PENDING (index, neo__scene.components, info->free_list) {
            NEO__POISON(neo__record_at(index)->component, info->pool.block_size);
        }
    }
    neo__table_recycle_pending(&neo__scene.components, &info->free_list);
}

/* Moves the pending components into quarantine, and recycles those that have been there longest once it is full. */
static void quarantine_pending(neo__type_info *info) {
    uint32_t *links = neo__scene.components.links.items;
    neo__quarantine *queue = &info->quarantine;
    *(queue->count ? &links[queue->newest] : &queue->oldest) = info->free_list.first_pending;
    queue->newest = info->free_list.last_pending;
    NEO__EACH_PENDING (index, neo__scene.components, info->free_list) {
        /* The base stays readable, for neo__require_component. */
        NEO__POISON(neo__record_at(index)->component + 1, info->pool.block_size - sizeof(neo_component));
        queue->count++;
    }
    info->free_list.first_pending = 0;
    while (queue->count > QUARANTINE_BLOCKS && queue->count * info->pool.block_size > QUARANTINE_BYTES) {
        uint32_t oldest = queue->oldest;
        queue->oldest = links[oldest];
        queue->count--;
        neo__table_defer(&neo__scene.components, &info->free_list, oldest);
        recycle_pending(info);
    }
}

void neo__recycle_components(void) {
    for (neo__type_info *info = neo__scene.types_with_pending; info; info = info->next_with_pending)
        (QUARANTINE_BYTES > 0 ? quarantine_pending : recycle_pending)(info);
    neo__scene.types_with_pending = NULL;
}

static neo__free_list *free_list_of(const void *record) { return &neo__type_info_of(record)->free_list; }

void neo__sort_free_components(void) {
    if (QUARANTINE_BYTES > 0) /* sorting would empty the quarantine */
        return;
    for (uint32_t number = 0; number < neo__scene.type_infos.count; number++)
        neo__scene.type_infos.items[number]->free_list.first_free = 0;
    neo__table_sort_free(&neo__scene.components, free_list_of);
}
