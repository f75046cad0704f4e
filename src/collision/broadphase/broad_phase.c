#include "collision/broadphase/broad_phase.h"

#include "collision/proxies.h"

/* Sweeping a few against each other is cheaper than searching them. */
enum { SMALLEST_FILTER_GROUP = 64 };

neo__broad_phase_state neo__broad_phase;

/* Lists the proxies whose flags, under `mask`, are `wanted`. There must be room. */
static void list_members(uint32_t mask, uint32_t wanted) {
    uint32_t *members = neo__broad_phase.members.items;
    const uint16_t *flags = neo__proxies.flags.items;
    uint32_t count = 0;
    for (uint32_t id = 0, end = neo__proxies.all.count; id < end; id++)
        if ((flags[id] & mask) == wanted)
            members[count++] = id;
    neo__broad_phase.members.count = count;
}

static bool index_statics(void) {
    list_members(NEO__PROXY_STILL, NEO__PROXY_STILL);
    bool built = neo__sap_build(&neo__broad_phase.statics, neo__proxies.aabbs.items, &neo__broad_phase.members,
                                &neo__broad_phase.scratch) &&
                 neo__sap_prepare_queries(&neo__broad_phase.statics);
    for (uint32_t i = 0; i < neo__broad_phase.members.count; i++)
        neo__proxy_change_flags(neo__broad_phase.members.items[i], NEO__PROXY_INDEXED, built ? 0 : NEO__PROXY_INDEXED);
    neo__broad_phase.indexed = built ? neo__broad_phase.members.count : 0;
    neo__broad_phase.wasted = 0;
    return built;
}

/* A static that is new or has moved is handled like a moving one, until that has cost as much as a new index. */
static bool list_moving(void) {
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    uint32_t still_indexed = neo__proxies.present - neo__broad_phase.members.count;
    uint64_t unindexed = 0;
    for (uint32_t i = 0; i < neo__broad_phase.members.count; i++)
        unindexed += (neo__proxy_flags(neo__broad_phase.members.items[i]) & NEO__PROXY_STILL) != 0;
    /* Loose ones that lie on one spot would be tested against each other, which costs their square. */
    neo__broad_phase.wasted += (neo__broad_phase.indexed - still_indexed) / 8 + unindexed + unindexed * unindexed / 256;
    if (neo__broad_phase.wasted <= neo__broad_phase.indexed)
        return true;
    if (!index_statics())
        return false;
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    return true;
}

static neo__filter_group *filter_group_for(const neo__proxy *proxy) {
    for (neo__filter_group *filter_group = neo__broad_phase.filter_groups;
         filter_group < neo__broad_phase.filter_groups + NEO__FILTER_GROUPS; filter_group++)
        if (!((filter_group->layers | proxy->layer) & (filter_group->masks | proxy->mask)))
            return filter_group;
    return NULL;
}

static bool gather_filter_groups(void) {
    neo__ids *members = &neo__broad_phase.members;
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
        if (!NEO__PUSH(filter_group->members, members->items[i]))
            return false;
    }
    members->count = kept;
    return true;
}

static bool build_filter_group(neo__filter_group *filter_group, const neo__aabb *aabbs) {
    if (filter_group->members.count >= SMALLEST_FILTER_GROUP)
        return neo__sap_build(&filter_group->bands, aabbs, &filter_group->members, &neo__broad_phase.scratch) &&
               neo__sap_prepare_queries(&filter_group->bands);
    while (filter_group->members.count > 0)
        neo__broad_phase.members.items[neo__broad_phase.members.count++] =
            filter_group->members.items[--filter_group->members.count];
    return true;
}

bool neo__broad_phase_build(const neo__aabb *aabbs) {
    neo__broad_phase.is_built = neo__broad_phase.moving_is_queryable = false;
    for (neo__filter_group *filter_group = neo__broad_phase.filter_groups;
         filter_group < neo__broad_phase.filter_groups + NEO__FILTER_GROUPS; filter_group++)
        filter_group->members.count = filter_group->layers = filter_group->masks = 0;
    if (!NEO__RESERVE(neo__broad_phase.members, neo__proxies.all.count + 1) || !list_moving() ||
        !gather_filter_groups())
        return false;
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        if (!build_filter_group(&neo__broad_phase.filter_groups[i], aabbs))
            return false;
    neo__broad_phase.is_built =
        neo__sap_build(&neo__broad_phase.moving, aabbs, &neo__broad_phase.members, &neo__broad_phase.scratch);
    return neo__broad_phase.is_built;
}

typedef struct forwarding {
    neo__id_visitor *visit;
    void *context;
} forwarding;

/* A static that has changed since the index was built is filed elsewhere now. */
static void if_still_indexed(uint32_t id, void *context) {
    if (neo__proxy_flags(id) & NEO__PROXY_INDEXED)
        ((forwarding *)context)->visit(id, ((forwarding *)context)->context);
}

void neo__broad_phase_query_statics(neo__aabb aabb, neo__id_visitor *visit, void *context) {
    if (neo__broad_phase.indexed > 0)
        neo__sap_query(&neo__broad_phase.statics, aabb, if_still_indexed, &(forwarding){visit, context});
}

static bool may_concern(const neo__filter_group *filter_group, uint32_t layer, uint32_t mask) {
    return filter_group->members.count > 0 &&
           ((layer & mask) == NEO_ALL_LAYERS || (filter_group->layers & mask && filter_group->masks & layer));
}

void neo__broad_phase_query(neo__aabb aabb, uint32_t layer, uint32_t mask, neo__id_visitor *visit, void *context) {
    if (neo__broad_phase.is_built && !neo__broad_phase.moving_is_queryable)
        neo__broad_phase.moving_is_queryable = neo__sap_prepare_queries(&neo__broad_phase.moving);
    if (!neo__broad_phase.moving_is_queryable) {
        for (uint32_t id = 0; id < neo__proxies.all.count; id++)
            if (neo__proxy_flags(id) & NEO__PROXY_PRESENT)
                visit(id, context);
        return;
    }
    neo__broad_phase_query_statics(aabb, visit, context);
    neo__sap_query(&neo__broad_phase.moving, aabb, visit, context);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        if (may_concern(&neo__broad_phase.filter_groups[i], layer, mask))
            neo__sap_query(&neo__broad_phase.filter_groups[i].bands, aabb, visit, context);
}

void neo__broad_phase_invalidate(void) {
    neo__broad_phase.indexed = 0;
    neo__broad_phase.is_built = neo__broad_phase.moving_is_queryable = false;
}

void neo__broad_phase_shutdown(void) {
    neo__sap_free(&neo__broad_phase.moving);
    neo__sap_free(&neo__broad_phase.statics);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++) {
        neo__sap_free(&neo__broad_phase.filter_groups[i].bands);
        NEO__ARRAY_FREE(neo__broad_phase.filter_groups[i].members);
    }
    NEO__ARRAY_FREE(neo__broad_phase.members);
    NEO__ARRAY_FREE(neo__broad_phase.scratch);
    neo__broad_phase = (neo__broad_phase_state){0};
}
