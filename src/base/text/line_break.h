/* Where a line may break: the rules of UAX #14 that matter in a game, on classes from ranges and short lists, since
 * neither utf8proc nor FriBidi has that property. Within text of plain ASCII it is only after a space or a hyphen. */
#ifndef NEO_BASE_TEXT_LINE_BREAK_H
#define NEO_BASE_TEXT_LINE_BREAK_H

#include <stdbool.h>
#include <stdint.h>

enum { NEO__ZERO_WIDTH_SPACE = 0x200B, NEO__WORD_JOINER = 0x2060 };

/* Returns whether a character is a space that a line may end with, and that then hangs outside it. */
static inline bool neo__is_breaking_space(uint32_t c) {
    return c == ' ' || c == '\t' ||
           (c >= 0x1680 &&
            (c == 0x1680 || (c >= 0x2000 && c <= NEO__ZERO_WIDTH_SPACE && c != 0x2007) || c == 0x205F || c == 0x3000));
}

/* Takes the first characters of two grapheme clusters. */
bool neo__may_break_between(uint32_t before, uint32_t after);

#endif
