/* Reading every unindexed collider in every query would make a loop that asks whether a spot is free, and then spawns
 * there, quadratic. So only the latest few are *loose*, and read each time. A query *files* the older ones in a spatial
 * hash, and one comes loose again if the game places it or asks for its transform.
 *
 * All of it is a cache. It is dropped as each tick begins, and a draw files nothing, so no tick can tell that it is
 * there. */
#include "collision/queries/unindexed.h"

#include "scene/hierarchy/hierarchy.h"

#include <string.h>

enum { KEPT_LOOSE = 16 };
enum { IS_LOOSE = 1, IS_FILED = 2 }; /* one that is both is in the hash at its old place */

static neo__unindexed *const cache = &neo__collision.unindexed;

void neo__unindexed_drop(void) {
    cache->is_current = false;
    neo__scene.on_transform_lent = NULL;
}

static void loosen(uint32_t id) {
    if (cache->states.items[id] & IS_LOOSE)
        return;
    cache->states.items[id] |= IS_LOOSE;
    if (!NEO__PUSH(cache->loose, id))
        neo__unindexed_drop();
}

static void loosen_colliders(const neo__object *object, bool only_if_filed) {
    NEO__EACH_COMPONENT (component, object) {
        const uint32_t id =
            component->type == NEO_TYPE(neo_collider) ? ((neo_collider *)component)->proxy_ : UINT32_MAX;
        if (cache->is_current && id < cache->listed && (!only_if_filed || cache->states.items[id] & IS_FILED))
            loosen(id);
    }
}

void neo__unindexed_add(const neo__object *object) {
    if (cache->is_current)
        loosen_colliders(object, false);
}

static void note_lent(const neo__object *root) {
    if (neo__status.drawing)
        return;
    NEO__EACH_IN_SUBTREE (object, (neo__object *)root) {
        loosen_colliders(object, true);
    }
}

/* Lists the colliders that have not been looked at yet. False without memory. */
static bool list_new_ones(void) {
    const neo__proxy_set *set = &neo__collision.proxies;
    if (!NEO__RESERVE(cache->states, set->all.count))
        return false;
    if (!cache->is_current) {
        cache->loose.count = cache->filed.all.count = cache->filed.used_levels = 0;
        cache->listed = set->any_placed ? 0 : set->refreshed;
        memset(cache->states.items, 0, cache->listed);
        cache->is_current = true;
    }
    for (; cache->listed < set->all.count && cache->is_current; cache->listed++) {
        const neo_collider *collider = neo__proxy_at(cache->listed)->collider;
        cache->states.items[cache->listed] = 0;
        if (collider && neo__is_unindexed(collider))
            loosen(cache->listed);
    }
    return cache->is_current;
}

/* Starts a larger hash when this one is full, and lets loose all that was in it. False without memory. */
static bool make_room_to_file(void) {
    neo__spatial_hash *filed = &cache->filed;
    const uint32_t count = filed->all.count + cache->loose.count;
    if (filed->all.count > 0 && count <= filed->buckets.count && cache->listed <= filed->links.capacity &&
        cache->listed <= filed->all.capacity)
        return true;
    for (uint32_t i = 0; i < filed->all.count; i++) {
        cache->states.items[filed->all.items[i]] &= IS_LOOSE;
        loosen(filed->all.items[i]);
    }
    return neo__spatial_hash_begin(filed, 2 * cache->listed, count) && cache->is_current;
}

/* One that has no shape yet, for want of a sprite, stays loose. */
static void file_older_ones(void) {
    uint32_t latest[KEPT_LOOSE];
    cache->loose.count -= KEPT_LOOSE;
    memcpy(latest, cache->loose.items + cache->loose.count, sizeof latest);
    const bool has_room = make_room_to_file();
    uint32_t kept = 0;
    for (uint32_t i = 0; has_room && i < cache->loose.count; i++) {
        const uint32_t id = cache->loose.items[i];
        neo__placement placement;
        if (neo__proxy_at(id)->collider && neo__place_now(neo__proxy_at(id)->collider, &placement)) {
            neo__spatial_hash_insert(&cache->filed, id, placement.aabb, cache->states.items[id] & IS_FILED);
            cache->states.items[id] = IS_FILED;
        } else if (neo__proxy_at(id)->collider) {
            cache->loose.items[kept++] = id;
        }
    }
    cache->loose.count = kept;
    neo__scene.on_transform_lent = note_lent;
    for (int i = 0; i < KEPT_LOOSE; i++)
        if (!has_room || !NEO__PUSH(cache->loose, latest[i]))
            neo__unindexed_drop();
}

typedef struct forwarding {
    neo__id_visitor *visit;
    void *context;
} forwarding;

static void unless_loose(uint32_t id, void *context) {
    if (!(cache->states.items[id] & IS_LOOSE))
        ((forwarding *)context)->visit(id, ((forwarding *)context)->context);
}

void neo__unindexed_visit(neo__aabb area, neo__id_visitor *visit, void *context) {
    const neo__proxy_set *set = &neo__collision.proxies;
    if (set->all.count == 0 || (!set->any_placed && set->refreshed == set->all.count))
        return;
    if (!list_new_ones())
        neo__unindexed_drop();
    else if (cache->loose.count > 2 * KEPT_LOOSE && !neo__status.drawing)
        file_older_ones();
    for (uint32_t id = 0; !cache->is_current && id < set->all.count; id++)
        if (neo__proxy_at(id)->collider && neo__is_unindexed(neo__proxy_at(id)->collider))
            visit(id, context);
    for (uint32_t i = 0; cache->is_current && i < cache->loose.count; i++)
        visit(cache->loose.items[i], context);
    if (cache->is_current)
        neo__spatial_hash_query(&cache->filed, area, unless_loose, &(forwarding){visit, context});
}

void neo__unindexed_shutdown(void) {
    neo__unindexed_drop();
    NEO__ARRAY_FREE(cache->states);
    NEO__ARRAY_FREE(cache->loose);
    neo__spatial_hash_free(&cache->filed);
}
