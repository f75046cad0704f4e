#include "collision/proxies.h"

#include "render/sprite.h"
#include "render/tiles.h"

#include <neo/body.h>

neo__proxy_set neo__proxies;

static NEO__ALWAYS_INLINE neo__box plain_box(const neo_collider *collider, neo_vec2 position, neo_vec2 scale) {
    if (collider->ignore_scale)
        scale = neo_v2(1, 1);
    neo_vec2 center = neo_vec2_add(position, neo_vec2_multiply(collider->offset, scale));
    neo_vec2 half = neo_vec2_scale(neo_vec2_abs(neo_vec2_multiply(collider->size, scale)), 0.5f);
    return (neo__box){center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

static neo__box circle_box(const neo_collider *collider, const neo__pose *pose) {
    neo_vec2 scale = collider->ignore_scale ? neo_v2(1, 1) : pose->scale;
    neo_vec2 center = neo_vec2_add(pose->position, neo_vec2_multiply(collider->offset, scale));
    float radius = fabsf(collider->size.x) / 2 * neo_max(fabsf(scale.x), fabsf(scale.y));
    return (neo__box){center.x - radius, center.y - radius, center.x + radius, center.y + radius};
}

const neo_tilemap *neo__tilemap_of(const neo_collider *collider) {
    const neo_tilemap *map = (neo_tilemap *)neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_tilemap));
    return map && map->tiles_ ? map : NULL;
}

static bool tilemap_box(const neo_collider *collider, const neo__pose *pose, neo__box *out) {
    const neo_tilemap *map = neo__tilemap_of(collider);
    if (!map)
        return false;
    const neo__tiles *tiles = map->tiles_;
    *out = neo__unturned_bounds(&map->base, pose,
                                (neo__box){0, 0, (float)tiles->columns * (float)tiles->tile_width,
                                           (float)tiles->rows * (float)tiles->tile_height});
    return true;
}

bool neo__collider_box(const neo_collider *collider, const neo__pose *pose, neo__box *out) {
    if (collider->shape_ == NEO__SHAPE_TILES)
        return tilemap_box(collider, pose, out);
    if (collider->shape_ != NEO__SHAPE_SPRITE) {
        *out = collider->shape_ == NEO__SHAPE_BOX ? plain_box(collider, pose->position, pose->scale)
                                                  : circle_box(collider, pose);
        return true;
    }
    const neo_component *sprite = neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_sprite));
    neo__pose used = *pose;
    if (collider->ignore_scale) {
        used.scale = neo_v2(1, 1);
        used.turn = neo_v2(1, 0);
        used.origin = used.position;
    }
    return sprite && neo__sprite_world_box((const neo_sprite *)sprite, &used, out);
}

bool neo__proxy_add(neo_collider *collider) {
    uint32_t id = neo__proxies.all.count;
    if (!NEO__RESERVE(neo__proxies.boxes, id + 1) || !NEO__RESERVE(neo__proxies.first_contacts, id + 1) ||
        !NEO__PUSH(neo__proxies.all, (neo__proxy){.collider = collider, .object = collider->base.object.index}))
        return false;
    neo__proxies.boxes.items[id] = (neo__box){0};
    neo__proxies.first_contacts.items[id] = 0;
    collider->proxy_ = id;
    return true;
}

void neo__proxy_remove(const neo_collider *collider) {
    *neo__proxy_at(collider->proxy_) = (neo__proxy){0};
    neo__proxies.holes++;
}

static NEO__ALWAYS_INLINE bool current_box(const neo_collider *collider, neo__box *box) {
    const neo__node *node = neo__node_of(&collider->base);
    if (!collider->base.enabled || node->flags & NEO__NODE_ASLEEP)
        return false;
    if (collider->shape_ == NEO__SHAPE_BOX && !(node->flags & NEO__NODE_CHILD)) {
        *box = plain_box(collider, node->local.position, node->local.scale);
    } else {
        neo__pose pose = neo__pass_pose(&collider->base);
        neo__box shaped;
        if (!neo__collider_box(collider, &pose, &shaped))
            return false;
        *box = shaped;
    }
    return neo__box_is_finite(*box) ||
           neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT,
                     "the collider of \"%s\" has a NaN or infinite position or size; skipped",
                     neo__name_text(neo__owner_of(&collider->base)->name));
}

static uint32_t static_flags(uint32_t before, neo__box old, neo__box box) {
    bool same = old.left == box.left && old.top == box.top && old.right == box.right && old.bottom == box.bottom;
    bool is_new = !(before & NEO__PROXY_PRESENT);
    return NEO__PROXY_STATIC | (same || is_new ? NEO__PROXY_STILL : 0U) | (same ? before & NEO__PROXY_INDEXED : 0U);
}

