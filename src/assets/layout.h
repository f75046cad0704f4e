/* Breaking text into lines and walking along them. Measuring and drawing both go through here, so they agree. */
#ifndef NEO_ASSETS_LAYOUT_H
#define NEO_ASSETS_LAYOUT_H

#include "assets/glyphs.h"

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

/* Moves the pen on to a character. */
void neo__pen_step(neo__pen *pen, uint32_t character);
/* A `wrap_width` that is not above 0 means no wrapping. */
neo__line neo__next_line(neo__font *font, const char *text, float wrap_width);
neo_vec2 neo__measure_text(neo__font *font, const char *text, float wrap_width);

#endif
