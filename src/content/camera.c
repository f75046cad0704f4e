/* The camera component: zoom, screen shake, the order of cameras, and the view that each gives. The public conversions
 * between world, screen and window coordinates go through those views. */
#include "content/camera.h"

#include "assets/image/texture.h"
#include "base/base.h"
#include "content/content_bus.h"
#include "platform/window.h"
#include "scene/component/component.h"

bool neo__camera_acquire(neo_component *component) { return neo__component_list_add(&neo__content.cameras, component); }

void neo__camera_release(neo_component *component) { neo__component_list_remove(&neo__content.cameras, component); }

void neo__cameras_remember(void) {
    for (uint32_t i = 0; i < neo__content.cameras.entries.count; i++) {
        neo_camera *camera = (neo_camera *)neo__content.cameras.entries.items[i];
        if (camera) {
            camera->private_.previous_zoom = camera->private_.zoom;
            camera->private_.previous_shake = camera->private_.shake;
        }
    }
}

/* Fades the shake, and picks this tick's offset from the cosmetic random stream. */
static void advance_shake(neo_component *self, float dt) {
    neo_camera *camera = (neo_camera *)self;
    camera->private_.shake_left = neo_max(camera->private_.shake_left - dt, 0);
    if (camera->private_.shake_left == 0)
        camera->private_.shake = neo_v2(0, 0);
    else if (dt > 0)
        camera->private_.shake = neo_vec2_scale(neo_random_direction(&neo__base.cosmetic_random),
                                                camera->private_.shake_left * camera->private_.shake_fade);
}

static const char *check(const neo_component *self) {
    const neo_camera *camera = (const neo_camera *)self;
    if (!(camera->private_.zoom > 0 && isfinite(camera->private_.zoom) && camera->private_.previous_zoom >= 0))
        return "its zoom is not a positive number";
    return (unsigned)camera->private_.effect_count <= NEO_MAX_CAMERA_EFFECTS ? NULL : "it has too many effects";
}

static const neo_field fields[] = {NEO__FIELD(neo_camera, order),
                                   NEO__FIELD(neo_camera, culling_mask),
                                   NEO__FIELD(neo_camera, viewport),
                                   NEO__FIELD(neo_camera, background),
                                   NEO__FIELD(neo_camera, pixel_snap),
                                   NEO__FIELD(neo_camera, target),
                                   NEO__FIELD(neo_camera, ambient),
                                   NEO__FIELD(neo_camera, unlit_layers),
                                   NEO__SHOWN(neo_camera, zoom),
                                   NEO__SHOWN(neo_camera, shake_left),
                                   NEO__SHOWN(neo_camera, effect_count),
                                   NEO__SHOWN(neo_camera, effects),
                                   NEO__PRIVATE(neo_camera, shake_fade),
                                   NEO__PRIVATE(neo_camera, shake),
                                   NEO__PRIVATE(neo_camera, previous_zoom),
                                   NEO__PRIVATE(neo_camera, previous_shake),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS, .check = check};

const neo_component_type neo_type_of_neo_camera = {.name = "neo_camera",
                                                   .size = sizeof(neo_camera),
                                                   .on_late_update = advance_shake,
                                                   .fields = fields,
                                                   .parts_ = &parts};

neo_camera *neo_camera_add(neo_object object) {
    neo_camera defaults = {.culling_mask = NEO_ALL_LAYERS, .ambient = NEO_WHITE, .private_.zoom = 1};
    return neo__add_component(__func__, object, NEO_TYPE(neo_camera), &defaults);
}

static bool require_camera(const char *caller, const neo_camera *camera) {
    return neo__require_component(caller, camera, NEO_TYPE(neo_camera));
}

void neo_camera_set_zoom(neo_camera *camera, float zoom) {
    if (!require_camera(__func__, camera))
        return;
    if (zoom > 0 && isfinite(zoom))
        camera->private_.zoom = zoom;
    else
        neo__warn(__func__, NEO_ERROR_ARGUMENT, "the zoom %g is not a positive number", (double)zoom);
}

float neo_camera_zoom(const neo_camera *camera) { return require_camera(__func__, camera) ? camera->private_.zoom : 0; }