void neo__proxies_refresh(void) {
    uint32_t present = 0;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++) {
        neo__proxy *proxy = neo__proxy_at(id);
        const neo_collider *collider = proxy->collider;
        neo__box box;
        if (collider && proxy->listener && !(neo__node_of(&collider->base)->flags & NEO__NODE_ONE_LISTENER))
            proxy->listener = 0; /* its record may have been freed */
        if (!collider || !current_box(collider, &box)) {
            proxy->flags = 0;
            continue;
        }
        uint32_t flags =
            NEO__PROXY_PRESENT | (neo__node_of(&collider->base)->flags & (NEO__NODE_LISTENS | NEO__NODE_HEARS_STAYS));
        flags |= collider->shape_ >= NEO__SHAPE_CIRCLE ? NEO__PROXY_SHAPED : 0U;
        flags |= collider->shape_ == NEO__SHAPE_CIRCLE ? NEO__PROXY_ROUND : 0U;
        proxy->flags =
            flags | (collider->is_static ? static_flags(proxy->flags, neo__proxies.boxes.items[id], box) : 0);
        proxy->layer = collider->layer & neo__object_layer_of(&collider->base);
        proxy->mask = collider->mask;
        neo__proxies.boxes.items[id] = box;
        present++;
    }
    neo__proxies.present = present;
    neo__proxies.refreshed = neo__proxies.all.count;
    neo__proxies.has_groups = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        neo__proxies.has_groups |= neo__scene.loaded.items[i]->collision_group != NULL;
}

bool neo__proxies_reserve_history(void) { return NEO__RESERVE(neo__proxies.history, neo__proxies.all.count); }

void neo__proxies_remember(bool keep_history) {
    bool has_room = neo__proxies.refreshed <= neo__proxies.history.capacity;
    neo__proxies.history.count = keep_history && has_room ? neo__proxies.refreshed : 0;
    for (uint32_t id = 0; id < neo__proxies.history.count; id++) {
        const neo__proxy *proxy = neo__proxy_at(id);
        neo__proxies.history.items[id] =
            proxy->flags & NEO__PROXY_PRESENT ? neo__proxies.boxes.items[id] : (neo__box){NAN, NAN, NAN, NAN};
        if (proxy->collider)
            neo__node_of(&proxy->collider->base)->flags &= ~(uint32_t)NEO__NODE_WARPED;
    }
}

void neo__proxy_shift(uint32_t id, double *x, double *y) {
    const neo__proxy *proxy = neo__proxy_at(id);
    *x = *y = 0;
    if (id >= neo__proxies.history.count ||
        (proxy->flags & (NEO__PROXY_PRESENT | NEO__PROXY_DRIVEN)) != NEO__PROXY_PRESENT)
        return;
    neo__box now = neo__proxies.boxes.items[id];
    neo__box before = neo__proxies.history.items[id];
    /* Across by its centre, so that a platform which grows drags nothing; down by its top, which is what is stood on.
     */
    double across = ((double)now.left - (double)before.left + (double)now.right - (double)before.right) / 2;
    double down = (double)now.top - (double)before.top;
    if ((across == 0 && down == 0) || !(fabs(across) <= NEO__LONGEST_SHIFT && fabs(down) <= NEO__LONGEST_SHIFT) ||
        neo__node_of(&proxy->collider->base)->flags & NEO__NODE_WARPED)
        return;
    *x = across;
    *y = down;
}

neo_vec2 neo__proxy_velocity(uint32_t id) {
    const neo_body *body =
        (neo_body *)neo__first_of_type(neo__object_at(neo__proxy_at(id)->object), NEO_TYPE(neo_body));
    if (body && body->base.enabled && !body->is_static)
        return body->velocity;
    double x;
    double y;
    double step = neo__proxy_world(id)->step;
    neo__proxy_shift(id, &x, &y);
    return step > 1e-9 ? neo_v2((float)(x / step), (float)(y / step)) : neo_v2(0, 0);
}

void neo__proxies_assign_new_ids(void) {
    uint32_t next = 0;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++)
        if (neo__proxy_at(id)->collider)
            neo__proxy_at(id)->collider->proxy_ = next++;
}

void neo__proxies_compact(void) {
    uint32_t remembered = 0;
    uint32_t refreshed = 0;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++) {
        neo__proxy proxy = *neo__proxy_at(id);
        if (!proxy.collider)
            continue;
        proxy.flags &= ~(uint32_t)NEO__PROXY_INDEXED;
        *neo__proxy_at(proxy.collider->proxy_) = proxy;
        neo__proxies.boxes.items[proxy.collider->proxy_] = neo__proxies.boxes.items[id];
        if (id < neo__proxies.history.count)
            neo__proxies.history.items[remembered++] = neo__proxies.history.items[id];
        refreshed += id < neo__proxies.refreshed;
    }
    neo__proxies.history.count = remembered;
    neo__proxies.refreshed = refreshed;
    neo__proxies.present = 0;
    neo__proxies.all.count -= neo__proxies.holes;
    neo__proxies.holes = 0;
}

void neo__proxies_shutdown(void) {
    NEO__ARRAY_FREE(neo__proxies.all);
    NEO__ARRAY_FREE(neo__proxies.boxes);
    NEO__ARRAY_FREE(neo__proxies.history);
    NEO__ARRAY_FREE(neo__proxies.first_contacts);
    neo__proxies = (neo__proxy_set){0};
}
