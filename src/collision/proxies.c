/* Keeping the proxies in step with their colliders: working out each one's AABB, frame and flags, and compacting the
 * ids. The refresh reads every collider in every tick, so an upright box and a circle on a root object have a short
 * vector path. */
#include "collision/proxies.h"

#include "base/math/simd.h"
#include "collision/queries/unindexed.h"

#include <string.h>

static const neo__aabb nowhere = {NAN, NAN, NAN, NAN};
static const neo__shape_frame no_frame = {.origin = {NAN, NAN}};

/* Computes the AABB of a box or a circle, as a vector of its left, top, right and bottom. The arithmetic is that of
 * neo__place_collider, to the bit. */
static NEO__ALWAYS_INLINE neo__f4 upright_edges(const neo_collider *collider, const neo_transform *local) {
    neo__f4 scale = collider->ignore_scale ? neo__f4_all(1) : neo__f4_twice(&local->scale);
    neo__f4 center =
        neo__f4_add(neo__f4_twice(&local->position), neo__f4_multiply(neo__f4_twice(&collider->offset), scale));
    neo__f4 size = neo__f4_abs(neo__f4_multiply(neo__f4_twice(&collider->size), scale));
    if (collider->shape_ == NEO__SHAPE_CIRCLE)
        size = neo__f4_all(fabsf(collider->size.x) *
                           (collider->ignore_scale ? 1 : neo_max(fabsf(local->scale.x), fabsf(local->scale.y))));
    return neo__f4_add(center, neo__f4_multiply(size, neo__f4_make(-0.5f, -0.5f, 0.5f, 0.5f)));
}

bool neo__proxy_add(neo_collider *collider) {
    uint32_t id = neo__collision.proxies.all.count;
    if (!NEO__RESERVE(neo__collision.proxies.aabbs, id + 1) || !NEO__RESERVE(neo__collision.proxies.flags, id + 1) ||
        !NEO__RESERVE(neo__collision.proxies.first_contacts, id + 1) ||
        !NEO__RESERVE(neo__collision.proxies.previous_aabbs, id + 1) ||
        !NEO__PUSH(neo__collision.proxies.all,
                   (neo__proxy){.collider = collider, .object = collider->base.object.index}))
        return false;
    *neo__proxy_aabb(id) = nowhere;
    neo__collision.proxies.first_contacts.items[id] = 0;
    neo__collision.proxies.flags.items[id] = 0;
    collider->proxy_ = id;
    neo__collision.proxies.any_placed |= (neo__node_of(&collider->base)->flags & NEO__NODE_COLLISION_TELEPORTED) != 0;
    neo__node *node = neo__node_of(&collider->base);
    node->flags |= node->flags & NEO__NODE_COLLISION_HAD_COLLIDER ? NEO__NODE_COLLISION_HAD_SEVERAL
                                                                  : NEO__NODE_COLLISION_HAD_COLLIDER;
    return true;
}

void neo__proxy_remove(const neo_collider *collider) {
    NEO__ASSERT(neo__proxy_at(collider->proxy_)->collider == collider);
    *neo__proxy_at(collider->proxy_) = (neo__proxy){0};
    neo__collision.proxies.flags.items[collider->proxy_] = 0;
    neo__collision.proxies.holes++;
}

bool neo__proxies_reserve_frames(void) {
    neo__proxy_set *set = &neo__collision.proxies;
    if (!NEO__RESERVE(set->frames, set->all.count) || !NEO__RESERVE(set->previous_frames, set->all.count))
        return false;
    for (uint32_t id = set->frames.count; id < set->all.count; id++)
        set->frames.items[id] = set->previous_frames.items[id] = no_frame;
    set->frames.count = set->previous_frames.count = set->all.count;
    return true;
}

static bool is_same_frame(const neo__shape_frame *a, const neo__shape_frame *b) {
    return neo_vec2_equals(a->x, b->x) && neo_vec2_equals(a->y, b->y) && neo_vec2_equals(a->origin, b->origin);
}

/* Places any collider by its world pose, and stores its frame. Returns its shape's flags with NEO__PROXY_PRESENT, and
 * with NEO__PROXY_STILL unless its frame has changed; or 0 if it takes no part. One that has just turned upright keeps
 * a frame for a pass, so that the end of its swing is swept. */
