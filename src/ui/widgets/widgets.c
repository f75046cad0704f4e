/* The plain widgets: their values, and adding each kind. A widget is an element of a certain kind, with a style to
 * suit. */
#include "ui/widgets/widgets.h"

#include "assets/image/texture.h"
#include "ui/layout/layout.h"

neo__ui_element *neo__ui_require_kind(const char *caller, neo_ui handle, unsigned kinds, const char *what) {
    neo__ui_element *element = neo__ui_require_element(caller, handle);
    return element &&
                   (kinds & 1U << element->kind || neo__warn(caller, NEO_ERROR_ARGUMENT, "the element is not %s", what))
               ? element
               : NULL;
}

/* Returns the largest offset that a scroll view may be given. A hidden one is not laid out, so it has no limit yet. */
static float max_scroll(const neo__ui_element *scroll) {
    return neo__ui_is_shown(scroll) ? neo__ui_node_of(scroll)->overflow : NEO__UI_MAX_LENGTH;
}

bool neo__ui_store_value(neo__ui_element *element, float value) {
    float before = element->value;
    float most = element->kind == NEO__UI_SCROLL ? max_scroll(element) : element->max;
    if (element->step > 0 && value < most)
        value = element->min + roundf((value - element->min) / element->step) * element->step;
    element->value = neo_clamp(value, element->min, most);
    if (element->kind == NEO__UI_SCROLL) {
        element->velocity = 0;
        neo__ui.needs_refresh = true;
        neo__ui_node_of(element->canvas)->is_placed = false;
    }
    return element->value != before;
}

static neo__ui_element *require_value(const char *caller, neo_ui handle) {
    neo__ui_element *element =
        neo__ui_require_kind(caller, handle, 1U << NEO__UI_SLIDER | 1U << NEO__UI_PROGRESS | 1U << NEO__UI_SCROLL,
                             "a slider, a progress bar or a scroll view");
    if (element && element->kind == NEO__UI_SCROLL)
        neo__ui_refresh_element(element);
    return element;
}

