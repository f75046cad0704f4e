/* Drawing without objects, inside a draw hook. Coordinates are the world's, or the screen's in on_draw_ui. All of it
 * is batched with the sprites. */
#ifndef NEO_DRAW_H
#define NEO_DRAW_H

#include <neo/sprite.h>
#include <neo/text.h>

NEO_BEGIN_C_

void neo_draw_rect(neo_rect rect, neo_color color);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_draw_text_desc {
    neo_font font;   /**< the default font */
    neo_vec2 anchor; /**< the point of the text's box that sits on the position, as a fraction: the top-left */
    neo_align align;
    float wrap_width; /**< none */
} neo_draw_text_desc;

void neo_draw_text(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *utf8);
void neo_draw_textf(neo_vec2 position, neo_color color, const neo_draw_text_desc *desc, const char *format, ...)
    NEO_PRINTF_(4);

/** For a render feature: draws a texture with the same layout as the sprite's, in the sprite's frame, pose, flips and
 * filter. The offset is in world pixels. */
void neo_draw_sprite_layer(const neo_sprite_draw_info *info, neo_texture texture, neo_color color, neo_vec2 offset);

NEO_END_C_

#endif
