/* Turning a collider into convex shapes in the world. They are made on the fly, from its placement. */
#include "collision/shapes/child_shapes.h"

static void visit_pieces(const neo__pieces *pieces, const neo__shape_frame *frame, neo__shape *shape,
                         const neo__shape_search *search) {
    const neo__aabb area = neo__frame_to_local(frame, neo__swept_aabb(search->from, search->move));
    for (int i = 0; i < pieces->count; i++) {
        /* An uneven scale widens a radius on both axes, so such a piece is always taken. */
        if (pieces->items[i].radius == 0 && !neo__aabbs_overlap(neo__piece_bounds(&pieces->items[i]), area))
            continue;
        const neo__piece piece = neo__piece_mapped(&pieces->items[i], frame->x, frame->y);
        neo__shape_set_piece(shape, neo__dvec_of(frame->origin), &piece);
        if (!search->visit(shape, search->context))
            return;
    }
}

void neo__visit_child_shapes(uint32_t id, neo__aabb aabb, const neo__shape_frame *frame,
                             const neo__shape_search *search) {
    static const neo__piece square = {{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}, .count = 4};
    const neo_collider *collider = neo__proxy_at(id)->collider;
    if (collider->shape_ == NEO__SHAPE_TILES) {
        neo__visit_tile_shapes(id, aabb, frame, search);
        return;
    }
    neo__shape shape = {
        .aabb = aabb, .is_circle = collider->shape_ == NEO__SHAPE_CIRCLE, .one_way = collider->one_way, .id = id};
    if (frame && collider->pieces_) {
        visit_pieces(collider->pieces_, frame, &shape, search);
        return;
    }
    if (frame && !shape.is_circle) {
        const neo__piece piece = collider->shape_ == NEO__SHAPE_CAPSULE
                                     ? neo__capsule_in(neo_v2(0, 0), frame->x, frame->y)
                                     : neo__piece_mapped(&square, frame->x, frame->y);
        neo__shape_set_piece(&shape, neo__dvec_of(frame->origin), &piece);
        shape.aabb = aabb;
    }
    search->visit(&shape, search->context);
}
