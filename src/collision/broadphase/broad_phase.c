#include "collision/broadphase/broad_phase.h"

#include "collision/proxies.h"

/* Sweeping a few against each other is cheaper than searching them. */
enum { SMALLEST_CROWD = 64 };

neo__broad_state neo__broad;

/* Lists the proxies whose flags, under `mask`, are `wanted`. There must be room. */
static void list_members(uint32_t mask, uint32_t wanted) {
    uint32_t *members = neo__broad.members.items;
    const uint16_t *flags = neo__proxies.flags.items;
    uint32_t count = 0;
    for (uint32_t id = 0, end = neo__proxies.all.count; id < end; id++)
        if ((flags[id] & mask) == wanted)
            members[count++] = id;
    neo__broad.members.count = count;
}

static bool index_statics(void) {
    list_members(NEO__PROXY_STILL, NEO__PROXY_STILL);
    bool built =
        neo__strips_build(&neo__broad.statics, neo__proxies.boxes.items, &neo__broad.members, &neo__broad.scratch) &&
        neo__strips_prepare_search(&neo__broad.statics);
    for (uint32_t i = 0; i < neo__broad.members.count; i++)
        neo__proxy_change(neo__broad.members.items[i], NEO__PROXY_INDEXED, built ? 0 : NEO__PROXY_INDEXED);
    neo__broad.indexed = built ? neo__broad.members.count : 0;
    neo__broad.wasted = 0;
    return built;
}

/* A static that is new or has moved is handled like a moving one, until that has cost as much as a new index. */
static bool list_moving(void) {
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    uint32_t still_indexed = neo__proxies.present - neo__broad.members.count;
    uint64_t loose = 0;
    for (uint32_t i = 0; i < neo__broad.members.count; i++)
        loose += (neo__proxy_flags(neo__broad.members.items[i]) & NEO__PROXY_STILL) != 0;
    /* Loose ones that lie on one spot would be tested against each other, which costs their square. */
    neo__broad.wasted += (neo__broad.indexed - still_indexed) / 8 + loose + loose * loose / 256;
    if (neo__broad.wasted <= neo__broad.indexed)
        return true;
    if (!index_statics())
        return false;
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    return true;
}

static neo__crowd *crowd_for(const neo__proxy *proxy) {
    for (neo__crowd *crowd = neo__broad.crowds; crowd < neo__broad.crowds + NEO__CROWDS; crowd++)
        if (!((crowd->layers | proxy->layer) & (crowd->masks | proxy->mask)))
            return crowd;
    return NULL;
}

static bool gather_crowds(void) {
    neo__ids *members = &neo__broad.members;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < members->count; i++) {
        const neo__proxy *proxy = neo__proxy_at(members->items[i]);
        bool meets_its_like = neo__proxy_flags(members->items[i]) & NEO__PROXY_ORDINARY || proxy->layer & proxy->mask;
        neo__crowd *crowd = meets_its_like ? NULL : crowd_for(proxy);
        if (!crowd) {
            members->items[kept++] = members->items[i];
            continue;
        }
        crowd->layers |= proxy->layer;
        crowd->masks |= proxy->mask;
        if (!NEO__PUSH(crowd->members, members->items[i]))
            return false;
    }
    members->count = kept;
    return true;
}

static bool build_crowd(neo__crowd *crowd, const neo__box *boxes) {
    if (crowd->members.count >= SMALLEST_CROWD)
        return neo__strips_build(&crowd->strips, boxes, &crowd->members, &neo__broad.scratch) &&
               neo__strips_prepare_search(&crowd->strips);
    while (crowd->members.count > 0)
        neo__broad.members.items[neo__broad.members.count++] = crowd->members.items[--crowd->members.count];
    return true;
}

bool neo__broad_build(const neo__box *boxes) {
    neo__broad.is_built = neo__broad.moving_is_searchable = false;
    for (neo__crowd *crowd = neo__broad.crowds; crowd < neo__broad.crowds + NEO__CROWDS; crowd++)
        crowd->members.count = crowd->layers = crowd->masks = 0;
    if (!NEO__RESERVE(neo__broad.members, neo__proxies.all.count + 1) || !list_moving() || !gather_crowds())
        return false;
    for (int i = 0; i < NEO__CROWDS; i++)
        if (!build_crowd(&neo__broad.crowds[i], boxes))
            return false;
    neo__broad.is_built = neo__strips_build(&neo__broad.moving, boxes, &neo__broad.members, &neo__broad.scratch);
    return neo__broad.is_built;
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

void neo__broad_visit_statics(neo__box box, neo__id_visitor *visit, void *context) {
    if (neo__broad.indexed > 0)
        neo__strips_search(&neo__broad.statics, box, if_still_indexed, &(forwarding){visit, context});
}

static bool may_concern(const neo__crowd *crowd, uint32_t layer, uint32_t mask) {
    return crowd->members.count > 0 &&
           ((layer & mask) == NEO_ALL_LAYERS || (crowd->layers & mask && crowd->masks & layer));
}

void neo__broad_visit(neo__box box, uint32_t layer, uint32_t mask, neo__id_visitor *visit, void *context) {
    if (neo__broad.is_built && !neo__broad.moving_is_searchable)
        neo__broad.moving_is_searchable = neo__strips_prepare_search(&neo__broad.moving);
    if (!neo__broad.moving_is_searchable) {
        for (uint32_t id = 0; id < neo__proxies.all.count; id++)
            if (neo__proxy_flags(id) & NEO__PROXY_PRESENT)
                visit(id, context);
        return;
    }
    neo__broad_visit_statics(box, visit, context);
    neo__strips_search(&neo__broad.moving, box, visit, context);
    for (int i = 0; i < NEO__CROWDS; i++)
        if (may_concern(&neo__broad.crowds[i], layer, mask))
            neo__strips_search(&neo__broad.crowds[i].strips, box, visit, context);
}

void neo__broad_forget(void) {
    neo__broad.indexed = 0;
    neo__broad.is_built = neo__broad.moving_is_searchable = false;
}

void neo__broad_shutdown(void) {
    neo__strips_free(&neo__broad.moving);
    neo__strips_free(&neo__broad.statics);
    for (int i = 0; i < NEO__CROWDS; i++) {
        neo__strips_free(&neo__broad.crowds[i].strips);
        NEO__ARRAY_FREE(neo__broad.crowds[i].members);
    }
    NEO__ARRAY_FREE(neo__broad.members);
    NEO__ARRAY_FREE(neo__broad.scratch);
    neo__broad = (neo__broad_state){0};
}
