/* Turning a string into quads. */
#ifndef NEO_RENDER_DRAW_TEXT_DRAW_H
#define NEO_RENDER_DRAW_TEXT_DRAW_H

#include "assets/font/text_layout.h"
#include "render/view.h"

#include <neo/text.h>

typedef struct neo__text_block {
    neo__font *font;
    const char *text;
    neo_color color;
    neo_vec2 anchor;
    neo_align align;
    float wrap_width;
    neo_vec2 size;      /* as measured */
    const char *hidden; /* the text from here on is left out; NULL for none */
    neo_color outline_color;
} neo__text_block;

/* The text's box around its anchor. */
neo__aabb neo__text_block_box(const neo__text_block *lettering);
void neo__text_block_draw(const neo__text_block *lettering, const neo__pose *pose);

#endif
