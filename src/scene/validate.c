/* The scene's validator, which builds with assertions run between ticks. No call is under way then, so nothing is
 * dying. It allocates nothing, and is linear but for a binary search in each index that an object belongs in. */
#include "scene/component/component_storage.h"
#include "scene/hierarchy/hierarchy.h"
#include "scene/query/index.h"
#include "scene/world/schedule.h"

/* Every unused slot is on exactly one free list, or in quarantine. */
static void validate_tables(void) {
    const neo__table *components = &neo__scene.components;
    uint32_t listed = 0;
    for (uint32_t number = 0; number < neo__scene.type_infos.count; number++) {
        const neo__type_info *info = neo__scene.type_infos.items[number];
        const neo__free_list quarantined = {.first_free = info->quarantine.count ? info->quarantine.oldest : 0};
        NEO__ASSERT(info->number == number);
        listed += neo__table_validate_list(components, &info->free_list);
        listed += neo__table_validate_list(components, &quarantined);
    }
    NEO__ASSERT(neo__table_validate(components) == listed);
    NEO__ASSERT(neo__table_validate(&neo__scene.objects) == 0 && neo__table_validate(&neo__scene.worlds) == 0);
}

static void validate_children(const neo__object *parent) {
    uint32_t count = 0;
    uint32_t previous = 0;
    for (uint32_t at = parent->first_child; at; previous = at, at = neo__object_at(at)->next_sibling) {
        const neo__object *child = neo__object_at(at);
        NEO__ASSERT(neo__table_is_used(&neo__scene.objects, at) && count < parent->living_children);
        NEO__ASSERT(child->parent == neo__object_index(parent) && child->world == parent->world);
        NEO__ASSERT(!previous || child->previous_sibling == previous);
        count++;
    }
    NEO__ASSERT(count == parent->living_children);
    NEO__ASSERT(!count || neo__object_at(parent->first_child)->previous_sibling == previous);
}

static void validate_flags(const neo__object *object) {
    uint32_t flags = object->node->flags;
    uint32_t inherited = flags >> NEO__OWN_SHIFT | (object->parent ? neo__object_at(object->parent)->node->flags : 0);
    bool is_unloaded = neo__world_at(object->world)->state == NEO__WORLD_UNLOADED;
    NEO__ASSERT(!(flags & NEO__NODE_DYING) && !((flags ^ inherited) & NEO__NODE_INHERITED));
    NEO__ASSERT(neo__object_has(object, NEO__NODE_CHILD) == (object->parent != 0));
    NEO__ASSERT(neo__object_has(object, NEO__NODE_MASKED) == (object->layer != NEO_ALL_LAYERS));
    NEO__ASSERT(neo__object_has(object, NEO__NODE_UNLOADED) == is_unloaded);
}

/* Asserts that an object which its world has indexed is listed under a key. An unsorted index cannot be searched. */
static void validate_listed(const neo__object *object, uint64_t key) {
    if (object->world >= neo__scene.index_sets.count)
        return;
    const neo__index_set *set = &neo__scene.index_sets.items[object->world];
    if (object->object_key > set->indexed_up_to)
        return;
    const neo__index *index = neo__hashmap_get(&set->by_key, key);
    NEO__ASSERT(index && index->start < index->object_keys.count);
    const uint64_t *keys = index->object_keys.items + index->start;
    uint32_t count = index->sorted - index->start;
    uint32_t at = neo__lower_bound(keys, count, object->object_key);
    NEO__ASSERT(index->sorted < index->object_keys.count || (at < count && keys[at] == object->object_key));
}

/* Returns how many components the object has. */
static uint32_t validate_components(const neo__object *object) {
    uint32_t count = 0;
    const neo_component *previous = NULL;
    NEO__EACH_COMPONENT (component, object) {
        const neo__component_record *record = neo__record_of(component);
        NEO__ASSERT(neo__table_is_used(&neo__scene.components, component->record_) && record->component == component);
        NEO__ASSERT(neo__owner_of(component) == object && neo__node_of(component) == object->node);
        NEO__ASSERT(neo__type_info_of(record) == neo__find_type_info(component->type));
        NEO__ASSERT(!(component->state_ & (NEO__COMPONENT_CLOSING | NEO__COMPONENT_UNCOPIED)));
        NEO__ASSERT(!previous || (record->previous == previous->record_ &&
                                  record->add_number > neo__record_of(previous)->add_number));
        NEO__ASSERT(!component->type->on_update || record->list_index[NEO__UPDATE]);
        NEO__ASSERT(!component->type->on_late_update || record->list_index[NEO__LATE_UPDATE]);
        validate_listed(object, neo__type_key(component->type));
        previous = component;
        count++;
    }
    NEO__ASSERT(!previous || neo__record_at(object->first_component)->previous == previous->record_);
    return count;
}

