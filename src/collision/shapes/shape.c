/* Narrow-phase tests on one convex shape: time of impact (TOI), penetration depth, closest point and overlap.
 *
 * A straight-sided shape is tested by separating axes: an AABB is outside it for as long as it is beyond any one of its
 * faces. The time of impact is then the latest time at which it crosses a face inwards, as in the slab test. Circles
 * are tested by distance. */
#include "collision/shapes/shape.h"

#include "base/compiler.h"

/* ---- Boxes and slopes ---- */

enum { LEFT, TOP, RIGHT, BOTTOM, SLOPE, MAX_FACES };

typedef struct face {
    neo__dvec normal;
    double gap; /* the signed distance from the face out to the AABB; negative when the AABB is across it */
} face;

/* Lists a shape's faces with their gaps to an AABB, and returns how many there are. */
static int faces_of(const neo__shape *shape, neo__aabb_d aabb, face *faces) {
    neo__aabb_d own = neo__aabb_d_of(shape->aabb);
    faces[LEFT] = (face){{-1, 0}, own.left - aabb.right};
    faces[TOP] = (face){{0, -1}, own.top - aabb.bottom};
    faces[RIGHT] = (face){{1, 0}, aabb.left - own.right};
    faces[BOTTOM] = (face){{0, 1}, aabb.top - own.bottom};
    if (!shape->has_slope)
        return SLOPE;
    neo__dvec deepest = {shape->slope.x > 0 ? aabb.left : aabb.right, shape->slope.y > 0 ? aabb.top : aabb.bottom};
    faces[SLOPE] = (face){shape->slope, neo__dot(deepest, shape->slope) - shape->slope_offset};
    return MAX_FACES;
}

static double skin_of(const face *side, neo__dvec skin) {
    return fabs(side->normal.x) * skin.x + fabs(side->normal.y) * skin.y;
}

/* Returns the face that a sweep really hit. An AABB that hits the side of a slope just where the slope begins has hit
 * the slope. */
static int true_face(const face *faces, int count, int entered, neo__dvec move, neo__dvec skin) {
    if (count < MAX_FACES || entered == SLOPE || neo__dot(move, faces[SLOPE].normal) >= 0)
        return entered;
    double time = faces[entered].gap / -neo__dot(move, faces[entered].normal);
    double slope_gap = faces[SLOPE].gap + time * neo__dot(move, faces[SLOPE].normal);
    bool is_side = faces[entered].normal.y == 0;
    return is_side && slope_gap > -2 * skin_of(&faces[SLOPE], skin) - 1e-9 ? SLOPE : entered;
}

bool neo__shape_sweep(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__dvec skin, neo__toi_result *out) {
    face faces[MAX_FACES];
    int count = faces_of(shape, aabb, faces);
    bool is_ray = aabb.left == aabb.right && aabb.top == aabb.bottom && skin.x == 0;
    double enter = -HUGE_VAL;
    double leave = HUGE_VAL;
    int entered = 0;
    for (int i = 0; i < count; i++) {
        double gap = faces[i].gap + skin_of(&faces[i], skin);
        double approach = -neo__dot(move, faces[i].normal);
        if (approach == 0 && (gap > 0 || (gap == 0 && !(is_ray && i <= TOP))))
            return false;
        if (approach < 0)
            leave = neo__dmin(leave, gap / approach);
        if (approach > 0 && gap / approach > enter) {
            enter = gap / approach;
            entered = i;
        }
    }
    if (leave <= 0 || enter > leave || (enter == leave && !is_ray))
        return false;
    *out = (neo__toi_result){.order = enter, .starts_inside = enter < 0};
    if (out->starts_inside)
        return true;
    const face *met = &faces[true_face(faces, count, entered, move, skin)];
    out->normal = met->normal;
    out->time = met->gap / -neo__dot(move, met->normal);
    return out->time <= 1;
}

