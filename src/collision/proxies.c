/* Keeping the proxies in step with their colliders: working out each one's AABB and flags, measuring how far it has
 * moved, and compacting the ids. The refresh reads every collider in every tick, so a box on a root object has a short
 * vector path. */
#include "collision/proxies.h"

#include "base/math/simd.h"
#include "content/sprite.h"
#include "content/tiles.h"

/* Computes a box collider's AABB as a vector of its left, top, right and bottom. */
static NEO__ALWAYS_INLINE neo__f4 box_edges(const neo_collider *collider, const neo_vec2 *position,
                                            const neo_vec2 *object_scale) {
    neo__f4 scale = collider->ignore_scale ? neo__f4_all(1) : neo__f4_twice(object_scale);
    neo__f4 center = neo__f4_add(neo__f4_twice(position), neo__f4_multiply(neo__f4_twice(&collider->offset), scale));
    neo__f4 size = neo__f4_abs(neo__f4_multiply(neo__f4_twice(&collider->size), scale));
    return neo__f4_add(center, neo__f4_multiply(size, neo__f4_make(-0.5f, -0.5f, 0.5f, 0.5f)));
}

static neo__aabb circle_aabb(const neo_collider *collider, const neo__pose *pose) {
    neo_vec2 scale = collider->ignore_scale ? neo_v2(1, 1) : pose->scale;
    neo_vec2 center = neo_vec2_add(pose->position, neo_vec2_multiply(collider->offset, scale));
    float radius = fabsf(collider->size.x) / 2 * neo_max(fabsf(scale.x), fabsf(scale.y));
    return (neo__aabb){center.x - radius, center.y - radius, center.x + radius, center.y + radius};
}

const neo_tilemap *neo__tilemap_of(const neo_collider *collider) {
    const neo_tilemap *map = (neo_tilemap *)neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_tilemap));
    return map && map->tiles_ ? map : NULL;
}

static bool tilemap_aabb(const neo_collider *collider, const neo__pose *pose, neo__aabb *out) {
    const neo_tilemap *map = neo__tilemap_of(collider);
    if (!map)
        return false;
    const neo__tiles *tiles = map->tiles_;
    *out = neo__unrotated_bounds(&map->base, pose,
                                 (neo__aabb){0, 0, (float)tiles->columns * (float)tiles->tile_width,
                                             (float)tiles->rows * (float)tiles->tile_height});
    return true;
}

bool neo__collider_aabb(const neo_collider *collider, const neo__pose *pose, neo__aabb *out) {
    if (collider->shape_ == NEO__SHAPE_TILES)
        return tilemap_aabb(collider, pose, out);
    if (collider->shape_ == NEO__SHAPE_BOX)
        neo__f4_store(out, box_edges(collider, &pose->position, &pose->scale));
    if (collider->shape_ == NEO__SHAPE_CIRCLE)
        *out = circle_aabb(collider, pose);
    if (collider->shape_ != NEO__SHAPE_SPRITE)
        return true;
    const neo_component *sprite = neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_sprite));
    neo__pose used = *pose;
    if (collider->ignore_scale) {
        used.scale = neo_v2(1, 1);
        used.rot = neo_v2(1, 0);
        used.origin = used.position;
    }
    return sprite && neo__sprite_world_aabb((const neo_sprite *)sprite, &used, out);
}

bool neo__proxy_add(neo_collider *collider) {
    uint32_t id = neo__collision.proxies.all.count;
    if (!NEO__RESERVE(neo__collision.proxies.aabbs, id + 1) || !NEO__RESERVE(neo__collision.proxies.flags, id + 1) ||
        !NEO__RESERVE(neo__collision.proxies.first_contacts, id + 1) ||
        !NEO__PUSH(neo__collision.proxies.all,
                   (neo__proxy){.collider = collider, .object = collider->base.object.index}))
        return false;
    *neo__proxy_aabb(id) = (neo__aabb){0};
    neo__collision.proxies.first_contacts.items[id] = 0;
    neo__collision.proxies.flags.items[id] = 0;
    collider->proxy_ = id;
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

/* Computes any collider's AABB from its world pose. Returns false, with a warning, if that is not finite. */
static NEO__NEVER_INLINE bool posed_aabb(const neo_collider *collider, neo__aabb *aabb) {
    neo__pose pose = neo__pass_pose(&collider->base);
    return neo__collider_aabb(collider, &pose, aabb) &&
           (neo__aabb_is_finite(*aabb) ||
            neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                      "the collider of \"%s\" has a NaN or infinite position or size; skipped",
                      neo__name_text(neo__owner_of(&collider->base)->name)));
}

