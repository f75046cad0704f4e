#include "render/view.h"

#include "platform/window.h"
#include "render/batch.h"

/* Pi is not exact in a float, so a quarter turn leaves a cosine about this far from 0. */
#define NEARLY_ZERO 2e-6f

neo__view neo__current_view;

neo__view neo__screen_view(void) {
    neo__pixel_rect area = neo__platform.viewport.area;
    return (neo__view){
        .rot = {1, 0},
        .scale = neo__platform.viewport.scale,
        .area = area,
        .size = {(float)area.w, (float)area.h},
        .screen_area = {0, 0, neo__platform.viewport.screen_size.x, neo__platform.viewport.screen_size.y},
        .culling_mask = NEO_ALL_LAYERS};
}

void neo__view_begin(const neo__view *view) {
    neo__batch_flush();
    neo__current_view = *view;
    neo__backend_set_area(view->area);
}

neo__aabb neo__aabb_around(const neo_vec2 *points, int count) {
    neo_vec2 low = points[0];
    neo_vec2 high = points[0];
    for (int i = 1; i < count; i++) {
        low = neo_vec2_min(low, points[i]);
        high = neo_vec2_max(high, points[i]);
    }
    return (neo__aabb){low.x, low.y, high.x, high.y};
}

void neo__view_corners(const neo__view *view, neo_vec2 *corners) {
    for (int i = 0; i < 4; i++)
        corners[i] = neo__view_unproject(view, neo_v2(i & 1 ? view->size.x : 0, i & 2 ? view->size.y : 0));
}

static neo_vec2 area_corner(const neo__view *view) { return neo_v2((float)view->area.x, (float)view->area.y); }

neo_vec2 neo__view_to_screen(const neo__view *view, neo_vec2 world) {
    return neo__window_to_screen(&neo__platform.viewport,
                                 neo_vec2_add(neo__view_point(view, world), area_corner(view)));
}

neo_vec2 neo__view_from_screen(const neo__view *view, neo_vec2 screen) {
    return neo__view_unproject(
        view, neo_vec2_subtract(neo__screen_to_window(&neo__platform.viewport, screen), area_corner(view)));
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
    return neo__aabbs_overlap(box, (neo__aabb){0, 0, neo__current_view.size.x, neo__current_view.size.y});
}

bool neo__project_rotated(const neo__pose *pose, neo__aabb local, neo__quad *quad) {
    const neo__view *view = &neo__current_view;
    neo_vec2 turn = neo__inv_rotate(pose->rot, view->rot);
    quad->is_aligned = fabsf(turn.x) < NEARLY_ZERO || fabsf(turn.y) < NEARLY_ZERO;
    if (quad->is_aligned)
        turn = neo_vec2_round(turn);
    neo_vec2 origin = neo__view_point(view, pose->origin);
    neo_vec2 scale = neo_vec2_scale(pose->scale, view->scale);
    for (int i = 0; i < 4; i++) {
        neo_vec2 corner = neo_v2(i == 1 || i == 2 ? local.right : local.left, i < 2 ? local.top : local.bottom);
        quad->corners[i] = neo_vec2_add(origin, neo__rotate(neo_vec2_multiply(corner, scale), turn));
    }
    return neo__corners_in_view(quad->corners, 4);
}
