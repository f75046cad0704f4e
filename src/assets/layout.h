/* Breaking text into lines and walking along them. Measuring and drawing both go through here, so they agree. */
#ifndef NEO_ASSETS_LAYOUT_H
#define NEO_ASSETS_LAYOUT_H

#include "assets/glyphs.h"
#include "base/compiler.h"

typedef struct neo__line {
    const char *start, *end;
    const char *next; /* the start of the following line; NULL after the last */
    float width;
} neo__line;

typedef struct neo__pen {
    neo__font *font;
    neo__letter letter; /* the latest one, with no font if it draws nothing */
    float x;            /* where that letter starts */
} neo__pen;

bool neo__is_invisible(uint32_t character);
float neo__tab_advance(neo__font *font, float x);

/* Moves the pen on to a character. */
static NEO__ALWAYS_INLINE void neo__pen_step(neo__pen *pen, uint32_t character) {
    neo__letter previous = pen->letter;
    pen->x += previous.advance;
    if ((character >= ' ' && character <= '~') || !neo__is_invisible(character)) {
        pen->letter = neo__letter_for(pen->font, character);
        pen->x += neo__kerning(previous, pen->letter);
    } else {
        pen->letter = (neo__letter){.advance = character == '\t' ? neo__tab_advance(pen->font, pen->x) : 0};
    }
}

/* A `wrap_width` that is not above 0 means no wrapping. */
neo__line neo__next_line(neo__font *font, const char *text, float wrap_width);
neo_vec2 neo__measure_text(neo__font *font, const char *text, float wrap_width);

#endif