void neo_ui_set_value(neo_ui element, float value) {
    neo__ui_element *record = require_value(__func__, element);
    if (record && (!isnan(value) || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the value is NaN")))
        neo__ui_store_value(record, value);
}

float neo_ui_value(neo_ui element) {
    const neo__ui_element *record = require_value(__func__, element);
    return !record ? 0 : record->kind == NEO__UI_SCROLL ? neo_min(record->value, max_scroll(record)) : record->value;
}

void neo_ui_set_checked(neo_ui checkbox, bool checked) {
    neo__ui_element *record = neo__ui_require_kind(__func__, checkbox, 1U << NEO__UI_CHECKBOX, "a checkbox");
    if (record)
        record->value = checked;
}

bool neo_ui_is_checked(neo_ui checkbox) {
    const neo__ui_element *record = neo__ui_require_kind(__func__, checkbox, 1U << NEO__UI_CHECKBOX, "a checkbox");
    return record && record->value != 0;
}

/* ---- Adding each kind of element ---- */

neo_ui neo_ui_panel_add(neo_ui parent) {
    return neo__ui_handle_of(neo__ui_element_add(__func__, parent, NEO__UI_PANEL));
}

neo_ui neo_ui_flex_add(neo_ui parent, neo_ui_direction direction, float gap) {
    bool is_valid = ((unsigned)direction <= NEO_UI_COLUMN ||
                     neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_ui_direction", (int)direction)) &&
                    (gap >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the gap %g is not 0 or more", (double)gap));
    neo__ui_element *flex = is_valid ? neo__ui_element_add(__func__, parent, NEO__UI_PANEL) : NULL;
    if (flex) {
        flex->style.direction = direction;
        flex->style.gap = gap;
    }
    return neo__ui_handle_of(flex);
}

neo__ui_element *neo__ui_add_column(const char *caller, neo_ui parent, neo__ui_kind kind, float gap_in_units) {
    neo__ui_element *column = neo__ui_element_add(caller, parent, kind);
    if (!column)
        return NULL;
    const float unit = neo__ui_unit_of(column);
    column->style.direction = NEO_UI_COLUMN;
    column->style.align = NEO_UI_STRETCH;
    column->style.gap = gap_in_units * unit;
    if (kind == NEO__UI_MENU)
        column->style.padding = neo_insets_make(8 * unit, 7 * unit);
    return column;
}

neo_ui neo_ui_menu_add(neo_ui parent) {
    return neo__ui_handle_of(neo__ui_add_column(__func__, parent, NEO__UI_MENU, 3));
}

neo_ui neo_ui_scroll_add(neo_ui parent, float length) {
    bool is_valid =
        length >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the length %g is not 0 or more", (double)length);
    neo__ui_element *scroll = is_valid ? neo__ui_add_column(__func__, parent, NEO__UI_SCROLL, 2) : NULL;
    if (scroll)
        scroll->viewport_length = neo_min(length, NEO__UI_MAX_LENGTH);
    return neo__ui_handle_of(scroll);
}

neo__ui_element *neo__ui_add_with_text(const char *caller, neo_ui parent, neo__ui_kind kind, const char *text) {
    neo__ui_element *element = neo__ui_element_add(caller, parent, kind);
    if (element && kind == NEO__UI_BUTTON)
        element->style.text_align = NEO_ALIGN_CENTER;
    if (!element || neo__ui_copy_text(caller, element, text))
        return element;
    neo__ui_element_destroy(element);
    return NULL;
}

static neo_ui with_callback(neo__ui_element *element, neo_ui_callback *on_activate, void *user) {
    if (element) {
        element->on_activate = on_activate;
        element->user = user;
    }
    return neo__ui_handle_of(element);
}

bool neo_ui_set_on_back(neo_ui menu, neo_ui_callback *on_back, void *user) {
    neo__ui_element *record = neo__ui_require_element(__func__, menu);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    if (record->kind != NEO__UI_MENU)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element is not a menu");
    with_callback(record, on_back, user);
    return true;
}

neo_ui neo_ui_label_add(neo_ui parent, const char *text) {
    return neo__ui_handle_of(neo__ui_add_with_text(__func__, parent, NEO__UI_LABEL, text));
}

neo_ui neo_ui_image_add(neo_ui parent, neo_texture texture) {
    neo__ui_element *image = neo__ui_element_add(__func__, parent, NEO__UI_IMAGE);
    if (image && (neo_texture_is_null(texture) || NEO__REQUIRE(neo__assets.textures, __func__, texture)))
        image->style.texture = texture;
    return neo__ui_handle_of(image);
}

static neo__ui_element *add_ranged(const char *caller, neo_ui parent, neo__ui_kind kind, neo_ui_slider_desc range) {
    range.max = range.min == 0 && range.max == 0 ? 1 : range.max;
    if (!(range.min < range.max && isfinite(range.max - range.min) && range.step >= 0 && isfinite(range.step) &&
          !isnan(range.value))) {
        neo__fail(caller, NEO_ERROR_ARGUMENT, "%g cannot be kept from %g to %g in steps of %g", (double)range.value,
                  (double)range.min, (double)range.max, (double)range.step);
        return NULL;
    }
    neo__ui_element *element = neo__ui_element_add(caller, parent, kind);
    if (element) {
        element->min = range.min;
        element->max = range.max;
        element->step = range.step;
        neo__ui_store_value(element, range.value);
    }
    return element;
}

neo_ui neo_ui_progress_add(neo_ui parent, float value) {
    return neo__ui_handle_of(add_ranged(__func__, parent, NEO__UI_PROGRESS, (neo_ui_slider_desc){.value = value}));
}

neo_ui neo_ui_slider_add(neo_ui parent, const neo_ui_slider_desc *desc) {
    neo_ui_slider_desc given = desc ? *desc : (neo_ui_slider_desc){0};
    return with_callback(add_ranged(__func__, parent, NEO__UI_SLIDER, given), given.on_change, given.user);
}

neo_ui neo_ui_button_add(neo_ui parent, const char *text, neo_ui_callback *on_click, void *user) {
    return with_callback(neo__ui_add_with_text(__func__, parent, NEO__UI_BUTTON, text), on_click, user);
}

neo_ui neo_ui_checkbox_add(neo_ui parent, const char *text, bool checked, neo_ui_callback *on_change, void *user) {
    neo__ui_element *checkbox = neo__ui_add_with_text(__func__, parent, NEO__UI_CHECKBOX, text);
    if (checkbox)
        checkbox->value = checked;
    return with_callback(checkbox, on_change, user);
}

static bool require_driven_player(const char *caller, int player) {
    return (player >= 0 && player <= NEO__LAST_PLAYER) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "player %d is not from 0 to %d", player, NEO__LAST_PLAYER);
}

/* Makes an element stand for a stick or a button. Its side is a share of the screen's shorter one, whatever the font,
 * since it is a thumb that it has to suit. */
static neo_ui make_touch_control(neo__ui_element *control, neo__ui_driven drives, float share) {
    if (control) {
        neo_vec2 screen = neo_screen_size();
        float side = roundf(share * neo_min(screen.x, screen.y) / neo_ui_canvas_scale(control->handle));
        control->drives = drives;
        control->style.size = neo_v2(side, side);
        control->style.text_align = NEO_ALIGN_CENTER;
    }
    return neo__ui_handle_of(control);
}

neo_ui neo_ui_touch_stick_add(neo_ui parent, int player, neo_stick stick) {
    bool is_valid = require_driven_player(__func__, player) && neo__require_stick(__func__, stick);
    return make_touch_control(is_valid ? neo__ui_element_add(__func__, parent, NEO__UI_TOUCH_STICK) : NULL,
                              (neo__ui_driven){player, stick == NEO_STICK_LEFT ? NEO__LEFT_X : NEO__RIGHT_X}, 0.38f);
}

neo_ui neo_ui_touch_button_add(neo_ui parent, const char *text, int player, neo_button button) {
    bool is_valid =
        require_driven_player(__func__, player) &&
        (neo_button_name(button)[0] ||
         neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_button that can be pressed", (int)button));
    return make_touch_control(is_valid ? neo__ui_add_with_text(__func__, parent, NEO__UI_TOUCH_BUTTON, text) : NULL,
                              (neo__ui_driven){neo__is_pad_button((int)button) ? player : 0, (int)button}, 0.22f);
}

neo_ui neo_ui_custom_add(neo_ui parent, const neo_ui_custom_desc *desc) {
    neo_ui_custom_desc given = desc ? *desc : (neo_ui_custom_desc){0};
    neo__ui_element *custom = neo__ui_element_add(__func__, parent, NEO__UI_CUSTOM);
    if (custom) {
        custom->on_update = given.on_update;
        custom->on_draw = given.on_draw;
    }
    return with_callback(custom, given.on_click, given.user);
}
