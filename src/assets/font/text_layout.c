/* Text layout, left to right and with no shaping. Word wrap is greedy, with a small subset of Unicode's line-breaking
 * rules: spaces, hyphens, and Chinese and Japanese with their kinsoku. */
#include "assets/font/text_layout.h"

#include "assets/font/glyphs.h"
#include "base/text/utf8.h"

enum { TAB_SPACES = 4, SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B, WORD_JOINER = 0x2060 };
enum { IDEOGRAPHIC_SPACE = 0x3000, FIRST_WIDE = 0x2E80 };

static bool is_invisible(uint32_t c) {
    if (c < 0x7F)
        return c < ' ';
    bool is_selector_or_bom = (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF;
    return c < 0xA0 || c == SOFT_HYPHEN || (c >= ZERO_WIDTH_SPACE && c <= 0x200F) || c == WORD_JOINER ||
           is_selector_or_bom;
}

static NEO__NEVER_INLINE void step_slowly(neo__pen *pen, uint32_t character) {
    neo__glyph_ref previous = pen->glyph;
    pen->x += previous.advance;
    if (character == '\t') {
        float stop = neo_max(TAB_SPACES * neo__glyph_ref_for(pen->font, ' ').advance, 1);
        pen->glyph = (neo__glyph_ref){.advance = stop - fmodf(pen->x, stop)};
    } else if (is_invisible(character)) {
        pen->glyph = (neo__glyph_ref){0};
    } else {
        pen->glyph = neo__glyph_ref_for(pen->font, character);
        if (pen->glyph.character != character)
            neo__missing_glyph_note(pen->font, character);
        if (pen->glyph.font == previous.font)
            pen->x += neo__kerning(previous.font, previous.character, pen->glyph.character);
    }
}

static NEO__ALWAYS_INLINE void step(neo__pen *pen, uint32_t character) {
    neo__quick_pen quick;
    if (neo__is_printable(character) && neo__quick_pen_begin(pen, &quick) &&
        neo__quick_pen_step(&quick, (char)character))
        neo__quick_pen_end(&quick, pen);
    else
        step_slowly(pen, character);
}

void neo__pen_step(neo__pen *pen, uint32_t character) { step(pen, character); }

static bool is_space(uint32_t c) { return c == ' ' || c == '\t' || c == ZERO_WIDTH_SPACE || c == IDEOGRAPHIC_SPACE; }

/* Returns whether a character is Chinese or Japanese. These have no spaces, and break between almost any two
 * characters. */
static bool is_wide(uint32_t c) {
    return (c >= FIRST_WIDE && c <= 0x9FFF) || (c >= 0xF900 && c <= 0xFAFF) || (c >= 0xFF00 && c <= 0xFFEF) ||
           (c >= 0x20000 && c <= 0x3FFFF);
}

static bool is_one_of(uint32_t c, const char *characters) {
    while (*characters)
        if (neo__utf8_next(&characters) == c)
            return true;
    return false;
}

static bool may_break_between(uint32_t before, uint32_t after) {
    static const char never_first[] =
        "!),.:;?]}…’”、。〉》」』】〕々ーぁぃぅぇぉっゃゅょァィゥェォッャュョ・！），．：；？］｝";
    static const char never_last[] = "([{‘“〈《「『【〔（［｛";
    if (before == WORD_JOINER)
        return false;
    if (is_space(before) || is_space(after))
        return !is_space(after);
    if (is_wide(before) || is_wide(after))
        return !is_one_of(after, never_first) && !is_one_of(before, never_last);
    return before == '-' && after > '9';
}

static neo__text_line unwrapped_line(neo__font *font, const char *text) {
    neo__pen pen = {.font = font};
    const char *at = text;
    while (*at && *at != '\n') {
        neo__quick_pen quick;
        if (neo__quick_pen_begin(&pen, &quick)) {
            const char *next = at;
            while (neo__quick_pen_step(&quick, *next))
                next++;
            at = next;
            neo__quick_pen_end(&quick, &pen);
        }
        if (*at && *at != '\n')
            step_slowly(&pen, neo__utf8_next(&at));
    }
    return (neo__text_line){text, at, *at ? at + 1 : NULL, pen.x + pen.glyph.advance};
}

/* Returns the longest first line that fits a width. Spaces at its end hang outside it, and a word that is too long by
 * itself is cut. */
static neo__text_line wrapped_line(neo__font *font, const char *text, float wrap_width) {
    neo__pen pen = {.font = font};
    neo__text_line fits = {text, text, NULL, 0};
    neo__text_line at_break = fits;
    uint32_t previous = 0;
    const char *at = text;
    while (*at && *at != '\n') {
        fits.next = at;
        uint32_t character = neo__utf8_next(&at);
        step(&pen, character);
        if (pen.glyph.advance == 0 && !is_space(character)) {
            /* A combining mark stays with its letter, and the letter decides where the line may break. */
            fits.end = fits.end == fits.next && fits.end > text ? at : fits.end;
            previous = character == WORD_JOINER ? character : previous;
            continue;
        }
        if (fits.end > text && may_break_between(previous, character))
            at_break = fits;
        previous = character;
        if (is_space(character))
            continue;
        if (pen.x + pen.glyph.advance > wrap_width && fits.end > text)
            return at_break.next ? at_break : fits;
        fits.end = at;
        fits.width = pen.x + pen.glyph.advance;
    }
    fits.next = *at ? at + 1 : NULL;
    return fits;
}

neo__text_line neo__next_line(neo__font *font, const char *text, float wrap_width) {
    return wrap_width > 0 ? wrapped_line(font, text, wrap_width) : unwrapped_line(font, text);
}

neo_vec2 neo__measure_text(neo__font *font, const char *text, float wrap_width) {
    neo_vec2 size = {0, 0};
    for (const char *at = text[0] ? text : NULL; at;) {
        neo__text_line line = neo__next_line(font, at, wrap_width);
        size = neo_v2(neo_max(size.x, line.width), size.y + font->line_height);
        at = line.next;
    }
    return size;
}

static neo_vec2 measure(const char *caller, neo_font font, const char *utf8, float wrap_width) {
    neo__font *record = NEO__REQUIRE(neo__assets.fonts, caller, font);
    if (!record || !utf8)
        return neo_v2(0, 0);
    neo__missing_glyphs_collect();
    neo_vec2 size = neo__measure_text(record, utf8, wrap_width);
    neo__missing_glyphs_report(caller);
    return size;
}

neo_vec2 neo_font_measure(neo_font font, const char *utf8) { return measure(__func__, font, utf8, 0); }

neo_vec2 neo_font_measure_wrapped(neo_font font, const char *utf8, float wrap_width) {
    return measure(__func__, font, utf8, wrap_width);
}
