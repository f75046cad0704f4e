/* Drawing a trail, as a strip of triangles along its points. Its head is where its object is being drawn, and its tail
 * is cut at exactly the lifetime, so that both ends move smoothly between ticks. */
#include "content/trail.h"
#include "render/draw/draw.h"

/* How far a corner of the strip may reach, in half widths. */
#define MITRE_LIMIT 2.0f

/* A trail's points as they are drawn, with each one's age as a fraction of the lifetime. */
typedef struct ribbon {
    const neo_trail *trail;
    float lag;
    neo_vec2 head;
} ribbon;

static neo__trail_point stored_point(const ribbon *of, uint32_t index) {
    neo__trail_point point = of->trail->private_.items[index];
    point.age = neo_max(point.age - of->lag, 0) / of->trail->lifetime;
    if (index + 1 == of->trail->private_.count && of->trail->private_.is_attached)
        point.position = of->head;
    return point;
}

static neo__trail_point point_at(const ribbon *of, uint32_t index) {
    neo__trail_point point = stored_point(of, index);
    if (point.age > 1 && index + 1 < of->trail->private_.count) {
        neo__trail_point next = stored_point(of, index + 1);
        point.position =
            neo_vec2_lerp(point.position, next.position, neo_clamp(neo_inverse_lerp(point.age, next.age, 1), 0, 1));
    }
    point.age = neo_min(point.age, 1);
    return point;
}

/* The two vertices on either side of a point. */
typedef struct cross_section {
    neo_vertex sides[2];
} cross_section;

/* Returns the cross section at a point. `across` is its direction, and its length in widths. */
static cross_section section_at(const neo_trail *trail, neo__trail_point point, neo_vec2 across) {
    neo_vec2 side = neo_vec2_scale(across, neo_lerp(trail->start_width, trail->end_width, point.age) / 2);
    neo_color color = neo_color_lerp(trail->start_color, trail->end_color, point.age);
    return (cross_section){{{neo_vec2_subtract(point.position, side), {point.age, 0}, color},
                            {neo_vec2_add(point.position, side), {point.age, 1}, color}}};
}

/* Draws the strip from `last` to a point, where the trail comes and goes in two directions, of which one is zero at an
 * end. Returns the section that it goes on from. A corner that is too sharp to mitre is bevelled. */
static cross_section draw_up_to(const neo_trail *trail, const neo__instance *pattern, cross_section last,
                                neo__trail_point point, neo_vec2 before, neo_vec2 after) {
    const neo_vec2 unscaled = {1, 1};
    const neo_vec2 along = neo_vec2_normalize(neo_vec2_add(before, after));
    const float slant = neo_max(neo_vec2_dot(along, before), neo_vec2_dot(along, after));
    const bool is_sharp = neo_vec2_dot(before, after) < 2 / (MITRE_LIMIT * MITRE_LIMIT) - 1;
    const cross_section end = section_at(
        trail, point, neo_vec2_perpendicular(is_sharp || !(slant > 0) ? before : neo_vec2_scale(along, 1 / slant)));
    if (!neo_vec2_equals(before, neo_v2(0, 0))) {
        neo__triangle_push(pattern, unscaled, last.sides[0], last.sides[1], end.sides[1]);
        neo__triangle_push(pattern, unscaled, last.sides[0], end.sides[1], end.sides[0]);
    }
    if (!is_sharp)
        return end;
    const cross_section start = section_at(trail, point, neo_vec2_perpendicular(after));
    const int outer = neo_vec2_cross(before, after) < 0;
    neo__triangle_push(pattern, unscaled, (neo_vertex){point.position, {point.age, 0.5f}, end.sides[0].color},
                       end.sides[outer], start.sides[outer]);
    return start;
}

static neo__aabb bounds_of(const ribbon *of) {
    neo_vec2 low = of->head;
    neo_vec2 high = of->head;
    for (uint32_t i = 0; i < of->trail->private_.count; i++) {
        low = neo_vec2_min(low, of->trail->private_.items[i].position);
        high = neo_vec2_max(high, of->trail->private_.items[i].position);
    }
    float reach = (fabsf(of->trail->start_width) + fabsf(of->trail->end_width)) * MITRE_LIMIT / 2;
    return (neo__aabb){low.x - reach, low.y - reach, high.x + reach, high.y + reach};
}

void neo__trail_draw(neo_component *component) {
    const neo_trail *trail = (neo_trail *)component;
    const uint32_t count = trail->private_.count;
    /* After a teleport, the points are of the old place until the next tick drops them. */
    if (count < 2 || !(trail->lifetime > 0) || neo__node_of(component)->flags & NEO__NODE_CONTENT_TELEPORTED)
        return;
    const ribbon of = {trail, neo__draw_lag(component, trail->private_.moved_in_tick),
                       neo__drawn_pose(component).origin};
    const neo__pose world = neo__pose_at(neo_v2(0, 0));
    neo__instance pattern;
    neo__render.paint.value = trail->material_value;
    if (!neo__triangles_begin(&pattern, trail->texture, trail->blend, &world, bounds_of(&of)))
        return;
    uint32_t first = 0;
    while (first + 1 < count && stored_point(&of, first + 1).age >= 1)
        first++;
    cross_section last = {0};
    neo_vec2 before = {0, 0};
    neo__trail_point point = point_at(&of, first);
    for (uint32_t i = first + 1; i <= count; i++) {
        const neo__trail_point next = i < count ? point_at(&of, i) : point;
        if (i == count || !neo_vec2_equals(next.position, point.position)) {
            const neo_vec2 after = neo_vec2_direction(point.position, next.position);
            last = draw_up_to(trail, &pattern, last, point, before, after);
            before = after;
        }
        point = next;
    }
}