static NEO__NEVER_INLINE uint32_t place(const neo_collider *collider, neo__aabb *aabb) {
    neo__proxy_set *set = &neo__collision.proxies;
    const uint32_t id = collider->proxy_;
    const neo__pose pose = neo__pass_pose(&collider->base);
    neo__placement placement;
    if (!neo__place_collider(collider, &pose, id < set->frames.count && set->previous_frames.items[id].angle != 0,
                             &placement) ||
        !(neo__aabb_is_finite(placement.aabb) ||
          neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                    "the collider of \"%s\" has a NaN or infinite position or size; skipped",
                    neo__name_text(neo__owner_of(&collider->base)->name))))
        return 0;
    if (placement.has_frame && id >= set->frames.count && !neo__proxies_reserve_frames()) {
        neo__collision_skip_pass();
        return 0;
    }
    const bool is_still = !placement.has_frame || is_same_frame(&placement.frame, &set->frames.items[id]);
    if (id < set->frames.count)
        set->frames.items[id] = placement.has_frame ? placement.frame : (set->previous_frames.items[id] = no_frame);
    *aabb = placement.aabb;
    return NEO__PROXY_PRESENT | neo__shape_flags(collider, placement.has_frame) | (is_still ? NEO__PROXY_STILL : 0U);
}

/* Does what `place` does for a box that is turned at a slant on a root object, to the bit. False for any other. */
static NEO__NEVER_INLINE bool place_turned_box(const neo_collider *collider, const neo_transform *local,
                                               neo__f4 *edges) {
    const neo_vec2 rot = neo__rot_of(local->rotation);
    if (collider->is_static || collider->ignore_rotation || collider->ignore_scale || !(fabsf(rot.x * rot.y) > 1e-6f))
        return false;
    const neo_vec2 x = neo_vec2_scale(rot, local->scale.x);
    const neo_vec2 y = neo_vec2_scale(neo_v2(0 - rot.y, rot.x), local->scale.y);
    const neo_vec2 center = neo_vec2_add(
        local->position, neo_vec2_add(neo_vec2_scale(x, collider->offset.x), neo_vec2_scale(y, collider->offset.y)));
    const neo_vec2 halves[] = {neo_vec2_scale(x, collider->size.x / 2), neo_vec2_scale(y, collider->size.y / 2)};
    const neo_vec2 reach = neo_vec2_add(neo_vec2_abs(halves[0]), neo_vec2_abs(halves[1]));
    *edges = neo__f4_make(center.x - reach.x, center.y - reach.y, center.x + reach.x, center.y + reach.y);
    if (neo__f4_less(neo__f4_abs(*edges), neo__f4_all(1e30f)) != NEO__ALL_LANES)
        return false;
    neo__collision.proxies.frames.items[collider->proxy_] =
        (neo__shape_frame){center, halves[0], halves[1], local->position, local->rotation, 0};
    return true;
}

/* Computes a collider's AABB for this pass, and returns what `place` does. */
static NEO__ALWAYS_INLINE uint32_t current_edges(const neo_collider *collider, const neo__node *node, uint32_t before,
                                                 neo__f4 *edges) {
    if (!collider->base.enabled || node->flags & NEO__NODE_ASLEEP)
        return 0;
    const neo_transform *local = &node->local;
    const bool is_simple = collider->shape_ == NEO__SHAPE_BOX || collider->shape_ == NEO__SHAPE_CIRCLE;
    if (is_simple && !(node->flags & NEO__NODE_CHILD) && !(before & NEO__PROXY_FRAMED) &&
        fabsf(local->rotation) + fabsf(local->pivot.x) + fabsf(local->pivot.y) == 0) {
        *edges = upright_edges(collider, local);
        if (neo__f4_less(neo__f4_abs(*edges), neo__f4_all(1e30f)) == NEO__ALL_LANES)
            return NEO__PROXY_PRESENT | NEO__PROXY_STILL | neo__shape_flags(collider, false);
    }
    if (before & NEO__PROXY_TURNED_BOX && collider->shape_ == NEO__SHAPE_BOX && !(node->flags & NEO__NODE_CHILD) &&
        fabsf(local->pivot.x) + fabsf(local->pivot.y) == 0 && place_turned_box(collider, local, edges))
        return NEO__PROXY_PRESENT | neo__shape_flags(collider, true);
    neo__aabb aabb = nowhere;
    const uint32_t flags = place(collider, &aabb);
    *edges = neo__f4_load(&aabb);
    return flags;
}

static NEO__ALWAYS_INLINE uint32_t flags_of(uint32_t node_flags, uint32_t has_common_filter) {
    return (node_flags & NEO__NODE_COLLISION_LISTENS ? NEO__PROXY_LISTENS : 0U) |
           (node_flags & NEO__NODE_COLLISION_STAYS ? NEO__PROXY_HEARS_STAYS : 0U) |
           (has_common_filter && !(node_flags & NEO__NODE_COLLISION_HAD_SEVERAL) ? NEO__PROXY_COMMON_FILTER : 0U);
}

/* Caches the only listener of a proxy's object. Most objects have one listener among several components, and in a crowd
 * each gets many events a tick, so going straight to it spares reading the rest. */
