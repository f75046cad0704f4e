/* The collider component: adding one, its bounds, and the lists of what touched in the latest pass. */
#include "collision/broadphase/broad_phase.h"
#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "scene/component/component.h"

static void release(neo_component *self) { neo__release_contacts((neo_collider *)self); }

static const char *check(const neo_component *self) {
    const neo_collider *collider = (const neo_collider *)self;
    return collider->shape_ >= NEO__SHAPES                                  ? "its shape is not one that libneo knows"
           : !collider->pieces_ == (collider->shape_ == NEO__SHAPE_POLYGON) ? "only a polygon has pieces, and it must"
                                                                            : NULL;
}

static const char *read_piece(neo_component *self, const void *item) {
    neo_collider *collider = (neo_collider *)self;
    const neo__piece *piece = item;
    bool is_sound =
        piece->count >= 1 && piece->count <= NEO__MOST_CORNERS && piece->radius >= 0 && piece->radius <= 1e15f;
    for (int i = 0; is_sound && i < piece->count; i++)
        is_sound = neo__velocity_is_sane(piece->points[i]);
    if (!is_sound)
        return "the piece is out of range";
    const size_t used =
        sizeof(neo__pieces) + (collider->pieces_ ? (size_t)collider->pieces_->count * sizeof *piece : 0);
    if (!collider->pieces_)
        collider->pieces_ = neo__alloc_zeroed(NEO__SIM, used);
    neo__pieces *grown = collider->pieces_ ? neo__block_append(collider->pieces_, used, piece, sizeof *piece) : NULL;
    if (grown)
        neo__pieces_add(collider->pieces_ = grown, piece);
    return grown ? NULL : neo__no_memory;
}

static const neo__line_kind piece_kind = {"piece",
                                          (const neo_field[]){NEO__FIELD(neo__piece, count),
                                                              NEO__FIELD(neo__piece, points),
                                                              NEO__FIELD(neo__piece, radius),
                                                              NEO__FIELD(neo__piece, inner_edges),
                                                              {0}},
                                          sizeof(neo__piece), read_piece};

static void walk_pieces(const neo_component *self, neo__state_walk *walk) {
    const neo__pieces *pieces = ((const neo_collider *)self)->pieces_;
    for (int i = 0; pieces && i < pieces->count; i++)
        walk->emit(walk, &piece_kind, &pieces->items[i]);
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
                                   NEO__FIELD(neo_collider, ignore_rotation),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_COLLIDERS,
                                 .walk = walk_pieces,
                                 .kinds = (const neo__line_kind *const[]){&piece_kind, NULL},
                                 .check = check};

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

neo_collider *neo_collider_add_capsule(neo_object object, float radius, float height) {
    if (radius >= 0 && height >= 0 && height < 2 * radius) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT,
                  "the height, from tip to tip, is %g, which is less than twice the radius of %g", (double)height,
                  (double)radius);
        return NULL;
    }
    return add(__func__, object, NEO__SHAPE_CAPSULE, neo_v2(2 * radius, height));
}

neo_collider *neo_collider_add_polygon(neo_object object, const neo_vec2 *points, int count) {
    return neo__require_changeable(__func__, object)
               ? neo__collider_add_pieces(__func__, object, neo__pieces_of_polygon(__func__, points, count))
               : NULL;
}

neo_collider *neo_collider_add_tilemap(neo_object object) {
    neo_collider *collider = add(__func__, object, NEO__SHAPE_TILES, neo_v2(1, 1));
    if (collider)
        collider->is_static = true;
    return collider;
}

neo_rect neo_collider_bounds(const neo_collider *collider) {
    neo__placement placement = {0};
    if (neo__require_component(__func__, collider, NEO_TYPE(neo_collider)))
        neo__place_now(collider, &placement);
    return neo__rect_of(placement.aabb);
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
