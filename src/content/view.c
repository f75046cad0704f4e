/* The screen's own view, and conversions between a view's world and the screen. */
#include "content/view.h"

#include "platform/window.h"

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

void neo__view_corners(const neo__view *view, neo_vec2 *corners) {
    for (int i = 0; i < 4; i++)
        corners[i] = neo__view_unproject(view, neo_v2(i & 1 ? view->size.x : 0, i & 2 ? view->size.y : 0));
}

static neo_vec2 area_corner(const neo__view *view) { return neo_v2((float)view->area.x, (float)view->area.y); }

neo_vec2 neo__view_to_screen(const neo__view *view, neo_vec2 world) {
    neo_vec2 pixel = neo_vec2_add(neo__view_point(view, world), area_corner(view));
    return view->is_offscreen ? pixel : neo__window_to_screen(&neo__platform.viewport, pixel);
}

neo_vec2 neo__view_from_screen(const neo__view *view, neo_vec2 screen) {
    neo_vec2 pixel = view->is_offscreen ? screen : neo__screen_to_window(&neo__platform.viewport, screen);
    return neo__view_unproject(view, neo_vec2_subtract(pixel, area_corner(view)));
}