static void validate_objects(void) {
    uint32_t components = 0;
    uint32_t children = 0;
    uint32_t ids = 0;
    NEO__EACH_SLOT (index, neo__scene.objects) {
        const neo__object *object = neo__object_at(index);
        NEO__ASSERT(neo__object_index(object) == index && neo__table_is_used(&neo__scene.worlds, object->world));
        NEO__ASSERT(!object->id || neo__hashmap_get(&neo__scene.objects_by_id, object->id->id) == object);
        validate_children(object);
        validate_flags(object);
        if (object->name)
            validate_listed(object, neo__name_key(object->name, NEO__KEY_NAME));
        for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
            validate_listed(object, neo__name_key(object->tags->names[i], NEO__KEY_TAG));
        components += validate_components(object);
        children += object->parent != 0;
        ids += object->id != NULL;
    }
    NEO__ASSERT(components == neo__scene.components.live && children == neo__scene.child_objects);
    NEO__ASSERT(ids == neo__scene.objects_by_id.count);
}

/* Every object can be reached from a root, so the tree has no cycle. */
static void validate_tree(void) {
    uint32_t reached = 0;
    NEO__EACH_SLOT (index, neo__scene.objects) {
        neo__object *root = neo__object_at(index);
        if (root->parent)
            continue;
        NEO__EACH_IN_SUBTREE (object, root) {
            reached++;
        }
    }
    NEO__ASSERT(reached == neo__scene.objects.live);
    for (uint32_t i = 0; i < neo__scene.child_cursors.count; i++) {
        const neo__child_cursor *cursor = &neo__scene.child_cursors.items[i];
        uint32_t at = cursor->parent->first_child;
        for (uint32_t position = 0; at && position < cursor->position; position++)
            at = neo__object_at(at)->next_sibling;
        NEO__ASSERT(at == neo__object_index(cursor->child));
    }
}

static void validate_schedule(const neo__world *world, const neo__schedule *schedule) {
    const neo__component_list *list = &schedule->list;
    const neo_component *previous = NULL;
    uint32_t holes = 0;
    for (uint32_t i = 0; i < list->entries.count; i++) {
        const neo_component *component = list->entries.items[i];
        holes += !component;
        if (!component)
            continue;
        NEO__ASSERT(neo__record_of(component)->list_index[list->kind] == i + 1);
        NEO__ASSERT(neo__owner_of(component)->world == world->handle.index);
        if (component->state_ & NEO__COMPONENT_DISPLACED << list->kind)
            continue;
        NEO__ASSERT(!previous || neo__updates_before(previous, component));
        previous = component;
    }
    NEO__ASSERT(holes == list->holes && schedule->due == 0);
}

static void validate_order(const uint64_t *keys, uint32_t start, uint32_t end) {
    for (uint32_t i = start + 1; i < end; i++)
        NEO__ASSERT(keys[i - 1] <= keys[i]);
}

static void validate_members(const neo__world *world) {
    const neo__u64_array *members = &world->members;
    NEO__ASSERT(world->sorted_members <= members->count);
    validate_order(members->items, 0, world->sorted_members);
    uint32_t found = 0;
    for (uint32_t i = 0; i < members->count; i++)
        found += (i == 0 || members->items[i - 1] != members->items[i]) && neo__find_member(world, members->items[i]);
    /* The unsorted part may repeat a key. */
    NEO__ASSERT(world->sorted_members == members->count ? found == world->living : found >= world->living);
}

static void validate_index(const neo__index *index) {
    NEO__ASSERT(index->start <= index->sorted && index->sorted <= index->object_keys.count);
    validate_order(index->object_keys.items, index->start, index->sorted);
}

static void validate_index_set(const neo__world *world, const neo__index_set *set) {
    NEO__ASSERT(set->members_copied <= world->members.count);
    NEO__ASSERT(set->indexed_up_to <= set->newest_key && set->indexed_up_to <= neo__scene.newest_indexed_key);
    validate_index(&set->all);
    for (uint32_t i = 0; i < set->by_key.capacity; i++)
        if (set->by_key.entries[i].key)
            validate_index(set->by_key.entries[i].value);
}

static void validate_worlds(void) {
    uint32_t living = 0;
    uint32_t loaded = 0;
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        const neo__world *world = neo__world_at(index);
        NEO__ASSERT(neo__hashmap_get(&neo__scene.worlds_by_name, world->name->id) == world);
        NEO__ASSERT(world->dying == 0 && world->state != NEO__WORLD_LEAVING && !world->destroyed);
        validate_schedule(world, &world->schedules[NEO__UPDATE]);
        validate_schedule(world, &world->schedules[NEO__LATE_UPDATE]);
        validate_members(world);
        if (index < neo__scene.index_sets.count)
            validate_index_set(world, &neo__scene.index_sets.items[index]);
        living += world->living;
        loaded += world->state == NEO__WORLD_LOADED;
    }
    NEO__ASSERT(living == neo__scene.objects.live && loaded == neo__scene.loaded.count);
    for (uint32_t i = 1; i < loaded; i++)
        NEO__ASSERT(neo__scene.loaded.items[i - 1]->load_number < neo__scene.loaded.items[i]->load_number);
}

void neo__scene_validate(void) {
    NEO__ASSERT(neo__status.depth == 0 && !neo__scene.first_dying);
    validate_tables();
    validate_objects();
    validate_tree();
    validate_worlds();
}
