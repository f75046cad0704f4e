/* The narrow phase for a pair of proxies. Crowds are mostly made of circles or of boxes, so those pairs have short
 * tests of their own. Any other goes through the two colliders' child shapes. */
#include "collision/shapes/child_shapes.h"

typedef struct overlap_search {
    uint32_t inner; /* the proxy whose shapes are sought for each of the other's */
    const neo__shape *outer;
    neo__overlap *out; /* NULL if any overlap will do */
    bool takes_first, found;
} overlap_search;

static bool try_pair(const neo__shape *shape, void *context) {
    overlap_search *search = context;
    const neo__probe probe = neo__probe_of(search->outer);
    neo__dvec normal;
    const double depth = neo__shape_penetration(shape, &probe, &normal);
    if (depth > 0 && search->out && (!search->found || (float)depth > search->out->depth))
        *search->out = (neo__overlap){neo__aabb_intersection(shape->aabb, search->outer->aabb), neo__vec2_of(normal),
                                      neo__contact_point(shape, &probe, normal), (float)depth, shape->cell};
    search->found |= depth > 0;
    return !(search->found && search->takes_first);
}

static bool try_outer(const neo__shape *shape, void *context) {
    overlap_search *search = context;
    search->outer = shape;
    neo__visit_proxy_shapes(search->inner, neo__aabb_d_of(shape->aabb), (neo__dvec){0}, try_pair, search);
    return !(search->found && search->takes_first);
}

static bool is_tiles(uint32_t id) { return neo__proxy_at(id)->collider->shape_ == NEO__SHAPE_TILES; }

/* Of a tilemap the first cell that overlaps counts, and of a polygon the deepest piece. */
static bool child_shapes_overlap(uint32_t first, uint32_t second, neo__overlap *out) {
    const bool is_swapped = is_tiles(first);
    const uint32_t outer = is_swapped ? second : first;
    overlap_search search = {is_swapped ? first : second, .out = out};
    search.takes_first = !out || is_tiles(search.inner);
    if (!is_tiles(outer))
        neo__visit_proxy_shapes(outer, neo__aabb_d_of(*neo__proxy_aabb(search.inner)), (neo__dvec){0}, try_outer,
                                &search);
    if (search.found && is_swapped && out)
        out->normal = neo_vec2_subtract(neo_v2(0, 0), out->normal);
    return search.found;
}

/* Returns the offset from the second circle's centre to the first's, and gives the sum of their radii. */
static NEO__ALWAYS_INLINE neo__dvec between_circles(uint32_t first, uint32_t second, double *radii) {
    const neo__aabb_d a = neo__aabb_d_of(*neo__proxy_aabb(first));
    const neo__aabb_d b = neo__aabb_d_of(*neo__proxy_aabb(second));
    *radii = (a.right - a.left) / 2 + (b.right - b.left) / 2;
    return neo__minus(neo__aabb_d_center(a), neo__aabb_d_center(b));
}

/* The separating axis test for two boxes, along the sides of the first. */
static NEO__ALWAYS_INLINE bool is_apart_from(const neo__shape_frame *box, const neo__shape_frame *other) {
    const neo__dvec offset = neo__minus(neo__dvec_of(other->origin), neo__dvec_of(box->origin));
    const neo__dvec sides[] = {neo__dvec_of(box->x), neo__dvec_of(box->y)};
    const double area = fabs(neo__cross(sides[0], sides[1]));
    bool is_apart = false;
    for (int i = 0; i < 2; i++)
        is_apart |= fabs(neo__cross(sides[i], offset)) >= area + fabs(neo__cross(sides[i], neo__dvec_of(other->x))) +
                                                              fabs(neo__cross(sides[i], neo__dvec_of(other->y)));
    return is_apart;
}

static bool is_turned_box(uint32_t id) {
    const neo__shape_frame *frame = neo__proxy_frame(id);
    return frame && neo__proxy_flags(id) & NEO__PROXY_TURNED_BOX && frame->x.x != 0 && frame->x.y != 0 &&
           frame->y.x != 0;
}

bool neo__proxies_overlap(uint32_t first, uint32_t second) {
    if (neo__proxy_flags(first) & neo__proxy_flags(second) & NEO__PROXY_CIRCLE) {
        double radii;
        const neo__dvec offset = between_circles(first, second, &radii);
        return neo__dot(offset, offset) < radii * radii;
    }
    if (is_turned_box(first) && is_turned_box(second))
        return (int)is_apart_from(neo__proxy_frame(first), neo__proxy_frame(second)) +
                   (int)is_apart_from(neo__proxy_frame(second), neo__proxy_frame(first)) ==
               0;
    return child_shapes_overlap(first, second, NULL);
}