static NEO__NEVER_INLINE void find_only_listener(neo__proxy *proxy) {
    NEO__EACH_COMPONENT (component, neo__object_at(proxy->object)) {
        if (neo__listens(component->type)) {
            proxy->listener = component;
            proxy->listener_number = neo__record_of(component)->add_number;
        }
    }
}

/* Refreshes one proxy, and returns its new flags. It writes only what has changed, to spare memory bandwidth. */
static NEO__ALWAYS_INLINE uint32_t refresh(neo__proxy *proxy, neo__aabb *aabb, uint32_t before, uint32_t common_layer) {
    const neo_collider *collider = proxy->collider;
    const neo__node *node = collider ? neo__node_of(&collider->base) : NULL;
    neo__f4 edges = neo__f4_all(0);
    const uint32_t placed = collider ? current_edges(collider, node, before, &edges) : 0;
    if (!placed) {
        if (before)
            *aabb = nowhere;
        return 0;
    }
    uint32_t layer = collider->layer & neo__object_layer_of(&collider->base);
    uint32_t flags = (placed & ~(uint32_t)NEO__PROXY_STILL) | (before & NEO__PROXY_SOLVED) |
                     flags_of(node->flags, layer & collider->mask & common_layer);
    if (!proxy->listener && node->flags & NEO__NODE_COLLISION_ONE_LISTENER)
        find_only_listener(proxy);
    if (proxy->layer != layer || proxy->mask != collider->mask) {
        proxy->layer = layer;
        proxy->mask = collider->mask;
    }
    if (collider->is_static && placed & NEO__PROXY_STILL && neo__f4_equal(edges, neo__f4_load(aabb)) == NEO__ALL_LANES)
        return flags | NEO__PROXY_STATIC | NEO__PROXY_STILL | (before & NEO__PROXY_INDEXED);
    neo__f4_store(aabb, edges);
    if (collider->is_static)
        flags |= NEO__PROXY_STATIC | (before & NEO__PROXY_PRESENT ? 0U : NEO__PROXY_STILL);
    return flags;
}

/* Picks the layer bit for NEO__PROXY_COMMON_FILTER. Any one bit is correct, since proxies that have it in both their
 * layer and their mask all collide. A sample proxy suggests one that many have. */
static uint32_t pick_common_layer(void) {
    const neo__proxy *sample =
        neo__collision.proxies.all.count ? neo__proxy_at(neo__collision.proxies.all.count / 2) : NULL;
    uint32_t own = sample ? sample->layer & sample->mask : 0;
    return own ? own & (0U - own) : 1;
}

void neo__proxies_refresh(void) {
    enum { FETCH_AHEAD = 32 };
    neo__collision.proxies.has_groups = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        neo__collision.proxies.has_groups |= neo__scene.loaded.items[i]->collision_group != NULL;
    const uint32_t common_layer = neo__collision.proxies.has_groups ? 0 : pick_common_layer();
    const size_t count = neo__collision.proxies.all.count;
    neo__proxy *proxies = neo__collision.proxies.all.items;
    neo__aabb *aabbs = neo__collision.proxies.aabbs.items;
    uint32_t *flags = neo__collision.proxies.flags.items;
    uint32_t present = 0;
    uint32_t all_flags = 0;
    for (size_t id = 0; id < count; id++) {
        if (id + FETCH_AHEAD < count && proxies[id + FETCH_AHEAD / 2].collider) {
            NEO__PREFETCH(proxies[id + FETCH_AHEAD].collider);
            NEO__PREFETCH(proxies[id + FETCH_AHEAD / 2].collider->base.transform);
        }
        flags[id] = refresh(&proxies[id], &aabbs[id], flags[id], common_layer);
        present += flags[id] != 0;
        all_flags |= flags[id];
    }
    neo__collision.proxies.any_hears_stays = all_flags & NEO__PROXY_HEARS_STAYS;
    neo__collision.proxies.any_framed = all_flags & NEO__PROXY_FRAMED;
    neo__collision.proxies.present = present;
    neo__collision.proxies.refreshed = neo__collision.proxies.all.count;
    neo__unindexed_drop();
}

/* An object may have several colliders, so its flags are cleared only once all have read them. */
void neo__proxies_settle_placed(void) {
    neo__proxy_set *set = &neo__collision.proxies;
    for (int clears = 0; clears < 2 && set->any_placed; clears++) {
        for (uint32_t id = 0; id < set->all.count; id++) {
            neo__node *node = neo__proxy_at(id)->collider ? neo__node_of(&neo__proxy_at(id)->collider->base) : NULL;
            if (!node || !(node->flags & (NEO__NODE_COLLISION_TELEPORTED | NEO__NODE_COLLISION_PLACED)))
                continue;
            if (clears)
                node->flags &= ~(uint32_t)(NEO__NODE_COLLISION_TELEPORTED | NEO__NODE_COLLISION_PLACED);
            else if (node->flags & NEO__NODE_COLLISION_TELEPORTED && id < set->previous_aabbs.count)
                set->previous_aabbs.items[id] = nowhere;
        }
    }
    set->any_placed = false;
}

