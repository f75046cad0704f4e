/* Turning a string into quads. */
#ifndef NEO_RENDER_DRAW_TEXT_DRAW_H
#define NEO_RENDER_DRAW_TEXT_DRAW_H

#include "assets/font/text_layout.h"
#include "render/view.h"

#include <neo/text.h>

typedef struct neo__lettering {
    neo__font *font;
    const char *text;
    neo_color color;
    neo_vec2 anchor;
    neo_align align;
    float wrap_width;
    neo_vec2 size;      /* as measured */
    const char *hidden; /* the text from here on is left out; NULL for none */
    neo_color outline_color;
} neo__lettering;

/* The text's box around its anchor. */
neo__box neo__lettering_box(const neo__lettering *lettering);
void neo__lettering_draw(const neo__lettering *lettering, const neo__pose *pose);

#endif
