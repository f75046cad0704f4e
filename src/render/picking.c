/* Picking, and the other questions about where a sprite is on the screen. All go by the current transforms, with no
 * interpolation, shake or snapping, so that a tick's answer does not depend on what was drawn. */
#include "content/camera.h"
#include "content/sprite.h"
#include "platform/window.h"
#include "render/queue/staging.h"

#include <neo/input.h>

/* A sprite's frame, with the pose and the view that put it on the screen. */
typedef struct hit_area {
    neo__view view;
    neo__pose pose;
    neo__aabb local;
} hit_area;

static neo__view view_for(const neo_sprite *sprite, const neo__view *view) {
    return neo__node_of(&sprite->base)->flags & NEO__NODE_SCREEN_SPACE ? neo__screen_view() : *view;
}

/* Gets a sprite's hit area. False if the sprite covers nothing. */
static bool hit_area_of(const neo_sprite *sprite, const neo__view *view, neo__pose pose, hit_area *out) {
    const neo__texture *texture = neo__find_texture(sprite->texture);
    if (!texture)
        return false;
    *out = (hit_area){view_for(sprite, view), pose, neo__sprite_local_aabb(sprite, texture)};
    return out->local.left != out->local.right && pose.scale.x != 0 && pose.scale.y != 0;
}

static bool require_hit_area(const char *caller, const neo_sprite *sprite, hit_area *out) {
    if (!neo__require_component(caller, sprite, NEO_TYPE(neo_sprite)))
        return false;
    neo__view main_view = neo__main_view();
    return hit_area_of(sprite, &main_view, neo__pose_of(neo__owner_of(&sprite->base)), out);
}

static neo__aabb screen_aabb(const hit_area *area) {
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        neo_vec2 corner =
            neo_v2(i & 1 ? area->local.right : area->local.left, i & 2 ? area->local.bottom : area->local.top);
        corners[i] = neo__view_to_screen(&area->view, neo__pose_point(&area->pose, corner));
    }
    return neo__aabb_around(corners, 4);
}

neo_rect neo_sprite_screen_bounds(const neo_sprite *sprite) {
    hit_area area;
    return require_hit_area(__func__, sprite, &area) ? neo__rect_of(screen_aabb(&area)) : neo_rect_make(0, 0, 0, 0);
}

bool neo_sprite_is_on_screen(const neo_sprite *sprite) {
    hit_area area;
    if (!require_hit_area(__func__, sprite, &area))
        return false;
    neo__aabb box = screen_aabb(&area);
    neo__aabb edges = neo__aabb_of(area.view.screen_area);
    return box.right >= edges.left && box.left <= edges.right && box.bottom >= edges.top && box.top <= edges.bottom;
}

bool neo_sprite_is_within_screen(const neo_sprite *sprite) {
    hit_area area;
    return require_hit_area(__func__, sprite, &area) &&
           neo_rect_encloses(area.view.screen_area, neo__rect_of(screen_aabb(&area)));
}

bool neo_sprite_is_past_edge(const neo_sprite *sprite, neo_side side) {
    hit_area area;
    if (!require_hit_area(__func__, sprite, &area) || !neo__require_side(__func__, side))
        return false;
    neo__aabb box = screen_aabb(&area);
    neo__aabb edges = neo__aabb_of(area.view.screen_area);
    const bool past[] = {box.right > edges.right, box.bottom > edges.bottom, box.left < edges.left,
                         box.top < edges.top};
    return past[side];
}

static bool covers(const hit_area *area, neo_vec2 screen) {
    neo_vec2 point = neo__pose_inverse_point(&area->pose, neo__view_from_screen(&area->view, screen));
    neo__aabb box =
        neo__aabb_between(neo_v2(area->local.left, area->local.top), neo_v2(area->local.right, area->local.bottom));
    return point.x >= box.left && point.x <= box.right && point.y >= box.top && point.y <= box.bottom;
}

bool neo_sprite_contains(const neo_sprite *sprite, neo_vec2 screen) {
    hit_area area;
    return require_hit_area(__func__, sprite, &area) && covers(&area, screen);
}

/* Whether a screen point is in the view's viewport. Over a letterbox bar, it is not. */
static bool is_in_view(const hit_area *area, neo_vec2 screen) {
    return neo_rect_contains(area->view.screen_area, screen);
}

/* Whether a view draws the sprite at a screen point. */
static bool shows_at(const hit_area *area, const neo_sprite *sprite, neo_vec2 screen) {
    return sprite->layer & area->view.culling_mask && neo__object_layer_of(&sprite->base) & area->view.culling_mask &&
           is_in_view(area, screen) && covers(area, screen);
}

bool neo_sprite_is_under_mouse(const neo_sprite *sprite) {
    hit_area area;
    if (!require_hit_area(__func__, sprite, &area) || !neo_input_has_mouse())
        return false;
    neo_vec2 mouse = neo_input_mouse_position();
    bool is_under = is_in_view(&area, mouse) && covers(&area, mouse);
    neo__camera_iter iter = {0};
    for (const neo_camera *camera; !is_under && (camera = neo__next_camera(&iter));) {
        neo__view view = neo__exact_view(camera);
        area.view = view_for(sprite, &view);
        is_under = shows_at(&area, sprite, mouse);
    }
    return is_under;
}

/* Returns a sprite's pose as of the latest tick. In a draw hook, the pose cache holds the draw's interpolated ones. */
static neo__pose pose_to_pick(const neo_sprite *sprite) {
    return neo__status.drawing ? neo__pose_of(neo__owner_of(&sprite->base)) : neo__pass_pose(&sprite->base);
}

