/* Text layout: breaking text into lines, and moving a pen along them. Measuring and drawing both go through here, so
 * they agree. */
#ifndef NEO_ASSETS_FONT_TEXT_LAYOUT_H
#define NEO_ASSETS_FONT_TEXT_LAYOUT_H

#include "assets/font/glyphs.h"
#include "base/compiler.h"

/* One line of a text, after wrapping. */
typedef struct neo__text_line {
    const char *start, *end;
    const char *next; /* the start of the following line; NULL after the last */
    float width;
} neo__text_line;

/* The pen: a position in a line, which moves from one glyph to the next. */
typedef struct neo__pen {
    neo__font *font;
    neo__glyph_ref glyph; /* the latest one, with no font if it draws nothing */
    float x;              /* where that glyph starts */
} neo__pen;

/* Returns the pen moved on to any character: the slow path of neo__pen_step. */
neo__pen neo__pen_after(neo__pen pen, uint32_t character);

/* Moves the pen on to a character. The usual case, one that the font itself is known to have, stays in registers. */
static NEO__ALWAYS_INLINE void neo__pen_step(neo__pen *pen, uint32_t character) {
    NEO__ASSERT(pen->font);
    bool is_ascii = character >= ' ' && character <= '~';
    float advance = is_ascii ? neo__metric_decode(neo__hashmap_get(&pen->font->advances, character)) : 0;
    if (!(advance > 0)) {
        *pen = neo__pen_after(*pen, character);
        return;
    }
    pen->x += pen->glyph.advance;
    if (pen->glyph.font == pen->font)
        pen->x += neo__kerning(pen->font, pen->glyph.character, character);
    pen->glyph.font = pen->font;
    pen->glyph.character = character;
    pen->glyph.advance = advance;
}

/* Returns the first line of a text. A `wrap_width` that is not above 0 means no wrapping. */
neo__text_line neo__next_line(neo__font *font, const char *text, float wrap_width);
/* Returns the width of the widest line, and the height of all lines. */
neo_vec2 neo__measure_text(neo__font *font, const char *text, float wrap_width);

#endif
