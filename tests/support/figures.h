/* Random colliders of every shape, and their geometry by brute force. A *figure* is an outline in the world with a
 * radius around it, worked out from what the collider was made of, and from nothing that the library gives back. */
#ifndef NEO_TESTS_FIGURES_H
#define NEO_TESTS_FIGURES_H

#include "room.h"

enum { BOX, CIRCLE, CAPSULE, STAR, FIGURE_KINDS, MOST_FIGURE_POINTS = 12 };

typedef struct figure {
    neo_vec2 points[MOST_FIGURE_POINTS];
    int count;
    float radius;
} figure;

/* A collider, and its figure before its offset and its object's transform. */
typedef struct sample {
    neo_collider *collider;
    figure local;
} sample;

/* Adds a collider of about `size` from its centre. A star is concave more often than not, and winds either way. */
static inline sample add_sample(neo_random *dice, neo_object object, int kind, float size) {
    const float a = neo_random_float(dice, size / 4, size);
    const float b = neo_random_float(dice, size / 4, size);
    if (kind == BOX)
        return (sample){neo_collider_add_box(object, neo_v2(2 * a, 2 * b)),
                        {{{-a, -b}, {a, -b}, {a, b}, {-a, b}}, 4, 0}};
    if (kind == CIRCLE)
        return (sample){neo_collider_add_circle(object, a), {{{0, 0}}, 1, a}};
    if (kind == CAPSULE)
        return (sample){neo_collider_add_capsule(object, a / 2, a + b), {{{0, -b / 2}, {0, b / 2}}, 2, a / 2}};
    figure star = {.count = neo_random_int(dice, 4, MOST_FIGURE_POINTS)};
    const float turn = neo_random_chance(dice, 0.5f) ? NEO_TAU : -NEO_TAU;
    for (int i = 0; i < star.count; i++) {
        const neo_vec2 way =
            neo_vec2_from_angle(turn * ((float)i + neo_random_float(dice, 0, 0.5f)) / (float)star.count);
        star.points[i] = neo_vec2_scale(way, neo_random_float(dice, size / 4, size));
    }
    return (sample){neo_collider_add_polygon(object, star.points, star.count), star};
}

static inline neo_vec2 random_point(neo_random *dice, float reach) {
    const float x = neo_random_float(dice, -reach, reach);
    return neo_v2(x, neo_random_float(dice, -reach, reach));
}

/* Makes an object with a collider of any kind, which may be turned, offset, scaled and mirrored. */
static inline sample random_sample(neo_random *dice, float reach, float size) {
    const neo_vec2 at = random_point(dice, reach);
    const int kind = neo_random_int(dice, 0, FIGURE_KINDS - 1);
    sample made = add_sample(dice, spawn("sample", at.x, at.y), kind, size);
    neo_transform *transform = made.collider->base.transform;
    transform->rotation = neo_random_chance(dice, 0.7f) ? neo_random_float(dice, -7, 7) : 0;
    made.collider->offset = random_point(dice, size / 2);
    transform->scale.x = transform->scale.y = neo_random_float(dice, 0.7f, 1.4f);
    transform->scale.x *= neo_random_chance(dice, 0.3f) ? -1 : 1;
    transform->scale.y *= made.local.radius == 0 ? neo_random_float(dice, 0.7f, 1.4f) : 1;
    return made;
}

/* Returns a sample's figure at a transform, shrunk about its centre by a factor. */
static inline figure figure_at(const sample *of, neo_transform transform, float factor) {
    figure placed = of->local;
    placed.radius *= fabsf(transform.scale.x) * factor;
    for (int i = 0; i < placed.count; i++) {
        const neo_vec2 local = neo_vec2_add(neo_vec2_scale(placed.points[i], factor), of->collider->offset);
        placed.points[i] = neo_vec2_add(transform.position,
                                        neo_vec2_rotate(neo_vec2_multiply(local, transform.scale), transform.rotation));
    }
    return placed;
}

static inline figure figure_of(const sample *of) { return figure_at(of, *of->collider->base.transform, 1); }

static inline figure moved_by(figure shape, neo_vec2 move) {
    for (int i = 0; i < shape.count; i++)
        shape.points[i] = neo_vec2_add(shape.points[i], move);
    return shape;
}

static inline double side_of(neo_vec2 from, neo_vec2 to, neo_vec2 point) {
    return ((double)to.x - from.x) * ((double)point.y - from.y) - ((double)to.y - from.y) * ((double)point.x - from.x);
}

static inline double distance_to_edge(neo_vec2 from, neo_vec2 to, neo_vec2 point) {
    const double x = (double)to.x - from.x;
    const double y = (double)to.y - from.y;
    const double along =
        x == 0 && y == 0 ? 0 : fmin(fmax(((point.x - from.x) * x + (point.y - from.y) * y) / (x * x + y * y), 0), 1);
    return hypot(from.x + along * x - point.x, from.y + along * y - point.y);
}

static inline bool encloses(const figure *shape, neo_vec2 point) {
    bool is_inside = false;
    for (int i = 0; i < shape->count && shape->count > 2; i++) {
        const neo_vec2 from = shape->points[i];
        const neo_vec2 to = shape->points[(i + 1) % shape->count];
        is_inside ^= (from.y > point.y) != (to.y > point.y) && (side_of(from, to, point) > 0) == (to.y > from.y);
    }
    return is_inside;
}

/* Returns the distance between two figures. If they overlap it is negative, though it is then no depth. */
static inline double gap_between(figure a, figure b) {
    double least = HUGE_VAL;
    double deepest = encloses(&a, b.points[0]) || encloses(&b, a.points[0]) ? 1e-9 : 0;
    bool edges_cross = false;
    for (int i = 0; i < a.count * b.count; i++) {
        const neo_vec2 p[] = {a.points[i / b.count], a.points[(i / b.count + 1) % a.count]};
        const neo_vec2 q[] = {b.points[i % b.count], b.points[(i + 1) % b.count]};
        const double near = fmin(fmin(distance_to_edge(q[0], q[1], p[0]), distance_to_edge(q[0], q[1], p[1])),
                                 fmin(distance_to_edge(p[0], p[1], q[0]), distance_to_edge(p[0], p[1], q[1])));
        const bool crosses = side_of(p[0], p[1], q[0]) * side_of(p[0], p[1], q[1]) < 0 &&
                             side_of(q[0], q[1], p[0]) * side_of(q[0], q[1], p[1]) < 0;
        edges_cross |= crosses;
        deepest = crosses ? fmax(deepest, near) : deepest;
        least = fmin(least, near);
    }
    return (edges_cross ? -deepest : deepest > 0 ? -least : least) - a.radius - b.radius;
}

/* Returns how far a figure goes along a move before it touches another, by conservative advancement; or infinity. It
 * gives NaN if the two start overlapping, or pass so near that rounding decides. */
static inline double distance_to_hit(figure moving, neo_vec2 move, figure other) {
    const double length = neo_vec2_length(move);
    double gone = 0;
    for (int step = 0; step < 400 && gone <= length; step++) {
        const double gap = gap_between(moved_by(moving, neo_vec2_scale(move, (float)(gone / length))), other);
        if (gap < 0.002)
            return step > 0 && gone < length - 0.1 &&
                           gap_between(moved_by(moving, neo_vec2_scale(move, (float)((gone + 0.05) / length))), other) <
                               -0.004
                       ? gone
                       : NAN;
        gone += gap;
    }
    return gone > length + 0.05 ? HUGE_VAL : NAN;
}

#endif
