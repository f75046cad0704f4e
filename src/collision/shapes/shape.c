/* Narrow-phase tests on a shape and a probe: time of impact (TOI), penetration depth, and points.
 *
 * A pair with straight sides is tested by separating axes: the probe is outside for as long as it is beyond any one
 * *face*. The time of impact is then the latest time at which it crosses a face inwards, as in the slab test. A box
 * against a box or a slope has its faces at hand, and any other pair takes them from its Minkowski difference. A pair
 * with a radius is tested by distance from that. */
#include "collision/shapes/hull.h"

static bool is_upright_box(const neo__piece *piece) {
    bool is_box = piece->count == 4 && piece->radius == 0 && !piece->inner_edges;
    for (int i = 0; is_box && i < 4; i++)
        is_box = (piece->points[i].x == piece->points[(i + 1) % 4].x) !=
                 (piece->points[i].y == piece->points[(i + 1) % 4].y);
    return is_box;
}

void neo__shape_set_piece(neo__shape *shape, neo__dvec origin, const neo__piece *piece) {
    const neo__aabb_d box = neo__aabb_d_translate(neo__aabb_d_of(neo__piece_bounds(piece)), origin);
    shape->aabb = (neo__aabb){neo__clamp_to_float(box.left), neo__clamp_to_float(box.top),
                              neo__clamp_to_float(box.right), neo__clamp_to_float(box.bottom)};
    shape->is_circle = piece->count == 1 && piece->radius > 0;
    shape->is_hull = piece->count > 1 && !is_upright_box(piece);
    shape->has_slope = false;
    shape->origin = origin;
    shape->hull = *piece;
}

/* ---- Faces ---- */

enum { LEFT, TOP, RIGHT, BOTTOM, SLOPE };

typedef struct face {
    neo__dvec normal;
    double gap; /* the signed distance from the face out to the probe; negative when the probe is across it */
} face;

typedef struct face_list {
    face faces[NEO__MOST_HULL_POINTS];
    int count;
    bool has_slope;
    unsigned closed; /* a bit for each face that a ray along it hits */
    unsigned inner;  /* a bit for each that is an inner edge */
} face_list;

static bool is_upright(const neo__shape *shape, const neo__probe *probe) {
    return !probe->form && !shape->is_circle && !shape->is_hull;
}

static void list_upright_faces(const neo__shape *shape, neo__aabb_d aabb, face_list *out) {
    const neo__aabb_d own = neo__aabb_d_of(shape->aabb);
    out->faces[LEFT] = (face){{-1, 0}, own.left - aabb.right};
    out->faces[TOP] = (face){{0, -1}, own.top - aabb.bottom};
    out->faces[RIGHT] = (face){{1, 0}, aabb.left - own.right};
    out->faces[BOTTOM] = (face){{0, 1}, aabb.top - own.bottom};
    out->count = SLOPE + shape->has_slope;
    out->has_slope = shape->has_slope;
    out->closed = 1U << LEFT | 1U << TOP;
    out->inner = 0;
    if (!shape->has_slope)
        return;
    const neo__dvec deepest = {shape->slope.x > 0 ? aabb.left : aabb.right,
                               shape->slope.y > 0 ? aabb.top : aabb.bottom};
    out->faces[SLOPE] = (face){shape->slope, neo__dot(deepest, shape->slope) - shape->slope_offset};
}

static void list_hull_faces(const neo__hull *hull, face_list *out) {
    for (int i = 0; i < hull->count; i++)
        out->faces[i] = (face){hull->normals[i], -neo__dot(hull->points[i], hull->normals[i]) - hull->radius};
    out->count = hull->count;
    out->has_slope = false;
    out->closed = ~0U;
    out->inner = hull->inner_edges;
}

static double skin_along(neo__dvec normal, neo__dvec skin) { return fabs(normal.x) * skin.x + fabs(normal.y) * skin.y; }

/* Returns the gap to a face after part of a move. */
static double gap_at(const face *side, neo__dvec move, double time) {
    return side->gap + time * neo__dot(move, side->normal);
}

/* Returns the face that a sweep really hit. A box that hits the side of a slope just where the slope begins has hit the
 * slope. */