void neo_camera_shake(neo_camera *camera, float strength, float seconds) {
    if (!require_camera(__func__, camera) || !neo__require_unlocked(__func__))
        return;
    if (!(strength >= 0 && seconds > 0 && isfinite(seconds) && isfinite(strength / seconds))) {
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "a shake of %g pixels for %g seconds", (double)strength,
                  (double)seconds);
    } else if (strength >= camera->private_.shake_left * camera->private_.shake_fade) {
        camera->private_.shake_left = seconds;
        camera->private_.shake_fade = strength / seconds;
    }
}

static bool precedes(neo__camera_iter a, neo__camera_iter b) {
    return a.order != b.order ? a.order < b.order : a.list_index < b.list_index;
}

/* The cameras are searched and not kept sorted, because a game has only a handful and `order` is a plain field. */
neo_camera *neo__next_camera(neo__camera_iter *iter) {
    neo_camera *best = NULL;
    neo__camera_iter best_iter = *iter;
    for (uint32_t i = 0; i < neo__content.cameras.entries.count; i++) {
        neo_camera *camera = (neo_camera *)neo__content.cameras.entries.items[i];
        if (!camera || !camera->base.enabled || neo__node_of(&camera->base)->flags & NEO__NODE_ASLEEP ||
            neo_texture_is_null(camera->target) == iter->is_offscreen)
            continue;
        neo__camera_iter candidate = {iter->is_offscreen, camera->order, i + 1};
        if ((iter->list_index == 0 || precedes(*iter, candidate)) && (!best || precedes(candidate, best_iter))) {
            best = camera;
            best_iter = candidate;
        }
    }
    *iter = best_iter;
    return best;
}

/* Returns a camera's viewport in fractions of the screen, clipped to it. All-zero if it is empty or not finite. */
static neo__aabb normalized_viewport(const neo_camera *camera) {
    neo__aabb whole = {0, 0, 1, 1};
    if (neo_rect_equals(camera->viewport, (neo_rect){0}))
        return whole;
    neo__aabb fraction = neo__aabb_intersection(neo__aabb_of(camera->viewport), whole);
    bool is_usable = neo__aabb_is_finite(neo__aabb_of(camera->viewport)) && fraction.left < fraction.right &&
                     fraction.top < fraction.bottom;
    return is_usable ? fraction : (neo__aabb){0};
}

/* Returns the view of all that a camera draws into: the screen, or its target. A stale target has no size. */
static neo__view whole_view(const neo_camera *camera) {
    if (neo_texture_is_null(camera->target))
        return neo__screen_view();
    const neo__texture *target = neo__find_texture(camera->target);
    neo__view view = {.rot = {1, 0}, .scale = 1, .is_offscreen = true};
    if (target) {
        view.area = (neo__pixel_rect){0, 0, target->image.width, target->image.height};
        view.screen_area = neo__rect_of(target->bounds);
    }
    return view;
}

neo_rect neo__camera_screen_area(const neo_camera *camera) {
    neo__aabb fraction = normalized_viewport(camera);
    neo_vec2 screen = neo_rect_size(whole_view(camera).screen_area);
    return neo__rect_of((neo__aabb){fraction.left * screen.x, fraction.top * screen.y, fraction.right * screen.x,
                                    fraction.bottom * screen.y});
}

/* Converts a normalized viewport to pixels. Edges are rounded, not sizes, so that the halves of a split screen meet. */
static neo__pixel_rect pixels_of(neo__aabb fraction, neo__pixel_rect whole) {
    int left = (int)neo__snap(fraction.left * (float)whole.w);
    int top = (int)neo__snap(fraction.top * (float)whole.h);
    return (neo__pixel_rect){whole.x + left, whole.y + top, (int)neo__snap(fraction.right * (float)whole.w) - left,
                             (int)neo__snap(fraction.bottom * (float)whole.h) - top};
}

