/** @file
 * Sprites. A sprite draws a texture, or a part of one, at its object's transform. A negative scale mirrors it about its
 * anchor. */
#ifndef NEO_SPRITE_H
#define NEO_SPRITE_H

#include <neo/component.h>
#include <neo/texture.h>

NEO_BEGIN_C_

/** A blend mode: the picture covers what is behind it by its alpha, is added to it, or multiplies it. */
typedef enum neo_blend { NEO_BLEND_ALPHA = 0, NEO_BLEND_ADD, NEO_BLEND_MULTIPLY } neo_blend;

/** The sprite component. Its defaults come from neo_sprite_add. */
typedef struct neo_sprite {
    neo_component base;  /**< The fields that every component has. */
    neo_texture texture; /**< The texture. With a null or stale one, nothing is drawn. */
    /** The part of the texture to draw, in texels. An empty rectangle that is not all-zero draws nothing. Default:
     * all-zero, for the whole texture. */
    neo_rect source;
    neo_color color; /**< The tint. Default: white. */
    /** The drawing order: higher is behind. At equal depths and orders, what was added later is in front. Default: 0.
     */
    float depth;
    /** The point of the frame that sits on the object, as a fraction of its size. Default: (0.5, 0.5). */
    neo_vec2 anchor;
    /** The layer mask. A camera draws the sprite if its culling mask shares a bit with this. Default: 1. */
    uint32_t layer;
    bool flip_x, flip_y; /**< Whether it is mirrored about the anchor, on each axis. Default: false. */
    /** Whether it is sorted by y within its depth, with lower in the world in front. Such sprites are drawn after the
     * others of that depth. Default: false. */
    bool y_sort;
    /** The size in pixels, before the object's scale. An axis that is 0 takes the source's. Default: (0, 0). */
    neo_vec2 size;
    neo_filter filter; /**< The texture filter. Default: the texture's own. */
    neo_blend blend;   /**< The blend mode. Default: NEO_BLEND_ALPHA. */
    /** The whole frame, for a source whose empty edges were cut off. x and y are where the source lies in the frame,
     * and w and h are the frame's size, which the anchor and the bounds go by. It is ignored if it or the source is
     * empty or all-zero. Default: all-zero. */
    neo_rect trim;
    neo_material material; /**< The material. With a null or stale one it is drawn plainly. Default: null. */
    /** A number of its own for the material: a shader's `neo_value`, or how far it has dissolved. Default: 0. */
    float material_value;
    /** The order among those of equal depth, and equal y if it is sorted by that: higher is in front. Default: 0. */
    int order;
} neo_sprite;
NEO_DECLARE_BUILTIN_(neo_sprite);

/** Adds a sprite to an object. The texture may be null, to be set later. A stale one warns, and the sprite is added all
 * the same. Returns NULL on failure. */
neo_sprite *neo_sprite_add(neo_object object, neo_texture texture);
/** Returns a sprite's rectangle in the world, with scale, anchor and flips but without rotation. It is all-zero without
 * a texture. */
neo_rect neo_sprite_bounds(const neo_sprite *sprite);

/** @name On the screen
 * These go through the main camera, and count rotation. "The screen" is that camera's viewport. A sprite with no
 * texture, an empty frame or a scale of 0 is nowhere. @{ */

/** Returns a sprite's axis-aligned bounding box on the screen. It is all-zero if the sprite is nowhere. */
neo_rect neo_sprite_screen_bounds(const neo_sprite *sprite);
/** Returns whether any part of a sprite's screen bounds is on the screen, edges included. */
bool neo_sprite_is_on_screen(const neo_sprite *sprite);
/** Returns whether all of a sprite's screen bounds are on the screen, edges included. */
bool neo_sprite_is_within_screen(const neo_sprite *sprite);
/** Returns whether a side of a sprite's screen bounds is beyond the same side of the screen. */
bool neo_sprite_is_past_edge(const neo_sprite *sprite, neo_side side);
/** Returns whether a screen point is in a sprite's frame, edges included. Transparent texels count too. */
bool neo_sprite_contains(const neo_sprite *sprite, neo_vec2 screen);
/** @} */

/** @name Picking
 * These two go through every camera, so they work in a split screen and on a minimap. @{ */

/** Returns whether the mouse is in a sprite's frame, even if another sprite is in front. */
bool neo_sprite_is_under_mouse(const neo_sprite *sprite);
/** Returns the frontmost drawn sprite whose frame holds a screen point, or NULL. It looks at every sprite. It goes by
 * the current transforms, without interpolation, in a draw hook too. */
neo_sprite *neo_render_pick(neo_vec2 screen);
/** @} */

/** What a render feature is told about the sprite being drawn. A render feature is any component with on_draw_behind or
 * on_draw_front, and draws around its object's first sprite. */
struct neo_sprite_draw_info {
    const neo_sprite *sprite; /**< The sprite being drawn. */
    neo_vec2 position;        /**< The world position at which its anchor is being drawn. */
    float rotation;           /**< The world rotation at which it is being drawn. */
    neo_vec2 scale;           /**< The world scale at which it is being drawn. */
    neo_vec2 size;            /**< The size of its frame, before the scale. */
};

NEO_END_C_

#endif
