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

/* Moves the pen on to any character. */
void neo__pen_step(neo__pen *pen, uint32_t character);

/* A pen in a run of printable ASCII whose metrics are in the font's tables. It is small enough to stay in registers. */
typedef struct neo__quick_pen {
    const neo__ascii_tables *tables;
    const float *kerning; /* the row of the latest character; NULL if nothing is kerned against that */
    float x, advance;
    uint32_t index; /* of the latest character in the tables; NEO__PRINTABLES before the first */
    bool has_kerning;
} neo__quick_pen;

/* Starts a run where a pen is. False if the next character must take neo__pen_step. */
static NEO__ALWAYS_INLINE bool neo__quick_pen_begin(const neo__pen *pen, neo__quick_pen *out) {
    const neo__font *font = pen->font;
    const bool is_kerned = font->face && pen->glyph.font == font;
    if (!font->ascii || (is_kerned && !neo__is_printable(pen->glyph.character)))
        return false;
    *out = (neo__quick_pen){
        font->ascii,     is_kerned ? font->ascii->kerning[pen->glyph.character - NEO__FIRST_PRINTABLE] : NULL,
        pen->x,          pen->glyph.advance,
        NEO__PRINTABLES, font->face != NULL};
    return true;
}

/* Moves on to a byte, as neo__pen_step would. False, with no move, if the tables do not have all that it needs. */
static NEO__ALWAYS_INLINE bool neo__quick_pen_step(neo__quick_pen *pen, char byte) {
    const uint32_t index = (uint32_t)(uint8_t)byte - NEO__FIRST_PRINTABLE;
    if (index >= NEO__PRINTABLES || !neo__is_measured(&pen->tables->advances[index]) ||
        (pen->kerning && !neo__is_measured(&pen->kerning[index])))
        return false;
    pen->x += pen->kerning ? pen->advance + pen->kerning[index] : pen->advance;
    pen->advance = pen->tables->advances[index];
    pen->kerning = pen->has_kerning ? pen->tables->kerning[index] : NULL;
    pen->index = index;
    return true;
}

/* Ends a run, and moves the pen to where it got. */
static NEO__ALWAYS_INLINE void neo__quick_pen_end(const neo__quick_pen *quick, neo__pen *pen) {
    if (quick->index < NEO__PRINTABLES)
        *pen = (neo__pen){pen->font, {pen->font, quick->index + NEO__FIRST_PRINTABLE, quick->advance}, quick->x};
}

/* Returns the first line of a text. A `wrap_width` that is not above 0 means no wrapping. */
neo__text_line neo__next_line(neo__font *font, const char *text, float wrap_width);
/* Returns the width of the widest line, and the height of all lines. */
neo_vec2 neo__measure_text(neo__font *font, const char *text, float wrap_width);

#endif