static bool describe_circles(uint32_t first, uint32_t second, neo__overlap *out) {
    double radii;
    const neo__dvec offset = between_circles(first, second, &radii);
    const double distance = neo__length(offset);
    const neo__dvec normal = distance > 0 ? neo__scaled(offset, 1 / distance) : (neo__dvec){0, -1};
    const neo__aabb_d other = neo__aabb_d_of(*neo__proxy_aabb(second));
    const double depth = neo__dmax(radii - distance, 0);
    out->normal = neo__vec2_of(normal);
    out->depth = (float)depth;
    out->point = neo__vec2_of(neo__along(neo__aabb_d_center(other), normal, (other.right - other.left - depth) / 2));
    return depth > 0;
}

/* Describes two turned boxes that overlap, by their separating axes. A corner of one is deepest behind a side of the
 * other, unless two sides are parallel or that corner is off the end, for which it returns false. */
static bool describe_turned_boxes(uint32_t first, uint32_t second, neo__overlap *out) {
    const neo__shape_frame *boxes[] = {&neo__collision.proxies.frames.items[first],
                                       &neo__collision.proxies.frames.items[second]};
    const neo__dvec halves[] = {neo__dvec_of(boxes[0]->x), neo__dvec_of(boxes[0]->y), neo__dvec_of(boxes[1]->x),
                                neo__dvec_of(boxes[1]->y)};
    const neo__dvec offset = neo__minus(neo__dvec_of(boxes[0]->origin), neo__dvec_of(boxes[1]->origin));
    double depths[4];
    double lengths[4];
    int axis = 0;
    for (int i = 0; i < 4; i++) {
        lengths[i] = neo__length(halves[i]);
        depths[i] = lengths[i] + (fabs(neo__dot(halves[i], halves[i ^ 2])) + fabs(neo__dot(halves[i], halves[i ^ 3])) -
                                  fabs(neo__dot(halves[i], offset))) /
                                     lengths[i];
        axis = depths[i] < depths[axis] ? i : axis;
    }
    const neo__dvec normal = neo__scaled(halves[axis], copysign(1 / lengths[axis], neo__dot(halves[axis], offset)));
    const neo__dvec inward =
        neo__scaled(normal, axis < 2 ? 1 : -1); /* from the box with the corner to the one with the side */
    const double reaches[] = {neo__dot(halves[axis ^ 2], inward), neo__dot(halves[axis ^ 3], inward)};
    neo__dvec corner = neo__dvec_of(boxes[axis < 2]->origin);
    for (int i = 0; i < 2; i++)
        corner = neo__along(corner, halves[axis ^ (2 + i)], copysign(1, reaches[i]));
    out->normal = neo__vec2_of(normal);
    out->depth = (float)depths[axis];
    out->point = neo__vec2_of(neo__along(corner, inward, -depths[axis] / 2));
    const double aside = neo__dot(neo__minus(corner, neo__dvec_of(boxes[axis >= 2]->origin)), halves[axis ^ 1]);
    return depths[axis] > 0 && neo__dmin(fabs(reaches[0]), fabs(reaches[1])) > 0.01 &&
           fabs(aside) <= lengths[axis ^ 1] * lengths[axis ^ 1];
}

/* Takes the minimum translation vector that pushes the first AABB out of the second. Its axis is unpredictable, so it
 * is worked out without branches. */
static void describe_aabbs(neo__aabb first, neo__aabb second, neo__overlap *out) {
    const neo_vec2 back = neo_v2(first.right - second.left, first.bottom - second.top);
    const neo_vec2 forth = neo_v2(second.right - first.left, second.bottom - first.top);
    const neo_vec2 least = neo_vec2_min(back, forth);
    const int sideways = least.x < least.y;
    out->normal = neo_v2((float)(sideways * (2 * (back.x > forth.x) - 1)),
                         (float)((1 - sideways) * (2 * (back.y > forth.y) - 1)));
    out->point = neo__aabb_center(out->area);
    out->depth = neo_max(neo_min(least.x, least.y), 0);
}

bool neo__describe_overlap(uint32_t first, uint32_t second, neo__overlap *out) {
    const neo__aabb a = *neo__proxy_aabb(first);
    const neo__aabb b = *neo__proxy_aabb(second);
    out->area = neo__aabb_intersection(a, b);
    out->cell = (neo_cell){0};
    if (neo__proxy_flags(first) & neo__proxy_flags(second) & NEO__PROXY_CIRCLE)
        return describe_circles(first, second, out);
    if (is_turned_box(first) && is_turned_box(second) && describe_turned_boxes(first, second, out))
        return true;
    describe_aabbs(a, b, out);
    if (!neo__aabbs_overlap(a, b) || !((neo__proxy_flags(first) | neo__proxy_flags(second)) & NEO__PROXY_NARROW_PHASE))
        return neo__aabbs_overlap(a, b);
    out->depth = 0;
    return child_shapes_overlap(first, second, out);
}