static bool is_drawn_in(const neo_component *component, bool is_screen_space) {
    return component && component->type == NEO_TYPE(neo_sprite) && component->enabled &&
           (neo__node_of(component)->flags & (NEO__NODE_UNSEEN | NEO__NODE_SCREEN_SPACE)) ==
               (is_screen_space ? NEO__NODE_SCREEN_SPACE : 0);
}

/* Whether a sprite's masks let it show at a point. They go by their sprites' frames, as picking does. */
static bool masks_allow(const neo_sprite *sprite, const neo__view *view, neo_vec2 screen) {
    const neo__group *groups = neo__render.queue.groups.items;
    for (uint32_t number = neo__group_of(sprite->base.object.index); number; number = groups[number].parent) {
        const neo__group *group = &groups[number];
        const neo_sprite *shape = group->mask_sprite;
        hit_area area;
        if (shape == sprite ? group->mask->hides_sprite
                            : group->mask && group->mask->inverted ==
                                                 (shape && hit_area_of(shape, view, pose_to_pick(shape), &area) &&
                                                  covers(&area, screen)))
            return false;
    }
    return true;
}

/* A place in the drawing order: a sprite's within its group, or a group's within the next. */
typedef struct rank {
    neo__sort_key key;
    uint32_t group; /* that it is in */
    uint32_t depth; /* how many groups that is within, itself included */
    uint32_t tie;   /* the order of adding; for a group, of its first member */
} rank;

static rank rank_of(const neo_sprite *sprite) {
    const neo__group *groups = neo__render.queue.groups.items;
    const uint32_t group = neo__group_of(sprite->base.object.index);
    rank result = {
        neo__sort_key_for(group, sprite->depth, sprite->y_sort, pose_to_pick(sprite).position.y, sprite->order), group,
        0, neo__record_of(&sprite->base)->list_index[NEO__BUS]};
    if (groups[group].mask_sprite == sprite)
        result.key.parts[NEO__KEY_DEPTH] = 0;
    for (uint32_t number = group; number; number = groups[number].parent)
        result.depth++;
    return result;
}

static rank rank_of_group(rank member) {
    const neo__group *group = &neo__render.queue.groups.items[member.group];
    return (rank){neo__group_key(group, neo__pose_of(neo__object_at(group->object)).position.y), group->parent,
                  member.depth - 1, group->first_member};
}

static bool is_in_front(rank a, rank b) {
    while (a.group != b.group) {
        if (a.depth >= b.depth)
            a = rank_of_group(a);
        else
            b = rank_of_group(b);
    }
    int order = neo__compare_keys(&a.key, &b.key);
    return order != 0 ? order > 0 : a.tie > b.tie;
}

/* Notes a drawable as the first member of each group around it that has none yet. */
static void note_member(const neo_component *component) {
    neo__group *groups = neo__render.queue.groups.items;
    if (!component || !component->enabled || neo__node_of(component)->flags & NEO__NODE_UNSEEN ||
        !neo__may_inherit(neo__node_of(component)))
        return;
    for (uint32_t number = neo__group_of(component->object.index); number && !groups[number].first_member;
         number = groups[number].parent)
        groups[number].first_member = neo__record_of(component)->list_index[NEO__BUS];
}

/* Finds the sprite of the world, or of screen space, that is drawn last at a point. It does not use the render queue,
 * which a draw may be in the middle of. */
static neo_sprite *frontmost_in(bool is_screen_space, const neo__view *view, neo_vec2 screen) {
    neo_sprite *front = NULL;
    rank front_rank = {0};
    for (uint32_t i = 0; i < neo__render.drawables.entries.count; i++) {
        neo_component *component = neo__render.drawables.entries.items[i];
        neo_sprite *sprite = (neo_sprite *)component;
        hit_area area;
        note_member(component);
        if (is_drawn_in(component, is_screen_space) && isfinite(sprite->depth) &&
            hit_area_of(sprite, view, pose_to_pick(sprite), &area) && shows_at(&area, sprite, screen) &&
            masks_allow(sprite, view, screen) && (!front || is_in_front(rank_of(sprite), front_rank))) {
            front = sprite;
            front_rank = rank_of(sprite);
        }
    }
    return front;
}

/* Finds the frontmost sprite in world space. Each camera draws over the ones before it, and an opaque background hides
 * them. */
static neo_sprite *frontmost_in_worlds(neo_vec2 screen) {
    neo__view view = neo__screen_view();
    if (!neo_render_main_camera())
        return frontmost_in(false, &view, screen);
    neo_sprite *found = NULL;
    neo__camera_iter iter = {0};
    for (const neo_camera *camera; (camera = neo__next_camera(&iter));) {
        view = neo__exact_view(camera);
        if (!neo_rect_contains(view.screen_area, screen))
            continue;
        neo_sprite *sprite = frontmost_in(false, &view, screen);
        found = sprite || camera->background.a == UINT8_MAX ? sprite : found;
    }
    return found;
}

neo_sprite *neo_render_pick(neo_vec2 screen) {
    if (!neo__require_game(__func__) || !neo__require_not_logging(__func__))
        return NULL;
    if (!neo__status.drawing && !(neo__poses_begin_pass(1) && neo__queue_begin_frame())) {
        neo__fail_memory(__func__);
        return NULL;
    }
    if (neo__render.queue.groups.count == 0) /* the draw has had no memory for them, and has said so */
        return NULL;
    neo__view view = neo__screen_view();
    neo_sprite *sprite = frontmost_in(true, &view, screen);
    return sprite ? sprite : frontmost_in_worlds(screen);
}
