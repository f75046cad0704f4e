#include "collision/shapes/hull.h"

#include "base/compiler.h"

/* Adds a point, unless it repeats the last. Then it only decides whether the edge from there is an inner one. */
static void add_point(neo__hull *hull, neo__dvec point, bool starts_inner_edge) {
    if (hull->count == 0 || !neo__is_zero(neo__minus(point, hull->points[hull->count - 1])))
        hull->points[hull->count++] = point;
    const unsigned bit = 1U << (hull->count - 1);
    hull->inner_edges = starts_inner_edge ? hull->inner_edges | bit : hull->inner_edges & ~bit;
}

static void begin(neo__hull *hull, double radius) {
    hull->count = 0;
    hull->inner_edges = 0;
    hull->radius = radius;
}

static void end(neo__hull *hull) {
    hull->count -= hull->count > 1 && neo__is_zero(neo__minus(hull->points[0], hull->points[hull->count - 1]));
}

/* Makes the hull of a box, less what is above the slope of `shape`, which may be NULL. */
static void hull_of_box(neo__aabb_d box, const neo__shape *shape, neo__hull *out) {
    const neo__dvec corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    const neo__dvec skin = neo__skin_at(box);
    double heights[4] = {0};
    for (int i = 0; shape && shape->has_slope && i < 4; i++) {
        /* The box's edges were rounded, so a corner that is on the slope may seem just off it. */
        const double height = neo__dot(corners[i], shape->slope) - shape->slope_offset;
        heights[i] = fabs(height) > skin.x + skin.y ? height : 0;
    }
    begin(out, 0);
    for (int i = 0; i < 4; i++) {
        const int next = (i + 1) % 4;
        if (heights[i] <= 0)
            add_point(out, corners[i], false);
        if (heights[i] * heights[next] < 0)
            add_point(out,
                      neo__along(corners[i], neo__minus(corners[next], corners[i]),
                                 heights[i] / (heights[i] - heights[next])),
                      false);
    }
    if (out->count == 0)
        add_point(out, corners[0], false);
    end(out);
}

void neo__hull_of_shape(const neo__shape *shape, neo__hull *out) {
    const neo__aabb_d box = neo__aabb_d_of(shape->aabb);
    if (shape->is_circle) {
        begin(out, (box.right - box.left) / 2);
        add_point(out, neo__aabb_d_center(box), false);
    } else if (shape->is_hull) {
        begin(out, (double)shape->hull.radius);
        for (int i = 0; i < shape->hull.count; i++)
            add_point(out, neo__along(shape->origin, neo__dvec_of(shape->hull.points[i]), 1),
                      shape->hull.inner_edges >> i & 1);
        end(out);
    } else {
        hull_of_box(box, shape, out);
    }
}

void neo__hull_of_probe(const neo__probe *probe, neo__hull *out) {
    if (!probe->form) {
        hull_of_box(probe->aabb, NULL, out);
        return;
    }
    const neo__dvec moved = {probe->aabb.left - (double)probe->form->aabb.left,
                             probe->aabb.top - (double)probe->form->aabb.top};
    neo__hull_of_shape(probe->form, out);
    for (int i = 0; i < out->count; i++)
        out->points[i] = neo__along(out->points[i], moved, 1);
}

/* ---- The difference ---- */

/* A walk round a hull from its topmost point, along which its edges' angles only grow. */
typedef struct edge_walk {
    neo__hull hull;
    int at, left;
} edge_walk;

static void start_walk(edge_walk *walk) {
    const neo__dvec *points = walk->hull.points;
    walk->at = 0;
    walk->left = walk->hull.count > 1 ? walk->hull.count : 0;
    for (int i = 1; i < walk->hull.count; i++)
        if (points[i].y < points[walk->at].y || (points[i].y == points[walk->at].y && points[i].x < points[walk->at].x))
            walk->at = i;
}

static int after(const neo__hull *hull, int index) { return index + 1 < hull->count ? index + 1 : 0; }

static neo__dvec edge_from(const neo__hull *hull, int index) {
    return neo__minus(hull->points[after(hull, index)], hull->points[index]);
}

/* Returns a positive number if the first edge has the smaller angle, and 0 if they are parallel. */
static double lead_of(neo__dvec first, neo__dvec second) {
    const int halves[] = {first.y < 0 || (first.y == 0 && first.x < 0),
                          second.y < 0 || (second.y == 0 && second.x < 0)};
    return halves[0] != halves[1] ? halves[1] - halves[0] : neo__cross(first, second);
}

/* The two hulls' edges are merged by angle. Normals come from those edges, since the sum's points are rounded. */
void neo__minkowski_difference(const neo__shape *shape, const neo__probe *probe, neo__hull *out) {
    edge_walk walks[2];
    neo__hull_of_shape(shape, &walks[0].hull);
    neo__hull_of_probe(probe, &walks[1].hull);
    for (int i = 0; i < walks[1].hull.count; i++)
        walks[1].hull.points[i] = neo__scaled(walks[1].hull.points[i], -1);
    start_walk(&walks[0]);
    start_walk(&walks[1]);
    begin(out, walks[0].hull.radius + walks[1].hull.radius);
    do {
        const neo__dvec edges[] = {edge_from(&walks[0].hull, walks[0].at), edge_from(&walks[1].hull, walks[1].at)};
        const double lead = !walks[1].left ? 1 : !walks[0].left ? -1 : lead_of(edges[0], edges[1]);
        const neo__dvec edge = edges[lead < 0];
        const double length = neo__length(edge);
        NEO__ASSERT(out->count < NEO__MOST_HULL_POINTS);
        out->points[out->count] = neo__along(walks[0].hull.points[walks[0].at], walks[1].hull.points[walks[1].at], 1);
        out->normals[out->count] = length > 0 ? (neo__dvec){edge.y / length, -edge.x / length} : (neo__dvec){0, -1};
        for (int i = 0; i < 2; i++) {
            if (!walks[i].left || (i == 0 ? lead < 0 : lead > 0))
                continue;
            out->inner_edges |= (walks[i].hull.inner_edges >> walks[i].at & 1) << out->count;
            walks[i].at = after(&walks[i].hull, walks[i].at);
            walks[i].left--;
        }
        out->count++;
    } while (walks[0].left || walks[1].left);
}

