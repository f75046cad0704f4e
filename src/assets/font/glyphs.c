/* Glyph metrics, which are measured at first use and cached, and the log of missing glyphs. */
#include "assets/font/glyphs.h"

#include "assets/font/pixel_font.h"
#include "base/error.h"
#include "base/text/utf8.h"

#include <inttypes.h>

enum { MOST_KERNED_PAIRS = 1 << 18 };
#define MISSING (-1.0f) /* the advance of a character that a font lacks */

/* Caches a metric, and returns it. Without memory it is simply measured again next time. */
static float remember(neo__hashmap *cache, uint64_t key, float metric) {
    neo__hashmap_put(NEO__ASSET, cache, key, neo__metric_encode(metric));
    return metric;
}

static float measure_advance(const neo__font *font, uint32_t character) {
    if (font->face) {
        bool present = character == NEO__REPLACEMENT_CHARACTER || neo__calls_of(font->face)->has(font->face, character);
        return present ? neo_max(neo__calls_of(font->face)->advance(font->face, character), 0) : MISSING;
    }
    neo__pixel_glyph glyph;
    return neo__pixel_font_glyph(character, &glyph) ? (float)((glyph.width + 1) * font->size) : MISSING;
}

static float advance_in(neo__font *font, uint32_t character) {
    const void *known = neo__hashmap_get(&font->advances, character);
    float advance =
        known ? neo__metric_decode(known) : remember(&font->advances, character, measure_advance(font, character));
    if (!neo__is_printable(character) || !(advance > 0))
        return advance;
    if (!font->ascii)
        font->ascii = neo__alloc_zeroed(
            NEO__ASSET, sizeof *font->ascii + (font->face ? NEO__PRINTABLES * sizeof *font->ascii->kerning : 0));
    if (font->ascii)
        font->ascii->advances[character - NEO__FIRST_PRINTABLE] = advance;
    return advance;
}

neo__glyph_ref neo__glyph_ref_for(neo__font *font, uint32_t character) {
    /* Every font counts as having U+FFFD, so it is not sought further down the chain. */
    neo__font *source = font;
    do {
        float advance = advance_in(source, character);
        if (advance != MISSING)
            return (neo__glyph_ref){source, character, advance};
        source = neo__find_font(source->fallback);
    } while (source);
    return (neo__glyph_ref){font, NEO__REPLACEMENT_CHARACTER, advance_in(font, NEO__REPLACEMENT_CHARACTER)};
}

float neo__kerning(neo__font *font, uint32_t left, uint32_t right) {
    if (!font->face)
        return 0;
    if (font->ascii && neo__is_printable(left) && neo__is_printable(right)) {
        float *entry = &font->ascii->kerning[left - NEO__FIRST_PRINTABLE][right - NEO__FIRST_PRINTABLE];
        if (!neo__is_measured(entry))
            *entry =
                neo__metric_decode(neo__metric_encode(neo__calls_of(font->face)->kerning(font->face, left, right)));
        return *entry;
    }
    const void *known = neo__hashmap_get(&font->kerning, neo__pack_u64(left, right));
    if (known)
        return neo__metric_decode(known);
    /* The cache is bounded, because thousands of characters make millions of pairs. */
    if (font->kerning.count == MOST_KERNED_PAIRS)
        neo__hashmap_clear(&font->kerning, NULL);
    return remember(&font->kerning, neo__pack_u64(left, right),
                    neo__calls_of(font->face)->kerning(font->face, left, right));
}

/* ---- Missing glyphs ---- */

void neo__missing_glyph_note(const neo__font *font, uint32_t character) {
    enum { CHARACTER_BITS = 21 };
    const neo__name *path = font->asset.path.full;
    uint64_t key = (path ? path->id << CHARACTER_BITS : 0) | character;
    if (!(neo__assets.missing_glyphs.is_collecting || neo__status.drawing) || neo__status.logging ||
        neo__hashmap_get(&neo__assets.missing_glyphs.seen, key))
        return;
    /* Without memory it is noted the next time that it is met. */
    if (NEO__RESERVE_MORE(neo__assets.missing_glyphs.unreported, 1) &&
        neo__hashmap_put(NEO__ASSET, &neo__assets.missing_glyphs.seen, key, &neo__assets))
        neo__assets.missing_glyphs.unreported.items[neo__assets.missing_glyphs.unreported.count++] =
            (neo__missing_glyph){path, character};
    if (!neo__assets.missing_glyphs.is_collecting)
        neo__missing_glyphs_report("neo_game_draw");
}

void neo__missing_glyphs_collect(void) { neo__assets.missing_glyphs.is_collecting = true; }

/* This does not use neo__warn: no call has failed, and that takes lines which differ only in digits for repeats. */
void neo__missing_glyphs_report(const char *caller) {
    neo__assets.missing_glyphs.is_collecting = false;
    uint32_t count = neo__assets.missing_glyphs.unreported.count;
    neo__assets.missing_glyphs.unreported.count = 0; /* on_log may measure text too */
    for (uint32_t i = 0; i < count; i++) {
        neo__missing_glyph glyph = neo__assets.missing_glyphs.unreported.items[i];
        const char *quote = glyph.path ? "\"" : "";
        neo_log(NEO_LOG_WARNING,
                "%s: %s%s%s has no glyph for U+%04" PRIX32 ", nor has any fallback; see neo_font_set_fallback", caller,
                quote, glyph.path ? glyph.path->text : "the built-in font", quote, glyph.character);
    }
}

void neo__missing_glyphs_shutdown(void) {
    neo__hashmap_clear(&neo__assets.missing_glyphs.seen, NULL);
    NEO__ARRAY_FREE(neo__assets.missing_glyphs.unreported);
}
