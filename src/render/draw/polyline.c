/* Immediate drawing of thick polylines. Each segment is one quad, which ends on the mitre where it can. A corner that
 * is round or bevelled adds a fan of triangles from its inner point, so that nothing overlaps. That cannot be done
 * where a corner is too tight for its segments, so a translucent line that has one is painted through a mask. */
#include "render/draw/draw.h"
#include "render/masks.h"

#include <neo/draw.h>

/* The mitre limit: how far a corner may reach, in half thicknesses. */
#define MITRE_LIMIT 4.0f

typedef struct stroke {
    const neo_vec2 *points; /* with no two neighbours equal */
    int count;
    neo_draw_polyline_desc style;
    float half;
    neo_color color;
    neo__aabb frame;
} stroke;

/* Where the segments before and after a point end, on each side: against the normal, and along it. */
typedef struct joint {
    neo_vec2 before[2], after[2];
} joint;

static neo_vec2 offset_by(neo_vec2 point, neo_vec2 direction, float distance) {
    return neo_vec2_add(point, neo_vec2_scale(direction, distance));
}

/* Fills from `pivot` to the arc around `center` that starts at `from`, turns by `angle` and ends at `to`. */
static void fill_fan(const stroke *line, neo_vec2 pivot, neo_vec2 center, neo_vec2 from, neo_vec2 to, float angle) {
    int steps = line->style.round ? 1 + (int)(fabsf(angle) / NEO_TAU * (float)neo__circle_segments(line->half)) : 1;
    neo_vec2 arm = neo_vec2_subtract(from, center);
    for (int i = 1; i <= steps; i++) {
        neo_vec2 next = i == steps ? to : neo_vec2_add(center, neo_vec2_rotate(arm, angle * (float)i / (float)steps));
        neo__draw_solid_quad((neo_vec2[]){pivot, from, next, next}, line->color, line->frame);
        from = next;
    }
}

/* Returns an open end, and draws its cap. `outward` points away from the line, and `normal` is its segment's. */
static joint end_at(const stroke *line, neo_vec2 point, neo_vec2 outward, neo_vec2 normal) {
    neo_vec2 sides[] = {offset_by(point, normal, -line->half), offset_by(point, normal, line->half)};
    if (line->style.round)
        fill_fan(line, sides[0], point, sides[0], sides[1], neo_vec2_cross(outward, normal) > 0 ? NEO_PI : -NEO_PI);
    return (joint){{sides[0], sides[1]}, {sides[0], sides[1]}};
}

/* Whether the inner edges at a corner meet in the nearer half of both its segments. Past that, they could fold. */
static bool inner_edges_meet(const stroke *line, neo_vec2 previous, neo_vec2 point, neo_vec2 next) {
    const neo_vec2 in = neo_vec2_direction(previous, point);
    const neo_vec2 middle = neo_vec2_normalize(neo_vec2_add(in, neo_vec2_direction(point, next)));
    const float slant = neo_vec2_dot(middle, in);
    /* They meet this far back along each segment, over `slant`. */
    const float setback = line->half * fabsf(neo_vec2_cross(middle, in));
    return slant > 0 &&
           2 * setback <= slant * neo_min(neo_vec2_distance(previous, point), neo_vec2_distance(point, next));
}

/* Returns a corner, and draws what fills its outer side. */
static joint corner_at(const stroke *line, neo_vec2 previous, neo_vec2 point, neo_vec2 next) {
    const neo_vec2 in = neo_vec2_perpendicular(neo_vec2_direction(previous, point));
    const neo_vec2 out = neo_vec2_perpendicular(neo_vec2_direction(point, next));
    const float turn = neo_atan2(neo_vec2_cross(in, out), neo_vec2_dot(in, out));
    const int outer = turn < 0;
    const float half = outer ? line->half : -line->half;
    const neo_vec2 middle = neo_vec2_normalize(neo_vec2_add(in, out));
    const float slant = neo_vec2_dot(middle, in);
    const bool edges_meet = inner_edges_meet(line, previous, point, next);
    const neo_vec2 inner = edges_meet ? offset_by(point, middle, -half / slant) : offset_by(point, in, -half);
    joint result;
    result.before[!outer] = inner;
    result.after[!outer] = edges_meet ? inner : offset_by(point, out, -half);
    if (edges_meet && !line->style.round && slant * MITRE_LIMIT >= 1) {
        result.before[outer] = result.after[outer] = offset_by(point, middle, half / slant);
    } else {
        result.before[outer] = offset_by(point, in, half);
        result.after[outer] = offset_by(point, out, half);
        fill_fan(line, inner, point, result.before[outer], result.after[outer], turn);
    }
    /* This joins the fan to the whole end of the next segment, since a T-junction would leave stray gaps. */
    if (!edges_meet)
        neo__draw_solid_quad((neo_vec2[]){inner, result.after[0], result.after[1], result.after[1]}, line->color,
                             line->frame);
    return result;
}

