/** @file
 * Widgets in which the player chooses: drop-downs, tabs, modal dialogs and the dialogue box. Each `_add` call makes one
 * as its parent's last child, and returns null on failure. Choices count from 0, and their texts are copied. */
#ifndef NEO_UI_CHOICES_H
#define NEO_UI_CHOICES_H

#include <neo/ui_widgets.h>

NEO_BEGIN_C_

/** The most choices that a modal dialog or a speech can offer. */
#define NEO_UI_MAX_CHOICES 8

/** A callback for a choice that the player has made in `element`. */
typedef void neo_ui_choice_callback(neo_ui element, int choice, void *user);

/** A drop-down's settings. */
typedef struct neo_ui_dropdown_desc {
    const char *const *options;        /**< The texts to choose from. */
    int count;                         /**< How many there are, at least 1. */
    int chosen;                        /**< The one that it starts with. Default: 0. */
    neo_ui_choice_callback *on_change; /**< Runs when the player chooses another. Optional. */
    void *user;                        /**< The pointer that is passed to `on_change`. */
} neo_ui_dropdown_desc;

/** Adds a drop-down: a button that shows one of its options, and opens a list of them. */
neo_ui neo_ui_dropdown_add(neo_ui parent, const neo_ui_dropdown_desc *desc);

/** Adds a row of tabs, over the page of the chosen one. While the focus is in it or in its menu, the shoulder buttons,
 * Page Up and Page Down turn the pages. `on_change` may be NULL. */
neo_ui neo_ui_tabs_add(neo_ui parent, neo_ui_choice_callback *on_change, void *user);
/** Adds a tab, and returns its page: a column to fill. Destroying the page removes the tab. */
neo_ui neo_ui_tab_add(neo_ui tabs, const char *title);

/** Returns the chosen option of a drop-down, the chosen tab, or the answer to a dialogue box's latest speech. -1 if
 * there is none. */
int neo_ui_choice(neo_ui element);
/** Chooses an option of a drop-down, or a tab. It runs no callback. */
bool neo_ui_set_choice(neo_ui element, int choice);

/** A modal dialog's question. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_modal_desc {
    const char *text;                        /**< The question. Default: none. */
    const char *choices[NEO_UI_MAX_CHOICES]; /**< Its buttons, up to the first NULL. Default: none. */
    /** Runs on a choice, or with -1 on Escape or the east button. The dialog is destroyed after it. */
    neo_ui_choice_callback *on_choice;
    void *user; /**< The pointer that is passed to `on_choice`. */
} neo_ui_modal_desc;

/** Adds a modal dialog to the canvas that `over` is on: a menu that dims what is behind it, takes the focus from that,
 * and keeps the mouse and fingers from it and from the game. With no choices, the game fills and closes it, as it does
 * any menu. */
neo_ui neo_ui_modal_add(neo_ui over, const neo_ui_modal_desc *desc);

/** A dialogue box's settings. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_ui_dialogue_desc {
    int lines;   /**< How many lines it shows. A longer speech comes in pages. Default: 3. */
    float speed; /**< The characters that it reveals each second. Default: 40. */
    /** Runs at each `[event=name]` of a speech, even if the player skips. */
    void (*on_event)(neo_ui box, const char *name, void *user);
    /** Runs when a speech is over, with the choice or else -1. The box closes, unless this says the next. */
    neo_ui_choice_callback *on_done;
    void *user; /**< The pointer that is passed to both callbacks. */
} neo_ui_dialogue_desc;

/** Who speaks, and what can be answered. Zero means none, for every field, and so does a NULL speech. */
typedef struct neo_ui_speech {
    const char *speaker;                     /**< The name above the text. It has no markup. */
    neo_texture portrait;                    /**< The picture beside the text. */
    neo_rect portrait_source;                /**< The part of that to draw. Default: all zero, for the whole. */
    const char *choices[NEO_UI_MAX_CHOICES]; /**< The answers, up to the first NULL. They have no markup. */
} neo_ui_speech;

/** Adds a dialogue box: a menu along the bottom of its parent, which is hidden until it has something to say. A click,
 * a tap, Enter, Space or the south button shows the rest of a page, and then goes on. */
neo_ui neo_ui_dialogue_add(neo_ui parent, const neo_ui_dialogue_desc *desc);
/** Opens a dialogue box over its siblings with a speech, in place of any other. The format has markup, and the strings
 * that are put into it stay text. */
bool neo_ui_dialogue_say(neo_ui box, const neo_ui_speech *speech, const char *format, ...) NEO_PRINTF_(3);
/** Says a text that has markup but is no format, such as one from a table or a file. NULL counts as "". */
bool neo_ui_dialogue_say_text(neo_ui box, const neo_ui_speech *speech, const char *text);
/** Returns whether a dialogue box is showing a speech. */
bool neo_ui_dialogue_is_open(neo_ui box);

NEO_END_C_

#endif
