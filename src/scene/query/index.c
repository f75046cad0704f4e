/* A world's list of members, and the query indexes that are built from it; index.h says how they work. */
#include "scene/query/index.h"

#include "base/compiler.h"

enum { MIN_INDEXES_TO_PRUNE = 64, PREFETCH_DISTANCE = 8 };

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

neo__object *neo__find_member(const neo__world *world, uint64_t object_key) {
    uint32_t slot = neo__object_key_index(object_key);
    if (!neo__table_is_used(&neo__scene.objects, slot))
        return NULL;
    neo__object *object = neo__object_at(slot);
    bool is_member = object->object_key == object_key && object->world == world->handle.index;
    return is_member && !neo__is_dying(object) ? object : NULL;
}

static neo__object *resolve_match(const neo__world *world, uint64_t key, uint64_t object_key) {
    neo__object *object = neo__find_member(world, object_key);
    return object && (key == NEO__KEY_ALL || neo__object_matches(object, key)) ? object : NULL;
}

static bool object_key_precedes(const void *a, const void *b) { return *(const uint64_t *)a < *(const uint64_t *)b; }

/* Moves the sorted keys from `start` on to the front, without stale ones and repeats. Returns how many are left. */
static uint32_t drop_stale(const neo__world *world, uint64_t key, uint64_t *keys, uint32_t start, uint32_t count) {
    uint32_t kept = 0;
    for (uint32_t i = start; i < count; i++)
        if ((kept == 0 || keys[kept - 1] != keys[i]) && resolve_match(world, key, keys[i]))
            keys[kept++] = keys[i];
    return kept;
}

/* ---- One index ---- */

static void sort_index(neo__index *index) {
    if (index->sorted == index->object_keys.count)
        return;
    neo__sort_tail(index->object_keys.items + index->start, sizeof(uint64_t), index->sorted - index->start,
                   index->object_keys.count - index->start, object_key_precedes);
    index->sorted = index->object_keys.count;
}

static void compact(const neo__world *world, neo__index *index) {
    sort_index(index);
    index->object_keys.count = index->sorted =
        drop_stale(world, index->key, index->object_keys.items, index->start, index->object_keys.count);
    index->start = index->skipped = 0;
}

static void skip_stale_start(const neo__world *world, neo__index *index) {
    sort_index(index);
    while (index->start < index->object_keys.count &&
           !resolve_match(world, index->key, index->object_keys.items[index->start]))
        index->start++;
}

static void append(neo__index *index, uint64_t object_key) {
    neo__u64_scratch *keys = &index->object_keys;
    NEO__ASSERT(keys->count < keys->capacity);
    bool in_order = keys->count == index->start || keys->items[keys->count - 1] <= object_key;
    if (in_order && index->sorted == keys->count)
        index->sorted++;
    keys->items[keys->count++] = object_key;
}

static uint32_t first_above(const neo__index *index, uint64_t after, uint32_t hint) {
    const uint64_t *keys = index->object_keys.items;
    uint32_t start = index->start;
    uint32_t count = index->object_keys.count;
    if (start == count || keys[start] > after)
        return start;
    if (hint > start && hint < count && keys[hint - 1] <= after && keys[hint] > after)
        return hint;
    return start + neo__lower_bound(keys + start, count - start, after + 1);
}

static neo__object *next_in(const neo__world *world, neo__index *index, uint64_t after, uint32_t *hint) {
    if (index->skipped > index->object_keys.count)
        compact(world, index);
    skip_stale_start(world, index);
    for (uint32_t at = first_above(index, after, *hint); at < index->object_keys.count; at++) {
        if (at + PREFETCH_DISTANCE < index->object_keys.count)
            NEO__PREFETCH(neo__object_at(neo__object_key_index(index->object_keys.items[at + PREFETCH_DISTANCE])));
        neo__object *object = resolve_match(world, index->key, index->object_keys.items[at]);
        if (object) {
            *hint = at + 1;
            return object;
        }
        index->skipped++;
    }
    return NULL;
}

static void free_index(void *value) {
    neo__index *index = value;
    NEO__ARRAY_FREE(index->object_keys);
    neo__free(index);
}

/* ---- A world's indexes ---- */