/* ---- The origin against a difference ---- */

/* Returns the distance to the origin from the edges and points, as if there were no radius. */
static double distance_from_outside(const neo__hull *hull, neo__dvec *normal) {
    double least = HUGE_VAL;
    *normal = hull->normals[0];
    for (int i = 0; i < hull->count; i++) {
        const neo__dvec point = hull->points[i];
        const neo__dvec edge = edge_from(hull, i);
        const double gap = -neo__dot(point, hull->normals[i]);
        const double along = -neo__dot(point, edge);
        const bool faces_it = hull->count > 1 && gap >= 0 && along >= 0 && along <= neo__dot(edge, edge);
        const double distance = faces_it ? gap : neo__length(point);
        if (distance < least || (distance == least && faces_it)) {
            least = distance;
            *normal = faces_it || distance == 0 ? hull->normals[i] : neo__scaled(point, -1 / distance);
        }
    }
    return least;
}

double neo__hull_distance(const neo__hull *hull, neo__dvec *normal) {
    const unsigned hidden = hull->inner_edges == (1U << hull->count) - 1 ? 0 : hull->inner_edges;
    double nearest = -HUGE_VAL;
    for (int i = 0; i < hull->count; i++) {
        const double gap = -neo__dot(hull->points[i], hull->normals[i]);
        if (gap > 0 || hull->count < 3)
            return distance_from_outside(hull, normal) - hull->radius;
        if (gap > nearest && !(hidden >> i & 1)) {
            nearest = gap;
            *normal = hull->normals[i];
        }
    }
    return nearest - hull->radius;
}

static void enter_corner(neo__dvec corner, double radius, neo__dvec direction, neo__hull_entry *best) {
    const double speed = neo__dot(direction, direction);
    const double aside = neo__cross(corner, direction);
    const double discriminant = speed * radius * radius - aside * aside;
    const double time = discriminant > 0 ? (neo__dot(corner, direction) - sqrt(discriminant)) / speed : HUGE_VAL;
    if (time < best->time) {
        const neo__dvec offset = neo__minus(neo__scaled(direction, time), corner);
        const double length = neo__length(offset);
        *best = (neo__hull_entry){
            time, length > 0 ? neo__scaled(offset, 1 / length) : neo__scaled(direction, -1 / sqrt(speed)), -1};
    }
}

bool neo__hull_enter(const neo__hull *hull, double radius, neo__dvec direction, neo__hull_entry *out) {
    *out = (neo__hull_entry){.time = HUGE_VAL};
    for (int i = 0; i < hull->count && hull->count > 1; i++) {
        const double approach = -neo__dot(direction, hull->normals[i]);
        if (approach <= 0)
            continue;
        const double time = (-neo__dot(hull->points[i], hull->normals[i]) - radius) / approach;
        const neo__dvec edge = edge_from(hull, i);
        const double along = neo__dot(neo__minus(neo__scaled(direction, time), hull->points[i]), edge);
        if (along >= 0 && along <= neo__dot(edge, edge)) {
            *out = (neo__hull_entry){time, hull->normals[i], i};
            return true;
        }
    }
    for (int i = 0; i < hull->count; i++)
        enter_corner(hull->points[i], radius, direction, out);
    return out->time < HUGE_VAL;
}

/* ---- For pictures ---- */

int neo__shape_outline(const neo__shape *shape, neo_vec2 out[NEO__MOST_OUTLINE_POINTS], unsigned *inner_edges) {
    enum { CIRCLE_EDGES = 24 };
    neo__hull hull = {.count = 0};
    neo__hull_of_shape(shape, &hull);
    *inner_edges = hull.radius > 0 ? 0 : hull.inner_edges;
    if (hull.radius == 0 || hull.count > 2) {
        for (int i = 0; i < hull.count; i++)
            out[i] = neo__vec2_of(hull.points[i]);
        return hull.count;
    }
    /* Each end of a capsule has half of a circle. */
    const neo_vec2 axis = neo__vec2_of(edge_from(&hull, 0));
    const float start = hull.count == 2 ? neo_vec2_angle(axis) + NEO_TAU / 4 : 0;
    int count = 0;
    for (int i = 0; i < CIRCLE_EDGES + 2 * (hull.count - 1); i++) {
        const int far_end = hull.count == 2 && i > CIRCLE_EDGES / 2;
        const neo_vec2 way = neo_vec2_from_angle(start + NEO_TAU * (float)(i - far_end) / CIRCLE_EDGES);
        out[count++] = neo__vec2_of(neo__along(hull.points[far_end], neo__dvec_of(way), hull.radius));
    }
    return count;
}
