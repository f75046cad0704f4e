/* The element tree and its name index. All canvases hang from one root in drawing order, so every pass is a loop over
 * one tree, with no recursion. */
#ifndef NEO_UI_ELEMENT_H
#define NEO_UI_ELEMENT_H

#include "assets/font/font.h"
#include "content/content_bus.h"
#include "content/text/wording.h"
#include "input/input_bus.h"
#include "ui/state.h"

/* The largest length that a style or a layout may have. */
#define NEO__UI_MAX_LENGTH 1e7f

static inline neo__ui_element *neo__ui_find_element(neo_ui handle) { return NEO__FIND(neo__ui.elements, handle); }
static inline neo__ui_element *neo__ui_require_element(const char *caller, neo_ui handle) {
    return NEO__REQUIRE(neo__ui.elements, caller, handle);
}
static inline neo_ui neo__ui_handle_of(const neo__ui_element *element) {
    return element ? element->handle : NEO_NULL(neo_ui);
}
static inline const char *neo__ui_text_of(const neo__ui_element *element) {
    return element->text.count ? element->text.items : "";
}

static inline const char *neo__ui_caption_text(const neo__ui_caption *caption) {
    return caption->message ? neo__content.translator->translate(caption->message, caption->count)
                            : neo__name_text(caption->copy);
}

/* Returns whether a click on an element does something of its own. */
static inline bool neo__ui_is_clickable(const neo__ui_element *element) {
    return element->kind >= NEO__UI_BUTTON && (element->kind != NEO__UI_CUSTOM || element->on_activate);
}

/* Returns whether an element is a control: one that can be pressed and focused. */
static inline bool neo__ui_is_control(const neo__ui_element *element) {
    return neo__ui_is_clickable(element) || (element->hooks && element->kind != NEO__UI_CANVAS &&
                                             element->kind != NEO__UI_MENU && element->kind != NEO__UI_SCROLL);
}

static inline bool neo__ui_wraps(const neo__ui_element *element) {
    return element->style.wrap && (element->kind == NEO__UI_LABEL || element->kind == NEO__UI_BUTTON);
}

static inline bool neo__ui_is_modal(const neo__ui_element *element) { return element->role >= NEO__UI_AS_MODAL; }

static inline bool neo__ui_is_touch_control(const neo__ui_element *element) {
    return element->kind == NEO__UI_TOUCH_STICK || element->kind == NEO__UI_TOUCH_BUTTON;
}

/* Returns whether an element is an on-screen control that is out of use: nobody plays by touch, or a menu is open. */
static inline bool neo__ui_is_put_away(const neo__ui_element *element) {
    return neo__ui_is_touch_control(element) && (!neo__input.uses_touch || neo__ui_find_element(neo__ui.top_menu));
}

/* Returns the next element of `top`'s subtree in pre-order, which is drawing order, or NULL at the end. */
neo__ui_element *neo__ui_next_element(const neo__ui_element *element, const neo__ui_element *top);
/* Returns the next element in pre-order, skipping hidden subtrees. */
neo__ui_element *neo__ui_next_visible(const neo__ui_element *element, const neo__ui_element *top);
/* Returns the next visible element that is not under this one, or NULL. */
neo__ui_element *neo__ui_next_visible_beyond(const neo__ui_element *element);
/* Returns the previous visible element in pre-order. Start with NULL; the walk ends with `top` itself. */
neo__ui_element *neo__ui_previous_visible(const neo__ui_element *element, neo__ui_element *top);

#define NEO__UI_EACH_VISIBLE(element, top)                                            \
    for (neo__ui_element * (element) = neo__ui_next_visible((top), (top)); (element); \
         (element) = neo__ui_next_visible((element), (top)))

/* Returns whether an element and all its ancestors are visible. */
static inline bool neo__ui_is_shown(const neo__ui_element *element) {
    while (element->parent && element->style.visible)
        element = element->parent;
    return !element->parent;
}

/* Returns whether an element is `top` or one of its descendants. */
bool neo__ui_is_within(const neo__ui_element *element, const neo__ui_element *top);
/* Returns the element itself or its nearest ancestor of a kind, or NULL. */
neo__ui_element *neo__ui_enclosing(neo__ui_element *element, neo__ui_kind kind);

/* Returns whether an element's content runs from right to left. Thumbs do not change sides with the language, so that
 * of an on-screen control never does. */
bool neo__ui_is_mirrored(const neo__ui_element *element);

/* Returns an element's font. One that is null or gone falls back to the theme's, and then to the default. */
neo__font *neo__ui_font_of(const neo__ui_element *element);
/* Returns the unit of which an element's borders and margins are multiples: a twelfth of its line height, rounded. */
float neo__ui_unit_of(const neo__ui_element *element);

/* Creates an element with no parent. NULL after reporting a failure. */
neo__ui_element *neo__ui_element_create(const char *caller, neo__ui_kind kind);
/* Creates an element as a parent's last child. NULL after reporting a failure. */
neo__ui_element *neo__ui_element_add(const char *caller, neo_ui parent, neo__ui_kind kind);
/* Moves an element under a parent, before `next`. Only a canvas may have a `next`; NULL makes it the last child. */
void neo__ui_element_link(neo__ui_element *element, neo__ui_element *parent, neo__ui_element *next);
/* Destroys an element and its subtree. */
void neo__ui_element_destroy(neo__ui_element *element);
void neo__ui_validate_tree(void);

/* ---- The name index: name_index.c ---- */

/* Takes an element out of the index, and releases its name. */
void neo__ui_remove_name(neo__ui_element *element);
/* Drops the search hints. Call it before an element moves in the drawing order. */
void neo__ui_forget_name_searches(void);
/* Moves the search hints off an element. Call it just before that loses its parent. */
void neo__ui_name_index_unlink(const neo__ui_element *element);
void neo__ui_validate_names(void);

#endif
