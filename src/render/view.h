/* The way from world coordinates to real pixels for one camera, and placing quads through it. */
#ifndef NEO_RENDER_VIEW_H
#define NEO_RENDER_VIEW_H

#include "base/math/aabb.h"
#include "scene/hierarchy/pose.h"

typedef struct neo__view {
    neo_vec2 focus;  /* the world point that lands on `center` */
    neo_vec2 center; /* in real pixels from the area's corner */
    neo_vec2 rot;    /* the cosine and sine of the camera's rotation */
    float scale;     /* real pixels for each of the world's */
    neo__pixel_rect area;
    neo_vec2 size;        /* the area's */
    neo_rect screen_area; /* the area in screen coordinates */
    float snap_steps;     /* to each of the world's pixels, that positions are rounded to; 0 for none */
    uint32_t culling_mask;
} neo__view;

/* The view being drawn through. */
extern neo__view neo__current_view;

/* The view in which world coordinates are the screen's. */
neo__view neo__screen_view(void);
/* Ends the batch, and draws through `view` from now on. */
void neo__view_begin(const neo__view *view);
/* The four corners of the area, in the world. */
void neo__view_corners(const neo__view *view, neo_vec2 *corners);
neo_vec2 neo__view_to_screen(const neo__view *view, neo_vec2 world);
neo_vec2 neo__view_from_screen(const neo__view *view, neo_vec2 screen);
neo__aabb neo__aabb_around(const neo_vec2 *points, int count);

static inline neo_vec2 neo__snap_to_steps(neo_vec2 point, float steps) {
    return neo_vec2_divide(neo_vec2_round(neo_vec2_scale(point, steps)), neo_v2(steps, steps));
}

/* A position as the current camera draws it. */
static NEO__ALWAYS_INLINE neo_vec2 neo__snapped(neo_vec2 point) {
    return neo__current_view.snap_steps > 0 ? neo__snap_to_steps(point, neo__current_view.snap_steps) : point;
}

static NEO__ALWAYS_INLINE neo__pose neo__drawn_pose(const neo_component *component) {
    neo__pose pose = neo__pass_pose(component);
    pose.origin = neo__snapped(pose.origin);
    return pose;
}

static inline neo_vec2 neo__view_point(const neo__view *view, neo_vec2 world) {
    neo_vec2 offset = neo__inv_rotate(neo_vec2_subtract(world, view->focus), view->rot);
    return neo_vec2_add(neo_vec2_scale(offset, view->scale), view->center);
}

static inline neo_vec2 neo__view_unproject(const neo__view *view, neo_vec2 pixel) {
    neo_vec2 offset = neo_vec2_divide(neo_vec2_subtract(pixel, view->center), neo_v2(view->scale, view->scale));
    return neo_vec2_add(neo__rotate(offset, view->rot), view->focus);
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
    const neo__view *view = &neo__current_view;
    if (pose->rot.y != 0 || view->rot.y != 0) {
        /* Copies, so that the usual path below can keep everything in registers. */
        neo__pose turned_pose = *pose;
        neo__quad turned;
        bool in_view = neo__project_rotated(&turned_pose, local, &turned);
        *quad = turned;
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

/* To the nearest whole pixel. The tie is put just past the half, where camera positions do not tend to land, so that
 * two edges which differ by a rounding error go the same way. Adding a large number does the rounding. */
#define NEO__SNAP_BIAS 0.0103f
#define NEO__ROUNDER 12582912.0f
static inline float neo__snap(float pixel) {
    float shifted = (pixel - NEO__SNAP_BIAS) + NEO__ROUNDER;
    return shifted - NEO__ROUNDER;
}

static inline void neo__snap_quad(neo__quad *quad) {
    for (int i = 0; i < 4; i++)
        quad->corners[i] = neo_v2(neo__snap(quad->corners[i].x), neo__snap(quad->corners[i].y));
}

#endif
