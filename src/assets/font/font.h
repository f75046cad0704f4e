/* Fonts. A font is a typeface at one size, or the built-in pixel font at one scale, with caches of its metrics and of
 * its glyphs in the atlas. It may have a fallback, and that another, for characters that it lacks. */
#ifndef NEO_ASSETS_FONT_FONT_H
#define NEO_ASSETS_FONT_FONT_H

#include "assets/asset_cache.h"
#include "assets/assets.h"
#include "assets/font/typeface.h"

#include <neo/font.h>

enum { NEO__FIRST_PRINTABLE = ' ', NEO__PRINTABLES = '~' - ' ' + 1 };

/* Tables of the printable ASCII characters that a font itself has, which spare most text its hash look-ups. An entry is
 * all-zero until it is first needed. */
typedef struct neo__ascii_tables {
    float advances[NEO__PRINTABLES];
    /* The glyphs at one size, which hold for as long as no cached region has been freed. */
    int raster_size;
    uint32_t regions_freed;
    struct neo__cached_region *glyphs[NEO__PRINTABLES];
    /* By the left character and the right; a kerning of 0 is stored as -0. The built-in font has no rows. */
    float kerning[][NEO__PRINTABLES];
} neo__ascii_tables;

typedef struct neo__font {
    neo__asset asset; /* its variant is its size */
    neo_font handle, fallback;
    neo__typeface *face; /* NULL for the built-in font */
    int size;            /* pixels to the em, or the built-in font's scale */
    float ascent, line_height;
    neo__hashmap advances, kerning; /* metric caches; see glyphs.h */
    neo__ascii_tables *ascii;       /* NULL until the font is used */
    neo__bytes file;                /* owned by the face */
    /* The font whose `glyphs` this one uses. A glyph's image depends only on the size that it is drawn at, so the fonts
     * from one file share a cache. */
    struct neo__font *glyph_cache_owner;
    neo__hashmap glyphs; /* cached regions; see glyph_cache.h */
} neo__font;

/* A glyph: a character, and the font of a fallback chain that has it. */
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
