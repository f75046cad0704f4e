/* The collider component: adding one, its bounds, and the lists of what touched in the latest pass. */
#include "collision/broadphase/broad_phase.h"
#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "scene/component/component.h"

static void release(neo_component *self) { neo__release_contacts((neo_collider *)self); }

static const char *check(const neo_component *self) {
    return ((const neo_collider *)self)->shape_ <= NEO__SHAPE_TILES ? NULL : "its shape is not one that libneo knows";
}

static const neo_field fields[] = {NEO__FIELD(neo_collider, size),
                                   NEO__FIELD(neo_collider, offset),
                                   NEO__FIELD(neo_collider, layer),
                                   NEO__FIELD(neo_collider, mask),
                                   NEO__FIELD(neo_collider, is_trigger),
                                   NEO__FIELD(neo_collider, is_static),
                                   NEO__FIELD(neo_collider, ignore_scale),
                                   NEO__FIELD(neo_collider, one_way),
                                   NEO__NAMED(neo_collider, "shape", shape_, NEO__FIELD_READ_ONLY),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_COLLIDERS, .check = check};

const neo_component_type neo_type_of_neo_collider = {
    .name = "neo_collider", .size = sizeof(neo_collider), .on_destroy = release, .fields = fields, .parts_ = &parts};

static neo_collider *add(const char *caller, neo_object object, uint8_t shape, neo_vec2 size) {
    if (!(neo_vec2_is_finite(size) && size.x >= 0 && size.y >= 0)) {
        neo__fail(caller, NEO_ERROR_ARGUMENT, "a size of %g x %g is negative, NaN or infinite", (double)size.x,
                  (double)size.y);
        return NULL;
    }
    neo_collider defaults = {.size = size, .layer = 1, .mask = NEO_ALL_LAYERS, .shape_ = shape};
    return neo__add_component(caller, object, NEO_TYPE(neo_collider), &defaults);
}

neo_collider *neo_collider_add_box(neo_object object, neo_vec2 size) {
    return add(__func__, object, NEO__SHAPE_BOX, size);
}

neo_collider *neo_collider_add_sprite(neo_object object) {
    return add(__func__, object, NEO__SHAPE_SPRITE, neo_v2(1, 1));
}

neo_collider *neo_collider_add_circle(neo_object object, float radius) {
    return add(__func__, object, NEO__SHAPE_CIRCLE, neo_v2(2 * radius, 2 * radius));
}

neo_collider *neo_collider_add_tilemap(neo_object object) {
    neo_collider *collider = add(__func__, object, NEO__SHAPE_TILES, neo_v2(1, 1));
    if (collider)
        collider->is_static = true;
    return collider;
}

neo_rect neo_collider_bounds(const neo_collider *collider) {
    neo__aabb aabb = {0};
    if (neo__require_component(__func__, collider, NEO_TYPE(neo_collider))) {
        neo__pose pose = neo__pose_of(neo__owner_of(&collider->base));
        neo__collider_aabb(collider, &pose, &aabb);
    }
    return neo__rect_of(aabb);
}

int neo_collision_pairs(neo_collider_pair *out, int capacity) {
    if (!neo__require_game(__func__) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++) {
        uint32_t earlier = neo__high_half(neo__collision.pairs.items[i]);
        uint32_t later = neo__low_half(neo__collision.pairs.items[i]);
        if (!neo__proxy_is_leaving(earlier) && !neo__proxy_is_leaving(later) && count++ < capacity)
            out[count - 1] = (neo_collider_pair){neo__proxy_at(earlier)->collider, neo__proxy_at(later)->collider};
    }
    return count;
}

typedef struct partner_list {
    neo_collider **out;
    int capacity, count;
} partner_list;

static void list_partner(uint32_t id, void *context) {
    partner_list *list = context;
    if (!neo__proxy_is_leaving(id) && list->count++ < list->capacity)
        list->out[list->count - 1] = neo__proxy_at(id)->collider;
}

int neo_collider_contacts(const neo_collider *collider, neo_collider **out, int capacity) {
    if (!neo__require_component(__func__, collider, NEO_TYPE(neo_collider)) ||
        !neo__require_buffer(__func__, out, capacity) || neo__proxy_is_leaving(collider->proxy_))
        return 0;
    partner_list list = {out, capacity, 0};
    neo__visit_partners(collider->proxy_, list_partner, &list);
    return list.count;
}
