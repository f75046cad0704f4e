/* Fonts. A face is what one file holds, with its glyphs in the atlas, and all its sizes share it. A font is a face at
 * one size, with caches of its metrics. It may have a fallback, and that another, for characters that it lacks. */
#ifndef NEO_ASSETS_FONT_FONT_H
#define NEO_ASSETS_FONT_FONT_H

#include "assets/asset_cache.h"
#include "assets/assets.h"
#include "assets/font/face.h"

#include <neo/font.h>

enum { NEO__FIRST_PRINTABLE = ' ', NEO__PRINTABLES = '~' - ' ' + 1, NEO__LARGEST_FONT_SIZE = 1024 };

/* Tables of the printable ASCII characters that a font itself has, which spare most text its hash look-ups. An entry is
 * all-zero until it is first needed. */
typedef struct neo__ascii_tables {
    float advances[NEO__PRINTABLES];
    /* The glyphs at one size, which hold for as long as no cached region has been freed. */
    int raster_size;
    uint32_t regions_freed;
    struct neo__cached_region *glyphs[NEO__PRINTABLES];
    /* By the left character and the right; a kerning of 0 is stored as -0. A face with no kerning has no rows. */
    float kerning[][NEO__PRINTABLES];
} neo__ascii_tables;

struct neo__font {
    neo__asset asset; /* its variant is the size that was asked for, or above the largest for a grid */
    neo_font handle;  /* null for a size that only a fallback or markup has asked for, which its face owns */
    neo_font fallback;
    bool has_own_fallback; /* and so does not take its face's */
    neo__face *face;
    void *opened; /* what the face needs for this size */
    int size;     /* pixels to the em, or the built-in font's scale */
    float ascent, line_height;
    neo__hashmap advances, kerning; /* metric caches; see glyphs.h */
    neo__ascii_tables *ascii;       /* NULL until the font is used */
};

static inline neo__font *neo__find_font(neo_font font) { return NEO__FIND(neo__assets.fonts, font); }
static inline bool neo__is_builtin_font(const neo__font *font) { return font->face == neo__assets.builtin_face; }

/* Makes the built-in font at every scale. False without memory. */
bool neo__fonts_start(void);
/* Returns the built-in font at a scale from 1 to 64. */
neo_font neo__builtin_font(int scale);
/* Returns a font's face at its size times a factor. Without memory, it returns the font itself. */
neo__font *neo__font_scaled(neo__font *font, float factor);
/* Returns the next font of a fallback chain, at the size that goes with this one, or NULL. Chains that come from faces
 * can loop, so follow at most NEO__LONGEST_CHAIN. */
neo__font *neo__next_fallback(neo__font *font);
enum { NEO__LONGEST_CHAIN = 32 };
/* Returns the font that a saved world names by its path and variant. One from a grid must have been loaded. */
neo_font neo__font_named(const char *path, uint32_t variant);
/* Takes every glyph out of the atlas, or only those that have not been drawn lately. */
void neo__fonts_evict(bool everything);
void neo__fonts_shutdown(void);

#endif