double neo__shape_penetration(const neo__shape *shape, neo__aabb_d aabb, neo__dvec *normal) {
    face faces[MAX_FACES];
    const face *nearest = &faces[TOP];
    for (int i = faces_of(shape, aabb, faces); i-- > 0;)
        if (faces[i].gap > nearest->gap)
            nearest = &faces[i];
    *normal = nearest->normal;
    return -nearest->gap;
}

double neo__shape_exit_distance(const neo__shape *shape, neo__aabb_d aabb, neo__dvec direction) {
    face faces[MAX_FACES];
    double distance = HUGE_VAL;
    for (int i = faces_of(shape, aabb, faces); i-- > 0;)
        if (neo__dot(direction, faces[i].normal) > 0)
            distance = neo__dmin(distance, -faces[i].gap / neo__dot(direction, faces[i].normal));
    return distance;
}

/* ---- Circles and distances ---- */

static double clamp(double value, double low, double high) { return neo__dmin(neo__dmax(value, low), high); }
static neo__dvec minus(neo__dvec a, neo__dvec b) { return (neo__dvec){a.x - b.x, a.y - b.y}; }
static neo__dvec along(neo__dvec from, neo__dvec direction, double distance) {
    return (neo__dvec){from.x + direction.x * distance, from.y + direction.y * distance};
}
static double length_of(neo__dvec v) { return sqrt(neo__dot(v, v)); }

static double radius_of(const neo__shape *circle) {
    return ((double)circle->aabb.right - (double)circle->aabb.left) / 2;
}

static neo__dvec center_of(const neo__shape *shape) {
    neo__aabb_d aabb = neo__aabb_d_of(shape->aabb);
    return (neo__dvec){(aabb.left + aabb.right) / 2, (aabb.top + aabb.bottom) / 2};
}

static neo__dvec nearest_in_box(neo__aabb_d aabb, neo__dvec point) {
    return (neo__dvec){clamp(point.x, aabb.left, aabb.right), clamp(point.y, aabb.top, aabb.bottom)};
}

/* Returns the closest point on the part of the slope's line that lies within the shape's AABB. */
static neo__dvec nearest_on_slope(const neo__shape *shape, neo__dvec point) {
    neo__aabb_d aabb = neo__aabb_d_of(shape->aabb);
    neo__dvec foot = along(point, shape->slope, shape->slope_offset - neo__dot(point, shape->slope));
    neo__dvec direction = {-shape->slope.y, shape->slope.x};
    double x_ends[] = {(aabb.left - foot.x) / direction.x, (aabb.right - foot.x) / direction.x};
    double y_ends[] = {(aabb.top - foot.y) / direction.y, (aabb.bottom - foot.y) / direction.y};
    return along(foot, direction,
                 clamp(0, neo__dmax(neo__dmin(x_ends[0], x_ends[1]), neo__dmin(y_ends[0], y_ends[1])),
                       neo__dmin(neo__dmax(x_ends[0], x_ends[1]), neo__dmax(y_ends[0], y_ends[1]))));
}

neo__dvec neo__shape_closest_point(const neo__shape *shape, neo__dvec point) {
    if (shape->is_circle) {
        neo__dvec offset = minus(point, center_of(shape));
        return length_of(offset) <= radius_of(shape)
                   ? point
                   : along(center_of(shape), offset, radius_of(shape) / length_of(offset));
    }
    neo__dvec nearest = nearest_in_box(neo__aabb_d_of(shape->aabb), point);
    return shape->has_slope && neo__dot(nearest, shape->slope) > shape->slope_offset ? nearest_on_slope(shape, point)
                                                                                     : nearest;
}

/* Whether a circle overlaps a shape. `normal` is set to the direction that pushes the circle out. */
static bool circle_overlaps(const neo__shape *shape, const neo__shape *circle, neo__dvec *normal) {
    neo__dvec center = center_of(circle);
    neo__dvec offset = minus(center, shape->is_circle ? center_of(shape) : neo__shape_closest_point(shape, center));
    double distance = length_of(offset);
    if (distance == 0)
        return neo__shape_penetration(shape, neo__aabb_d_of(circle->aabb), normal) > 0;
    *normal = neo__scaled(offset, 1 / distance);
    return distance < radius_of(circle) + (shape->is_circle ? radius_of(shape) : 0);
}

