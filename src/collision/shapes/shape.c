/* Straight-sided solids, by separating faces: a box is outside for as long as it is beyond any one of them. */
#include "collision/shapes/shape.h"

enum { LEFT, TOP, RIGHT, BOTTOM, SLOPE, MOST_FACES };

typedef struct face {
    neo__dvec normal;
    double gap; /* from the face out to the box; negative when the box is across it */
} face;

static int faces_of(const neo__shape *solid, neo__aabb_d box, face *faces) {
    neo__aabb_d own = neo__aabb_d_of(solid->box);
    faces[LEFT] = (face){{-1, 0}, own.left - box.right};
    faces[TOP] = (face){{0, -1}, own.top - box.bottom};
    faces[RIGHT] = (face){{1, 0}, box.left - own.right};
    faces[BOTTOM] = (face){{0, 1}, box.top - own.bottom};
    if (!solid->has_slope)
        return SLOPE;
    neo__dvec deepest = {solid->slope.x > 0 ? box.left : box.right, solid->slope.y > 0 ? box.top : box.bottom};
    faces[SLOPE] = (face){solid->slope, neo__dot(deepest, solid->slope) - solid->reach};
    return MOST_FACES;
}

static double skin_of(const face *side, neo__dvec skin) {
    return fabs(side->normal.x) * skin.x + fabs(side->normal.y) * skin.y;
}

/* A box that meets the side or end of a slope just where the slope begins has really met the slope. */
static int true_face(const face *faces, int count, int entered, neo__dvec move, neo__dvec skin) {
    if (count < MOST_FACES || entered == SLOPE || neo__dot(move, faces[SLOPE].normal) >= 0)
        return entered;
    double time = faces[entered].gap / -neo__dot(move, faces[entered].normal);
    double slope_gap = faces[SLOPE].gap + time * neo__dot(move, faces[SLOPE].normal);
    bool is_side = faces[entered].normal.y == 0;
    return is_side && slope_gap > -2 * skin_of(&faces[SLOPE], skin) - 1e-9 ? SLOPE : entered;
}

