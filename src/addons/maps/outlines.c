#include "addons/maps/outlines.h"

#include "base/memory/memory.h"

enum { CAP_EDGES = 12 };

static neo_vec2 mapped(const neo__outline *outline, neo_vec2 point) {
    return neo_vec2_add(outline->origin,
                        neo_vec2_add(neo_vec2_scale(outline->x, point.x), neo_vec2_scale(outline->y, point.y)));
}

static bool is_round(const neo__outline *outline) {
    return outline->shape == NEO_MAP_SHAPE_ELLIPSE || outline->shape == NEO_MAP_SHAPE_CAPSULE;
}

static bool has_points(const neo__outline *outline) {
    return outline->shape == NEO_MAP_SHAPE_POLYGON || outline->shape == NEO_MAP_SHAPE_POLYLINE;
}

int neo__outline_most_pieces(const neo__outline *outline) {
    return has_points(outline) ? outline->count + 1 : is_round(outline) ? NEO__MOST_ELLIPSE_POINTS : 4;
}

/* Lists the corners of a polygon that stands for a capsule, which has been skewed. */
static int capsule_points(const neo__outline *outline, neo_vec2 *out) {
    const neo_vec2 half = neo_vec2_scale(neo_vec2_abs(outline->size), 0.5f);
    const float radius = neo_min(half.x, half.y);
    const float start = half.x > half.y ? -NEO_TAU / 4 : 0;
    int count = 0;
    for (int end = 0; end < 2; end++) {
        const neo_vec2 center =
            neo_vec2_add(neo_vec2_scale(outline->size, 0.5f),
                         neo_vec2_scale(neo_v2(half.x - radius, half.y - radius), end ? -1.0f : 1.0f));
        for (int i = end * CAP_EDGES; i <= (end + 1) * CAP_EDGES - (half.x == half.y); i++)
            out[count++] = mapped(
                outline,
                neo_vec2_add(center,
                             neo_vec2_scale(neo_vec2_from_angle(start + NEO_TAU / 2 * (float)i / CAP_EDGES), radius)));
    }
    return count;
}

static int list_corners(const neo__outline *outline, neo_vec2 *out) {
    const neo_vec2 half = neo_vec2_scale(outline->size, 0.5f);
    if (outline->shape == NEO_MAP_SHAPE_CAPSULE)
        return capsule_points(outline, out);
    if (outline->shape == NEO_MAP_SHAPE_ELLIPSE)
        return neo__ellipse_points(mapped(outline, half), neo_vec2_scale(outline->x, half.x),
                                   neo_vec2_scale(outline->y, half.y), out);
    const neo_vec2 box[] = {{0, 0}, {outline->size.x, 0}, outline->size, {0, outline->size.y}};
    const int count = has_points(outline) ? outline->count : 4;
    for (int i = 0; i < count; i++)
        out[i] = mapped(outline, has_points(outline) ? outline->points[i] : box[i]);
    return count;
}

static void add_edges(const neo_vec2 *points, int count, bool is_closed, neo__piece *out, int *pieces) {
    for (int i = 0; i + !is_closed < count; i++)
        if (!neo_vec2_equals(points[i], points[(i + 1) % count]))
            out[(*pieces)++] = (neo__piece){{points[i], points[(i + 1) % count]}, .count = 2};
}

neo__polygon_fault neo__outline_pieces(const neo__outline *outline, neo__piece *out, int *count) {
    const neo_vec2 half = neo_vec2_scale(outline->size, 0.5f);
    if (is_round(outline) && fabsf(neo_vec2_dot(outline->x, outline->y)) < 1e-6f &&
        (outline->shape == NEO_MAP_SHAPE_CAPSULE ||
         fabsf(half.x * neo_vec2_length(outline->x) - half.y * neo_vec2_length(outline->y)) < 0.01f)) {
        out[(*count)++] = neo__capsule_in(mapped(outline, half), neo_vec2_scale(outline->x, half.x),
                                          neo_vec2_scale(outline->y, half.y));
        return NEO__SOUND_POLYGON;
    }
    neo_vec2 *points = neo__alloc(NEO__SCRATCH, (size_t)neo__outline_most_pieces(outline) * sizeof *points);
    if (!points)
        return NEO__NO_MEMORY_TO_SPLIT;
    const int corners = list_corners(outline, points);
    const bool is_closed = outline->shape != NEO_MAP_SHAPE_POLYLINE;
    int pieces = 0;
    const neo__polygon_fault fault =
        is_closed && corners >= 3 ? neo__decompose(points, corners, out + *count, &pieces) : NEO__NO_AREA;
    if (fault == NEO__SOUND_POLYGON)
        *count += pieces;
    else
        add_edges(points, corners, is_closed, out, count);
    neo__free(points);
    return fault == NEO__NO_AREA ? NEO__SOUND_POLYGON : fault; /* a line is all its edges */
}
