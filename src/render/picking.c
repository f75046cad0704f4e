/* Where sprites are on the screen, as of now. */
#include "content/camera.h"
#include "content/sprite.h"
#include "platform/window.h"
#include "render/render_bus.h"

#include <neo/input.h>

typedef struct placement {
    neo__view view;
    neo__pose pose;
    neo__aabb local;
} placement;

static neo__view view_for(const neo_sprite *sprite, const neo__view *view) {
    return neo__node_of(&sprite->base)->flags & NEO__NODE_SCREEN_SPACE ? neo__screen_view() : *view;
}

/* False if it covers nothing. */
static bool place(const neo_sprite *sprite, const neo__view *view, neo__pose pose, placement *out) {
    const neo__texture *texture = neo__find_texture(sprite->texture);
    if (!texture)
        return false;
    *out = (placement){view_for(sprite, view), pose, neo__sprite_box(sprite, texture)};
    return out->local.left != out->local.right && pose.scale.x != 0 && pose.scale.y != 0;
}

static bool require_placed(const char *caller, const neo_sprite *sprite, placement *out) {
    if (!neo__require_component(caller, sprite, NEO_TYPE(neo_sprite)))
        return false;
    neo__view main_view = neo__main_view();
    return place(sprite, &main_view, neo__pose_of(neo__owner_of(&sprite->base)), out);
}

static neo__aabb screen_box(const placement *placed) {
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        neo_vec2 corner =
            neo_v2(i & 1 ? placed->local.right : placed->local.left, i & 2 ? placed->local.bottom : placed->local.top);
        corners[i] = neo__view_to_screen(&placed->view, neo__pose_point(&placed->pose, corner));
    }
    return neo__aabb_around(corners, 4);
}

neo_rect neo_sprite_screen_bounds(const neo_sprite *sprite) {
    placement placed;
    return require_placed(__func__, sprite, &placed) ? neo__rect_of(screen_box(&placed)) : neo_rect_make(0, 0, 0, 0);
}

bool neo_sprite_is_on_screen(const neo_sprite *sprite) {
    placement placed;
    if (!require_placed(__func__, sprite, &placed))
        return false;
    neo__aabb box = screen_box(&placed);
    neo__aabb edges = neo__aabb_of(placed.view.screen_area);
    return box.right >= edges.left && box.left <= edges.right && box.bottom >= edges.top && box.top <= edges.bottom;
}

bool neo_sprite_is_within_screen(const neo_sprite *sprite) {
    placement placed;
    return require_placed(__func__, sprite, &placed) &&
           neo_rect_encloses(placed.view.screen_area, neo__rect_of(screen_box(&placed)));
}

bool neo_sprite_is_past_edge(const neo_sprite *sprite, neo_side side) {
    placement placed;
    if (!require_placed(__func__, sprite, &placed) || !neo__require_side(__func__, side))
        return false;
    neo__aabb box = screen_box(&placed);
    neo__aabb edges = neo__aabb_of(placed.view.screen_area);
    const bool past[] = {box.right > edges.right, box.bottom > edges.bottom, box.left < edges.left,
                         box.top < edges.top};
    return past[side];
}

static bool covers(const placement *placed, neo_vec2 screen) {
    neo_vec2 point = neo__pose_inverse_point(&placed->pose, neo__view_from_screen(&placed->view, screen));
    neo__aabb box = neo__aabb_between(neo_v2(placed->local.left, placed->local.top),
                                      neo_v2(placed->local.right, placed->local.bottom));
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

bool neo_sprite_contains(const neo_sprite *sprite, neo_vec2 screen) {
    placement placed;
    return require_placed(__func__, sprite, &placed) && covers(&placed, screen);
}

/* Over a letterbox bar, the mouse is on nothing. */
static bool is_in_view(const placement *placed, neo_vec2 screen) {
    return neo_rect_contains(placed->view.screen_area, screen);
}

static bool shows_at(const placement *placed, const neo_sprite *sprite, neo_vec2 screen) {
    return sprite->layer & placed->view.culling_mask &&
           neo__object_layer_of(&sprite->base) & placed->view.culling_mask && is_in_view(placed, screen) &&
           covers(placed, screen);
}

bool neo_sprite_is_under_mouse(const neo_sprite *sprite) {
    placement placed;
    if (!require_placed(__func__, sprite, &placed) || !neo_input_has_mouse())
        return false;
    neo_vec2 mouse = neo_input_mouse_position();
    bool is_under = is_in_view(&placed, mouse) && covers(&placed, mouse);
    neo__camera_iter turn = {0};
    for (const neo_camera *camera; !is_under && (camera = neo__next_camera(&turn));) {
        neo__view view = neo__exact_view(camera);
        placed.view = view_for(sprite, &view);
        is_under = shows_at(&placed, sprite, mouse);
    }
    return is_under;
}

static bool is_hit(const neo_component *component, const neo__view *view, neo_vec2 screen) {
    const neo_sprite *sprite = (const neo_sprite *)component;
    placement placed;
    return component->type == NEO_TYPE(neo_sprite) && place(sprite, view, neo__pass_pose(component), &placed) &&
           shows_at(&placed, sprite, screen);
}

static neo_sprite *frontmost_in(neo__stage stage, const neo__view *view, neo_vec2 screen) {
    const neo__draw_order *order = &neo__render.order;
    for (uint32_t i = order->sorted.count; i-- > 0;) {
        uint32_t at = neo__low_half(order->sorted.items[i]);
        if (order->items.items[at].stage == stage && is_hit(order->items.items[at].component, view, screen))
            return (neo_sprite *)order->items.items[at].component;
    }
    return NULL;
}

/* Each camera paints over the ones before it, and an opaque background hides them. */
static neo_sprite *frontmost_in_worlds(neo_vec2 screen) {
    neo__view view = neo__screen_view();
    if (!neo_render_main_camera())
        return frontmost_in(NEO__STAGE_SPRITES, &view, screen);
    neo_sprite *found = NULL;
    neo__camera_iter turn = {0};
    for (const neo_camera *camera; (camera = neo__next_camera(&turn));) {
        view = neo__exact_view(camera);
        if (!neo_rect_contains(view.screen_area, screen))
            continue;
        neo_sprite *sprite = frontmost_in(NEO__STAGE_SPRITES, &view, screen);
        found = sprite || camera->background.a == UINT8_MAX ? sprite : found;
    }
    return found;
}

neo_sprite *neo_render_pick(neo_vec2 screen) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return NULL;
    if (!neo__poses_begin_pass(1) || !neo__draw_order_refresh()) {
        neo__fail_memory(__func__);
        return NULL;
    }
    neo__view view = neo__screen_view();
    neo_sprite *sprite = frontmost_in(NEO__STAGE_SCREEN_SPRITES, &view, screen);
    return sprite ? sprite : frontmost_in_worlds(screen);
}