bool neo__shape_sweep(const neo__shape *solid, neo__aabb_d box, neo__dvec move, neo__dvec skin, neo__toi_result *out) {
    face faces[MOST_FACES];
    int count = faces_of(solid, box, faces);
    bool is_ray = box.left == box.right && box.top == box.bottom && skin.x == 0;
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

double neo__shape_depth(const neo__shape *solid, neo__aabb_d box, neo__dvec *normal) {
    face faces[MOST_FACES];
    const face *nearest = &faces[TOP];
    for (int i = faces_of(solid, box, faces); i-- > 0;)
        if (faces[i].gap > nearest->gap)
            nearest = &faces[i];
    *normal = nearest->normal;
    return -nearest->gap;
}

double neo__shape_exit(const neo__shape *solid, neo__aabb_d box, neo__dvec direction) {
    face faces[MOST_FACES];
    double distance = HUGE_VAL;
    for (int i = faces_of(solid, box, faces); i-- > 0;)
        if (neo__dot(direction, faces[i].normal) > 0)
            distance = neo__dmin(distance, -faces[i].gap / neo__dot(direction, faces[i].normal));
    return distance;
}

/* The parts of a solid's geometry that involve circles and distances. */

static double clamp(double value, double low, double high) { return neo__dmin(neo__dmax(value, low), high); }
static neo__dvec minus(neo__dvec a, neo__dvec b) { return (neo__dvec){a.x - b.x, a.y - b.y}; }
static neo__dvec along(neo__dvec from, neo__dvec way, double distance) {
    return (neo__dvec){from.x + way.x * distance, from.y + way.y * distance};
}
static double length_of(neo__dvec v) { return sqrt(neo__dot(v, v)); }

static double radius_of(const neo__shape *circle) { return ((double)circle->box.right - (double)circle->box.left) / 2; }

static neo__dvec center_of(const neo__shape *solid) {
    neo__aabb_d box = neo__aabb_d_of(solid->box);
    return (neo__dvec){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static neo__dvec nearest_in_box(neo__aabb_d box, neo__dvec point) {
    return (neo__dvec){clamp(point.x, box.left, box.right), clamp(point.y, box.top, box.bottom)};
}

/* On the part of the slope's line that lies within the box. */
static neo__dvec nearest_on_slope(const neo__shape *solid, neo__dvec point) {
    neo__aabb_d box = neo__aabb_d_of(solid->box);
    neo__dvec foot = along(point, solid->slope, solid->reach - neo__dot(point, solid->slope));
    neo__dvec way = {-solid->slope.y, solid->slope.x};
    double x_ends[] = {(box.left - foot.x) / way.x, (box.right - foot.x) / way.x};
    double y_ends[] = {(box.top - foot.y) / way.y, (box.bottom - foot.y) / way.y};
    return along(foot, way,
                 clamp(0, neo__dmax(neo__dmin(x_ends[0], x_ends[1]), neo__dmin(y_ends[0], y_ends[1])),
                       neo__dmin(neo__dmax(x_ends[0], x_ends[1]), neo__dmax(y_ends[0], y_ends[1]))));
}

neo__dvec neo__shape_nearest(const neo__shape *solid, neo__dvec point) {
    if (solid->is_circle) {
        neo__dvec arm = minus(point, center_of(solid));
        return length_of(arm) <= radius_of(solid) ? point
                                                  : along(center_of(solid), arm, radius_of(solid) / length_of(arm));
    }
    neo__dvec nearest = nearest_in_box(neo__aabb_d_of(solid->box), point);
    return solid->has_slope && neo__dot(nearest, solid->slope) > solid->reach ? nearest_on_slope(solid, point)
                                                                              : nearest;
}

/* `normal` pushes the circle out of the solid. */
static bool circle_overlaps(const neo__shape *solid, const neo__shape *circle, neo__dvec *normal) {
    neo__dvec center = center_of(circle);
    neo__dvec arm = minus(center, solid->is_circle ? center_of(solid) : neo__shape_nearest(solid, center));
    double distance = length_of(arm);
    if (distance == 0)
        return neo__shape_depth(solid, neo__aabb_d_of(circle->box), normal) > 0;
    *normal = neo__scaled(arm, 1 / distance);
    return distance < radius_of(circle) + (solid->is_circle ? radius_of(solid) : 0);
}

bool neo__convex_shapes_overlap(const neo__shape *solid, const neo__shape *other, neo__dvec *normal) {
    if (other->is_circle)
        return circle_overlaps(solid, other, normal);
    if (!solid->is_circle)
        return neo__shape_depth(solid, neo__aabb_d_of(other->box), normal) > 0;
    bool overlaps = circle_overlaps(other, solid, normal);
    *normal = neo__scaled(*normal, -1);
    return overlaps;
}

static void try_corner(neo__dvec corner, neo__dvec move, const neo__shape *circle, neo__toi_result *best) {
    neo__dvec arm = minus(corner, center_of(circle));
    double radius = radius_of(circle);
    double speed = neo__dot(move, move);
    double closing = -neo__dot(arm, move);
    double room = closing * closing - speed * (neo__dot(arm, arm) - radius * radius);
    if (closing <= 0 || room <= 0)
        return;
    double time = neo__dmax((closing - sqrt(room)) / speed, 0);
    if (time < best->time)
        *best = (neo__toi_result){time, time, neo__scaled(along(arm, move, time), 1 / radius), false};
}

/* A box meets a circle either with a corner, or with a side at one of the circle's four outermost points. */
static bool cast_at_circle(const neo__shape *circle, neo__aabb_d box, neo__dvec move, neo__toi_result *out) {
    neo__dvec center = center_of(circle);
    *out =
        (neo__toi_result){.starts_inside = length_of(minus(nearest_in_box(box, center), center)) < radius_of(circle)};
    if (out->starts_inside)
        return true;
    out->time = HUGE_VAL;
    neo_vec2 middle = neo__aabb_center(circle->box);
    const neo__shape diameters[] = {{.box = {circle->box.left, middle.y, circle->box.right, middle.y}},
                                    {.box = {middle.x, circle->box.top, middle.x, circle->box.bottom}}};
    for (int i = 0; i < 4; i++) {
        neo__toi_result side;
        try_corner((neo__dvec){i & 1 ? box.right : box.left, i & 2 ? box.bottom : box.top}, move, circle, out);
        if (i < 2 && neo__shape_sweep(&diameters[i], box, move, (neo__dvec){0}, &side) && !side.starts_inside &&
            side.time < out->time)
            *out = side;
    }
    return out->time <= 1;
}

bool neo__shape_cast(const neo__shape *solid, neo__aabb_d box, neo__dvec move, neo__toi_result *out) {
    return solid->is_circle ? cast_at_circle(solid, box, move, out)
                            : neo__shape_sweep(solid, box, move, (neo__dvec){0}, out);
}

bool neo__circle_cast(const neo__shape *solid, neo__aabb_d box, neo__dvec move, neo__toi_result *out) {
    if (solid->is_circle) {
        /* Its centre, against a circle as large as both. */
        double radius = (box.right - box.left) / 2;
        neo__shape both = {.box = neo__aabb_of(neo_rect_grow(neo__rect_of(solid->box), (float)radius)),
                           .is_circle = true};
        return cast_at_circle(
            &both, (neo__aabb_d){box.left + radius, box.top + radius, box.left + radius, box.top + radius}, move, out);
    }
    /* The solid, coming the other way. */
    neo__shape circle = {.box = {(float)box.left, (float)box.top, (float)box.right, (float)box.bottom},
                         .is_circle = true};
    bool hit = cast_at_circle(&circle, neo__aabb_d_of(solid->box), neo__scaled(move, -1), out);
    out->normal = neo__scaled(out->normal, -1);
    return hit;
}
