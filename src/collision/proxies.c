#include "collision/proxies.h"

#include "render/sprite.h"

neo__proxy_set neo__proxies;

static NEO__ALWAYS_INLINE neo__box plain_box(const neo_collider *collider, neo_vec2 position, neo_vec2 scale) {
    if (collider->ignore_scale)
        scale = neo_v2(1, 1);
    neo_vec2 center = neo_vec2_add(position, neo_vec2_multiply(collider->offset, scale));
    neo_vec2 half = neo_vec2_scale(neo_vec2_abs(neo_vec2_multiply(collider->size, scale)), 0.5f);
    return (neo__box){center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

bool neo__collider_box(const neo_collider *collider, const neo__pose *pose, neo__box *out) {
    if (collider->shape_ == NEO__SHAPE_BOX) {
        *out = plain_box(collider, pose->position, pose->scale);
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
        if (!collider || !current_box(collider, &box)) {
            proxy->flags = 0;
            continue;
        }
        uint32_t flags =
            NEO__PROXY_PRESENT | (neo__node_of(&collider->base)->flags & (NEO__NODE_LISTENS | NEO__NODE_HEARS_STAYS));
        proxy->flags =
            flags | (collider->is_static ? static_flags(proxy->flags, neo__proxies.boxes.items[id], box) : 0);
        proxy->layer = collider->layer & neo__object_layer_of(&collider->base);
        proxy->mask = collider->mask;
        neo__proxies.boxes.items[id] = box;
        present++;
    }
    neo__proxies.present = present;
}

void neo__proxies_assign_new_ids(void) {
    uint32_t next = 0;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++)
        if (neo__proxy_at(id)->collider)
            neo__proxy_at(id)->collider->proxy_ = next++;
}

void neo__proxies_compact(void) {
    for (uint32_t id = 0; id < neo__proxies.all.count; id++) {
        neo__proxy proxy = *neo__proxy_at(id);
        if (!proxy.collider)
            continue;
        proxy.flags &= ~(uint32_t)NEO__PROXY_INDEXED;
        *neo__proxy_at(proxy.collider->proxy_) = proxy;
        neo__proxies.boxes.items[proxy.collider->proxy_] = neo__proxies.boxes.items[id];
    }
    neo__proxies.all.count -= neo__proxies.holes;
    neo__proxies.holes = 0;
}

void neo__proxies_shutdown(void) {
    NEO__ARRAY_FREE(neo__proxies.all);
    NEO__ARRAY_FREE(neo__proxies.boxes);
    NEO__ARRAY_FREE(neo__proxies.first_contacts);
    neo__proxies = (neo__proxy_set){0};
}