/* Returns the view of a camera at a pose and a zoom, with no snapping if `snap_steps` is 0. */
static neo__view view_of(const neo_camera *camera, neo_vec2 focus, neo_vec2 rot, float zoom, float snap_steps) {
    neo__view view = whole_view(camera);
    neo__pixel_rect whole = view.area;
    view.area = pixels_of(normalized_viewport(camera), whole);
    view.size = neo_v2((float)view.area.w, (float)view.area.h);
    view.screen_area = neo__camera_screen_area(camera);
    view.focus = focus;
    neo_vec2 center = neo_rect_center(view.screen_area);
    if (snap_steps > 0) {
        view.snap_steps = snap_steps;
        view.focus = neo__snap_to_steps(view.focus, view.snap_steps);
        center = neo_vec2_floor(center);
    }
    view.center = neo_vec2_subtract(neo_vec2_scale(center, view.scale),
                                    neo_v2((float)(view.area.x - whole.x), (float)(view.area.y - whole.y)));
    view.rot = rot;
    view.scale *= zoom;
    view.culling_mask = camera->culling_mask;
    return view;
}

neo__view neo__exact_view(const neo_camera *camera) {
    neo__pose pose = neo__pose_of(neo__owner_of(&camera->base));
    return view_of(camera, pose.position, pose.rot, camera->private_.zoom, 0);
}

neo__view neo__drawn_view(const neo_camera *camera) {
    /* A camera that is new in this tick has no previous zoom. */
    bool has_jumped = camera->private_.previous_zoom == 0 || neo__node_of(&camera->base)->flags & NEO__NODE_JUMPED ||
                      neo__world_at(neo__owner_of(&camera->base)->world)->paused;
    float alpha = has_jumped ? 1 : neo__scene.pose_cache.alpha;
    neo__pose pose = neo__pass_pose(&camera->base);
    neo_vec2 shake = neo_vec2_lerp(camera->private_.previous_shake, camera->private_.shake, alpha);
    return view_of(camera, neo_vec2_add(pose.position, shake), pose.rot,
                   neo_lerp(camera->private_.previous_zoom, camera->private_.zoom, alpha),
                   camera->pixel_snap ? neo__camera_snap_steps(camera) : 0);
}

neo_camera *neo_render_main_camera(void) { return neo__next_camera(&(neo__camera_iter){0}); }

neo__view neo__main_view(void) {
    const neo_camera *camera = neo_render_main_camera();
    return camera ? neo__exact_view(camera) : neo__screen_view();
}

neo_vec2 neo_camera_world_to_screen(const neo_camera *camera, neo_vec2 world) {
    if (!require_camera(__func__, camera))
        return neo_v2(0, 0);
    neo__view view = neo__exact_view(camera);
    return neo__view_to_screen(&view, world);
}

neo_vec2 neo_camera_screen_to_world(const neo_camera *camera, neo_vec2 screen) {
    if (!require_camera(__func__, camera))
        return neo_v2(0, 0);
    neo__view view = neo__exact_view(camera);
    return neo__view_from_screen(&view, screen);
}

neo_rect neo_camera_bounds(const neo_camera *camera) {
    if (!require_camera(__func__, camera))
        return neo_rect_make(0, 0, 0, 0);
    neo__view view = neo__exact_view(camera);
    neo_vec2 corners[4];
    neo__view_corners(&view, corners);
    return neo__rect_of(neo__aabb_around(corners, 4));
}

static neo_vec2 to_screen(const char *caller, neo_vec2 world) {
    neo__require_game(caller);
    neo__view view = neo__main_view();
    return neo__view_to_screen(&view, world);
}

static neo_vec2 from_screen(const char *caller, neo_vec2 screen) {
    neo__require_game(caller);
    neo__view view = neo__main_view();
    return neo__view_from_screen(&view, screen);
}

neo_vec2 neo_render_world_to_screen(neo_vec2 world) { return to_screen(__func__, world); }

neo_vec2 neo_render_screen_to_world(neo_vec2 screen) { return from_screen(__func__, screen); }

neo_vec2 neo_render_world_to_window(neo_vec2 world) {
    return neo__screen_to_window(&neo__platform.viewport, to_screen(__func__, world));
}

neo_vec2 neo_render_window_to_world(neo_vec2 window) {
    return from_screen(__func__, neo__window_to_screen(&neo__platform.viewport, window));
}

neo_matrix neo_render_view_matrix(void) {
    neo_vec2 origin = to_screen(__func__, neo_v2(0, 0));
    neo__view view = neo__main_view();
    neo_vec2 x_axis = neo__inv_rotate(neo_v2(view.scale / neo__platform.viewport.scale, 0), view.rot);
    return (neo_matrix){x_axis, neo_vec2_perpendicular(x_axis), origin};
}
