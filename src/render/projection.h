/* Projection and culling: turning a local rectangle at a pose into a quad in output pixels, through the current
 * view. */
#ifndef NEO_RENDER_PROJECTION_H
#define NEO_RENDER_PROJECTION_H

#include "base/math/simd.h"
#include "render/render_bus.h"

/* Flushes the batch, and makes `view` the current view. */
void neo__view_begin(const neo__view *view);

/* Returns a position with the current view's pixel snapping applied. */
static NEO__ALWAYS_INLINE neo_vec2 neo__snapped(neo_vec2 point) {
    return neo__render.view.snap_steps > 0 ? neo__snap_to_steps(point, neo__render.view.snap_steps) : point;
}

/* Returns the pose at which a component is drawn: interpolated, and then snapped. */
static NEO__ALWAYS_INLINE neo__pose neo__drawn_pose(const neo_component *component) {
    neo__pose pose = neo__pass_pose(component);
    pose.origin = neo__snapped(pose.origin);
    return pose;
}

/* An unrotated view, laid out to transform a rectangle's four edges at once: left, top, right and bottom. */
typedef struct neo__axis_aligned_view {
    neo__f4 focus, scale, center, size;
    bool is_usable; /* false if the view is rotated */
} neo__axis_aligned_view;

/* Returns the current view in that layout. */
static inline neo__axis_aligned_view neo__axis_aligned_view_now(void) {
    const neo__view *view = &neo__render.view;
    return (neo__axis_aligned_view){neo__f4_twice(&view->focus), neo__f4_all(view->scale), neo__f4_twice(&view->center),
                                    neo__f4_twice(&view->size), view->rot.y == 0};
}

/* Transforms local edges to the world. An edge goes through its world coordinate, and is not an origin plus a size, so
 * that neighbours which share one agree on it to the bit. */
static NEO__ALWAYS_INLINE neo__f4 neo__placed_edges(neo__f4 local, const neo_vec2 *origin, const neo_vec2 *scale) {
    return neo__f4_add(neo__f4_twice(origin), neo__f4_multiply(local, neo__f4_twice(scale)));
}

/* Transforms edges in the world to output pixels. */
static NEO__ALWAYS_INLINE neo__f4 neo__projected_edges(const neo__axis_aligned_view *view, neo__f4 edges) {
    return neo__f4_add(neo__f4_multiply(neo__f4_subtract(edges, view->focus), view->scale), view->center);
}

/* A quad in output pixels, with its corners in the order of neo__quads. */
typedef struct neo__quad {
    neo_vec2 corners[4];
    bool is_aligned; /* its edges run along the pixel grid */
} neo__quad;

/* Whether the AABB of some corners overlaps the viewport. False, after a warning, if a corner is not finite. */
bool neo__corners_in_view(const neo_vec2 *corners, int count);
/* Warns that something to be drawn is not finite, and returns false. */
bool neo__refuse_unbounded(void);
/* Does the work of neo__project when the pose or the view is rotated. */
bool neo__project_rotated(const neo__pose *pose, neo__aabb local, neo__quad *quad);

/* Projects a local AABB through the current view. Its edges may be reversed, to mirror it. False if it is culled. */
static NEO__ALWAYS_INLINE bool neo__project(const neo__pose *pose, neo__aabb local, neo__quad *quad) {
    const neo__view *view = &neo__render.view;
    if (pose->rot.y != 0 || view->rot.y != 0) {
        /* The call gets copies, so that the usual path below can keep everything in registers. */
        neo__pose rotated_pose = *pose;
        neo__quad rotated;
        bool in_view = neo__project_rotated(&rotated_pose, local, &rotated);
        *quad = rotated;
        return in_view;
    }
    /* The same arithmetic as neo__placed_edges and neo__projected_edges, so that both paths agree to the bit. It is
     * scalar here because `local` arrives in two halves, and joining those into a vector stalls on store forwarding. */
    float left = (pose->origin.x + local.left * pose->scale.x - view->focus.x) * view->scale + view->center.x;
    float top = (pose->origin.y + local.top * pose->scale.y - view->focus.y) * view->scale + view->center.y;
    float right = (pose->origin.x + local.right * pose->scale.x - view->focus.x) * view->scale + view->center.x;
    float bottom = (pose->origin.y + local.bottom * pose->scale.y - view->focus.y) * view->scale + view->center.y;
    *quad = (neo__quad){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}, true};
    neo__aabb box = neo__aabb_between(quad->corners[0], quad->corners[2]);
    if (!neo__aabb_is_finite(box))
        return neo__refuse_unbounded();
    return neo__aabbs_overlap(box, (neo__aabb){0, 0, view->size.x, view->size.y});
}

static inline void neo__snap_quad(neo__quad *quad) {
    for (int i = 0; i < 4; i++)
        quad->corners[i] = neo_v2(neo__snap(quad->corners[i].x), neo__snap(quad->corners[i].y));
}

#endif
