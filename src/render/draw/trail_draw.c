/* Drawing a trail, as a strip of triangles along its points. Its head is where its object is being drawn, and its tail
 * is cut at exactly the lifetime, so that both ends move smoothly between ticks. Points are closer than the strip is
 * wide, so on the inside of a turn its edge would run backwards and be drawn twice; there it is unfolded. */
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

/* Adds the cross section at a point, where the trail comes and goes in two directions. `across` is its own direction,
 * and its length in widths. There must be room. */
static void add_section(const neo_trail *trail, neo__trail_point point, neo_vec2 before, neo_vec2 after,
                        neo_vec2 across) {
    neo_vec2 side = neo_vec2_scale(across, neo_lerp(trail->start_width, trail->end_width, point.age) / 2);
    neo_color color = neo_color_lerp(trail->start_color, trail->end_color, point.age);
    neo__render.sections.items[neo__render.sections.count++] =
        (neo__cross_section){.sides = {{neo_vec2_subtract(point.position, side), {point.age, 0}, color},
                                       {neo_vec2_add(point.position, side), {point.age, 1}, color}},
                             .before = before,
                             .after = after};
}

/* Returns where one edge of the strip, as it comes to one section, meets itself as it leaves a later one. If that is
 * far off, as when the two are parallel, it is the middle of them. */
static neo_vec2 meeting_point(const neo__cross_section *first, const neo__cross_section *last, int side) {
    const neo_vec2 from = first->sides[side].position;
    const neo_vec2 between = neo_vec2_subtract(last->sides[side].position, from);
    const float reach = MITRE_LIMIT * neo_vec2_distance(last->sides[0].position, last->sides[1].position);
    const float along = neo_vec2_cross(between, last->after) / neo_vec2_cross(first->before, last->after);
    return neo_vec2_add(from,
                        fabsf(along) <= reach ? neo_vec2_scale(first->before, along) : neo_vec2_scale(between, 0.5f));
}

/* Collapses each stretch of an edge that runs backwards into one point, from which the strip then fans out. */
static void unfold(neo__cross_section *sections, uint32_t count, int side) {
    for (uint32_t i = 0; i < count; i++) {
        uint32_t first = i;
        neo_vec2 place = sections[i].sides[side].position;
        while (first > 0 &&
               neo_vec2_dot(neo_vec2_subtract(place, sections[first - 1].collapsed_to), sections[first].before) < 0) {
            first = sections[first - 1].collapsed_from;
            place = meeting_point(&sections[first], &sections[i], side);
        }
        sections[i].collapsed_from = first;
        sections[i].collapsed_to = place;
    }
    for (uint32_t end = count; end > 0; end = sections[end - 1].collapsed_from)
        for (uint32_t i = sections[end - 1].collapsed_from; i < end; i++)
            sections[i].sides[side].position = sections[end - 1].collapsed_to;
}

/* Draws the sections that have been added as one strip, and forgets them. Returns the last. */
static neo__cross_section draw_strip(const neo__instance *pattern) {
    neo__cross_section *sections = neo__render.sections.items;
    const uint32_t count = neo__render.sections.count;
    unfold(sections, count, 0);
    unfold(sections, count, 1);
    for (uint32_t i = 1; i < count; i++) {
        const neo_vertex *from = sections[i - 1].sides;
        const neo_vertex *to = sections[i].sides;
        neo__triangle_push(pattern, neo_v2(1, 1), from[0], from[1], to[1]);
        neo__triangle_push(pattern, neo_v2(1, 1), from[0], to[1], to[0]);
    }
    neo__render.sections.count = 0;
    return sections[count - 1];
}

/* Takes the strip on to a point, where one of the two directions is zero at an end. At a corner that is too sharp to
 * mitre, the strip is drawn, the corner is bevelled, and another strip begins. */
static void go_on_to(const neo_trail *trail, const neo__instance *pattern, neo__trail_point point, neo_vec2 before,
                     neo_vec2 after) {
    before = neo_vec2_equals(before, neo_v2(0, 0)) ? after : before;
    after = neo_vec2_equals(after, neo_v2(0, 0)) ? before : after;
    if (neo_vec2_dot(before, after) >= 2 / (MITRE_LIMIT * MITRE_LIMIT) - 1) {
        const neo_vec2 mitre = neo_vec2_scale(neo_vec2_add(before, after), 1 / (1 + neo_vec2_dot(before, after)));
        add_section(trail, point, before, after, neo_vec2_perpendicular(mitre));
        return;
    }
    add_section(trail, point, before, before, neo_vec2_perpendicular(before));
    const neo__cross_section end = draw_strip(pattern);
    add_section(trail, point, after, after, neo_vec2_perpendicular(after));
    const int outer = neo_vec2_cross(before, after) < 0;
    neo__triangle_push(pattern, neo_v2(1, 1), (neo_vertex){point.position, {point.age, 0.5f}, end.sides[0].color},
                       end.sides[outer], neo__render.sections.items[0].sides[outer]);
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
    if (!NEO__RESERVE(neo__render.sections, trail->private_.capacity)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a trail is skipped");
        return;
    }
    if (!neo__triangles_begin(&pattern, trail->texture, trail->blend, &world, bounds_of(&of)))
        return;
    uint32_t first = 0;
    while (first + 1 < count && stored_point(&of, first + 1).age >= 1)
        first++;
    neo_vec2 before = {0, 0};
    neo__trail_point point = point_at(&of, first);
    for (uint32_t i = first + 1; i <= count; i++) {
        const neo__trail_point next = i < count ? point_at(&of, i) : point;
        if (i == count || !neo_vec2_equals(next.position, point.position)) {
            const neo_vec2 after = neo_vec2_direction(point.position, next.position);
            go_on_to(trail, &pattern, point, before, after);
            before = after;
        }
        point = next;
    }
    draw_strip(&pattern);
}
