/* Drawing one sprite, by the general path of quad.h or the fast path of fast_quad.h. The functions are inline, so that
 * the render bus's loop over sprites makes no calls. */
#ifndef NEO_RENDER_DRAW_SPRITE_DRAW_H
#define NEO_RENDER_DRAW_SPRITE_DRAW_H

#include "render/fast_quad.h"

/* Draws any sprite, by the general path. */
static NEO__ALWAYS_INLINE void neo__sprite_draw(const neo_sprite *sprite, neo__texture *texture,
                                                const neo__pose *pose) {
    neo__draw_state draw_state = neo__draw_state_for(texture, sprite->color, sprite->filter, sprite->blend);
    neo__draw_quad(&draw_state, sprite->source, pose,
                   neo__trimmed_aabb(sprite, neo__sprite_local_aabb(sprite, texture)));
}

/* Whether a sprite's source, size, filter, blend and flips are all the defaults. One test of all their bits spares a
 * branch for each. */
static inline bool neo__sprite_has_default_look(const neo_sprite *sprite) {
    uint64_t words[5];
    memcpy(words, &sprite->source, sizeof sprite->source);
    memcpy(words + 2, &sprite->size, sizeof sprite->size);
    words[3] = (uint32_t)sprite->filter | (uint32_t)sprite->blend;
    words[4] = (uint32_t)(sprite->flip_x | sprite->flip_y);
    return (words[0] | words[1] | words[2] | words[3] | words[4]) == 0;
}

/* Describes a sprite as a fast quad, whose size is negative on a flipped axis. False if it needs the general path. */
static NEO__ALWAYS_INLINE bool neo__sprite_fast_quad_for(const neo_sprite *sprite, neo__texture *texture,
                                                         neo__fast_quad *quad) {
    static const neo_vec2 mirrors[] = {{1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    if (neo__sprite_has_default_look(sprite)) {
        neo__draw_state defaults = neo__draw_state_for(texture, sprite->color, NEO_FILTER_DEFAULT, NEO_BLEND_ALPHA);
        return neo__fast_quad_of_whole(&defaults, quad);
    }
    neo__draw_state draw_state = neo__draw_state_for(texture, sprite->color, sprite->filter, sprite->blend);
    unsigned from_source = neo__f4_equal(neo__f4_twice(&sprite->size), neo__f4_all(0));
    if (sprite->trim.w > 0 || (from_source && from_source != NEO__ALL_LANES) ||
        !neo__fast_quad_for(&draw_state, &sprite->source, quad))
        return false;
    quad->size = neo__f4_multiply(from_source ? quad->size : neo__f4_twice(&sprite->size),
                                  neo__f4_twice(&mirrors[sprite->flip_x + 2 * sprite->flip_y]));
    return true;
}

/* Draws an unrotated sprite by the fast path. False, with nothing drawn, if it needs the general path. */
static NEO__ALWAYS_INLINE bool neo__sprite_draw_fast(const neo_sprite *sprite, neo__texture *texture,
                                                     const neo__axis_aligned_view *view, const neo_vec2 *origin,
                                                     const neo_vec2 *scale) {
    neo__fast_quad quad;
    if (!neo__sprite_fast_quad_for(sprite, texture, &quad))
        return false;
    neo__f4 local = neo__anchored_edges(quad.size, neo__f4_twice(&sprite->anchor));
    return neo__draw_fast_quad(view, &quad, neo__placed_edges(local, origin, scale), sprite->color);
}

/* Draws a sprite between the on_draw_behind and on_draw_front hooks of its object's render features. */
void neo__sprite_draw_with_features(const neo_sprite *sprite, const neo__pose *pose);

#endif