void neo__proxies_end_pass(void) {
    neo__proxy_set *set = &neo__collision.proxies;
    set->previous_aabbs.count = set->refreshed;
    if (set->refreshed > 0)
        memcpy(set->previous_aabbs.items, set->aabbs.items, set->refreshed * sizeof(neo__aabb));
    if (set->any_framed)
        memcpy(set->previous_frames.items, set->frames.items, set->frames.count * sizeof(neo__shape_frame));
}

void neo__proxies_assign_new_ids(void) {
    uint32_t next = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
        if (neo__proxy_at(id)->collider)
            neo__proxy_at(id)->collider->proxy_ = next++;
}

void neo__proxies_compact(void) {
    uint32_t previous_count = 0;
    uint32_t frame_count = 0;
    uint32_t refreshed = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++) {
        neo__proxy proxy = *neo__proxy_at(id);
        if (!proxy.collider)
            continue;
        NEO__ASSERT(proxy.collider->proxy_ <= id);
        neo__collision.proxies.flags.items[proxy.collider->proxy_] = neo__collision.proxies.flags.items[id];
        *neo__proxy_at(proxy.collider->proxy_) = proxy;
        *neo__proxy_aabb(proxy.collider->proxy_) = *neo__proxy_aabb(id);
        if (id < neo__collision.proxies.previous_aabbs.count)
            neo__collision.proxies.previous_aabbs.items[previous_count++] =
                neo__collision.proxies.previous_aabbs.items[id];
        if (id < neo__collision.proxies.frames.count) {
            neo__collision.proxies.frames.items[frame_count] = neo__collision.proxies.frames.items[id];
            neo__collision.proxies.previous_frames.items[frame_count++] =
                neo__collision.proxies.previous_frames.items[id];
        }
        refreshed += id < neo__collision.proxies.refreshed;
    }
    neo__collision.proxies.previous_aabbs.count = previous_count;
    neo__collision.proxies.frames.count = neo__collision.proxies.previous_frames.count = frame_count;
    neo__collision.proxies.refreshed = refreshed;
    neo__unindexed_drop();
    neo__collision.proxies.present = 0;
    neo__collision.proxies.all.count -= neo__collision.proxies.holes;
    neo__collision.proxies.holes = 0;
}

static void validate_proxy(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    uint32_t flags = neo__proxy_flags(id);
    NEO__ASSERT(!proxy->collider ||
                (proxy->collider->proxy_ == id && proxy->collider->base.object.index == proxy->object));
    NEO__ASSERT(!(flags & NEO__PROXY_PRESENT) || (proxy->collider && id < neo__collision.proxies.refreshed &&
                                                  neo__aabb_is_finite(*neo__proxy_aabb(id))));
    NEO__ASSERT(!(flags & NEO__PROXY_FRAMED) || id < neo__collision.proxies.frames.count);
    NEO__ASSERT(!(flags & NEO__PROXY_STATIC) || flags & NEO__PROXY_PRESENT);
    NEO__ASSERT(!(flags & NEO__PROXY_STILL) || flags & NEO__PROXY_STATIC);
    NEO__ASSERT(!(flags & NEO__PROXY_INDEXED) || flags & NEO__PROXY_STILL);
}

void neo__proxies_validate(void) {
    const neo__proxy_set *set = &neo__collision.proxies;
    NEO__ASSERT(set->previous_aabbs.count <= set->refreshed && set->refreshed <= set->all.count);
    NEO__ASSERT(set->all.count <= set->flags.capacity && set->all.count <= set->aabbs.capacity &&
                set->all.count <= set->first_contacts.capacity);
    uint32_t holes = 0;
    for (uint32_t id = 0; id < set->all.count; id++) {
        validate_proxy(id);
        holes += !neo__proxy_at(id)->collider;
    }
    NEO__ASSERT(holes == set->holes);
}

void neo__proxies_shutdown(void) {
    NEO__ARRAY_FREE(neo__collision.proxies.all);
    NEO__ARRAY_FREE(neo__collision.proxies.flags);
    NEO__ARRAY_FREE(neo__collision.proxies.aabbs);
    NEO__ARRAY_FREE(neo__collision.proxies.previous_aabbs);
    NEO__ARRAY_FREE(neo__collision.proxies.frames);
    NEO__ARRAY_FREE(neo__collision.proxies.previous_frames);
    NEO__ARRAY_FREE(neo__collision.proxies.first_contacts);
}