static int true_face(const face_list *list, int entered, neo__dvec move, neo__dvec skin) {
    const face *faces = list->faces;
    if (!list->has_slope || entered == SLOPE || neo__dot(move, faces[SLOPE].normal) >= 0)
        return entered;
    const double time = faces[entered].gap / -neo__dot(move, faces[entered].normal);
    const bool is_side = faces[entered].normal.y == 0;
    return is_side && gap_at(&faces[SLOPE], move, time) > -2 * skin_along(faces[SLOPE].normal, skin) - 1e-9 ? SLOPE
                                                                                                            : entered;
}

/* Notes whether a cast has crossed another face at the same place. It takes that one's normal for an inner edge's. */
static void check_for_corner(const face_list *list, int met, neo__aabb_d at, neo__dvec move, neo__toi_result *out) {
    const neo__dvec skin = neo__skin_at(neo__aabb_d_translate(at, neo__scaled(move, out->time)));
    out->is_doubtful = list->inner >> met & 1;
    if (out->is_doubtful)
        out->normal = neo__scaled(move, -1 / neo__length(move));
    for (int i = 0; i < list->count; i++) {
        const face *other = &list->faces[i];
        if (i == met || neo__dot(move, other->normal) >= 0 || gap_at(other, move, out->time) < -2 * (skin.x + skin.y))
            continue;
        out->is_doubtful = true;
        if (list->inner >> met & 1 && !(list->inner >> i & 1))
            out->normal = other->normal;
    }
}

