/* Convex decomposition by ear clipping. Each ear joins a piece beside it while that stays convex and small enough, as
 * in Hertel and Mehlhorn's method. All tests are cross products of floats in doubles, so every platform agrees. */
#include "base/math/convex.h"

#include "base/memory/memory.h"

#include <string.h>

enum { NONE = -1 };

static double turn(neo_vec2 a, neo_vec2 b, neo_vec2 c) {
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
}

/* A corner of the outline that is left. */
typedef struct corner {
    neo_vec2 point;
    int previous, next;
    int piece; /* the one beyond the edge to `next`, or NONE if that is the polygon's own */
} corner;

/* Copies the points at which the outline turns, and returns how many there are. */
static int take_corners(const neo_vec2 *points, int count, corner *out) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
        while (kept >= 2 && turn(out[kept - 2].point, out[kept - 1].point, points[i]) == 0)
            kept--;
        if (kept == 0 || !neo_vec2_equals(out[kept - 1].point, points[i]))
            out[kept++].point = points[i];
    }
    for (bool has_changed = true; has_changed && kept >= 3;) {
        const bool drops_last = turn(out[kept - 2].point, out[kept - 1].point, out[0].point) == 0;
        has_changed = drops_last || turn(out[kept - 1].point, out[0].point, out[1].point) == 0;
        kept -= has_changed;
        if (has_changed && !drops_last)
            memmove(out, out + 1, (size_t)kept * sizeof *out);
    }
    return kept;
}

static bool segments_meet(neo_vec2 a, neo_vec2 b, neo_vec2 c, neo_vec2 d) {
    const neo__aabb shared = neo__aabb_intersection(neo__aabb_between(a, b), neo__aabb_between(c, d));
    return shared.left <= shared.right && shared.top <= shared.bottom && turn(a, b, c) * turn(a, b, d) <= 0 &&
           turn(c, d, a) * turn(c, d, b) <= 0;
}

static bool crosses_itself(const corner *corners, int count) {
    for (int i = 0; i < count; i++)
        for (int j = i + 2; j < count - (i == 0); j++)
            if (segments_meet(corners[i].point, corners[i + 1].point, corners[j].point, corners[(j + 1) % count].point))
                return true;
    return false;
}

static void link_clockwise(corner *corners, int count) {
    double area = 0;
    for (int i = 2; i < count; i++)
        area += turn(corners[0].point, corners[i - 1].point, corners[i].point);
    const int step = area > 0 ? 1 : count - 1;
    for (int i = 0; i < count; i++)
        corners[i] = (corner){corners[i].point, (i + count - step) % count, (i + step) % count, NONE};
}

static bool is_ear(const corner *corners, int tip) {
    const corner *at = &corners[tip];
    const neo_vec2 a = corners[at->previous].point;
    const neo_vec2 c = corners[at->next].point;
    if (turn(a, at->point, c) <= 0)
        return false;
    for (int i = corners[at->next].next; i != at->previous; i = corners[i].next) {
        const neo_vec2 point = corners[i].point;
        if (turn(c, a, point) >= 0 && turn(a, at->point, point) >= 0 && turn(at->point, c, point) >= 0)
            return false;
    }
    return true;
}

/* Adds a triangle to the piece beyond its edge from `a` to `b`, if that stays convex. `inner` has a bit for each of the
 * triangle's other edges that is an inner one. */
static bool join(neo__piece *piece, neo_vec2 a, neo_vec2 b, neo_vec2 apex, unsigned inner) {
    const int count = piece->count;
    int at = 0;
    while (at < count && !neo_vec2_equals(piece->points[at], b))
        at++;
    if (count == NEO__MOST_CORNERS || at == count || turn(piece->points[(at + count - 1) % count], b, apex) <= 0 ||
        turn(apex, a, piece->points[(at + 2) % count]) <= 0)
        return false;
    memmove(piece->points + at + 2, piece->points + at + 1, (size_t)(count - at - 1) * sizeof apex);
    piece->points[at + 1] = apex;
    piece->inner_edges = (uint8_t)((piece->inner_edges & ((1U << at) - 1)) | inner << at |
                                   (unsigned)piece->inner_edges >> (at + 1) << (at + 2));
    piece->count++;
    return true;
}

/* Cuts off the ear at a corner, and adds it to the pieces. */
static void clip(corner *corners, int tip, neo__piece *pieces, int *count) {
    corner *const three[] = {&corners[corners[tip].previous], &corners[tip], &corners[corners[tip].next]};
    const bool is_last = three[2]->next == corners[tip].previous;
    const int beyond[] = {three[0]->piece, three[1]->piece, is_last ? three[2]->piece : NONE};
    const unsigned inner[] = {beyond[0] != NONE, beyond[1] != NONE, !is_last || beyond[2] != NONE};
    int piece = NONE;
    for (int i = 0; i < 3 && piece == NONE; i++)
        if (beyond[i] != NONE && join(&pieces[beyond[i]], three[i]->point, three[(i + 1) % 3]->point,
                                      three[(i + 2) % 3]->point, inner[(i + 1) % 3] | inner[(i + 2) % 3] << 1))
            piece = beyond[i];
    if (piece == NONE) {
        piece = (*count)++;
        pieces[piece] = (neo__piece){{three[0]->point, three[1]->point, three[2]->point},
                                     0,
                                     3,
                                     (uint8_t)(inner[0] | inner[1] << 1 | inner[2] << 2)};
    }
    three[0]->next = corners[tip].next;
    three[0]->piece = piece;
    three[2]->previous = corners[tip].previous;
}

