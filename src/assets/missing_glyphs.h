/* The log of characters that a font and its fallbacks lack: one line for each, whatever the font's size. */
#ifndef NEO_ASSETS_MISSING_GLYPHS_H
#define NEO_ASSETS_MISSING_GLYPHS_H

#include "assets/font.h"

/* Logs the character in a draw, and keeps it for later while collecting. At other times on_log could free the text
 * that is being laid out, so the line waits until that text is drawn. */
void neo__missing_glyph_note(const neo__font *font, uint32_t character);
/* Keeps the missing characters that are met from now on, until neo__missing_glyphs_report logs them. */
void neo__missing_glyphs_collect(void);
void neo__missing_glyphs_report(const char *caller);
void neo__missing_glyphs_shutdown(void);

#endif
