/** @file
 * Immediate drawing, without objects, inside a draw hook. Coordinates are the world's, or the screen's in on_draw_ui.
 * All of it is batched with the sprites. */
#ifndef NEO_DRAW_H
#define NEO_DRAW_H

#include <neo/mesh.h>
#include <neo/sprite.h>
#include <neo/text.h>

NEO_BEGIN_C_

/** Returns where an object is being drawn in this frame: its world position, with interpolation and pixel snapping. */
neo_vec2 neo_draw_position_of(neo_object object);

/** @name Shapes
 * A line or an outline is never thinner than one pixel of the window. @{ */

/** Draws a filled rectangle. */
void neo_draw_rect(neo_rect rect, neo_color color);
/** Draws a rectangle's outline, which lies inside the rectangle. */
void neo_draw_rect_outline(neo_rect rect, float thickness, neo_color color);
/** Draws a line, whose ends are cut square at the points. One of no length draws nothing. */
void neo_draw_line(neo_vec2 from, neo_vec2 to, float thickness, neo_color color);
/** Draws a filled circle. */
void neo_draw_circle(neo_vec2 center, float radius, neo_color color);
/** Draws a circle's outline, which lies inside the circle. */
void neo_draw_circle_outline(neo_vec2 center, float radius, float thickness, neo_color color);
/** Draws a filled polygon, which must be convex. The points may have either winding. */
void neo_draw_polygon(const neo_vec2 *points, int count, neo_color color);
/** Draws a polygon's outline, centred on its edges. */
void neo_draw_polygon_outline(const neo_vec2 *points, int count, float thickness, neo_color color);

/** The options of neo_draw_polyline. Zero means the default for every field, and so does a NULL desc. */
typedef struct neo_draw_polyline_desc {
    bool closed; /**< Whether the last point is joined to the first. Default: false. */
    /** Whether the corners and the ends are round. Default: false, for mitred corners, which are bevelled if they are
     * sharp, and ends that are cut square at the points. */
    bool round;
} neo_draw_polyline_desc;

/** Draws a thick line through some points. A translucent one is even at its corners, though it may be
 * darker where it crosses itself. */
void neo_draw_polyline(const neo_vec2 *points, int count, float thickness, neo_color color,
                       const neo_draw_polyline_desc *desc);
/** @} */

/** Draws triangles, with their vertices in the hook's own coordinates. A white tint leaves them as they are. */
void neo_draw_mesh(const neo_mesh_desc *mesh, neo_color tint);

/** Sets the material of what the hook draws from here on, and the value that goes with it. A null material draws
 * plainly, which is how every hook starts. */
void neo_draw_set_material(neo_material material, float value);

/** @name Masks
 * Begin a mask, draw its shape, apply it, draw what it is to clip, and end it. Masks nest up to 8 deep. One that a hook
 * leaves open is ended for it. @{ */

/** Begins a mask. What is drawn next is not seen, but gives the mask its shape, by its alpha. With `inverted`, the mask
 * shows all but that shape. */
void neo_draw_begin_mask(bool inverted);
/** Applies the mask that was begun, to what is drawn from here on. */
void neo_draw_apply_mask(void);
/** Ends the latest mask. */
void neo_draw_end_mask(void);
/** @} */

/** The options of neo_draw_texture, which work as a sprite's fields do. Zero means the default for every field, and so
 * does a NULL desc. */
typedef struct neo_draw_texture_desc {
    neo_rect source;     /**< The part of the texture, in texels. Default: the whole. */
    neo_vec2 size;       /**< The size in pixels. Default: the source's. */
    neo_vec2 anchor;     /**< The point that sits on the position, as a fraction. Default: the top-left. */
    float rotation;      /**< The rotation about the anchor. Default: 0. */
    bool flip_x, flip_y; /**< Whether it is mirrored about the anchor, on each axis. Default: false. */
    neo_filter filter;   /**< The texture filter. Default: the texture's own. */
    neo_blend blend;     /**< The blend mode. Default: NEO_BLEND_ALPHA. */
} neo_draw_texture_desc;

/** Draws a texture with its anchor on the position. A white tint leaves it as it is. */
void neo_draw_texture(neo_texture texture, neo_vec2 position, neo_color tint, const neo_draw_texture_desc *desc);

/** The options of neo_draw_text. Zero means the default for every field, and so does a NULL desc. */
typedef struct neo_draw_text_desc {
    neo_font font;           /**< The font. Default: neo_font_default(). */
    neo_vec2 anchor;         /**< The point of its box on the position, as a fraction. Default: the top-left. */
    neo_align align;         /**< The alignment of the lines. Default: NEO_ALIGN_START. */
    float wrap_width;        /**< The width that lines are wrapped to. Default: no wrapping. */
    neo_color outline_color; /**< The colour of an outline, as a neo_text's. Default: none. */
    bool markup;             /**< Whether the text has markup; see markup.h. Default: false. */
} neo_draw_text_desc;

/** Draws a string with its anchor on the position. */
void neo_draw_text(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *utf8);
/** Draws text as neo_draw_text does, from a printf format. */
void neo_draw_textf(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *format, ...)
    NEO_PRINTF_(4);

/** Draws, for a render feature, a texture that has the same layout as the sprite's, in the sprite's frame, pose, flips
 * and filter, and through its shader. The offset is in world pixels. */
void neo_draw_sprite_layer(const neo_sprite_draw_info *info, neo_texture texture, neo_color color, neo_vec2 offset);

NEO_END_C_

#endif
