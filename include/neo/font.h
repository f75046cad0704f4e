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
/** The built-in pixel font at a whole scale from 1 to 64. It covers Latin-1 and needs no file. At scale 1, a line is
 * 12 pixels and a capital 7. */
neo_font neo_font_builtin(int scale);
/** The built-in font at scale 1. */
neo_font neo_font_default(void);
/** Texts that still hold it are skipped. The built-in fonts are shared, and stay. */
void neo_font_destroy(neo_font font);
/** Never warns. */
bool neo_font_is_loaded(neo_font font);

/** In pixels. */
float neo_font_line_height(neo_font font);
/** The widest line, and the height of all lines. Zero for "". */
neo_vec2 neo_font_measure(neo_font font, const char *utf8);

/** The same with lines broken to fit a width: at spaces and hyphens, between Chinese and Japanese characters, and
 * inside a word only if it is too long by itself. */
neo_vec2 neo_font_measure_wrapped(neo_font font, const char *utf8, float wrap_width);

/** Characters that the font lacks are taken from `fallback`, or from its own fallback in turn. Null for none. */
bool neo_font_set_fallback(neo_font font, neo_font fallback);

NEO_END_C_

#endif
