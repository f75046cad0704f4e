#ifndef NEO_CONTENT_SPRITE_H
#define NEO_CONTENT_SPRITE_H

#include "render/fast_quad.h"

static inline neo_vec2 neo__frame_size(const neo__texture *texture, neo_rect source, neo_vec2 size) {
    neo_vec2 frame = neo__source_is_whole(source) ? neo_v2(texture->bounds.right, texture->bounds.bottom)
                     : neo_rect_is_empty(source)  ? neo_v2(0, 0)
                                                  : neo_rect_size(source);
    return frame.x == 0 ? frame : neo_v2(size.x != 0 ? size.x : frame.x, size.y != 0 ? size.y : frame.y);
}

/* A frame around its anchor. A flip reverses the edges of its axis. */
static inline neo__aabb neo__anchored_box(neo_vec2 size, neo_vec2 anchor, bool flip_x, bool flip_y) {
    float width = flip_x ? -size.x : size.x;
    float height = flip_y ? -size.y : size.y;
    float left = -anchor.x * width;
    float top = -anchor.y * height;
    return (neo__aabb){left, top, left + width, top + height};
}

static inline bool neo__is_trimmed(const neo_sprite *sprite) {
    return sprite->trim.w > 0 && sprite->trim.h > 0 && !neo_rect_is_empty(sprite->source);
}

static inline neo_vec2 neo__sprite_size(const neo_sprite *sprite, const neo__texture *texture) {
    return neo__frame_size(texture, neo__is_trimmed(sprite) ? sprite->trim : sprite->source, sprite->size);
}

static inline neo__aabb neo__sprite_box(const neo_sprite *sprite, const neo__texture *texture) {
    return neo__anchored_box(neo__sprite_size(sprite, texture), sprite->anchor, sprite->flip_x, sprite->flip_y);
}

/* The part of its frame's box that its source fills. */
static NEO__ALWAYS_INLINE neo__aabb neo__filled_part(const neo_sprite *sprite, neo__aabb frame) {
    if (!neo__is_trimmed(sprite))
        return frame;
    neo_vec2 texel = neo_v2((frame.right - frame.left) / sprite->trim.w, (frame.bottom - frame.top) / sprite->trim.h);
    neo_vec2 start = neo_v2(frame.left + sprite->trim.x * texel.x, frame.top + sprite->trim.y * texel.y);
    return (neo__aabb){start.x, start.y, start.x + sprite->source.w * texel.x, start.y + sprite->source.h * texel.y};
}

/* Where a local box would be in the world if its object were not rotated. */
neo__aabb neo__unrotated_bounds(const neo_component *component, const neo__pose *pose, neo__aabb local);
/* False if it has no texture or an empty frame. */
bool neo__sprite_world_aabb(const neo_sprite *sprite, const neo__pose *pose, neo__aabb *out);

static NEO__ALWAYS_INLINE void neo__sprite_draw(const neo_sprite *sprite, neo__texture *texture,
                                                const neo__pose *pose) {
    neo__draw_state draw_state = neo__draw_state_for(texture, sprite->color, sprite->filter, sprite->blend);
    neo__draw_quad(&draw_state, sprite->source, pose, neo__filled_part(sprite, neo__sprite_box(sprite, texture)));
}

/* Nothing but its texture, colour and anchor says how it looks. One test of all the bits spares a branch for each. */
static inline bool neo__sprite_is_bare(const neo_sprite *sprite) {
    uint64_t words[5];
    memcpy(words, &sprite->source, sizeof sprite->source);
    memcpy(words + 2, &sprite->size, sizeof sprite->size);
    words[3] = (uint32_t)sprite->filter | (uint32_t)sprite->blend;
    words[4] = (uint32_t)(sprite->flip_x | sprite->flip_y);
    return (words[0] | words[1] | words[2] | words[3] | words[4]) == 0;
}

static NEO__ALWAYS_INLINE bool neo__sprite_fast_quad_for(const neo_sprite *sprite, const neo__texture *texture,
                                                         neo__fast_quad *stamp) {
    static const neo_vec2 mirrors[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    if (neo__sprite_is_bare(sprite))
        return neo__fast_quad_of_whole(texture, texture->smooth, NEO__BLEND_ALPHA, stamp);
    unsigned from_source = neo__f4_equal(neo__f4_twice(&sprite->size), neo__f4_all(0));
    if (sprite->trim.w > 0 || (from_source && from_source != NEO__ALL_LANES) ||
        !neo__fast_quad_for(texture, &sprite->source, sprite->filter, sprite->blend, stamp))
        return false;
    stamp->size = neo__f4_multiply(from_source ? stamp->size : neo__f4_twice(&sprite->size),
                                   neo__f4_twice(&mirrors[sprite->flip_x + 2 * sprite->flip_y]));
    return true;
}

/* For an unrotated pose. False, with nothing drawn, if it needs the general way. */
static NEO__ALWAYS_INLINE bool neo__sprite_draw_fast(const neo_sprite *sprite, const neo__texture *texture,
                                                     const neo__axis_aligned_view *view, const neo_vec2 *origin,
                                                     const neo_vec2 *scale) {
    neo__fast_quad stamp;
    if (!neo__sprite_fast_quad_for(sprite, texture, &stamp))
        return false;
    neo__f4 local = neo__anchored_edges(stamp.size, neo__f4_twice(&sprite->anchor));
    return neo__draw_fast_quad(view, &stamp, neo__placed_edges(local, origin, scale), sprite->color);
}

/* The sprite between the draw hooks of its object's features. */
void neo__sprite_draw_with_features(const neo_sprite *sprite, const neo__pose *pose);

#endif
