/* The convex pieces of a polygon collider. */
#include "collision/shapes/placement.h"

#include "scene/component/component.h"

neo__pieces *neo__pieces_create(int capacity) {
    return neo__alloc_zeroed(NEO__SCRATCH, sizeof(neo__pieces) + (size_t)capacity * sizeof(neo__piece));
}

void neo__pieces_add(neo__pieces *pieces, const neo__piece *piece) {
    pieces->bounds =
        pieces->count > 0 ? neo__aabb_union(pieces->bounds, neo__piece_bounds(piece)) : neo__piece_bounds(piece);
    pieces->items[pieces->count++] = *piece;
}

static bool require_points(const char *caller, const neo_vec2 *points, int count) {
    if (count < 3 || count > NEO__MOST_POLYGON_POINTS)
        return neo__fail(caller, count < 3 ? NEO_ERROR_ARGUMENT : NEO_ERROR_LIMIT,
                         "the polygon has %d points%s; it needs 3 to %d", count, count < 3 ? ", and so no area" : "",
                         NEO__MOST_POLYGON_POINTS);
    if (!neo__require_pointer(caller, points, "points"))
        return false;
    for (int i = 0; i < count; i++)
        if (!neo_vec2_is_finite(points[i]))
            return neo__fail(caller, NEO_ERROR_ARGUMENT, "point %d is NaN or infinite", i);
    return true;
}

neo__pieces *neo__pieces_of_polygon(const char *caller, const neo_vec2 *points, int count) {
    if (!require_points(caller, points, count))
        return NULL;
    neo__pieces *pieces = neo__pieces_create(count);
    const neo__polygon_fault fault =
        pieces ? neo__decompose(points, count, pieces->items, &pieces->count) : NEO__NO_MEMORY_TO_SPLIT;
    if (fault == NEO__SOUND_POLYGON) {
        const int made = pieces->count;
        for (pieces->count = 0; pieces->count < made;)
            neo__pieces_add(pieces, &pieces->items[pieces->count]);
        return pieces;
    }
    neo__free(pieces);
    if (fault == NEO__NO_MEMORY_TO_SPLIT)
        neo__fail_memory(caller);
    else
        neo__fail(caller, NEO_ERROR_ARGUMENT, "the polygon %s", neo__polygon_fault_text(fault));
    return NULL;
}

neo_collider *neo__collider_add_pieces(const char *caller, neo_object object, neo__pieces *pieces) {
    if (!pieces)
        return NULL;
    const neo_collider defaults = {.size = neo_rect_size(neo__rect_of(pieces->bounds)),
                                   .layer = 1,
                                   .mask = NEO_ALL_LAYERS,
                                   .shape_ = NEO__SHAPE_POLYGON,
                                   .pieces_ = pieces};
    neo_collider *collider = neo__add_component(caller, object, NEO_TYPE(neo_collider), &defaults);
    neo__free(pieces);
    return collider;
}