static neo__polygon_fault clip_ears(corner *corners, int count, neo__piece *out, int *piece_count) {
    link_clockwise(corners, count);
    for (int tip = 0, tried = 0; count >= 3; tip = corners[tip].next) {
        /* Every simple polygon has an ear, so this is one that all but touches itself. */
        if (++tried > count)
            return NEO__CROSSES_ITSELF;
        if (count > 3 && !is_ear(corners, tip))
            continue;
        clip(corners, tip, out, piece_count);
        count--;
        tried = 0;
    }
    return NEO__SOUND_POLYGON;
}

neo__polygon_fault neo__decompose(const neo_vec2 *points, int count, neo__piece *out, int *piece_count) {
    corner *corners = neo__alloc(NEO__SCRATCH, ((size_t)count + 1) * sizeof *corners);
    *piece_count = 0;
    if (!corners)
        return NEO__NO_MEMORY_TO_SPLIT;
    const int kept = take_corners(points, count, corners);
    const neo__polygon_fault fault = kept < 3                        ? NEO__NO_AREA
                                     : crosses_itself(corners, kept) ? NEO__CROSSES_ITSELF
                                                                     : clip_ears(corners, kept, out, piece_count);
    neo__free(corners);
    return fault;
}

const char *neo__polygon_fault_text(neo__polygon_fault fault) {
    return fault == NEO__NO_AREA          ? "has no area"
           : fault == NEO__CROSSES_ITSELF ? "crosses itself"
                                          : "cannot be split: out of memory";
}

int neo__ellipse_points(neo_vec2 center, neo_vec2 x, neo_vec2 y, neo_vec2 out[NEO__MOST_ELLIPSE_POINTS]) {
    /* A chord of one nth of a circle is pi^2 r / 2n^2 inside it. */
    const float radius = neo_max(neo_vec2_length(x), neo_vec2_length(y));
    const int count = 4 * (int)neo_clamp(ceilf(1.76f * sqrtf(radius)), 2, (float)NEO__MOST_ELLIPSE_POINTS / 4);
    for (int i = 0; i < count; i++) {
        const neo_vec2 way = neo_vec2_from_angle(NEO_TAU * (float)i / (float)count);
        out[i] = neo_vec2_add(center, neo_vec2_add(neo_vec2_scale(x, way.x), neo_vec2_scale(y, way.y)));
    }
    return count;
}

neo__piece neo__capsule_in(neo_vec2 center, neo_vec2 x, neo_vec2 y) {
    const float lengths[] = {neo_vec2_length(x), neo_vec2_length(y)};
    const float radius = neo_min(lengths[0], lengths[1]);
    const float longer = neo_max(lengths[0], lengths[1]);
    if (!(longer > radius))
        return (neo__piece){{center}, radius, 1, 0};
    const neo_vec2 half =
        neo_vec2_scale(neo_vec2_divide(lengths[0] > lengths[1] ? x : y, neo_v2(longer, longer)), longer - radius);
    return (neo__piece){{neo_vec2_subtract(center, half), neo_vec2_add(center, half)}, radius, 2, 0};
}

neo__piece neo__piece_mapped(const neo__piece *piece, neo_vec2 x, neo_vec2 y) {
    const int count = piece->count;
    const bool is_mirrored = neo_vec2_cross(x, y) < 0;
    neo__piece mapped = {.count = piece->count, .inner_edges = is_mirrored ? 0 : piece->inner_edges};
    if (piece->radius > 0)
        mapped.radius = piece->radius * neo_max(neo_vec2_length(x), neo_vec2_length(y));
    for (int i = 0; i < count; i++) {
        const neo_vec2 point = piece->points[is_mirrored ? count - 1 - i : i];
        mapped.points[i] = neo_vec2_add(neo_vec2_scale(x, point.x), neo_vec2_scale(y, point.y));
        if (is_mirrored)
            mapped.inner_edges |= (uint8_t)(((unsigned)piece->inner_edges >> (2 * count - 2 - i) % count & 1U) << i);
    }
    return mapped;
}

neo__aabb neo__piece_bounds(const neo__piece *piece) {
    const neo__aabb box = neo__aabb_around(piece->points, piece->count);
    return (neo__aabb){box.left - piece->radius, box.top - piece->radius, box.right + piece->radius,
                       box.bottom + piece->radius};
}