bool neo__convex_shapes_overlap(const neo__shape *shape, const neo__shape *other, neo__dvec *normal) {
    NEO__ASSERT(!other->has_slope);
    if (other->is_circle)
        return circle_overlaps(shape, other, normal);
    if (!shape->is_circle)
        return neo__shape_penetration(shape, neo__aabb_d_of(other->aabb), normal) > 0;
    bool overlaps = circle_overlaps(other, shape, normal);
    *normal = neo__scaled(*normal, -1);
    return overlaps;
}

/* Casts one corner at a circle as a ray, and keeps the result if it is the earliest so far. */
static void try_corner(neo__dvec corner, neo__dvec move, const neo__shape *circle, neo__toi_result *best) {
    neo__dvec offset = minus(corner, center_of(circle));
    double radius = radius_of(circle);
    double speed = neo__dot(move, move);
    double closing = -neo__dot(offset, move);
    double discriminant = closing * closing - speed * (neo__dot(offset, offset) - radius * radius);
    if (closing <= 0 || discriminant <= 0)
        return;
    double time = neo__dmax((closing - sqrt(discriminant)) / speed, 0);
    if (time < best->time)
        *best = (neo__toi_result){time, time, neo__scaled(along(offset, move, time), 1 / radius), false};
}

/* Finds the time of impact of an AABB on a circle. It hits either with a corner, or with a side at one of the circle's
 * four outermost points. */
static bool cast_at_circle(const neo__shape *circle, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out) {
    neo__dvec center = center_of(circle);
    *out =
        (neo__toi_result){.starts_inside = length_of(minus(nearest_in_box(aabb, center), center)) < radius_of(circle)};
    if (out->starts_inside)
        return true;
    out->time = HUGE_VAL;
    neo_vec2 middle = neo__aabb_center(circle->aabb);
    const neo__shape diameters[] = {{.aabb = {circle->aabb.left, middle.y, circle->aabb.right, middle.y}},
                                    {.aabb = {middle.x, circle->aabb.top, middle.x, circle->aabb.bottom}}};
    for (int i = 0; i < 4; i++) {
        neo__toi_result side;
        try_corner((neo__dvec){i & 1 ? aabb.right : aabb.left, i & 2 ? aabb.bottom : aabb.top}, move, circle, out);
        if (i < 2 && neo__shape_sweep(&diameters[i], aabb, move, (neo__dvec){0}, &side) && !side.starts_inside &&
            side.time < out->time)
            *out = side;
    }
    return out->time <= 1;
}

bool neo__shape_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out) {
    return shape->is_circle ? cast_at_circle(shape, aabb, move, out)
                            : neo__shape_sweep(shape, aabb, move, (neo__dvec){0}, out);
}

bool neo__circle_cast(const neo__shape *shape, neo__aabb_d aabb, neo__dvec move, neo__toi_result *out) {
    NEO__ASSERT(!shape->has_slope);
    if (shape->is_circle) {
        /* This is a ray from the moving circle's centre, against a circle with the sum of the radii. */
        double radius = (aabb.right - aabb.left) / 2;
        neo__shape both = {.aabb = neo__aabb_of(neo_rect_grow(neo__rect_of(shape->aabb), (float)radius)),
                           .is_circle = true};
        return cast_at_circle(
            &both, (neo__aabb_d){aabb.left + radius, aabb.top + radius, aabb.left + radius, aabb.top + radius}, move,
            out);
    }
    /* This is the same as the shape's AABB moving the other way, at a circle that stands still. */
    neo__shape circle = {.aabb = {(float)aabb.left, (float)aabb.top, (float)aabb.right, (float)aabb.bottom},
                         .is_circle = true};
    bool hit = cast_at_circle(&circle, neo__aabb_d_of(shape->aabb), neo__scaled(move, -1), out);
    out->normal = neo__scaled(out->normal, -1);
    return hit;
}
