/* The measurements and pictures of single characters, cached. Measurements are at the font's own size, whatever size
 * the picture is drawn at, so layout does not depend on the window. */
#ifndef NEO_ASSETS_GLYPHS_H
#define NEO_ASSETS_GLYPHS_H

#include "assets/font.h"
#include "base/sort.h"

neo__letter neo__seek_letter(neo__font *font, uint32_t character);
float neo__measure_kerning(neo__font *font, uint32_t left, uint32_t right);

/* From the first font of the chain that has it, or else as this font's mark for a missing one. */
static inline neo__letter neo__letter_for(neo__font *font, uint32_t character) {
    const float *advance = neo__map_get(&font->advances, character);
    return advance && *advance >= 0 ? (neo__letter){font, character, *advance} : neo__seek_letter(font, character);
}

static inline float neo__kerning(neo__letter left, neo__letter right) {
    if (left.font != right.font || !right.font->face)
        return 0;
    const float *known = neo__map_get(&right.font->kerning, neo__word(left.character, right.character));
    return known ? *known : neo__measure_kerning(right.font, left.character, right.character);
}

/* The size to rasterise at, for text that is `scale` real pixels to each of its own. */
int neo__raster_size(const neo__font *font, float scale);
/* Its box is in texels from the pen on the baseline. NULL after a warning. */
const neo__patch *neo__glyph_patch(neo__letter letter, int raster_size);

void neo__glyphs_forget(neo__font *font);
void neo__glyphs_shutdown(void);

#endif