/* Computes a collider's AABB for this pass. Returns false if the collider takes no part in it. */
static NEO__ALWAYS_INLINE bool current_edges(const neo_collider *collider, const neo__node *node, neo__f4 *edges) {
    if (!collider->base.enabled || node->flags & NEO__NODE_ASLEEP)
        return false;
    if (collider->shape_ == NEO__SHAPE_BOX && !(node->flags & NEO__NODE_CHILD)) {
        *edges = box_edges(collider, &node->local.position, &node->local.scale);
        if (neo__f4_less(neo__f4_abs(*edges), neo__f4_all(1e30f)) == NEO__ALL_LANES)
            return true;
    }
    neo__aabb aabb;
    if (!posed_aabb(collider, &aabb))
        return false;
    *edges = neo__f4_load(&aabb);
    return true;
}

static NEO__ALWAYS_INLINE uint32_t flags_of(const neo_collider *collider, uint32_t node_flags,
                                            uint32_t has_common_filter) {
    static const uint32_t by_shape[] = {[NEO__SHAPE_CIRCLE] = NEO__PROXY_NARROW_PHASE | NEO__PROXY_CIRCLE,
                                        [NEO__SHAPE_TILES] = NEO__PROXY_NARROW_PHASE};
    return NEO__PROXY_PRESENT | by_shape[collider->shape_ & 3] |
           (node_flags & NEO__NODE_COLLISION_LISTENS ? NEO__PROXY_LISTENS : 0U) |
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
    neo__f4 edges;
    if (!collider || !current_edges(collider, node, &edges))
        return 0;
    uint32_t layer = collider->layer & neo__object_layer_of(&collider->base);
    uint32_t flags = flags_of(collider, node->flags, layer & collider->mask & common_layer);
    if (!proxy->listener && node->flags & NEO__NODE_COLLISION_ONE_LISTENER)
        find_only_listener(proxy);
    if (proxy->layer != layer || proxy->mask != collider->mask) {
        proxy->layer = layer;
        proxy->mask = collider->mask;
    }
    if (collider->is_static && neo__f4_equal(edges, neo__f4_load(aabb)) == NEO__ALL_LANES)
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
    uint16_t *flags = neo__collision.proxies.flags.items;
    uint32_t present = 0;
    uint32_t all_flags = 0;
    for (size_t id = 0; id < count; id++) {
        if (id + FETCH_AHEAD < count && proxies[id + FETCH_AHEAD / 2].collider) {
            NEO__PREFETCH(proxies[id + FETCH_AHEAD].collider);
            NEO__PREFETCH(proxies[id + FETCH_AHEAD / 2].collider->base.transform);
        }
        flags[id] = (uint16_t)refresh(&proxies[id], &aabbs[id], flags[id], common_layer);
        present += flags[id] != 0;
        all_flags |= flags[id];
    }
    neo__collision.proxies.any_hears_stays = all_flags & NEO__PROXY_HEARS_STAYS;
    neo__collision.proxies.present = present;
    neo__collision.proxies.refreshed = neo__collision.proxies.all.count;
}

bool neo__proxies_reserve_previous_aabbs(void) {
    return NEO__RESERVE(neo__collision.proxies.previous_aabbs, neo__collision.proxies.all.count);
}

