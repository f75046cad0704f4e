/* A sprite's geometry: the size of its frame, and its AABB in local and in world coordinates. Drawing, picking and
 * sprite colliders all take it from here, so that they agree. */
#ifndef NEO_CONTENT_SPRITE_H
#define NEO_CONTENT_SPRITE_H

#include "assets/image/texture.h"
#include "base/math/aabb.h"
#include "scene/hierarchy/pose.h"

#include <neo/sprite.h>

/* Whether a source rectangle is all-zero, which means the whole texture. */
static inline bool neo__source_is_whole(neo_rect source) {
    return source.w == 0 && source.h == 0 && source.x == 0 && source.y == 0;
}

/* Returns the size of a frame before scaling: `size`, with each zero axis taken from the source. Zero if that is
 * empty. */
static inline neo_vec2 neo__frame_size(const neo__texture *texture, neo_rect source, neo_vec2 size) {
    neo_vec2 frame = neo__source_is_whole(source) ? neo_v2(texture->bounds.right, texture->bounds.bottom)
                     : neo_rect_is_empty(source)  ? neo_v2(0, 0)
                                                  : neo_rect_size(source);
    return frame.x == 0 ? frame : neo_v2(size.x != 0 ? size.x : frame.x, size.y != 0 ? size.y : frame.y);
}

/* Returns the local AABB of a frame around its anchor. A flip reverses the two edges of its axis. */
static inline neo__aabb neo__anchored_aabb(neo_vec2 size, neo_vec2 anchor, bool flip_x, bool flip_y) {
    float width = flip_x ? -size.x : size.x;
    float height = flip_y ? -size.y : size.y;
    float left = -anchor.x * width;
    float top = -anchor.y * height;
    return (neo__aabb){left, top, left + width, top + height};
}

/* Whether a sprite's source is only a part of its frame, whose empty edges were cut off. */
static inline bool neo__is_trimmed(const neo_sprite *sprite) {
    return sprite->trim.w > 0 && sprite->trim.h > 0 && !neo_rect_is_empty(sprite->source);
}

static inline neo_vec2 neo__sprite_size(const neo_sprite *sprite, const neo__texture *texture) {
    return neo__frame_size(texture, neo__is_trimmed(sprite) ? sprite->trim : sprite->source, sprite->size);
}

/* Returns the local AABB of a sprite's whole frame, with edges reversed where it is flipped. */
static inline neo__aabb neo__sprite_local_aabb(const neo_sprite *sprite, const neo__texture *texture) {
    return neo__anchored_aabb(neo__sprite_size(sprite, texture), sprite->anchor, sprite->flip_x, sprite->flip_y);
}

/* Returns the part of a frame's AABB that the sprite's source fills, which is all of it unless the sprite is
 * trimmed. */
static NEO__ALWAYS_INLINE neo__aabb neo__trimmed_aabb(const neo_sprite *sprite, neo__aabb frame) {
    if (!neo__is_trimmed(sprite))
        return frame;
    neo_vec2 texel = neo_v2((frame.right - frame.left) / sprite->trim.w, (frame.bottom - frame.top) / sprite->trim.h);
    neo_vec2 start = neo_v2(frame.left + sprite->trim.x * texel.x, frame.top + sprite->trim.y * texel.y);
    return (neo__aabb){start.x, start.y, start.x + sprite->source.w * texel.x, start.y + sprite->source.h * texel.y};
}

/* Returns the world AABB that a local one would have if its object were not rotated. */
neo__aabb neo__unrotated_bounds(const neo_component *component, const neo__pose *pose, neo__aabb local);
/* Gets a sprite's world AABB, ignoring rotation. False if the sprite has no texture or an empty frame. */
bool neo__sprite_world_aabb(const neo_sprite *sprite, const neo__pose *pose, neo__aabb *out);

#endif
