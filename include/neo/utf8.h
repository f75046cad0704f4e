/** @file
 * Measuring UTF-8, and cutting it between characters and never inside one. A malformed sequence counts as one
 * character, as it is drawn. NULL counts as "". */
#ifndef NEO_UTF8_H
#define NEO_UTF8_H

#include <neo/common.h>

NEO_BEGIN_C_

/** Returns a string's length in characters (code points). */
int neo_utf8_length(const char *utf8);
/** Returns how many bytes a string's first `characters` take. With "%.*s", that shows a text letter by letter. */
int neo_utf8_offset(const char *utf8, int characters);
/** Cuts a string to the whole characters that fit in `max_bytes`, not counting the terminator. */
void neo_utf8_truncate(char *utf8, size_t max_bytes);
/** Removes a string's last character, as backspace does: an accent goes with its letter, and an emoji goes whole. */
void neo_utf8_pop(char *utf8);

NEO_END_C_

#endif
