/* The UTF-8 decoder. ASCII is decoded inline, and longer sequences by a call. */
#ifndef NEO_BASE_TEXT_UTF8_H
#define NEO_BASE_TEXT_UTF8_H

#include <stdint.h>

enum { NEO__REPLACEMENT_CHARACTER = 0xFFFD };

/* Does what neo__utf8_next does, for a first byte that is not ASCII. */
uint32_t neo__utf8_next_multibyte(const char **cursor);

/* Decodes one character of a zero-terminated string and steps past it. A malformed one gives U+FFFD, and never takes
 * the terminator or the start of the next character with it. */
static inline uint32_t neo__utf8_next(const char **cursor) {
    return (uint8_t)(*cursor)[0] < 0x80 ? (uint8_t) * (*cursor)++ : neo__utf8_next_multibyte(cursor);
}

#endif
