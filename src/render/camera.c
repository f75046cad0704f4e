#include "render/camera.h"

#include "platform/window.h"
#include "scene/component.h"

neo__roster neo__cameras = {.kind = NEO__BUS};

const neo_component_type neo_type_of_neo_camera = {.name = "neo_camera", .size = sizeof(neo_camera)};

neo_camera *neo_camera_add(neo_object object) {
    neo_camera defaults = {.culling_mask = NEO_ALL_LAYERS, .zoom_ = 1};
    return neo__add_component(__func__, object, NEO_TYPE(neo_camera), &defaults);
}

void neo_camera_set_zoom(neo_camera *camera, float zoom) {
    if (!neo__require_component(__func__, camera, NEO_TYPE(neo_camera)))
        return;
    if (zoom > 0 && isfinite(zoom))
        camera->zoom_ = zoom;
    else
        neo__warn(__func__, NEO_ERROR_ARGUMENT, "the zoom %g is not a positive number", (double)zoom);
}

float neo_camera_zoom(const neo_camera *camera) {
    return neo__require_component(__func__, camera, NEO_TYPE(neo_camera)) ? camera->zoom_ : 0;
}

static bool turn_precedes(neo__camera_turn a, neo__camera_turn b) {
    return a.order != b.order ? a.order < b.order : a.place < b.place;
}

/* A game has a handful of cameras, and `order` is a plain field, so they are searched and not kept sorted. */
neo_camera *neo__next_camera(neo__camera_turn *turn) {
    neo_camera *best = NULL;
    neo__camera_turn best_turn = *turn;
    for (uint32_t i = 0; i < neo__cameras.entries.count; i++) {
        neo_camera *camera = (neo_camera *)neo__cameras.entries.items[i];
        if (!camera || !camera->base.enabled || neo__node_of(&camera->base)->flags & NEO__NODE_ASLEEP)
            continue;
        neo__camera_turn candidate = {camera->order, i + 1};
        if ((turn->place == 0 || turn_precedes(*turn, candidate)) && (!best || turn_precedes(candidate, best_turn))) {
            best = camera;
            best_turn = candidate;
        }
    }
    *turn = best_turn;
    return best;
}

neo__view neo__camera_view(const neo_camera *camera, const neo__pose *pose) {
    neo__view view = neo__screen_view();
    view.focus = pose->position;
    view.center = neo_vec2_scale(neo__current_viewport.screen_size, view.scale / 2);
    view.turn = pose->turn;
    view.scale *= camera->zoom_;
    view.culling_mask = camera->culling_mask;
    return view;
}

neo_camera *neo_render_main_camera(void) { return neo__next_camera(&(neo__camera_turn){0}); }

neo__view neo__main_view(void) {
    const neo_camera *camera = neo_render_main_camera();
    if (!camera)
        return neo__screen_view();
    neo__pose pose = neo__pose_of(neo__owner_of(&camera->base));
    return neo__camera_view(camera, &pose);
}

static neo_vec2 area_corner(const neo__view *view) { return neo_v2((float)view->area.x, (float)view->area.y); }

static neo_vec2 to_window(const char *caller, neo_vec2 world) {
    neo__require_game(caller);
    neo__view view = neo__main_view();
    return neo_vec2_add(neo__view_point(&view, world), area_corner(&view));
}

static neo_vec2 from_window(const char *caller, neo_vec2 window) {
    neo__require_game(caller);
    neo__view view = neo__main_view();
    return neo__view_unproject(&view, neo_vec2_subtract(window, area_corner(&view)));
}

neo_vec2 neo_render_world_to_window(neo_vec2 world) { return to_window(__func__, world); }

neo_vec2 neo_render_window_to_world(neo_vec2 window) { return from_window(__func__, window); }

neo_vec2 neo_render_world_to_screen(neo_vec2 world) {
    return neo__window_to_screen(&neo__current_viewport, to_window(__func__, world));
}

neo_vec2 neo_render_screen_to_world(neo_vec2 screen) {
    return from_window(__func__, neo__screen_to_window(&neo__current_viewport, screen));
}