void neo__proxies_end_pass(bool keep_previous) {
    bool has_room = neo__collision.proxies.refreshed <= neo__collision.proxies.previous_aabbs.capacity;
    neo__collision.proxies.previous_aabbs.count = keep_previous && has_room ? neo__collision.proxies.refreshed : 0;
    for (uint32_t id = 0; id < neo__collision.proxies.previous_aabbs.count; id++) {
        const neo__proxy *proxy = neo__proxy_at(id);
        neo__collision.proxies.previous_aabbs.items[id] =
            neo__proxy_flags(id) & NEO__PROXY_PRESENT ? *neo__proxy_aabb(id) : (neo__aabb){NAN, NAN, NAN, NAN};
        if (proxy->collider)
            neo__node_of(&proxy->collider->base)->flags &= ~(uint32_t)NEO__NODE_COLLISION_TELEPORTED;
    }
}

void neo__proxy_displacement(uint32_t id, double *x, double *y) {
    const neo__proxy *proxy = neo__proxy_at(id);
    *x = *y = 0;
    if (id >= neo__collision.proxies.previous_aabbs.count ||
        (neo__proxy_flags(id) & (NEO__PROXY_PRESENT | NEO__PROXY_DYNAMIC)) != NEO__PROXY_PRESENT)
        return;
    neo__aabb now = *neo__proxy_aabb(id);
    neo__aabb before = neo__collision.proxies.previous_aabbs.items[id];
    /* X follows the centre, so that a platform which grows drags nothing. Y follows the top, which is stood on. */
    double across = ((double)now.left - (double)before.left + (double)now.right - (double)before.right) / 2;
    double down = (double)now.top - (double)before.top;
    if ((across == 0 && down == 0) ||
        !(fabs(across) <= NEO__TELEPORT_DISTANCE && fabs(down) <= NEO__TELEPORT_DISTANCE) ||
        neo__node_of(&proxy->collider->base)->flags & NEO__NODE_COLLISION_TELEPORTED)
        return;
    *x = across;
    *y = down;
}

/* Reads the velocity of the component that is moving a proxy's object. Returns false if none is. */
static bool read_velocity_source(uint32_t id, neo_vec2 *out) {
    const neo__velocity_source *source = neo__collision.velocity_source;
    NEO__ASSERT(source);
    const neo_component *component = neo__first_of_type(neo__object_at(neo__proxy_at(id)->object), source->type);
    if (!component || !component->enabled || *(const bool *)((const char *)component + source->is_static) ||
        neo__proxy_world(id)->paused)
        return false;
    memcpy(out, (const char *)component + source->velocity, sizeof *out);
    return neo__velocity_is_sane(*out);
}

neo_vec2 neo__proxy_velocity(uint32_t id) {
    neo_vec2 velocity;
    if (read_velocity_source(id, &velocity))
        return velocity;
    double x;
    double y;
    double step = neo__proxy_world(id)->step;
    neo__proxy_displacement(id, &x, &y);
    return step > 1e-9 ? neo_v2((float)(x / step), (float)(y / step)) : neo_v2(0, 0);
}

void neo__proxies_assign_new_ids(void) {
    uint32_t next = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++)
        if (neo__proxy_at(id)->collider)
            neo__proxy_at(id)->collider->proxy_ = next++;
}

void neo__proxies_compact(void) {
    uint32_t previous_count = 0;
    uint32_t refreshed = 0;
    for (uint32_t id = 0; id < neo__collision.proxies.all.count; id++) {
        neo__proxy proxy = *neo__proxy_at(id);
        if (!proxy.collider)
            continue;
        NEO__ASSERT(proxy.collider->proxy_ <= id);
        neo__proxy_change_flags(id, 0, NEO__PROXY_INDEXED);
        neo__collision.proxies.flags.items[proxy.collider->proxy_] = neo__collision.proxies.flags.items[id];
        *neo__proxy_at(proxy.collider->proxy_) = proxy;
        *neo__proxy_aabb(proxy.collider->proxy_) = *neo__proxy_aabb(id);
        if (id < neo__collision.proxies.previous_aabbs.count)
            neo__collision.proxies.previous_aabbs.items[previous_count++] =
                neo__collision.proxies.previous_aabbs.items[id];
        refreshed += id < neo__collision.proxies.refreshed;
    }
    neo__collision.proxies.previous_aabbs.count = previous_count;
    neo__collision.proxies.refreshed = refreshed;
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
    NEO__ARRAY_FREE(neo__collision.proxies.first_contacts);
}
