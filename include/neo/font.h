/** @file
 * Fonts, and measuring text in them. Text is UTF-8; a malformed byte is drawn as U+FFFD. A font lives until it is
 * destroyed, for all its holders, or until shutdown. */
#ifndef NEO_FONT_H
#define NEO_FONT_H

#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** Loads a TrueType or OpenType file from under the asset root, at `size` pixels to the em (1 to 1,024), or gives the
 * font that the same path and size gave before. Null on failure. */
neo_font neo_font_load(const char *path, int size);
/** Returns the built-in pixel font at a whole scale from 1 to 64. It covers Latin-1 and needs no file. At scale 1, a
 * line is 12 pixels and a capital 7. */
neo_font neo_font_builtin(int scale);
/** Returns the built-in font at scale 1. */
neo_font neo_font_default(void);
/** Destroys a font. Texts that still hold it are skipped. The built-in fonts are shared, and stay. */
void neo_font_destroy(neo_font font);
/** Returns whether a handle names a font that has not been destroyed. It never warns. */
bool neo_font_is_loaded(neo_font font);

/** Returns the distance from one line's baseline to the next, in pixels. */
float neo_font_line_height(neo_font font);
/** Measures a text, in pixels: the width of its widest line, and the height of all its lines. Zero for "". */
neo_vec2 neo_font_measure(neo_font font, const char *utf8);

/** Measures a text with word wrap. Lines are broken to fit `wrap_width`: at spaces and hyphens, between Chinese and
 * Japanese characters, and inside a word only if it is too long by itself. */
neo_vec2 neo_font_measure_wrapped(neo_font font, const char *utf8, float wrap_width);

/** Sets the font that supplies the characters which this one lacks; it may have a fallback of its own. Null means none.
 * It fails if the chain would loop. Default: none. */
bool neo_font_set_fallback(neo_font font, neo_font fallback);

NEO_END_C_

#endif
