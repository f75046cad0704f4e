#include "assets/missing_glyphs.h"

#include "base/error.h"

#include <inttypes.h>

typedef struct missing_glyph {
    const neo__name *path; /* NULL for the built-in font */
    uint32_t character;
} missing_glyph;

static struct {
    neo__map known; /* a set, by the font's file and the character */
    NEO__ARRAY(missing_glyph) waiting;
    bool is_collecting;
} missing;

void neo__missing_glyph_note(const neo__font *font, uint32_t character) {
    enum { CHARACTER_BITS = 21 };
    uint64_t key = (font->path ? font->path->id << CHARACTER_BITS : 0) | character;
    if (!(missing.is_collecting || neo__phase.drawing) || neo__phase.logging || neo__map_get(&missing.known, key))
        return;
    /* Without memory it is noted the next time that it is met. */
    if (NEO__RESERVE_MORE(missing.waiting, 1) && neo__map_put(&missing.known, key, &missing))
        missing.waiting.items[missing.waiting.count++] = (missing_glyph){font->path, character};
    if (!missing.is_collecting)
        neo__missing_glyphs_report("neo_game_draw");
}

void neo__missing_glyphs_collect(void) { missing.is_collecting = true; }

/* Not through neo__warn: no call has failed, and that takes lines which differ only in digits for repeats. */
void neo__missing_glyphs_report(const char *caller) {
    missing.is_collecting = false;
    uint32_t count = missing.waiting.count;
    missing.waiting.count = 0; /* on_log may measure text too */
    for (uint32_t i = 0; i < count; i++) {
        missing_glyph glyph = missing.waiting.items[i];
        const char *quote = glyph.path ? "\"" : "";
        neo_log(NEO_LOG_WARNING,
                "%s: %s%s%s has no glyph for U+%04" PRIX32 ", nor has any fallback; see neo_font_set_fallback", caller,
                quote, glyph.path ? glyph.path->text : "the built-in font", quote, glyph.character);
    }
}

void neo__missing_glyphs_shutdown(void) {
    neo__map_clear(&missing.known, NULL);
    NEO__ARRAY_FREE(missing.waiting);
}
