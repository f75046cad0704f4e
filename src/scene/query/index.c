#include "scene/query/index.h"

#include "base/compiler.h"

enum { SPARE_INDEXES = 64, PREFETCH_DISTANCE = 8 };

bool neo__object_matches(const neo__object *object, uint64_t key) {
    switch (key & 3) {
    case NEO__KEY_NAME: return object->name && neo__name_key(object->name, NEO__KEY_NAME) == key;
    case NEO__KEY_TAG:
        for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
            if (neo__name_key(object->tags->names[i], NEO__KEY_TAG) == key)
                return true;
        return false;
    case NEO__KEY_TYPE:
        NEO__EACH_COMPONENT (component, object) {
            if (neo__type_key(component->type) == key && neo__is_findable(component))
                return true;
        }
        return false;
    default: return true;
    }
}

static neo__object *resolve_key(const neo__world *world, const neo__index *index, uint64_t object_key) {
    uint32_t slot = neo__object_key_index(object_key);
    if (!(neo__scene.objects.generations.items[slot] & 1))
        return NULL;
    neo__object *object = neo__object_at(slot);
    bool valid = object->object_key == object_key && object->world == world->handle.index && !neo__is_dying(object) &&
                 (index == &world->everything || neo__object_matches(object, index->key));
    return valid ? object : NULL;
}

static bool object_key_precedes(const void *a, const void *b) { return *(const uint64_t *)a < *(const uint64_t *)b; }

static void sort_object_keys(neo__index *index) {
    if (index->sorted == index->object_keys.count)
        return;
    neo__sort_tail(index->object_keys.items + index->start, sizeof(uint64_t), index->sorted - index->start,
                   index->object_keys.count - index->start, object_key_precedes);
    index->sorted = index->object_keys.count;
}

static void compact(const neo__world *world, neo__index *index) {
    sort_object_keys(index);
    uint64_t *object_keys = index->object_keys.items;
    uint32_t kept = 0;
    for (uint32_t i = index->start; i < index->object_keys.count; i++)
        if ((kept == 0 || object_keys[kept - 1] != object_keys[i]) && resolve_key(world, index, object_keys[i]))
            object_keys[kept++] = object_keys[i];
    index->object_keys.count = index->sorted = kept;
    index->start = index->skipped = 0;
}

static void skip_stale_start(const neo__world *world, neo__index *index) {
    sort_object_keys(index);
    while (index->start < index->object_keys.count &&
           !resolve_key(world, index, index->object_keys.items[index->start]))
        index->start++;
}

static void free_index(void *value) {
    neo__index *index = value;
    neo__name_release(index->name);
    NEO__ARRAY_FREE(index->object_keys);
    neo__free(index);
}

static bool free_if_empty(void *value, void *world) {
    neo__index *index = value;
    skip_stale_start(world, index);
    if (index->start < index->object_keys.count)
        return false;
    free_index(index);
    return true;
}

static neo__index *create_index(neo__world *world, uint64_t key, neo__name *name) {
    /* Names come and go, so before the table grows, the indexes that have emptied make room in it. */
    if (world->indexes.count >= SPARE_INDEXES && world->indexes.count >= world->sweep_indexes_at) {
        neo__hashmap_remove_if(&world->indexes, free_if_empty, world);
        bool made_room = world->indexes.count < world->indexes.capacity / 4;
        world->sweep_indexes_at = made_room ? world->indexes.capacity / 2 : world->indexes.capacity;
    }
    neo__index *index = neo__alloc_zeroed(NEO__SIM, sizeof *index);
    if (!index || !neo__hashmap_put(NEO__SIM, &world->indexes, key, index)) {
        neo__free(index);
        return NULL;
    }
    index->key = key;
    index->name = neo__name_retain(name);
    return index;
}

static bool make_room(const neo__world *world, neo__index *index) {
    if (index->object_keys.count < index->object_keys.capacity)
        return true;
    bool has_few_stale = index == &world->everything && index->object_keys.count <= world->living + world->living / 8;
    if (!has_few_stale)
        compact(world, index);
    return NEO__RESERVE_MORE(index->object_keys, 1 + index->object_keys.count / 8);
}

bool neo__index_make_room(neo__world *world) { return make_room(world, &world->everything); }

