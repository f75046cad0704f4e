/* Drop-downs. The list is a *popup*: a menu of ordinary buttons on a canvas of its own, so that no scroll view clips
 * it. */
#include "ui/input/ui_input.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

#include <limits.h>

enum { MOST_OPTIONS = 10000, MOST_SHOWN = 8 };
static const char *const in_tick = "neo_game_tick";

bool neo__ui_choose_option(const char *caller, neo__ui_element *dropdown, int choice) {
    if (!neo__ui_show_caption(caller, dropdown, &dropdown->captions.items[choice]))
        return false;
    dropdown->value = (float)choice;
    return true;
}

/* The popup's value is 1 if the drop-down is to get the focus back. */
static void close_popup(neo_ui popup, void *user) {
    (void)user;
    const neo__ui_element *menu = neo__ui_find_element(popup);
    neo__ui_element *dropdown = menu->value != 0 ? neo__ui_find_element(menu->partner) : NULL;
    neo__ui_element_destroy(menu->canvas);
    neo__ui_give_focus(dropdown, false);
}

static void close_if_orphaned(neo_ui popup, float dt, void *user) {
    (void)dt;
    const neo__ui_element *dropdown = neo__ui_find_element(neo__ui_find_element(popup)->partner);
    if (!dropdown || !neo__ui_is_shown(dropdown) || !neo__ui_node_of(dropdown)->is_usable)
        close_popup(popup, user);
}

static void pick(neo_ui option, void *user) {
    neo__ui_element *button = neo__ui_find_element(option);
    const neo__ui_element *popup = neo__ui_enclosing(button, NEO__UI_MENU);
    neo__ui_element *dropdown = neo__ui_find_element(popup->partner);
    if (dropdown && dropdown->value != button->value && neo__ui_choose_option(in_tick, dropdown, (int)button->value))
        neo__ui_queue_callback(dropdown, NEO__UI_CHOSE);
    close_popup(popup->handle, user);
}

static bool add_options(neo__ui_element *popup, neo__ui_element *list, const neo__ui_element *dropdown) {
    for (uint32_t i = 0; i < dropdown->captions.count; i++) {
        neo__ui_element *option = neo__ui_element_add(in_tick, list->handle, NEO__UI_BUTTON);
        if (!option || !neo__ui_show_caption(in_tick, option, &dropdown->captions.items[i]))
            return false;
        option->value = (float)i;
        option->on_activate = pick;
        option->style.font = dropdown->style.font;
        option->style.markup = dropdown->style.markup;
        if (option->value == dropdown->value) {
            option->style.color = neo__ui.theme.accent;
            popup->last_focus = option->handle;
        }
    }
    return true;
}

/* Fills the popup, and puts it under the drop-down, or over it if there is more room there and it needs that. */
static bool fill(neo__ui_element *popup, neo__ui_element *dropdown) {
    neo__ui_place_element(dropdown);
    const neo_rect screen = neo__ui_outer_rect(dropdown->canvas);
    const float scale = neo__ui_node_of(dropdown->canvas)->placement.scale;
    const neo__aabb seen = neo__ui_screen_aabb(dropdown, neo__ui_outer_rect(dropdown));
    const float unit = neo__ui_unit_of(dropdown);
    const float row = neo__ui_font_of(dropdown)->line_height + 4 * unit;
    const float below = screen.h - seen.bottom / scale;
    const float wanted = neo_min((float)dropdown->captions.count, MOST_SHOWN) * row + 2 * unit;
    const bool goes_up = wanted > below && seen.top / scale > below;
    const float rows = neo_clamp(floorf(((goes_up ? seen.top / scale : below) - 2 * unit) / row), 1, MOST_SHOWN);
    const float left = neo__ui_is_mirrored(dropdown) ? screen.w - seen.right / scale : seen.left / scale;
    popup->canvas->style.ignore_mirroring = !neo__ui_is_mirrored(dropdown);
    popup->style.padding = neo_insets_make(unit, unit);
    popup->style.font = dropdown->style.font;
    popup->style.size.x = (seen.right - seen.left) / scale;
    popup->style.anchor_min = popup->style.anchor_max = neo_v2(0, 0);
    popup->style.pivot = neo_v2(0, goes_up);
    popup->style.position = neo_v2(left, (goes_up ? seen.top : seen.bottom) / scale);
    if ((float)dropdown->captions.count <= rows)
        return add_options(popup, popup, dropdown);
    neo__ui_element *list = neo__ui_add_column(in_tick, popup->handle, NEO__UI_SCROLL, 0);
    if (list) {
        list->viewport_length = rows * row;
        list->style.font = dropdown->style.font;
    }
    return list && add_options(popup, list, dropdown);
}

static void open_popup(neo_ui handle, void *user) {
    (void)user;
    neo__ui_element *dropdown = neo__ui_find_element(handle);
    neo_ui_canvas_desc settings = dropdown->canvas->settings;
    settings.order = INT_MAX;
    const neo_ui canvas = neo_ui_canvas_create(&settings);
    neo__ui_element *popup = neo_ui_is_null(canvas) ? NULL : neo__ui_add_column(in_tick, canvas, NEO__UI_MENU, 0);
    if (popup && fill(popup, dropdown)) {
        popup->role = NEO__UI_AS_POPUP;
        popup->partner = handle;
        popup->value = dropdown == neo__ui_focused() ? 1.0f : 0.0f;
        popup->on_activate = close_popup;
        popup->on_update = close_if_orphaned;
    } else if (!neo_ui_is_null(canvas)) {
        neo_ui_destroy(canvas);
    }
}

static bool has_options(const char *caller, const neo_ui_dropdown_desc *desc) {
    if (!neo__require_pointer(caller, desc, "desc") || !neo__require_pointer(caller, desc->options, "options"))
        return false;
    if (desc->count < 1 || desc->count > MOST_OPTIONS)
        return neo__fail(caller, NEO_ERROR_ARGUMENT, "count is %d; it must be from 1 to %d", desc->count, MOST_OPTIONS);
    return neo__require_index(caller, "chosen", desc->chosen, desc->count);
}

neo_ui neo_ui_dropdown_add(neo_ui parent, const neo_ui_dropdown_desc *desc) {
    neo__ui_element *dropdown =
        has_options(__func__, desc) ? neo__ui_element_add(__func__, parent, NEO__UI_BUTTON) : NULL;
    if (!dropdown)
        return NEO_NULL(neo_ui);
    bool is_made = NEO__RESERVE(dropdown->captions, (size_t)desc->count) || neo__fail_memory(__func__);
    for (int i = 0; is_made && i < desc->count; i++)
        is_made =
            neo__ui_make_caption(__func__, desc->options[i], &dropdown->captions.items[dropdown->captions.count++]);
    if (!is_made || !neo__ui_choose_option(__func__, dropdown, desc->chosen)) {
        neo__ui_element_destroy(dropdown);
        return NEO_NULL(neo_ui);
    }
    dropdown->role = NEO__UI_AS_DROPDOWN;
    dropdown->on_activate = open_popup;
    dropdown->on_choice = desc->on_change;
    dropdown->user = desc->user;
    return dropdown->handle;
}
