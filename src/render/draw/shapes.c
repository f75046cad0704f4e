/* Immediate drawing of rectangles, lines, circles and convex polygons. Each is tessellated into solid quads, which
 * join the sprites' batch. No two quads of one shape overlap, so a translucent shape is blended evenly. */
#include "render/draw/draw.h"

#include <neo/draw.h>

enum { MIN_SEGMENTS = 12, MAX_SEGMENTS = 512 };
/* The mitre limit: how far a corner of an outline may reach, in half thicknesses. */
#define MITRE_LIMIT 4.0f

static void fill_quad(neo_vec2 a, neo_vec2 b, neo_vec2 c, neo_vec2 d, neo_color color, neo__aabb frame) {
    neo__draw_solid_quad((neo_vec2[]){a, b, c, d}, color, frame);
}

static neo__aabb grown(neo__aabb box, float margin) {
    return (neo__aabb){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

void neo_draw_rect(neo_rect rect, neo_color color) {
    if (neo__require_drawing(__func__))
        neo__draw_solid_aabb(neo__aabb_of(rect), color);
}

void neo_draw_rect_outline(neo_rect rect, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || rect.w <= 0 || rect.h <= 0)
        return;
    neo__aabb outer = neo__aabb_of(rect);
    neo__aabb inner = neo__aabb_of(neo_rect_grow(rect, -neo__visible_thickness(thickness)));
    neo__draw_solid_aabb((neo__aabb){outer.left, outer.top, outer.right, inner.top}, color);
    neo__draw_solid_aabb((neo__aabb){outer.left, inner.bottom, outer.right, outer.bottom}, color);
    neo__draw_solid_aabb((neo__aabb){outer.left, inner.top, inner.left, inner.bottom}, color);
    neo__draw_solid_aabb((neo__aabb){inner.right, inner.top, outer.right, inner.bottom}, color);
}

static neo_vec2 normal_of(neo_vec2 from, neo_vec2 to) { return neo_vec2_perpendicular(neo_vec2_direction(from, to)); }

void neo_draw_line(neo_vec2 from, neo_vec2 to, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || neo_vec2_equals(from, to))
        return;
    neo_vec2 side = neo_vec2_scale(normal_of(from, to), neo__visible_thickness(thickness) / 2);
    if (from.x == to.x || from.y == to.y)
        neo__draw_solid_aabb(neo__aabb_between(neo_vec2_subtract(from, side), neo_vec2_add(to, side)), color);
    else
        fill_quad(neo_vec2_add(from, side), neo_vec2_add(to, side), neo_vec2_subtract(to, side),
                  neo_vec2_subtract(from, side), color, grown(neo__aabb_between(from, to), neo_vec2_length(side)));
}

int neo__circle_segments(float radius) {
    return 4 * (int)(neo_clamp(5 * sqrtf(radius * neo__render.view.scale), MIN_SEGMENTS, MAX_SEGMENTS) / 4 + 0.99f);
}

static neo__aabb circle_bounds(neo_vec2 center, float radius) {
    return grown(neo__aabb_between(center, center), radius);
}

static bool circle_in_view(neo_vec2 center, float radius) {
    neo__pose pose = neo__pose_at(center);
    return !(radius <= 0) && neo__is_in_view(&pose, (neo__aabb){-radius, -radius, radius, radius});
}

static neo_vec2 on_circle(neo_vec2 center, neo_vec2 direction, float radius) {
    return neo_vec2_add(center, neo_vec2_scale(direction, radius));
}

static neo_vec2 unit_vertex(int number, int segments) {
    return neo_vec2_from_angle((float)(number % segments) * NEO_TAU / (float)segments);
}

void neo_draw_circle(neo_vec2 center, float radius, neo_color color) {
    if (!neo__require_drawing(__func__) || !circle_in_view(center, radius))
        return;
    int segments = neo__circle_segments(radius);
    neo_vec2 start = on_circle(center, unit_vertex(0, segments), radius);
    for (int i = 0; i < segments; i += 2) {
        neo_vec2 end = on_circle(center, unit_vertex(i + 2, segments), radius);
        fill_quad(center, start, on_circle(center, unit_vertex(i + 1, segments), radius), end, color,
                  circle_bounds(center, radius));
        start = end;
    }
}

void neo_draw_circle_outline(neo_vec2 center, float radius, float thickness, neo_color color) {
    if (!neo__require_drawing(__func__) || !circle_in_view(center, radius))
        return;
    int segments = neo__circle_segments(radius);
    float inner = neo_max(radius - neo__visible_thickness(thickness), 0);
    neo_vec2 from = unit_vertex(0, segments);
    for (int i = 1; i <= segments; i++) {
        neo_vec2 to = unit_vertex(i, segments);
        fill_quad(on_circle(center, from, inner), on_circle(center, from, radius), on_circle(center, to, radius),
                  on_circle(center, to, inner), color, circle_bounds(center, radius));
        from = to;
    }
}

static bool require_polygon(const char *caller, const neo_vec2 *points, int count) {
    return neo__require_drawing(caller) && neo__require_pointer(caller, points, "points") &&
           (count >= 3 || neo__warn(caller, NEO_ERROR_ARGUMENT, "a polygon needs 3 points, not %d", count));
}

void neo_draw_polygon(const neo_vec2 *points, int count, neo_color color) {
    if (!require_polygon(__func__, points, count))
        return;
    const neo__aabb frame = neo__aabb_around(points, count);
    for (int i = 1; i + 1 < count; i += 2)
        fill_quad(points[0], points[i], points[i + 1], points[i + 2 < count ? i + 2 : i + 1], color, frame);
}

/* Returns the nearest point that differs from a corner, going round the polygon by `stride`. */
static neo_vec2 neighbour_of(const neo_vec2 *points, int count, int corner, int stride) {
    int at = corner;
    do
        at = (at + stride + count) % count;
    while (at != corner && neo_vec2_equals(points[at], points[corner]));
    return points[at];
}

/* Returns the mitre: the vector from a corner to where the outline's two edges meet on one side of it. */
static neo_vec2 mitre_at(const neo_vec2 *points, int count, int corner, float half_thickness) {
    neo_vec2 before = normal_of(neighbour_of(points, count, corner, -1), points[corner]);
    neo_vec2 after = normal_of(points[corner], neighbour_of(points, count, corner, 1));
    neo_vec2 direction = neo_vec2_normalize(neo_vec2_add(before, after));
    float slant = neo_max(neo_max(neo_vec2_dot(direction, before), neo_vec2_dot(direction, after)), 1 / MITRE_LIMIT);
    return neo_vec2_scale(direction, half_thickness / slant);
}

void neo_draw_polygon_outline(const neo_vec2 *points, int count, float thickness, neo_color color) {
    if (!require_polygon(__func__, points, count))
        return;
    float half = neo__visible_thickness(thickness) / 2;
    const neo__aabb frame = grown(neo__aabb_around(points, count), half);
    neo_vec2 start = mitre_at(points, count, 0, half);
    for (int i = 0; i < count; i++) {
        int next = (i + 1) % count;
        neo_vec2 end = mitre_at(points, count, next, half);
        fill_quad(neo_vec2_add(points[i], start), neo_vec2_add(points[next], end), neo_vec2_subtract(points[next], end),
                  neo_vec2_subtract(points[i], start), color, frame);
        start = end;
    }
}