static bool add_object_key(const neo__world *world, neo__index *index, uint64_t object_key) {
    if (!make_room(world, index))
        return false;
    neo__u64_array *object_keys = &index->object_keys;
    bool in_order = object_keys->count == index->start || object_keys->items[object_keys->count - 1] <= object_key;
    if (in_order && index->sorted == object_keys->count)
        index->sorted++;
    object_keys->items[object_keys->count++] = object_key;
    return true;
}

bool neo__index_insert(neo__world *world, uint64_t key, neo__name *name, uint64_t object_key) {
    neo__index *index = neo__hashmap_get(&world->indexes, key);
    if (!index)
        index = create_index(world, key, name);
    return index && add_object_key(world, index, object_key);
}

static bool index_by_name(neo__world *world, const neo__object *object, neo__name *name, int kind) {
    return !name || neo__index_insert(world, neo__name_key(name, kind), name, object->object_key);
}

static bool index_object(neo__world *world, const neo__object *object) {
    if (!index_by_name(world, object, object->name, NEO__KEY_NAME))
        return false;
    for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
        if (!index_by_name(world, object, object->tags->names[i], NEO__KEY_TAG))
            return false;
    NEO__EACH_COMPONENT (component, object) {
        if (!neo__index_insert(world, neo__type_key(component->type), NULL, object->object_key))
            return false;
    }
    return true;
}

bool neo__index_add_object(neo__world *world, const neo__object *object) {
    if (object->object_key > world->newest_object_key)
        world->newest_object_key = object->object_key;
    return add_object_key(world, &world->everything, object->object_key) &&
           (object->object_key > world->indexed_up_to || index_object(world, object));
}

static uint32_t first_above(const neo__index *index, uint64_t after, uint32_t hint) {
    const uint64_t *object_keys = index->object_keys.items;
    uint32_t low = index->start;
    uint32_t high = index->object_keys.count;
    if (low == high || object_keys[low] > after)
        return low;
    if (hint > low && hint < high && object_keys[hint - 1] <= after && object_keys[hint] > after)
        return hint;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (object_keys[middle] > after)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static neo__object *next_in(const neo__world *world, neo__index *index, uint64_t after, uint32_t *hint) {
    if (index->skipped > index->object_keys.count)
        compact(world, index);
    skip_stale_start(world, index);
    for (uint32_t at = first_above(index, after, *hint); at < index->object_keys.count; at++) {
        if (at + PREFETCH_DISTANCE < index->object_keys.count)
            NEO__PREFETCH(neo__object_at(neo__object_key_index(index->object_keys.items[at + PREFETCH_DISTANCE])));
        neo__object *object = resolve_key(world, index, index->object_keys.items[at]);
        if (object) {
            *hint = at + 1;
            return object;
        }
        index->skipped++;
    }
    return NULL;
}

/* False without memory. */
static bool index_new_objects(neo__world *world) {
    uint32_t hint = 0;
    while (world->indexed_up_to < world->newest_object_key) {
        const neo__object *object = next_in(world, &world->everything, world->indexed_up_to, &hint);
        if (object && !index_object(world, object))
            return false;
        world->indexed_up_to = object ? object->object_key : world->newest_object_key;
    }
    return true;
}

neo__object *neo__index_next(neo__world *world, uint64_t key, uint64_t after, uint32_t *hint) {
    if (key != NEO__KEY_ALL && index_new_objects(world)) {
        neo__index *index = neo__hashmap_get(&world->indexes, key);
        return index ? next_in(world, index, after, hint) : NULL;
    }
    /* Without memory for the indexes, a query looks at every object, and so never fails. */
    neo__object *object = next_in(world, &world->everything, after, hint);
    while (object && !neo__object_matches(object, key))
        object = next_in(world, &world->everything, object->object_key, hint);
    return object;
}

uint32_t neo__index_size(neo__world *world, uint64_t key) {
    const neo__index *index = index_new_objects(world) ? neo__hashmap_get(&world->indexes, key) : &world->everything;
    return index ? index->object_keys.count - index->start : 0;
}

void neo__indexes_free(neo__world *world) {
    neo__hashmap_clear(&world->indexes, free_index);
    NEO__ARRAY_FREE(world->everything.object_keys);
    world->everything = (neo__index){0};
    world->sweep_indexes_at = 0;
}
