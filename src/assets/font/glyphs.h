/* The measurements and pictures of single characters, cached. Measurements are at the font's own size, whatever size
 * the picture is drawn at, so layout does not depend on the window. */
#ifndef NEO_ASSETS_FONT_GLYPHS_H
#define NEO_ASSETS_FONT_GLYPHS_H

#include "assets/font/font.h"
#include "base/containers/sort.h"

/* From the first font of the chain that has it, or else as this font's mark for a missing one. */
neo__glyph_ref neo__glyph_ref_for(neo__font *font, uint32_t character);
float neo__measure_kerning(neo__font *font, uint32_t left, uint32_t right);

static inline float neo__kerning(neo__font *font, uint32_t left, uint32_t right) {
    if (!font->face)
        return 0;
    const float *known = neo__hashmap_get(&font->kerning, neo__pack_u64(left, right));
    return known ? *known : neo__measure_kerning(font, left, right);
}

/* The size to rasterise at, for text that is `scale` real pixels to each of its own. */
int neo__raster_size(const neo__font *font, float scale);
const neo__cached_region *neo__add_glyph(neo__font *font, uint32_t character, int raster_size);

/* Its box is in texels from the pen on the baseline. NULL after a warning. */
static inline const neo__cached_region *neo__glyph_region(neo__glyph_ref letter, int raster_size) {
    uint64_t key = neo__pack_u64((uint32_t)raster_size, letter.character);
    const neo__cached_region *patch = neo__cached_region_find(&letter.font->keeper->glyphs, key);
    return patch ? patch : neo__add_glyph(letter.font, letter.character, raster_size);
}

void neo__glyphs_forget(neo__font *font);
void neo__glyphs_shutdown(void);

/* The log of characters that a font and its fallbacks lack: one line for each, whatever the font's size. */

/* Logs the character in a draw, and keeps it for later while collecting. At other times on_log could free the text
 * that is being laid out, so the line waits until that text is drawn. */
void neo__missing_glyph_note(const neo__font *font, uint32_t character);
/* Keeps the missing characters that are met from now on, until neo__missing_glyphs_report logs them. */
void neo__missing_glyphs_collect(void);
void neo__missing_glyphs_report(const char *caller);
void neo__missing_glyphs_shutdown(void);

#endif
