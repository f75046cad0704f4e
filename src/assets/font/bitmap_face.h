/* Bitmap fonts: glyphs that are rectangles of some images, as bmfont.c and grid_face.c find them. */
#ifndef NEO_ASSETS_FONT_BITMAP_FACE_H
#define NEO_ASSETS_FONT_BITMAP_FACE_H

#include "assets/font/font.h"

/* How a page's pixels give a glyph's coverage. The first four are for glyphs that are packed into one channel each. */
typedef enum neo__coverage { NEO__IN_RED, NEO__IN_GREEN, NEO__IN_BLUE, NEO__IN_ALPHA, NEO__AS_DRAWN } neo__coverage;

typedef struct neo__bitmap_glyph {
    uint32_t character;
    int x, y, width, height; /* on its page */
    int left, top;           /* from the pen, at the top of the line */
    int advance, page;
    neo__coverage coverage;
} neo__bitmap_glyph;

typedef struct neo__bitmap_face {
    neo__face face;
    int ascent, line_height;
    NEO__ARRAY(NEO__ASSET, neo__image) pages;
    NEO__ARRAY(NEO__ASSET, neo__bitmap_glyph) glyphs;
    neo__hashmap by_character; /* to an index, as a metric of glyphs.h */
    neo__hashmap kerning;      /* by the two characters, likewise */
    neo_font_grid_desc grid;   /* with a copy of its characters; all-zero for a BMFont */
} neo__bitmap_face;

/* NULL after reporting that memory ran out. */
neo__bitmap_face *neo__bitmap_face_create(const char *caller);
/* Ends the making of a face: returns it, or destroys it and returns NULL. */
neo__face *neo__bitmap_face_finish(neo__bitmap_face *face, bool is_made);
/* These are false after reporting that memory ran out. A later glyph for a character replaces an earlier. */
bool neo__bitmap_face_add(const char *caller, neo__bitmap_face *face, neo__bitmap_glyph glyph);
bool neo__bitmap_face_kern(const char *caller, neo__bitmap_face *face, uint32_t left, uint32_t right, int amount);
bool neo__is_opaque(const neo__image *image);

#endif
