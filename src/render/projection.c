/* Changing the current view, and the slower kinds of culling. */
#include "render/projection.h"

void neo__view_begin(const neo__view *view) {
    neo_vec2 corners[4];
    neo__render.view = *view;
    neo__view_corners(view, corners);
    neo__render.visible = neo__aabb_around(corners, 4);
    bool is_along_axes = fabsf(view->rot.x) < NEO__NEARLY_ZERO || fabsf(view->rot.y) < NEO__NEARLY_ZERO;
    neo__pass pass = *neo__gfx_pass();
    pass.scissor = view->area;
    pass.projection =
        (neo__projection){view->focus, neo_vec2_add(view->center, neo_v2((float)view->area.x, (float)view->area.y)),
                          is_along_axes ? neo_vec2_round(view->rot) : view->rot, view->scale};
    neo__gfx_set_pass(&pass);
    if (!neo_vec2_is_finite(view->focus) || !neo_vec2_is_finite(view->rot))
        neo__refuse_unbounded();
}

void neo__draw_into(neo__gpu_texture *target) {
    neo__gfx_set_pass(&(neo__pass){.target = target,
                                   .scissor = {0, 0, target ? target->width : 0, target ? target->height : 0},
                                   .projection = {.rot = {1, 0}, .scale = 1}});
}

bool neo__points_in_view(const neo_vec2 *points, int count) {
    for (int i = 0; i < count; i++)
        if (!neo_vec2_is_finite(points[i]))
            return neo__refuse_unbounded();
    return neo__aabbs_overlap(neo__aabb_around(points, count), neo__render.visible);
}

bool neo__is_in_view(const neo__pose *pose, neo__aabb local) {
    neo_vec2 corners[4] = {neo__pose_point(pose, neo_v2(local.left, local.top)),
                           neo__pose_point(pose, neo_v2(local.right, local.bottom))};
    if (pose->rot.y == 0)
        return neo__points_in_view(corners, 2);
    corners[2] = neo__pose_point(pose, neo_v2(local.right, local.top));
    corners[3] = neo__pose_point(pose, neo_v2(local.left, local.bottom));
    return neo__points_in_view(corners, 4);
}

neo__aabb neo__visible_from_rotated(const neo__pose *pose) {
    neo_vec2 corners[4];
    neo__view_corners(&neo__render.view, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = neo__pose_inverse_point(pose, corners[i]);
    return neo__aabb_around(corners, 4);
}
