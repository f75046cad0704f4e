/* Making widgets, and changing their texts and values, for the public calls and for input. */
#ifndef NEO_UI_WIDGETS_WIDGETS_H
#define NEO_UI_WIDGETS_WIDGETS_H

#include "ui/element.h"

/* ---- widgets.c. What takes a caller returns NULL or false after reporting a failure, here and below. ---- */

/* Returns a handle's element if its kind has a bit in `kinds`. Otherwise it warns that the element is not `what`. */
neo__ui_element *neo__ui_require_kind(const char *caller, neo_ui handle, unsigned kinds, const char *what);
/* Adds a column that stretches its children. */
neo__ui_element *neo__ui_add_column(const char *caller, neo_ui parent, neo__ui_kind kind, float gap_in_units);
neo__ui_element *neo__ui_add_with_text(const char *caller, neo_ui parent, neo__ui_kind kind, const char *text);
/* Sets a value, snapped to the element's step and clamped to its range. Returns whether it changed. */
bool neo__ui_store_value(neo__ui_element *element, float value);

/* ---- texts.c ---- */

/* Replaces the bytes from `from` to `to` with `length` new ones. False without memory. */
bool neo__ui_splice_text(neo__ui_element *element, uint32_t from, uint32_t to, const char *text, size_t length);
bool neo__ui_store_wording(const char *caller, neo__ui_element *element, const neo__wording *wording);
bool neo__ui_copy_text(const char *caller, neo__ui_element *element, const char *text);
bool neo__ui_make_caption(const char *caller, const char *text, neo__ui_caption *out);
/* Makes a caption an element's text. */
bool neo__ui_show_caption(const char *caller, neo__ui_element *element, const neo__ui_caption *caption);
/* Makes each translated text again, in the current language. */
void neo__ui_reword(void);

/* ---- dropdown.c and tabs.c. Each takes a choice that is in range. ---- */

bool neo__ui_choose_option(const char *caller, neo__ui_element *dropdown, int choice);
void neo__ui_choose_tab(neo__ui_element *tabs, int choice);
/* Removes the tabs whose pages have gone, and returns how many are left. */
int neo__ui_count_tabs(neo__ui_element *tabs);

/* ---- choices.c ---- */

/* Returns a handle's element if it plays a role. Otherwise it warns that the element is not `what`. */
neo__ui_element *neo__ui_require_role(const char *caller, neo_ui handle, neo__ui_role role, const char *what);
/* Adds a button for each choice, up to the first NULL. Its value is its number, and its partner is `owner`. */
bool neo__ui_add_choices(const char *caller, neo__ui_element *parent, const char *const *choices, neo_ui owner,
                         neo_ui_callback *on_click);
/* Lays a menu out, and returns how much taller it is than the screen. */
float neo__ui_excess_height(neo__ui_element *menu);

#endif
