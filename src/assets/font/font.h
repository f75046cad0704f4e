#ifndef NEO_ASSETS_FONT_FONT_H
#define NEO_ASSETS_FONT_FONT_H

#include "assets/asset_cache.h"
#include "assets/assets.h"
#include "assets/atlas/region_cache.h"
#include "assets/font/typeface.h"

#include <neo/font.h>

typedef struct neo__font {
    neo__asset asset; /* its variant is its size */
    neo_font handle, fallback;
    neo__typeface *face; /* NULL for the built-in font */
    int size;            /* pixels to the em, or the built-in font's scale */
    float ascent, line_height;
    neo__hashmap advances, kerning; /* to floats, worked out on first use */
    neo__bytes file;                /* the face's */
    /* A glyph's picture depends only on the size that it is drawn at, so of the fonts from one file, one keeps all. */
    struct neo__font *keeper;
    neo__hashmap glyphs;
} neo__font;

/* A character as some font of a fallback chain has it. */
typedef struct neo__glyph_ref {
    neo__font *font;
    uint32_t character;
    float advance;
} neo__glyph_ref;

static inline neo__font *neo__find_font(neo_font font) { return NEO__FIND(neo__assets.fonts, font); }

/* Makes the built-in font at every scale. False without memory. */
bool neo__fonts_start(void);
/* Returns the built-in font at a scale from 1 to 64. */
neo_font neo__builtin_font(int scale);
/* Takes every glyph out of the atlas, or only those that have not been drawn lately. */
void neo__fonts_evict(bool everything);
void neo__fonts_shutdown(void);

#endif
