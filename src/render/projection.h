/* The way from world coordinates to real pixels for one camera, and placing quads through it. */
#ifndef NEO_RENDER_PROJECTION_H
#define NEO_RENDER_PROJECTION_H

#include "render/render_bus.h"

/* Flushes the batch, and makes `view` the current view. */
void neo__view_begin(const neo__view *view);

/* A position as the current camera draws it. */
static NEO__ALWAYS_INLINE neo_vec2 neo__snapped(neo_vec2 point) {
    return neo__render.view.snap_steps > 0 ? neo__snap_to_steps(point, neo__render.view.snap_steps) : point;
}

static NEO__ALWAYS_INLINE neo__pose neo__drawn_pose(const neo_component *component) {
    neo__pose pose = neo__pass_pose(component);
    pose.origin = neo__snapped(pose.origin);
    return pose;
}

typedef struct neo__quad {
    neo_vec2 corners[4];
    bool is_aligned; /* its edges run along the pixel grid */
} neo__quad;

/* Whether any of it may be in view. Warns of a quad that is not finite, and returns false for it. */
bool neo__corners_in_view(const neo_vec2 *corners, int count);
bool neo__refuse_unbounded(void);
bool neo__project_rotated(const neo__pose *pose, neo__aabb local, neo__quad *quad);

/* Places a local box in the current view. Its edges may be reversed, to mirror it. False if it is out of view. */
static NEO__ALWAYS_INLINE bool neo__project(const neo__pose *pose, neo__aabb local, neo__quad *quad) {
    const neo__view *view = &neo__render.view;
    if (pose->rot.y != 0 || view->rot.y != 0) {
        /* Copies, so that the usual path below can keep everything in registers. */
        neo__pose rotated_pose = *pose;
        neo__quad rotated;
        bool in_view = neo__project_rotated(&rotated_pose, local, &rotated);
        *quad = rotated;
        return in_view;
    }
    /* Each edge goes through its world coordinate, so that neighbours which share one agree on it to the bit. */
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