static joint joint_at(const stroke *line, int index) {
    const neo_vec2 point = line->points[index];
    const neo_vec2 previous = line->points[(index + line->count - 1) % line->count];
    const neo_vec2 next = line->points[(index + 1) % line->count];
    if (line->style.closed || (index > 0 && index < line->count - 1))
        return corner_at(line, previous, point, next);
    neo_vec2 along = index == 0 ? neo_vec2_direction(point, next) : neo_vec2_direction(previous, point);
    return end_at(line, point, index == 0 ? neo_vec2_negate(along) : along, neo_vec2_perpendicular(along));
}

static void draw_stroke(const stroke *line) {
    const joint first = joint_at(line, 0);
    joint from = first;
    for (int i = 1; i < line->count + line->style.closed; i++) {
        const joint to = i < line->count ? joint_at(line, i) : first;
        neo__draw_solid_quad((neo_vec2[]){from.after[0], to.before[0], to.before[1], from.after[1]}, line->color,
                             line->frame);
        from = to;
    }
}

static bool has_tight_corner(const stroke *line) {
    for (int i = 0; i < (line->style.closed ? line->count : line->count - 2); i++)
        if (!inner_edges_meet(line, line->points[i], line->points[(i + 1) % line->count],
                              line->points[(i + 2) % line->count]))
            return true;
    return false;
}

/* Draws a line's shape as a mask, and its colour once through that. */
static void draw_through_mask(const stroke *line) {
    const neo__paint_state paint = neo__render.paint;
    const neo__aabb box = neo__aabb_of(neo_rect_grow(neo__rect_of(line->frame), line->half * MITRE_LIMIT));
    const neo_vec2 corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    if (!neo__points_in_view(corners, 4))
        return;
    stroke shape = *line;
    shape.color = NEO_WHITE;
    neo__mask_begin("neo_draw_polyline", false, &box);
    neo__render.paint = (neo__paint_state){0};
    draw_stroke(&shape);
    neo__render.paint = paint;
    neo__mask_apply();
    neo__draw_solid_quad(corners, line->color, line->frame);
    neo__mask_end();
}

/* Copies the points without repeats, and returns how many that leaves; 0 without memory. */
static int distinct_points(const neo_vec2 *points, int count, bool is_closed) {
    if (!NEO__RESERVE(neo__render.points, count))
        return neo__warn("neo_draw_polyline", NEO_ERROR_MEMORY, "out of memory; a polyline is skipped");
    neo_vec2 *kept = neo__render.points.items;
    int left = 0;
    for (int i = 0; i < count; i++)
        if (left == 0 || !neo_vec2_equals(points[i], kept[left - 1]))
            kept[left++] = points[i];
    return left - (is_closed && left > 1 && neo_vec2_equals(kept[0], kept[left - 1]));
}

static bool require_line(const char *caller, const neo_vec2 *points, int count, float thickness) {
    if (count < 0)
        return neo__warn(caller, NEO_ERROR_ARGUMENT, "a line cannot have %d points", count);
    if (count > 0 && !neo__require_pointer(caller, points, "points"))
        return false;
    for (int i = 0; i < count; i++)
        if (!neo_vec2_is_finite(points[i]))
            return neo__warn(caller, NEO_ERROR_ARGUMENT, "point %d is NaN or infinite", i);
    return isfinite(thickness) || neo__warn(caller, NEO_ERROR_ARGUMENT, "the thickness is NaN or infinite");
}

void neo_draw_polyline(const neo_vec2 *points, int count, float thickness, neo_color color,
                       const neo_draw_polyline_desc *desc) {
    if (!neo__require_drawing(__func__) || !require_line(__func__, points, count, thickness) || count == 0)
        return;
    stroke line = {.style = desc ? *desc : (neo_draw_polyline_desc){0},
                   .half = neo__visible_thickness(thickness) / 2,
                   .color = color};
    line.count = distinct_points(points, count, line.style.closed);
    line.points = neo__render.points.items;
    line.style.closed &= line.count > 2;
    if (line.count == 1 && line.style.round)
        neo_draw_circle(points[0], line.half, color);
    if (line.count < 2)
        return;
    line.frame = neo__aabb_of(neo_rect_grow(neo__rect_of(neo__aabb_around(line.points, line.count)), line.half));
    if (color.a < UINT8_MAX && neo__mask_has_room() && has_tight_corner(&line))
        draw_through_mask(&line);
    else
        draw_stroke(&line);
}
