/* What the widgets with choices share, and the modal dialog, which is no more than that. The number of a widget's
 * choice is its value. */
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

neo__ui_element *neo__ui_require_role(const char *caller, neo_ui handle, neo__ui_role role, const char *what) {
    neo__ui_element *element = neo__ui_require_element(caller, handle);
    return element && (element->role == role || neo__warn(caller, NEO_ERROR_ARGUMENT, "the element is not %s", what))
               ? element
               : NULL;
}

bool neo__ui_add_choices(const char *caller, neo__ui_element *parent, const char *const *choices, neo_ui owner,
                         neo_ui_callback *on_click) {
    for (int i = 0; i < NEO_UI_MAX_CHOICES && choices[i]; i++) {
        neo__ui_element *button = neo__ui_add_with_text(caller, parent->handle, NEO__UI_BUTTON, choices[i]);
        if (!button)
            return false;
        button->value = (float)i;
        button->partner = owner;
        button->on_activate = on_click;
        button->style.font = parent->style.font;
        button->style.wrap = true;
    }
    return true;
}

float neo__ui_excess_height(neo__ui_element *menu) {
    neo__ui_place_element(menu);
    return neo__ui_is_shown(menu) ? neo__ui_node_of(menu)->desired[1] - neo__ui_outer_rect(menu->canvas).h : 0;
}

int neo_ui_choice(neo_ui element) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (record && record->role != NEO__UI_AS_DROPDOWN && record->role != NEO__UI_AS_TABS &&
        record->role != NEO__UI_AS_DIALOGUE)
        return neo__warn(__func__, NEO_ERROR_ARGUMENT, "the element is not a drop-down, tabs or a dialogue box") - 1;
    return record ? (int)record->value : -1;
}

bool neo_ui_set_choice(neo_ui element, int choice) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    if (record->role == NEO__UI_AS_DROPDOWN)
        return neo__require_index(__func__, "choice", choice, (int)record->captions.count) &&
               neo__ui_choose_option(__func__, record, choice);
    if (record->role != NEO__UI_AS_TABS)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element is not a drop-down or tabs");
    if (!neo__require_index(__func__, "choice", choice, neo__ui_count_tabs(record)))
        return false;
    neo__ui_choose_tab(record, choice);
    return true;
}

/* ---- Modal dialogs ---- */

/* The buttons and the dialog itself, when it goes back, have their answers as their values. */
static void answer(neo_ui element, void *user) {
    (void)user;
    const neo__ui_element *chosen = neo__ui_find_element(element);
    const neo_ui handle = chosen->partner;
    const neo__ui_element *modal = neo__ui_find_element(handle);
    if (modal && modal->on_choice)
        modal->on_choice(handle, (int)chosen->value, modal->user);
    if (neo_ui_is_alive(handle))
        neo_ui_destroy(handle);
}

static bool add_question(const char *caller, neo__ui_element *modal, const char *text) {
    neo__ui_element *label = neo__ui_add_with_text(caller, modal->handle, NEO__UI_LABEL, text);
    if (!label)
        return false;
    const float unit = neo__ui_unit_of(label);
    label->style.wrap = true;
    label->style.text_align = NEO_ALIGN_CENTER;
    label->style.margin.bottom = 3 * unit;
    modal->style.size.x = neo_min(180 * unit, floorf(neo_screen_size().x / neo_ui_canvas_scale(modal->handle)));
    return true;
}

/* Moves all that is in a dialog into a scroll view, if it would not fit on the screen. */
static bool fit_on_screen(const char *caller, neo__ui_element *modal) {
    const float excess = neo__ui_excess_height(modal);
    if (excess <= 0)
        return true;
    neo__ui_element *list = neo__ui_add_column(caller, modal->handle, NEO__UI_SCROLL, 3);
    for (neo__ui_element *child = modal->first, *next; list && child != list; child = next) {
        next = child->next;
        neo__ui_element_link(child, list, NULL);
    }
    if (list)
        list->viewport_length = neo_max(neo__ui_outer_rect(modal->canvas).h - 2 * modal->style.padding.top, 1);
    return list != NULL;
}

neo_ui neo_ui_modal_add(neo_ui over, const neo_ui_modal_desc *desc) {
    const neo_ui_modal_desc given = desc ? *desc : (neo_ui_modal_desc){0};
    const neo__ui_element *under = neo__ui_require_element(__func__, over);
    neo__ui_element *modal = under ? neo__ui_add_column(__func__, under->canvas->handle, NEO__UI_MENU, 3) : NULL;
    if (!modal)
        return NEO_NULL(neo_ui);
    if ((given.text && !add_question(__func__, modal, given.text)) ||
        !neo__ui_add_choices(__func__, modal, given.choices, modal->handle, answer) ||
        !fit_on_screen(__func__, modal)) {
        neo__ui_element_destroy(modal);
        return NEO_NULL(neo_ui);
    }
    modal->role = NEO__UI_AS_MODAL;
    modal->value = -1;
    modal->partner = modal->handle;
    modal->on_activate = given.choices[0] ? answer : NULL;
    modal->on_choice = given.on_choice;
    modal->user = given.user;
    return modal->handle;
}
