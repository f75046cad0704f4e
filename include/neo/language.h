/** @file
 * Translations, from gettext's .po files. Write a game's texts in one language, and pass each through neo_tr. A label
 * or a text that is given what these calls return, as its string, its format or an argument, follows the language from
 * then on.
 *
 * The strings that they return last until shutdown. With no translation, they are the game's own. */
#ifndef NEO_LANGUAGE_H
#define NEO_LANGUAGE_H

#include <neo/common.h>

NEO_BEGIN_C_

#if defined(__GNUC__) || defined(__clang__)
#define NEO_TRANSLATES_(argument) __attribute__((format_arg(argument)))
#else
#define NEO_TRANSLATES_(argument)
#endif

/** Loads a .po file from under the asset root, in place of the one before. NULL goes back to the game's own language.
 * On failure nothing changes. A translation whose printf placeholders do not fit is left out, with a warning. */
bool neo_language_load(const char *path);
/** Returns the code that the loaded file's header gives, such as "pt_BR", or "". */
const char *neo_language_code(void);
/** Returns whether the language is written from right to left, in which case the UI is mirrored. */
bool neo_language_is_right_to_left(void);

/** Returns a text's translation. */
const char *neo_tr(const char *text) NEO_TRANSLATES_(1);
/** Returns a text's translation in a context, which tells it from others that read the same. The context may be NULL.
 */
const char *neo_tr_in(const char *context, const char *text) NEO_TRANSLATES_(2);
/** Returns the form of a text that goes with a count. The context may be NULL. */
const char *neo_tr_plural(const char *context, const char *one, const char *many, int64_t count) NEO_TRANSLATES_(3);

NEO_END_C_

#endif
