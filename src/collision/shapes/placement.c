#include "collision/shapes/placement.h"

#include "content/sprite.h"
#include "content/tiles.h"

const neo_tilemap *neo__tilemap_of(const neo_collider *collider) {
    const neo_tilemap *map = (neo_tilemap *)neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_tilemap));
    return map && map->tiles_ ? map : NULL;
}

static neo__aabb around(neo_vec2 center, neo_vec2 half) {
    return (neo__aabb){center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y};
}

static neo__aabb moved(neo__aabb aabb, neo_vec2 by) {
    return (neo__aabb){aabb.left + by.x, aabb.top + by.y, aabb.right + by.x, aabb.bottom + by.y};
}

neo__aabb neo__frame_to_world(const neo__shape_frame *frame, neo__aabb local) {
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] =
            neo__frame_vector(frame, neo_v2(i & 1 ? local.right : local.left, i & 2 ? local.bottom : local.top));
    return moved(neo__aabb_around(corners, 4), frame->origin);
}

neo__aabb neo__frame_to_local(const neo__shape_frame *frame, neo__aabb world) {
    const neo__dvec x = neo__dvec_of(frame->x);
    const neo__dvec y = neo__dvec_of(frame->y);
    const double area = neo__cross(x, y);
    neo_vec2 corners[4] = {{-FLT_MAX / 4, -FLT_MAX / 4}, {FLT_MAX / 4, FLT_MAX / 4}};
    for (int i = 0; i < 4 && area != 0; i++) {
        const neo__dvec point =
            neo__minus(neo__dvec_of(neo_v2(i & 1 ? world.right : world.left, i & 2 ? world.bottom : world.top)),
                       neo__dvec_of(frame->origin));
        corners[i] =
            neo_v2(neo__clamp_to_float(neo__cross(point, y) / area), neo__clamp_to_float(neo__cross(x, point) / area));
    }
    return neo__swept_aabb(neo__aabb_d_of(neo__aabb_around(corners, 4)), (neo__dvec){0});
}

static neo__aabb polygon_aabb(const neo__pieces *pieces, const neo__shape_frame *frame) {
    if (neo__frame_is_upright(frame) && fabsf(frame->x.x) == fabsf(frame->y.y))
        return neo__frame_to_world(frame, pieces->bounds);
    neo__aabb all = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (int i = 0; i < pieces->count; i++) {
        const neo__piece piece = neo__piece_mapped(&pieces->items[i], frame->x, frame->y);
        all = neo__aabb_union(all, neo__piece_bounds(&piece));
    }
    return moved(all, frame->origin);
}

neo__aabb neo__aabb_in_frame(const neo_collider *collider, const neo__shape_frame *frame) {
    if (collider->shape_ == NEO__SHAPE_POLYGON)
        return polygon_aabb(collider->pieces_, frame);
    if (collider->shape_ == NEO__SHAPE_CAPSULE) {
        const neo__piece capsule = neo__capsule_in(neo_v2(0, 0), frame->x, frame->y);
        return moved(neo__piece_bounds(&capsule), frame->origin);
    }
    if (collider->shape_ != NEO__SHAPE_TILES)
        return around(frame->origin, neo_vec2_add(neo_vec2_abs(frame->x), neo_vec2_abs(frame->y)));
    const neo_tilemap *map = neo__tilemap_of(collider);
    const neo_rect bounds =
        map ? neo_rect_make(0, 0, map->tiles_->layout.bounds.w, map->tiles_->layout.bounds.h) : (neo_rect){0};
    return neo__frame_to_world(frame,
                               neo__aabb_of(neo_rect_grow(bounds, map ? neo__tiles_outline_reach(map->tiles_) : 0)));
}

/* Makes a quarter turn exact, which no float's sine is, so that a box which is stood on end is upright again. */
static neo_vec2 snapped(neo_vec2 rot) {
    const float least = 4e-7f;
    return fabsf(rot.x) < least   ? neo_v2(0, rot.y < 0 ? -1.0f : 1.0f)
           : fabsf(rot.y) < least ? neo_v2(rot.x < 0 ? -1.0f : 1.0f, 0)
                                  : rot;
}

