/* Glyph metrics: advances, kerning, and the widths within shaped words. They are measured at the font's
 * own size, whatever size it is drawn at, so that layout does not depend on the window. */
#ifndef NEO_ASSETS_FONT_GLYPHS_H
#define NEO_ASSETS_FONT_GLYPHS_H

#include "assets/font/font.h"
#include "base/containers/sort.h"

#include <string.h>

/* Encodes a metric as a hash table's value, so that it needs no memory of its own. NULL means that it has not been
 * measured, so 0 is stored as -0. */
static inline void *neo__metric_encode(float metric) {
    uint32_t bits;
    memcpy(&bits, &metric, sizeof bits);
    return (void *)(uintptr_t)(bits ? bits : UINT32_C(1) << 31); /* NOLINT(performance-no-int-to-ptr) */
}

/* Decodes a metric. NULL gives 0. */
static inline float neo__metric_decode(const void *value) {
    uint32_t bits = (uint32_t)(uintptr_t)value;
    float metric;
    memcpy(&metric, &bits, sizeof metric);
    return metric;
}

/* Returns a character's advance in a font itself, or NEO__NO_GLYPH. */
float neo__glyph_advance(neo__font *font, uint32_t character);
/* Returns the kerning between two characters, in pixels. */
float neo__kerning(neo__font *font, uint32_t left, uint32_t right);

uint64_t neo__word_hash(const neo__word *word);
/* Returns how far along a word each of its clusters ends, in ems, given where they end in its bytes. The result lasts
 * until the next call. NULL without memory. */
const float *neo__word_stops(neo__face *face, const neo__word *word, const uint8_t *cluster_ends, int clusters);

static inline bool neo__is_printable(uint32_t character) { return character - NEO__FIRST_PRINTABLE < NEO__PRINTABLES; }

/* Whether an entry of a font's ASCII tables has been filled in. */
static inline bool neo__is_measured(const float *entry) {
    uint32_t bits;
    memcpy(&bits, entry, sizeof bits);
    return bits != 0;
}

/* Notes a character that a font and its fallbacks lack. Each is logged once, whatever the font's size. It waits for
 * neo__missing_glyphs_report, since on_log could change the text that is being looked at. */
void neo__missing_glyph_note(const neo__font *font, uint32_t character);
void neo__missing_glyphs_report(const char *caller);
void neo__missing_glyphs_shutdown(void);

#endif
