/* The current view, and culling against it. The back ends do the projecting itself. */
#ifndef NEO_RENDER_PROJECTION_H
#define NEO_RENDER_PROJECTION_H

#include "base/math/simd.h"
#include "render/render_bus.h"

/* Coordinates beyond this count as infinite. */
#define NEO__FARTHEST 1e30f

/* Makes `view` the current view, with its viewport as the scissor. The pass keeps its target and its maps. */
void neo__view_begin(const neo__view *view);
/* Starts a pass that draws into the whole of a texture, in its own pixels, with no view. */
void neo__draw_into(neo__gpu_texture *target);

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

/* Returns a pose with no rotation or scaling. */
static inline neo__pose neo__pose_at(neo_vec2 position) {
    return (neo__pose){.position = position, .origin = position, .scale = {1, 1}, .rot = {1, 0}};
}

/* Returns a pose's rotation, as an instance's angle. */
static inline float neo__angle_of(const neo__pose *pose) {
    return fabsf(pose->rotation) <= NEO__LARGEST_ANGLE ? pose->rotation : neo_vec2_angle(pose->rot);
}

/* Returns a rectangle's extents from its edges, which may be reversed: its least x and y, and its greatest negated. In
 * that form, one comparison tests all four sides. A NaN in any edge is kept. */
static NEO__ALWAYS_INLINE neo__f4 neo__extents_of(neo__f4 edges) {
    const neo__f4 signs = neo__f4_make(1, 1, -1, -1);
    return neo__f4_min(neo__f4_multiply(edges, signs), neo__f4_multiply(neo__f4_swap_halves(edges), signs));
}

/* Returns the limits that a rectangle's extents are all under if it overlaps an AABB. */
static inline neo__f4 neo__cull_limits(neo__aabb box) {
    return neo__f4_make(box.right, box.bottom, -box.left, -box.top);
}

static NEO__ALWAYS_INLINE bool neo__extents_overlap(neo__f4 extents, neo__f4 limits) {
    return neo__f4_less(extents, limits) == NEO__ALL_LANES;
}

static NEO__ALWAYS_INLINE bool neo__extents_are_finite(neo__f4 extents) {
    return neo__f4_less(neo__f4_make(-NEO__FARTHEST, -NEO__FARTHEST, -NEO__FARTHEST, -NEO__FARTHEST), extents) ==
           NEO__ALL_LANES;
}

/* Returns edges that hold a rectangle at any rotation about (0, 0). */
static NEO__ALWAYS_INLINE neo__f4 neo__edges_at_any_angle(neo__f4 edges) {
    /* The farthest corner is within |x| + |y|. The subtraction keeps a NaN, which the maximum could lose. */
    neo__f4 sizes = neo__f4_abs(edges);
    neo__f4 far = neo__f4_add(neo__f4_max(sizes, neo__f4_swap_halves(sizes)), neo__f4_subtract(sizes, sizes));
    return neo__f4_multiply(neo__f4_add(far, NEO__F4_PICK(far, 1, 0, far, 3, 2)), neo__f4_make(-1, -1, 1, 1));
}

/* Warns that something to be drawn is not finite, and returns false. */
static inline bool neo__refuse_unbounded(void) {
    return neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT,
                     "a position, size, scale or rotation is NaN or infinite; skipped");
}
/* Whether the AABB of some points in the world overlaps the view. False, after a warning, if one is not finite. */
bool neo__points_in_view(const neo_vec2 *points, int count);
/* Whether a local AABB at a pose does, likewise. Its edges may be reversed. */
bool neo__is_in_view(const neo__pose *pose, neo__aabb local);
/* Does the work of the next for a pose that is rotated. */
neo__aabb neo__visible_from_rotated(const neo__pose *pose);

/* Returns the bounds, in a pose's local space, of all that the view sees. */
static NEO__ALWAYS_INLINE neo__aabb neo__visible_from(const neo__pose *pose) {
    const neo__aabb *seen = &neo__render.visible;
    if (pose->rotation != 0)
        return neo__visible_from_rotated(pose);
    return neo__aabb_between(
        neo_vec2_divide(neo_vec2_subtract(neo_v2(seen->left, seen->top), pose->origin), pose->scale),
        neo_vec2_divide(neo_vec2_subtract(neo_v2(seen->right, seen->bottom), pose->origin), pose->scale));
}

#endif