/* Returns a world's indexes, or NULL if no query has made room for them. */
static neo__index_set *find_set(const neo__world *world) {
    return world->handle.index < neo__scene.index_sets.count ? &neo__scene.index_sets.items[world->handle.index] : NULL;
}

static void clear_set(neo__index_set *set) {
    neo__hashmap_clear(&set->by_key, free_index);
    NEO__ARRAY_FREE(set->all.object_keys);
    *set = (neo__index_set){0};
}

void neo__indexes_drop(void) {
    for (uint32_t i = 0; i < neo__scene.index_sets.count; i++)
        clear_set(&neo__scene.index_sets.items[i]);
    NEO__ARRAY_FREE(neo__scene.index_sets);
    neo__scene.newest_indexed_key = 0;
}

static bool free_if_empty(void *value, void *world) {
    neo__index *index = value;
    skip_stale_start(world, index);
    if (index->start < index->object_keys.count)
        return false;
    free_index(index);
    return true;
}

static neo__index *create_index(const neo__world *world, neo__index_set *set, uint64_t key) {
    /* Names come and go, so before the hash table grows, the indexes that have emptied make room in it. */
    if (set->by_key.count >= MIN_INDEXES_TO_PRUNE && set->by_key.count >= set->prune_at) {
        neo__hashmap_remove_if(&set->by_key, free_if_empty, neo__world_at(world->handle.index));
        bool made_room = set->by_key.count < set->by_key.capacity / 4;
        set->prune_at = made_room ? set->by_key.capacity / 2 : set->by_key.capacity;
    }
    neo__index *index = neo__alloc_zeroed(NEO__SCRATCH, sizeof *index);
    if (!index || !neo__hashmap_put(NEO__SCRATCH, &set->by_key, key, index)) {
        neo__free(index);
        return NULL;
    }
    index->key = key;
    return index;
}

static bool insert(const neo__world *world, neo__index_set *set, uint64_t key, uint64_t object_key) {
    neo__index *index = neo__hashmap_get(&set->by_key, key);
    if (!index)
        index = create_index(world, set, key);
    if (!index)
        return false;
    if (index->object_keys.count == index->object_keys.capacity) {
        compact(world, index);
        if (!NEO__RESERVE_MORE(index->object_keys, 1 + index->object_keys.count / 8))
            return false;
    }
    append(index, object_key);
    return true;
}

bool neo__index_insert(const neo__world *world, const neo__object *object, uint64_t key) {
    neo__index_set *set = find_set(world);
    return !set || object->object_key > set->indexed_up_to || insert(world, set, key, object->object_key);
}

/* Lists an object under its name, its tags and its components' types. */
static bool index_object(const neo__world *world, neo__index_set *set, const neo__object *object) {
    if (object->name && !insert(world, set, neo__name_key(object->name, NEO__KEY_NAME), object->object_key))
        return false;
    for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
        if (!insert(world, set, neo__name_key(object->tags->names[i], NEO__KEY_TAG), object->object_key))
            return false;
    NEO__EACH_COMPONENT (component, object) {
        if (!insert(world, set, neo__type_key(component->type), object->object_key))
            return false;
    }
    return true;
}

static NEO__NEVER_INLINE neo__index_set *copy_new_members(const neo__world *world) {
    if (!NEO__RESERVE(neo__scene.index_sets, world->handle.index + 1))
        return NULL;
    while (neo__scene.index_sets.count <= world->handle.index)
        neo__scene.index_sets.items[neo__scene.index_sets.count++] = (neo__index_set){0};
    neo__index_set *set = &neo__scene.index_sets.items[world->handle.index];
    NEO__ASSERT(set && set->members_copied <= world->members.count);
    if (!NEO__RESERVE_MORE(set->all.object_keys, world->members.count - set->members_copied))
        return NULL;
    set->all.key = NEO__KEY_ALL;
    while (set->members_copied < world->members.count) {
        uint64_t object_key = world->members.items[set->members_copied++];
        append(&set->all, object_key);
        if (object_key > set->newest_key)
            set->newest_key = object_key;
    }
    return set;
}

/* Returns a world's indexes, with `all` up to date. NULL without memory. */
static neo__index_set *open_set(const neo__world *world) {
    neo__index_set *set = find_set(world);
    return set && set->members_copied == world->members.count ? set : copy_new_members(world);
}

