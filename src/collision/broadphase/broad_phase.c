/* Sorting the proxies into the broad phase's sets, and querying those. The static set is rebuilt only when the statics
 * that are missing from it have cost as much as a rebuild, so moving one static among thousands stays cheap. */
#include "collision/broadphase/broad_phase.h"

#include "collision/proxies.h"
#include "collision/shapes/shape.h"

/* The fewest members of a filter group. Sweeping fewer against each other is cheaper than querying them. */
enum { SMALLEST_FILTER_GROUP = 64 };

/* Builds a set of bands that is going to be queried, with its blocks. */
static bool build_for_queries(neo__sap_bands *bands, neo__band_blocks *blocks, const neo__aabb *aabbs,
                              const neo__id_scratch *members) {
    if (!neo__sap_build(bands, aabbs, members, &neo__collision.sort_buffer) ||
        !NEO__RESERVE(*blocks, neo__sap_block_count(bands)))
        return false;
    neo__sap_prepare_queries(bands, blocks->items);
    return true;
}

/* Lists in `members` the proxies whose flags, under `mask`, are `wanted`. */
static void list_members(uint32_t mask, uint32_t wanted) {
    NEO__ASSERT(neo__collision.members.capacity >= neo__collision.proxies.all.count);
    uint32_t *members = neo__collision.members.items;
    const uint32_t *flags = neo__collision.proxies.flags.items;
    uint32_t count = 0;
    for (uint32_t id = 0, end = neo__collision.proxies.all.count; id < end; id++)
        if ((flags[id] & mask) == wanted)
            members[count++] = id;
    neo__collision.members.count = count;
}

/* Rebuilds the static set from the proxies that are still. */
static bool index_statics(void) {
    list_members(NEO__PROXY_STILL, NEO__PROXY_STILL);
    bool built = build_for_queries(&neo__collision.broad_phase.statics, &neo__collision.broad_phase.static_blocks,
                                   neo__collision.proxies.aabbs.items, &neo__collision.members);
    for (uint32_t i = 0; i < neo__collision.members.count; i++)
        neo__proxy_change_flags(neo__collision.members.items[i], NEO__PROXY_INDEXED, built ? 0 : NEO__PROXY_INDEXED);
    neo__collision.broad_phase.indexed = built ? neo__collision.members.count : 0;
    neo__collision.broad_phase.wasted = 0;
    return built;
}

/* Lists the proxies that are not in the static set. A static that is new or has moved is handled like a moving one,
 * until that has cost as much as rebuilding the set. */
static bool list_moving(void) {
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    uint32_t still_indexed = neo__collision.proxies.present - neo__collision.members.count;
    uint64_t unindexed = 0;
    for (uint32_t i = 0; i < neo__collision.members.count; i++)
        unindexed += (neo__proxy_flags(neo__collision.members.items[i]) & NEO__PROXY_STILL) != 0;
    /* Unindexed statics that lie on one spot would be tested against each other, which costs their square. */
    neo__collision.broad_phase.wasted +=
        (neo__collision.broad_phase.indexed - still_indexed) / 8 + unindexed + unindexed * unindexed / 256;
    if (neo__collision.broad_phase.wasted <= neo__collision.broad_phase.indexed)
        return true;
    if (!index_statics())
        return false;
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    return true;
}

/* Returns the first filter group that a proxy can join with no two members colliding, or NULL. */
static neo__filter_group *filter_group_for(const neo__proxy *proxy) {
    for (neo__filter_group *filter_group = neo__collision.broad_phase.filter_groups;
         filter_group < neo__collision.broad_phase.filter_groups + NEO__FILTER_GROUPS; filter_group++)
        if (!((filter_group->layers | proxy->layer) & (filter_group->masks | proxy->mask)))
            return filter_group;
    return NULL;
}

/* Moves into filter groups the members that do not collide with their own layers. */
static bool gather_filter_groups(void) {
    neo__id_scratch *members = &neo__collision.members;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const neo__proxy *proxy = neo__proxy_at(members->items[i]);
        bool collides_with_own_layer =
            neo__proxy_flags(members->items[i]) & NEO__PROXY_COMMON_FILTER || proxy->layer & proxy->mask;
        neo__filter_group *filter_group = collides_with_own_layer ? NULL : filter_group_for(proxy);
        if (!filter_group) {
            members->items[kept++] = members->items[i];
            continue;
        }
        filter_group->layers |= proxy->layer;
        filter_group->masks |= proxy->mask;
        if (!NEO__PUSH(neo__collision.filter_members[filter_group - neo__collision.broad_phase.filter_groups],
                       members->items[i]))
            return false;
    }
    members->count = kept;
    return true;
}

/* Builds a filter group's bands. If it is too small to be worth them, its members go back to the moving set. */
static bool build_filter_group(neo__filter_group *group, neo__id_scratch *members, const neo__aabb *aabbs) {
    if (members->count < SMALLEST_FILTER_GROUP) {
        while (members->count > 0)
            neo__collision.members.items[neo__collision.members.count++] = members->items[--members->count];
        return true;
    }
    if (!build_for_queries(&group->bands, &group->blocks, aabbs, members))
        return false;
    group->count = members->count;
    return true;
}

bool neo__broad_phase_build(const neo__aabb *aabbs) {
    neo__filter_group *groups = neo__collision.broad_phase.filter_groups;
    neo__collision.broad_phase.is_built = false;
    neo__collision.moving_blocks.count = 0;
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        neo__collision.filter_members[i].count = groups[i].count = groups[i].layers = groups[i].masks = 0;
    if (!NEO__RESERVE(neo__collision.members, neo__collision.proxies.all.count + 1) || !list_moving() ||
        !gather_filter_groups())
        return false;
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        if (!build_filter_group(&groups[i], &neo__collision.filter_members[i], aabbs))
            return false;
    neo__collision.broad_phase.is_built =
        neo__sap_build(&neo__collision.broad_phase.moving, aabbs, &neo__collision.members, &neo__collision.sort_buffer);
    return neo__collision.broad_phase.is_built;
}

