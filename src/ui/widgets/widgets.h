/* Changing a widget's text or value, for the public setters and for input. */
#ifndef NEO_UI_WIDGETS_WIDGETS_H
#define NEO_UI_WIDGETS_WIDGETS_H

#include "ui/element.h"

/* Replaces the bytes from `from` to `to` with `length` new ones, and puts the cursor after. False without memory. */
bool neo__ui_splice_text(neo__ui_element *element, uint32_t from, uint32_t to, const char *text, size_t length);
/* Sets a value, snapped to the element's step and clamped to its range. Returns whether it changed. */
bool neo__ui_store_value(neo__ui_element *element, float value);

#endif
