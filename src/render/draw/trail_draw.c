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

/* Makes the two vertices on either side of a point, between the directions in which the trail comes and goes. */
static void cross_section(const neo_trail *trail, neo__trail_point point, neo_vec2 before, neo_vec2 after,
                          neo_vertex *sides) {
    neo_vec2 along = neo_vec2_normalize(neo_vec2_add(before, after));
    float slant = neo_max(neo_max(neo_vec2_dot(along, before), neo_vec2_dot(along, after)), 1 / MITRE_LIMIT);
    float half = neo_lerp(trail->start_width, trail->end_width, point.age) / 2;
    neo_vec2 side = neo_vec2_scale(neo_vec2_perpendicular(along), half / slant);
    neo_color color = neo_color_lerp(trail->start_color, trail->end_color, point.age);
    sides[0] = (neo_vertex){neo_vec2_subtract(point.position, side), {point.age, 0}, color};
    sides[1] = (neo_vertex){neo_vec2_add(point.position, side), {point.age, 1}, color};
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
    neo_vertex last[2];
    neo_vec2 before = {0, 0};
    neo__trail_point point = point_at(&of, 0);
    for (uint32_t i = 1; i <= count; i++) {
        const neo__trail_point next = i < count ? point_at(&of, i) : point;
        if (i < count && neo_vec2_equals(next.position, point.position)) {
            point = next;
            continue;
        }
        const neo_vec2 after = neo_vec2_direction(point.position, next.position);
        neo_vertex sides[2];
        cross_section(trail, point, before, after, sides);
        if (!neo_vec2_equals(before, neo_v2(0, 0))) {
            neo__triangle_push(&pattern, world.scale, last[0], last[1], sides[1]);
            neo__triangle_push(&pattern, world.scale, last[0], sides[1], sides[0]);
        }
        memcpy(last, sides, sizeof last);
        before = after;
        point = next;
    }
}