static NEO__NEVER_INLINE bool index_new_objects(const neo__world *world, neo__index_set *set) {
    if (set->newest_key > neo__scene.newest_indexed_key)
        neo__scene.newest_indexed_key = set->newest_key;
    uint32_t hint = 0;
    while (set->indexed_up_to < set->newest_key) {
        const neo__object *object = next_in(world, &set->all, set->indexed_up_to, &hint);
        if (object && !index_object(world, set, object))
            return false;
        set->indexed_up_to = object ? object->object_key : set->newest_key;
    }
    return true;
}

/* Brings the indexes by name, tag and type up to date. False without memory. */
static bool catch_up(const neo__world *world, neo__index_set *set) {
    return set->indexed_up_to == set->newest_key || index_new_objects(world, set);
}

/* Searches the members themselves, so that a query never fails for want of memory. */
static NEO__COLD neo__object *scan_members(const neo__world *world, uint64_t key, uint64_t after) {
    const uint64_t *keys = world->members.items;
    neo__object *best = NULL;
    for (uint32_t i = neo__lower_bound(keys, world->sorted_members, after + 1); !best && i < world->sorted_members; i++)
        best = resolve_match(world, key, keys[i]);
    for (uint32_t i = world->sorted_members; i < world->members.count; i++)
        if (keys[i] > after && (!best || keys[i] < best->object_key) && resolve_match(world, key, keys[i]))
            best = neo__find_member(world, keys[i]);
    return best;
}

neo__object *neo__index_next(const neo__world *world, uint64_t key, uint64_t after, uint32_t *hint) {
    neo__index_set *set = open_set(world);
    if (!set || (key != NEO__KEY_ALL && !catch_up(world, set)))
        return scan_members(world, key, after);
    neo__index *index = key == NEO__KEY_ALL ? &set->all : neo__hashmap_get(&set->by_key, key);
    return index ? next_in(world, index, after, hint) : NULL;
}

uint32_t neo__index_size(const neo__world *world, uint64_t key) {
    neo__index_set *set = open_set(world);
    if (!set || !catch_up(world, set))
        return world->members.count;
    const neo__index *index = neo__hashmap_get(&set->by_key, key);
    return index ? index->object_keys.count - index->start : 0;
}

/* ---- A world's members ---- */

/* Has the next query copy the members afresh, after they have been rearranged. That costs no more than rearranging. */
static void forget_copy(const neo__world *world) {
    neo__index_set *set = find_set(world);
    if (set)
        set->members_copied = set->all.object_keys.count = set->all.start = set->all.sorted = set->all.skipped = 0;
}

static void sort_members(neo__world *world) {
    if (world->sorted_members == world->members.count)
        return;
    neo__sort_tail(world->members.items, sizeof(uint64_t), world->sorted_members, world->members.count,
                   object_key_precedes);
    world->sorted_members = world->members.count;
    forget_copy(world);
}

bool neo__members_make_room(neo__world *world) {
    if (world->members.count > world->living + world->living / 8) {
        sort_members(world);
        world->members.count = world->sorted_members =
            drop_stale(world, NEO__KEY_ALL, world->members.items, 0, world->members.count);
        forget_copy(world);
    }
    return NEO__RESERVE_MORE(world->members, 1 + world->members.count / 8);
}

bool neo__members_add_moved(neo__world *world, const neo__object *object) {
    if (!neo__members_reserve(world))
        return false;
    neo__u64_array *keys = &world->members;
    if (world->sorted_members == keys->count &&
        (keys->count == 0 || keys->items[keys->count - 1] <= object->object_key))
        world->sorted_members++;
    keys->items[keys->count++] = object->object_key;
    neo__index_set *set = find_set(world);
    return !set || object->object_key > set->indexed_up_to || index_object(world, set, object);
}

neo__object *neo__members_next(neo__world *world, uint32_t *position) {
    NEO__ASSERT(!neo__status.drawing);
    sort_members(world);
    neo__object *object = NULL;
    while (!object && *position < world->members.count)
        object = neo__find_member(world, world->members.items[(*position)++]);
    return object;
}

void neo__members_free(neo__world *world) {
    NEO__ASSERT(world->living == 0);
    NEO__ARRAY_FREE(world->members);
    world->sorted_members = 0;
    neo__index_set *set = find_set(world);
    if (set)
        clear_set(set);
}