typedef struct forwarding {
    neo__id_visitor *visit;
    void *context;
} forwarding;

/* Forwards a visit, unless the static has changed since the set was built. It is then in another set. */
static void if_still_indexed(uint32_t id, void *context) {
    if (neo__proxy_flags(id) & NEO__PROXY_INDEXED)
        ((forwarding *)context)->visit(id, ((forwarding *)context)->context);
}

void neo__broad_phase_query_statics(neo__aabb aabb, neo__id_visitor *visit, void *context) {
    if (neo__collision.broad_phase.indexed > 0)
        neo__sap_query(&neo__collision.broad_phase.statics, neo__collision.broad_phase.static_blocks.items, aabb,
                       if_still_indexed, &(forwarding){visit, context});
}

static bool may_concern(const neo__filter_group *filter_group, uint32_t layer, uint32_t mask) {
    return filter_group->count > 0 &&
           ((layer & mask) == NEO_ALL_LAYERS || (filter_group->layers & mask && filter_group->masks & layer));
}

/* Makes the moving set's blocks, which a pass with no queries never needs. False if there is no set, or no memory. */
static bool prepare_moving_set(void) {
    uint32_t count = neo__sap_block_count(&neo__collision.broad_phase.moving);
    if (!neo__collision.broad_phase.is_built || !NEO__RESERVE(neo__collision.moving_blocks, count))
        return false;
    neo__sap_prepare_queries(&neo__collision.broad_phase.moving, neo__collision.moving_blocks.items);
    neo__collision.moving_blocks.count = count;
    return true;
}

void neo__broad_phase_query(neo__aabb aabb, uint32_t layer, uint32_t mask, neo__id_visitor *visit, void *context) {
    if (neo__collision.moving_blocks.count == 0 && !prepare_moving_set()) {
        for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
            if (neo__proxy_flags(id) & NEO__PROXY_PRESENT)
                visit(id, context);
        return;
    }
    neo__broad_phase_query_statics(aabb, visit, context);
    neo__sap_query(&neo__collision.broad_phase.moving, neo__collision.moving_blocks.items, aabb, visit, context);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        if (may_concern(&neo__collision.broad_phase.filter_groups[i], layer, mask))
            neo__sap_query(&neo__collision.broad_phase.filter_groups[i].bands,
                           neo__collision.broad_phase.filter_groups[i].blocks.items, aabb, visit, context);
}

void neo__broad_phase_invalidate(void) {
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
        neo__proxy_change_flags(id, 0, NEO__PROXY_INDEXED);
    neo__collision.broad_phase.indexed = 0;
    neo__collision.broad_phase.is_built = false;
    neo__collision.moving_blocks.count = 0;
}

/* Validates one set, and returns how many present proxies it holds. `indexed` is the flag that its members have. */
static uint32_t validate_set(const neo__sap_bands *bands, uint32_t indexed) {
    uint32_t count = 0;
    neo__sap_validate(bands);
    for (uint32_t band = 0; band <= bands->mask; band++) {
        for (uint32_t entry = bands->starts.items[band]; entry < bands->starts.items[band + 1]; entry++) {
            uint32_t id = bands->ids.items[entry];
            neo__aabb aabb = neo__entry_aabb(bands, entry);
            NEO__ASSERT(id < neo__collision.proxies.refreshed);
            if ((neo__proxy_flags(id) & (NEO__PROXY_PRESENT | NEO__PROXY_INDEXED)) != (NEO__PROXY_PRESENT | indexed))
                continue;
            /* A body may have left its fat AABB, in a tick that then had no memory for the pass. */
            NEO__ASSERT(neo__aabb_is_within(*neo__proxy_aabb(id), aabb) ||
                        neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED);
            count += neo__band_owns_pair(bands, band, aabb.top, aabb.top);
        }
    }
    return count;
}

void neo__broad_phase_validate(void) {
    if (!neo__collision.broad_phase.is_built)
        return;
    uint32_t held = validate_set(&neo__collision.broad_phase.moving, 0);
    if (neo__collision.broad_phase.indexed > 0)
        held += validate_set(&neo__collision.broad_phase.statics, NEO__PROXY_INDEXED);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++) {
        const neo__filter_group *group = &neo__collision.broad_phase.filter_groups[i];
        NEO__ASSERT(!(group->layers & group->masks));
        held += group->count > 0 ? validate_set(&group->bands, 0) : 0;
    }
    uint32_t present = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
        present += (neo__proxy_flags(id) & NEO__PROXY_PRESENT) != 0;
    NEO__ASSERT(held == present);
}

void neo__broad_phase_shutdown(void) {
    neo__sap_free(&neo__collision.broad_phase.moving);
    neo__sap_free(&neo__collision.broad_phase.statics);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++) {
        neo__sap_free(&neo__collision.broad_phase.filter_groups[i].bands);
        NEO__ARRAY_FREE(neo__collision.broad_phase.filter_groups[i].blocks);
        NEO__ARRAY_FREE(neo__collision.filter_members[i]);
    }
    NEO__ARRAY_FREE(neo__collision.members);
    NEO__ARRAY_FREE(neo__collision.broad_phase.static_blocks);
    NEO__ARRAY_FREE(neo__collision.moving_blocks);
}
