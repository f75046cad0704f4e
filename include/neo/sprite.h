/** @file
 * A texture, or a part of one, drawn at its object's transform. A negative scale mirrors it about its anchor. */
#ifndef NEO_SPRITE_H
#define NEO_SPRITE_H

#include <neo/component.h>
#include <neo/texture.h>

NEO_BEGIN_C_

/** How a picture meets what is behind it: it covers it by its alpha, adds to it, or multiplies it. */
typedef enum neo_blend { NEO_BLEND_ALPHA = 0, NEO_BLEND_ADD, NEO_BLEND_MULTIPLY } neo_blend;

/** The component. Its defaults come from neo_sprite_add. */
typedef struct neo_sprite {
    neo_component base;  /**< what every component has */
    neo_texture texture; /**< a null or stale one is skipped */
    neo_rect source;     /**< in texels. All-zero: the whole texture; any other empty one: nothing */
    neo_color color;     /**< a tint; white */
    float depth;         /**< higher is behind; at equal depths, what was added later is in front */
    neo_vec2 anchor;     /**< the point of the frame that sits on the object, as a fraction: (0.5, 0.5) */
    uint32_t layer;      /**< a camera draws it if its culling mask shares a bit with this: 1 */
    bool flip_x, flip_y; /**< mirror about the anchor */
    bool y_sort;         /**< within its depth: after the sprites without it, and lower in the world is in front */
    neo_vec2 size;       /**< in pixels before the object's scale; an axis that is 0 takes the source's */
    neo_filter filter;   /**< the texture's */
    neo_blend blend;     /**< alpha */
    /** For a source whose empty edges were cut off: x and y are where it lies in the whole frame, and w and h are that
     * frame's size, which the anchor and the bounds go by. Ignored if it or the source is empty or all-zero. */
    neo_rect trim;
} neo_sprite;
NEO_DECLARE_BUILTIN_(neo_sprite);

/** The texture may be null, to be set later. A stale one warns, and the sprite is added all the same. */
neo_sprite *neo_sprite_add(neo_object object, neo_texture texture);
/** In world coordinates, with scale, anchor and flips but without rotation. All-zero without a texture. */
neo_rect neo_sprite_bounds(const neo_sprite *sprite);

/** @name On the screen
 * Through the main camera and with rotation; "the screen" is that camera's viewport. A sprite with no
 * texture, an empty frame or a scale of 0 is nowhere. @{ */

/** The upright box around it. All-zero if it is nowhere. */
neo_rect neo_sprite_screen_bounds(const neo_sprite *sprite);
/** Any part of those bounds, edges included. */
bool neo_sprite_is_on_screen(const neo_sprite *sprite);
/** All of those bounds, edges included. */
bool neo_sprite_is_within_screen(const neo_sprite *sprite);
/** Whether that side of its bounds is beyond the same side of the screen. */
bool neo_sprite_is_past_edge(const neo_sprite *sprite, neo_side side);
/** Whether a screen point is in its frame, edges included. Transparency does not count. */
bool neo_sprite_contains(const neo_sprite *sprite, neo_vec2 screen);
/** @} */

/** @name Picking
 * These two go through every camera, so they work in a split screen and on a minimap. @{ */

/** Whether the mouse is in its frame, even if another sprite is in front. */
bool neo_sprite_is_under_mouse(const neo_sprite *sprite);
/** The frontmost drawn sprite whose frame holds a screen point, or NULL. It looks at every sprite. Not in draw hooks.
 */
neo_sprite *neo_render_pick(neo_vec2 screen);
/** @} */

/** What a render feature is told: any component with on_draw_behind or on_draw_front is one, and draws around its
 * object's first sprite. The pose is the one being drawn, in the world. */
struct neo_sprite_draw_info {
    const neo_sprite *sprite; /**< the one being drawn */
    neo_vec2 position;        /**< of the anchor */
    float rotation;           /**< in the world */
    neo_vec2 scale;           /**< in the world */
    neo_vec2 size;            /**< of the frame, before the scale */
};

NEO_END_C_

#endif
