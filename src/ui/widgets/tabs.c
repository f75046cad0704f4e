/* Tabs: a column of a row of buttons, and of their pages, of which only the chosen one is visible. The row is the
 * column's partner, and each button's is its page. */
#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

/* Returns the next tab after one, or the first for NULL. The game may have put other things in the row. */
static neo__ui_element *next_tab(const neo__ui_element *tabs, const neo__ui_element *tab) {
    const neo__ui_element *row = neo__ui_find_element(tabs->partner);
    neo__ui_element *next = tab ? tab->next : row ? row->first : NULL;
    while (next && next->role != NEO__UI_AS_TAB)
        next = next->next;
    return next;
}

void neo__ui_choose_tab(neo__ui_element *tabs, int choice) {
    int number = 0;
    tabs->value = (float)choice;
    for (neo__ui_element *tab = next_tab(tabs, NULL); tab; tab = next_tab(tabs, tab), number++) {
        neo__ui_element *page = neo__ui_find_element(tab->partner);
        tab->value = number == choice ? 1.0f : 0.0f;
        if (page && page->style.visible != (number == choice)) {
            page->style.visible = number == choice;
            neo__ui_invalidate(page);
        }
    }
}

/* When the chosen one goes, the next takes its place, or else the last. */
int neo__ui_count_tabs(neo__ui_element *tabs) {
    int count = 0;
    int chosen = 0;
    for (neo__ui_element *tab = next_tab(tabs, NULL), *next; tab; tab = next) {
        next = next_tab(tabs, tab);
        chosen = tab->value != 0 ? count : chosen;
        if (neo_ui_is_alive(tab->partner))
            count++;
        else
            neo__ui_element_destroy(tab);
    }
    neo__ui_choose_tab(tabs, chosen < count ? chosen : count - 1);
    return count;
}

static void drop_stale_tabs(neo_ui tabs, float dt, void *user) {
    (void)dt, (void)user;
    neo__ui_count_tabs(neo__ui_find_element(tabs));
}

static void turn_to(neo__ui_element *tabs, const neo__ui_element *wanted) {
    int number = 0;
    for (const neo__ui_element *tab = next_tab(tabs, NULL); tab && tab != wanted; tab = next_tab(tabs, tab))
        number++;
    if (wanted->value != 0)
        return;
    neo__ui_choose_tab(tabs, number);
    neo__ui_queue_callback(tabs, NEO__UI_CHOSE);
}

static void click_tab(neo_ui tab, void *user) {
    (void)user;
    const neo__ui_element *button = neo__ui_find_element(tab);
    neo__ui_element *tabs = button->parent->parent;
    if (tabs->role == NEO__UI_AS_TABS && neo_ui_equals(tabs->partner, button->parent->handle))
        turn_to(tabs, button);
}

/* Returns the tabs around the focus, or else the first in its menu, or NULL. */
static neo__ui_element *tabs_in_use(neo__ui_element *focused) {
    neo__ui_element *menu = neo__ui_enclosing(focused, NEO__UI_MENU);
    neo__ui_element *element = focused;
    while (element && element != menu && element->role != NEO__UI_AS_TABS)
        element = element->parent;
    while (element && element->role != NEO__UI_AS_TABS)
        element = neo__ui_next_visible(element, menu);
    return element && neo__ui_node_of(element)->is_usable ? element : NULL;
}

/* Returns the enabled tab after the chosen one, or before it, wrapping round. NULL if there is no other. */
static neo__ui_element *neighbouring_tab(const neo__ui_element *tabs, bool goes_on) {
    neo__ui_element *found[2] = {NULL, NULL}; /* before the chosen one, and after it */
    bool is_after = false;
    for (neo__ui_element *tab = next_tab(tabs, NULL); tab; tab = next_tab(tabs, tab)) {
        is_after |= tab->value != 0;
        if (tab->value == 0 && tab->style.visible && tab->style.enabled && !(goes_on && found[is_after]))
            found[is_after] = tab;
    }
    return found[goes_on] ? found[goes_on] : found[!goes_on];
}

static bool handle(const neo__tick_event *tick_event) {
    const int key = tick_event->event.code;
    const bool is_shoulder = key == NEO_PAD_LEFT_SHOULDER || key == NEO_PAD_RIGHT_SHOULDER;
    if (!neo__ui_is_press(&tick_event->event) ||
        !(is_shoulder || ((key == NEO_KEY_PAGE_UP || key == NEO_KEY_PAGE_DOWN) && !neo__ui_edited_field())))
        return false;
    neo__ui_resolve_focus();
    neo__ui_element *tabs = tabs_in_use(neo__ui_focused());
    if (!tabs)
        return false;
    neo__ui_element *tab = neighbouring_tab(
        tabs, is_shoulder ? (key == NEO_PAD_RIGHT_SHOULDER) != neo__ui_is_mirrored(tabs) : key == NEO_KEY_PAGE_DOWN);
    if (tab)
        turn_to(tabs, tab);
    if (tab && neo__ui_is_within(neo__ui_focused(), tabs))
        neo__ui_give_focus(tab, true);
    return true;
}

neo_ui neo_ui_tabs_add(neo_ui parent, neo_ui_choice_callback *on_change, void *user) {
    static const neo__ui_feature feature = {.handle = handle};
    neo__ui_element *tabs = neo__ui_add_column(__func__, parent, NEO__UI_PANEL, 4);
    neo__ui_element *row = tabs ? neo__ui_add_column(__func__, tabs->handle, NEO__UI_PANEL, 1) : NULL;
    if (tabs && !row)
        neo__ui_element_destroy(tabs);
    if (!row)
        return NEO_NULL(neo_ui);
    row->style.direction = NEO_UI_ROW;
    tabs->role = NEO__UI_AS_TABS;
    tabs->partner = row->handle;
    tabs->value = -1;
    tabs->on_update = drop_stale_tabs;
    tabs->on_choice = on_change;
    tabs->user = user;
    neo__ui.features[NEO__UI_TAB_KEYS] = &feature;
    return tabs->handle;
}

neo_ui neo_ui_tab_add(neo_ui tabs, const char *title) {
    neo__ui_element *record = neo__ui_require_role(__func__, tabs, NEO__UI_AS_TABS, "tabs");
    neo__ui_element *tab = record ? neo__ui_add_with_text(__func__, record->partner, NEO__UI_BUTTON, title) : NULL;
    neo__ui_element *page = tab ? neo__ui_add_column(__func__, tabs, NEO__UI_PANEL, 3) : NULL;
    if (tab && !page)
        neo__ui_element_destroy(tab);
    if (!page)
        return NEO_NULL(neo_ui);
    tab->role = NEO__UI_AS_TAB;
    tab->partner = page->handle;
    tab->on_activate = click_tab;
    tab->style.font = record->style.font;
    neo__ui_count_tabs(record);
    return page->handle;
}
