/* Changing the current view, and the slower parts of projection: rotated quads, and culling any set of corners. */
#include "render/projection.h"

#include "render/batch.h"

/* The tolerance within which a rotation counts as quarter turns. Pi is not exact in a float, so a quarter turn leaves a
 * cosine about this far from 0. */
#define NEARLY_ZERO 2e-6f

void neo__view_begin(const neo__view *view) {
    neo__batch_flush();
    neo__render.view = *view;
    neo__backend_set_area(view->area);
}

bool neo__refuse_unbounded(void) {
    return neo__warn("neo_game_draw", NEO_ERROR_ARGUMENT,
                     "a position, size, scale or rotation is NaN or infinite; skipped");
}

bool neo__corners_in_view(const neo_vec2 *corners, int count) {
    neo__aabb box = neo__aabb_around(corners, count);
    bool finite = neo__aabb_is_finite(box);
    for (int i = 0; i < count; i++)
        finite = finite && neo_vec2_is_finite(corners[i]);
    if (!finite)
        return neo__refuse_unbounded();
    return neo__aabbs_overlap(box, (neo__aabb){0, 0, neo__render.view.size.x, neo__render.view.size.y});
}

bool neo__project_rotated(const neo__pose *pose, neo__aabb local, neo__quad *quad) {
    const neo__view *view = &neo__render.view;
    neo_vec2 rot = neo__inv_rotate(pose->rot, view->rot);
    quad->is_aligned = fabsf(rot.x) < NEARLY_ZERO || fabsf(rot.y) < NEARLY_ZERO;
    if (quad->is_aligned)
        rot = neo_vec2_round(rot);
    neo_vec2 origin = neo__view_point(view, pose->origin);
    neo_vec2 scale = neo_vec2_scale(pose->scale, view->scale);
    for (int i = 0; i < 4; i++) {
        neo_vec2 corner = neo_v2(i == 1 || i == 2 ? local.right : local.left, i < 2 ? local.top : local.bottom);
        quad->corners[i] = neo_vec2_add(origin, neo__rotate(neo_vec2_multiply(corner, scale), rot));
    }
    return neo__corners_in_view(quad->corners, 4);
}
