/* Glyph metrics, which are measured at first use and cached, and the log of missing glyphs. */
#include "assets/font/glyphs.h"

#include "base/error.h"
#include "base/text/utf8.h"

#include <inttypes.h>

enum { MOST_KERNED_PAIRS = 1 << 18, MOST_WORDS = 1 << 14 };

/* Caches a metric, and returns it. Without memory it is simply measured again next time. */
static float remember(neo__hashmap *cache, uint64_t key, float metric) {
    neo__hashmap_put(NEO__ASSET, cache, key, neo__metric_encode(metric));
    return metric;
}

float neo__glyph_advance(neo__font *font, uint32_t character) {
    const void *known = neo__hashmap_get(&font->advances, character);
    float advance = known ? neo__metric_decode(known)
                          : remember(&font->advances, character, font->face->calls->advance(font, character));
    if (!neo__is_printable(character) || !(advance > 0))
        return advance;
    if (!font->ascii)
        font->ascii = neo__alloc_zeroed(
            NEO__ASSET,
            sizeof *font->ascii + (font->face->calls->kerning ? NEO__PRINTABLES * sizeof *font->ascii->kerning : 0));
    if (font->ascii)
        font->ascii->advances[character - NEO__FIRST_PRINTABLE] = advance;
    return advance;
}

float neo__kerning(neo__font *font, uint32_t left, uint32_t right) {
    if (!font->face->calls->kerning)
        return 0;
    if (font->ascii && neo__is_printable(left) && neo__is_printable(right)) {
        float *entry = &font->ascii->kerning[left - NEO__FIRST_PRINTABLE][right - NEO__FIRST_PRINTABLE];
        if (!neo__is_measured(entry))
            *entry = neo__metric_decode(neo__metric_encode(font->face->calls->kerning(font, left, right)));
        return *entry;
    }
    const void *known = neo__hashmap_get(&font->kerning, neo__pack_u64(left, right));
    if (known)
        return neo__metric_decode(known);
    /* The cache is bounded, because thousands of characters make millions of pairs. */
    if (font->kerning.count == MOST_KERNED_PAIRS)
        neo__hashmap_clear(&font->kerning, NULL);
    return remember(&font->kerning, neo__pack_u64(left, right), font->face->calls->kerning(font, left, right));
}

uint64_t neo__word_hash(const neo__word *word) {
    uint64_t hash = neo__hash_byte(neo__hash_text(word->script), word->is_right_to_left);
    for (int i = 0; i < word->size; i++)
        hash = neo__hash_byte(hash, (uint8_t)word->text[i]);
    return hash | 1;
}

/* SDL2_ttf tells only a whole string's width, so each start of the word is measured. A joiner after it keeps its last
 * letter in the form that it has in the word. */
const float *neo__word_stops(neo__face *face, const neo__word *word, const uint8_t *cluster_ends, int clusters) {
    const uint64_t key = neo__hash_mix(neo__word_hash(word), (uint64_t)clusters) | 1;
    float *stops = neo__hashmap_get(&face->words, key);
    if (stops)
        return stops;
    if (face->words.count == MOST_WORDS)
        neo__hashmap_clear(&face->words, neo__free);
    stops = neo__alloc(NEO__ASSET, (size_t)clusters * sizeof *stops);
    if (!stops || !neo__hashmap_put(NEO__ASSET, &face->words, key, stops)) {
        neo__free(stops);
        return NULL;
    }
    stops[clusters - 1] = face->calls->measure_word(face, word);
    for (int i = clusters - 2; i >= 0; i--) {
        char text[NEO__LONGEST_WORD + 4];
        int size =
            snprintf(text, sizeof text, "%.*s%s", cluster_ends[i], word->text, word->is_right_to_left ? "\u200D" : "");
        stops[i] =
            neo_min(face->calls->measure_word(face, &(neo__word){text, size, word->script, word->is_right_to_left}),
                    stops[i + 1]);
    }
    return stops;
}

/* ---- Missing glyphs ---- */

void neo__missing_glyph_note(const neo__font *font, uint32_t character) {
    enum { CHARACTER_BITS = 21 };
    const neo__name *path = font->face->path;
    uint64_t key = (path ? path->id << CHARACTER_BITS : 0) | character;
    if (neo__status.logging || neo__hashmap_get(&neo__assets.missing_glyphs.seen, key))
        return;
    /* Without memory it is noted the next time that it is met. */
    if (NEO__RESERVE_MORE(neo__assets.missing_glyphs.unreported, 1) &&
        neo__hashmap_put(NEO__ASSET, &neo__assets.missing_glyphs.seen, key, &neo__assets))
        neo__assets.missing_glyphs.unreported.items[neo__assets.missing_glyphs.unreported.count++] =
            (neo__missing_glyph){path, character};
}

/* This does not use neo__warn: no call has failed, and that takes lines which differ only in digits for repeats. */
void neo__missing_glyphs_report(const char *caller) {
    if (neo__status.logging)
        return;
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
