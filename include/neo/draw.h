/** @file
 * Drawing without objects, inside a draw hook. Coordinates are the world's, or the screen's in on_draw_ui. All of it
 * is batched with the sprites. */
#ifndef NEO_DRAW_H
#define NEO_DRAW_H

#include <neo/sprite.h>
#include <neo/text.h>

NEO_BEGIN_C_

/** Where an object is being drawn in this frame: its world position, with interpolation and pixel snapping. */
neo_vec2 neo_draw_position_of(neo_object object);

/** @name Shapes
 * A line or an outline is never thinner than one real pixel. @{ */

/** A filled rectangle. */
void neo_draw_rect(neo_rect rect, neo_color color);
/** The outline lies inside the rectangle. */
void neo_draw_rect_outline(neo_rect rect, float thickness, neo_color color);
/** Its ends are cut square at the points. One of no length draws nothing. */
void neo_draw_line(neo_vec2 from, neo_vec2 to, float thickness, neo_color color);
/** A filled circle. */
void neo_draw_circle(neo_vec2 center, float radius, neo_color color);
/** The outline lies inside the circle. */
void neo_draw_circle_outline(neo_vec2 center, float radius, float thickness, neo_color color);
/** It must be convex. The points may go round either way. */
void neo_draw_polygon(const neo_vec2 *points, int count, neo_color color);
/** The outline is centred on the edges. */
void neo_draw_polygon_outline(const neo_vec2 *points, int count, float thickness, neo_color color);
/** @} */

/** Zero means the default, for every field, and so does a NULL desc. They are as a sprite's. */
typedef struct neo_draw_texture_desc {
    neo_rect source;     /**< the whole texture */
    neo_vec2 size;       /**< the source's */
    neo_vec2 anchor;     /**< the top-left */
    float rotation;      /**< about the anchor */
    bool flip_x, flip_y; /**< mirror about the anchor */
    neo_filter filter;   /**< the texture's */
    neo_blend blend;     /**< alpha */
} neo_draw_texture_desc;

/** Puts its anchor on the position. A white tint leaves it as it is. */
void neo_draw_texture(neo_texture texture, neo_vec2 position, neo_color tint, const neo_draw_texture_desc *desc);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_draw_text_desc {
    neo_font font;           /**< the default font */
    neo_vec2 anchor;         /**< the point of the text's box that sits on the position, as a fraction: the top-left */
    neo_align align;         /**< the start */
    float wrap_width;        /**< none */
    neo_color outline_color; /**< none; as a neo_text's */
} neo_draw_text_desc;

/** @{ Puts the text's anchor on the position. A format is as printf's. */
void neo_draw_text(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *utf8);
void neo_draw_textf(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *format, ...)
    NEO_PRINTF_(4);
/** @} */

/** For a render feature: draws a texture with the same layout as the sprite's, in the sprite's frame, pose, flips and
 * filter. The offset is in world pixels. */
void neo_draw_sprite_layer(const neo_sprite_draw_info *info, neo_texture texture, neo_color color, neo_vec2 offset);

NEO_END_C_

#endif
