#include "base/text/line_break.h"

#include "base/text/unicode.h"

/* Chinese, Japanese, Korean and emoji break between almost any two characters. */
static bool is_ideographic(uint32_t c) {
    return (c >= 0x2E80 && c <= 0xA4CF) || (c >= 0xAC00 && c <= 0xD7A3) || (c >= 0xF900 && c <= 0xFAFF) ||
           (c >= 0xFE30 && c <= 0xFE6F) || (c >= 0xFF00 && c <= 0xFFEF) || (c >= 0x1F000 && c <= 0x1FAFF) ||
           (c >= 0x20000 && c <= 0x3FFFF) || (c >= 0x1100 && c <= 0x11FF) || c == NEO__OBJECT_REPLACEMENT;
}

static bool is_glue(uint32_t c) { return c == NEO__WORD_JOINER || neo__is_one_of(c, "\u00A0\u2007\u2011\u202F\uFEFF"); }

/* Kinsoku: closing brackets, stops, marks that repeat or lengthen, small kana, dashes, and units. */
static bool is_never_first(uint32_t c) {
    return (c >= 0x31F0 && c <= 0x31FF) || (c >= 0xFF67 && c <= 0xFF70) ||
           neo__is_one_of(
               c,
               "!\"%'),-./:;?]|}¢°»‐–’”‥…‰′″‼‽⁇⁈⁉℃℉、。々〉》」』】〕〗〙〛〜〞〟〻〼ぁぃぅぇぉっゃゅょゎゕゖ゛゜ゝゞ゠"
               "ァィゥェォッャュョヮヵヶ・ーヽヾ﹐﹒﹔﹕﹖﹗﹚﹜﹞﹪！％），．：；？］｝～｠｡｣､･ﾞﾟ￠،؛؟।॥");
}

static bool is_never_last(uint32_t c) {
    return neo__is_one_of(c, "\"$'(+[\\{£¥«±‘“€№〈《「『【〔〖〘〚〝﹙﹛﹝﹩＄（［｛｟｢￡￥￦");
}

/* Thai and Lao have no spaces, and their words need a dictionary. But a syllable always starts at a vowel that is
 * written first, and ends after a few signs. */
static bool ends_thai_syllable(uint32_t before, uint32_t after) {
    if (before < 0xE01 || before > 0xEDF || after < 0xE01 || after > 0xEDF)
        return false;
    return !neo__is_one_of(before, "เแโใไເແໂໃໄ") && !neo__is_one_of(after, "ะาๆฯໆ") &&
           (neo__is_one_of(after, "เแโใไເແໂໃໄ") || neo__is_one_of(before, "ะๆະໆ"));
}

bool neo__may_break_between(uint32_t before, uint32_t after) {
    if (before == NEO__WORD_JOINER)
        return false;
    if (neo__is_breaking_space(before) || neo__is_breaking_space(after))
        return !neo__is_breaking_space(after);
    if (before < 0x100 && after < 0x100)
        return before == '-' && after > '9';
    if (is_glue(before) || is_glue(after) || is_never_first(after) || is_never_last(before))
        return false;
    return is_ideographic(before) || is_ideographic(after) || ends_thai_syllable(before, after) ||
           (neo__is_one_of(before, "-‐–—་") && after != before);
}
