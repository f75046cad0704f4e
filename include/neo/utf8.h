/** @file
 * Cutting UTF-8 between characters and never inside one. A malformed sequence counts as one character, as it is drawn.
 * NULL counts as "". */
#ifndef NEO_UTF8_H
#define NEO_UTF8_H

#include <neo/common.h>

NEO_BEGIN_C_

/** In characters. */
int neo_utf8_length(const char *utf8);
/** How many bytes the first so many characters take: with "%.*s", a text that appears letter by letter. */
int neo_utf8_offset(const char *utf8, int characters);
/** Cuts it to the whole characters that fit in `max_bytes`, not counting the terminator. */
void neo_utf8_truncate(char *utf8, size_t max_bytes);
/** Removes the last character, as backspace does. */
void neo_utf8_pop(char *utf8);

NEO_END_C_

#endif
