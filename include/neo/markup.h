/** @file
 * Markup: tags in square brackets, which colour, size and animate parts of a text. Only a text, a label or a draw whose
 * `markup` is set has any. A tag that is unknown, wrong or not closed shows as it was typed, and `[[` shows one
 * bracket.
 *
 * These go round a part: `[color=gold]`, `[font=name]`, `[size=1.5]`, `[wave]`, `[shake]` and `[speed=0.5]`, each up to
 * its `[/color]` and so on. These stand alone: `[image=name]`, `[button=space]`, `[pause=0.4]` and `[event=name]`.
 *
 * Wherever a call formats a text that has markup, the strings and characters that it puts in stay text. */
#ifndef NEO_MARKUP_H
#define NEO_MARKUP_H

#include <neo/color.h>
#include <neo/handles.h>
#include <neo/rect.h>

NEO_BEGIN_C_

/** Gives a colour a name, for `[color=name]`. */
bool neo_markup_set_color(const char *name, neo_color color);
/** Gives a font a name, for `[font=name]`. */
bool neo_markup_set_font(const char *name, neo_font font);
/** Gives a part of a texture a name, for `[image=name]`. An all-zero `source` is the whole. */
bool neo_markup_set_image(const char *name, neo_texture texture, neo_rect source);

/** Writes a text so that markup shows it as it is, cut to whole characters to fit `capacity` bytes with its terminator.
 * Returns the bytes that all of it needs, without that. It is for markup that a game puts together by itself. */
int neo_markup_escape(const char *text, char *out, int capacity);
/** Measures a text with markup, as neo_font_measure_wrapped does. A `wrap_width` of 0 means no wrapping. */
neo_vec2 neo_markup_measure(neo_font font, const char *markup, float wrap_width);

NEO_END_C_

#endif