static bool sweep_faces(const face_list *list, neo__aabb_d aabb, neo__dvec move, neo__dvec skin, neo__toi_result *out) {
    const bool is_ray = aabb.left == aabb.right && aabb.top == aabb.bottom && skin.x == 0;
    double enter = -HUGE_VAL;
    double leave = HUGE_VAL;
    int entered = 0;
    for (int i = 0; i < list->count; i++) {
        const double gap = list->faces[i].gap + skin_along(list->faces[i].normal, skin);
        const double approach = -neo__dot(move, list->faces[i].normal);
        if (approach == 0 && (gap > 0 || (gap == 0 && !(is_ray && list->closed >> i & 1))))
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
    const int met = true_face(list, entered, move, skin);
    out->normal = list->faces[met].normal;
    out->time = list->faces[met].gap / -neo__dot(move, out->normal);
    if (skin.x == 0 && out->time <= 1)
        check_for_corner(list, met, aabb, move, out);
    return out->time <= 1;
}

/* ---- Round pairs ---- */

/* As with faces, it is a hit only if it goes in by more than the skin. */
static bool sweep_round(const neo__hull *hull, neo__dvec move, double skin, neo__toi_result *out) {
    const double core = neo__dmax(hull->radius - skin, 0);
    neo__dvec normal;
    neo__hull_entry deep;
    neo__hull_entry other;
    *out = (neo__toi_result){.order = -1, .starts_inside = neo__hull_distance(hull, &normal) < core - hull->radius};
    if (out->starts_inside)
        return true;
    if (neo__is_zero(move) || neo__dot(move, normal) >= 0 || !neo__hull_enter(hull, core, move, &deep))
        return false;
    const bool has_first_touch = skin > 0 && neo__hull_enter(hull, hull->radius, move, &other);
    out->order = neo__dmax(deep.time, 0);
    out->time = has_first_touch ? other.time : out->order;
    /* On an edge the normal is the edge's, or a ball would trip on the corner of the next tile. */
    out->normal = deep.edge >= 0 || !has_first_touch ? deep.normal : other.time > 0 ? other.normal : normal;
    out->is_doubtful = deep.edge >= 0 && hull->inner_edges >> deep.edge & 1;
    return out->time <= 1;
}

/* ---- The tests ---- */

bool neo__shape_sweep(const neo__shape *shape, const neo__probe *probe, neo__dvec move, neo__dvec skin,
                      neo__toi_result *out) {
    face_list list;
    if (is_upright(shape, probe)) {
        list_upright_faces(shape, probe->aabb, &list);
        return sweep_faces(&list, probe->aabb, move, skin, out);
    }
    neo__hull hull;
    neo__minkowski_difference(shape, probe, &hull);
    if (hull.count < 3 || hull.radius > skin.x + skin.y)
        return sweep_round(&hull, move, skin.x + skin.y, out);
    list_hull_faces(&hull, &list);
    return sweep_faces(&list, probe->aabb, move, skin, out);
}

double neo__shape_penetration(const neo__shape *shape, const neo__probe *probe, neo__dvec *normal) {
    if (!is_upright(shape, probe)) {
        neo__hull hull;
        neo__minkowski_difference(shape, probe, &hull);
        return -neo__hull_distance(&hull, normal);
    }
    face_list list;
    list_upright_faces(shape, probe->aabb, &list);
    const face *nearest = &list.faces[TOP];
    for (int i = list.count; i-- > 0;)
        if (list.faces[i].gap > nearest->gap)
            nearest = &list.faces[i];
    *normal = nearest->normal;
    return -nearest->gap;
}

double neo__shape_exit_distance(const neo__shape *shape, const neo__probe *probe, neo__dvec direction) {
    face_list list;
    if (is_upright(shape, probe)) {
        list_upright_faces(shape, probe->aabb, &list);
    } else {
        neo__hull hull;
        neo__hull_entry from_beyond;
        neo__minkowski_difference(shape, probe, &hull);
        if (hull.radius > 0 || hull.count < 3)
            return neo__hull_enter(&hull, hull.radius, neo__scaled(direction, -1), &from_beyond) ? -from_beyond.time
                                                                                                 : 0;
        list_hull_faces(&hull, &list);
    }
    double distance = HUGE_VAL;
    for (int i = list.count; i-- > 0;)
        if (neo__dot(direction, list.faces[i].normal) > 0)
            distance = neo__dmin(distance, -list.faces[i].gap / neo__dot(direction, list.faces[i].normal));
    return distance;
}

/* ---- Points ---- */

static double clamp(double value, double low, double high) { return neo__dmin(neo__dmax(value, low), high); }

neo__dvec neo__shape_closest_point(const neo__shape *shape, neo__dvec point) {
    const neo__aabb_d box = neo__aabb_d_of(shape->aabb);
    if (neo__is_box(shape))
        return (neo__dvec){clamp(point.x, box.left, box.right), clamp(point.y, box.top, box.bottom)};
    neo__hull hull;
    neo__dvec normal;
    neo__minkowski_difference(shape, &(neo__probe){.aabb = {point.x, point.y, point.x, point.y}}, &hull);
    const double distance = neo__hull_distance(&hull, &normal);
    return distance > 0 ? neo__along(point, normal, -distance) : point;
}

/* The part of a hull that is furthest along a direction: a point, or an edge that is square to it. */
typedef struct support {
    double reach;     /* along the direction */
    double low, high; /* along the tangent */
} support;

static support support_of(const neo__hull *hull, neo__dvec direction, neo__dvec tangent, double tolerance) {
    support found = {-HUGE_VAL, HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < hull->count; i++)
        found.reach = neo__dmax(found.reach, neo__dot(hull->points[i], direction));
    for (int i = 0; i < hull->count; i++) {
        if (neo__dot(hull->points[i], direction) < found.reach - tolerance)
            continue;
        found.low = neo__dmin(found.low, neo__dot(hull->points[i], tangent));
        found.high = neo__dmax(found.high, neo__dot(hull->points[i], tangent));
    }
    found.reach += hull->radius;
    return found;
}

neo_vec2 neo__contact_point(const neo__shape *shape, const neo__probe *probe, neo__dvec normal) {
    const neo__aabb_d box = neo__aabb_d_of(shape->aabb);
    if (neo__is_box(shape) && !probe->form)
        return neo__vec2_of(neo__aabb_d_center(
            (neo__aabb_d){neo__dmax(box.left, probe->aabb.left), neo__dmax(box.top, probe->aabb.top),
                          neo__dmin(box.right, probe->aabb.right), neo__dmin(box.bottom, probe->aabb.bottom)}));
    const neo__dvec tangent = {-normal.y, normal.x};
    const neo__dvec skin = neo__skin_at(probe->aabb);
    neo__hull hull;
    neo__hull_of_shape(shape, &hull);
    const support own = support_of(&hull, normal, tangent, 4 * (skin.x + skin.y));
    neo__hull_of_probe(probe, &hull);
    const support other = support_of(&hull, neo__scaled(normal, -1), tangent, 4 * (skin.x + skin.y));
    return neo__vec2_of(neo__along(neo__scaled(normal, (own.reach - other.reach) / 2), tangent,
                                   (neo__dmax(own.low, other.low) + neo__dmin(own.high, other.high)) / 2));
}