/* Returns the frame of a collider's object, without what the collider ignores. */
static neo__shape_frame frame_for(const neo_collider *collider, const neo__pose *pose) {
    const neo_transform *local = collider->base.transform;
    const neo_vec2 scale = collider->ignore_scale && collider->shape_ != NEO__SHAPE_TILES ? neo_v2(1, 1) : pose->scale;
    const neo_vec2 rot = collider->ignore_rotation ? neo_v2(1, 0) : snapped(pose->rot);
    neo__shape_frame frame = {pose->origin, neo_vec2_scale(rot, scale.x),
                              neo_vec2_scale(neo_v2(0 - rot.y, rot.x), scale.y), .hinge = pose->origin};
    if (local->pivot.x != 0 || local->pivot.y != 0) {
        frame.hinge = neo__pose_point(pose, local->pivot);
        frame.origin = neo_vec2_subtract(frame.hinge, neo__frame_vector(&frame, local->pivot));
    }
    if (collider->ignore_rotation)
        return frame;
    const bool has_mirrored_parent = neo__pose_is_mirrored(pose) != ((local->scale.x < 0) != (local->scale.y < 0));
    frame.angle = pose->rotation;
    frame.orbit = has_mirrored_parent ? pose->rotation + local->rotation : pose->rotation - local->rotation;
    return frame;
}

/* Narrows a frame to a box in it. */
static void fit_box(neo__shape_frame *frame, neo_vec2 center, neo_vec2 size) {
    frame->origin = neo_vec2_add(frame->origin, neo__frame_vector(frame, center));
    frame->x = neo_vec2_scale(frame->x, size.x / 2);
    frame->y = neo_vec2_scale(frame->y, size.y / 2);
}

static bool place_sprite(const neo_collider *collider, neo__placement *out) {
    const neo_sprite *sprite = (neo_sprite *)neo__first_of_type(neo__owner_of(&collider->base), NEO_TYPE(neo_sprite));
    const neo__texture *texture = sprite ? neo__find_texture(sprite->texture) : NULL;
    if (!texture)
        return false;
    const neo__aabb local = neo__sprite_local_aabb(sprite, texture);
    out->aabb = neo__frame_to_world(&out->frame, local);
    fit_box(&out->frame, neo__aabb_center(local), neo_rect_size(neo__rect_of(local)));
    return neo__source_is_whole(sprite->source) || !neo_rect_is_empty(sprite->source);
}

static bool place_tiles(const neo_collider *collider, neo__placement *out) {
    const neo_tilemap *map = neo__tilemap_of(collider);
    const neo__palette *palette = map ? neo__palette_find(map->tiles_->palette) : NULL;
    out->has_frame |= map && (map->tiles_->layout.kind != NEO__GRID_ORTHOGONAL || (palette && palette->has_outlines));
    out->aabb = neo__aabb_in_frame(collider, &out->frame);
    return map != NULL;
}

bool neo__place_collider(const neo_collider *collider, const neo__pose *pose, bool wants_frame, neo__placement *out) {
    neo__shape_frame *frame = &out->frame;
    *out = (neo__placement){.frame = frame_for(collider, pose)};
    out->has_frame = wants_frame || frame->angle != 0 || collider->shape_ >= NEO__SHAPE_CAPSULE;
    if (collider->shape_ == NEO__SHAPE_SPRITE || collider->shape_ == NEO__SHAPE_TILES)
        return (collider->shape_ == NEO__SHAPE_SPRITE ? place_sprite : place_tiles)(collider, out);
    fit_box(frame, collider->offset, collider->shape_ == NEO__SHAPE_POLYGON ? neo_v2(2, 2) : collider->size);
    if (collider->shape_ == NEO__SHAPE_CIRCLE) {
        const float scale = collider->ignore_scale ? 1 : neo_max(fabsf(pose->scale.x), fabsf(pose->scale.y));
        const float radius = fabsf(collider->size.x) / 2 * scale;
        out->aabb = around(frame->origin, neo_v2(radius, radius));
        out->has_frame = false;
        return true;
    }
    if (collider->shape_ == NEO__SHAPE_POLYGON && !collider->pieces_)
        return false;
    out->aabb = neo__aabb_in_frame(collider, frame);
    return true;
}

bool neo__place_now(const neo_collider *collider, neo__placement *out) {
    const neo__pose pose = neo__pose_of(neo__owner_of(&collider->base));
    return neo__place_collider(collider, &pose, false, out) && neo__aabb_is_finite(out->aabb);
}
