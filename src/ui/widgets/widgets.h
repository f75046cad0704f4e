/* What elements hold: text and values. */
#ifndef NEO_UI_WIDGETS_WIDGETS_H
#define NEO_UI_WIDGETS_WIDGETS_H

#include "ui/element.h"

/* Puts `length` bytes in place of those from `from` to `to`, with the cursor after them. False without memory. */
bool neo__ui_splice_text(neo__ui_element *element, uint32_t from, uint32_t to, const char *text, size_t length);
/* Keeps it within range, and a slider's on its steps. False if it did not change. */
bool neo__ui_store_value(neo__ui_element *element, float value);

#endif
