/* Adding each kind of element. */
#include "assets/texture.h"
#include "ui/content.h"
#include "ui/tree.h"

neo_ui neo_ui_panel_add(neo_ui parent) { return neo__handle_of(neo__element_add(__func__, parent, NEO__UI_PANEL)); }

neo_ui neo_ui_flex_add(neo_ui parent, neo_ui_direction direction, float gap) {
    bool is_valid = ((unsigned)direction <= NEO_UI_COLUMN ||
                     neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_ui_direction", (int)direction)) &&
                    (gap >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the gap %g is not 0 or more", (double)gap));
    neo__element *flex = is_valid ? neo__element_add(__func__, parent, NEO__UI_PANEL) : NULL;
    if (flex) {
        flex->style.direction = direction;
        flex->style.gap = gap;
    }
    return neo__handle_of(flex);
}

static neo__element *add_column(const char *caller, neo_ui parent, neo__ui_kind kind, float gap_in_units) {
    neo__element *column = neo__element_add(caller, parent, kind);
    if (column) {
        column->style.direction = NEO_UI_COLUMN;
        column->style.align = NEO_UI_STRETCH;
        column->style.gap = gap_in_units * neo__unit_of(column);
    }
    return column;
}

neo_ui neo_ui_menu_add(neo_ui parent) {
    neo__element *menu = add_column(__func__, parent, NEO__UI_MENU, 3);
    if (menu)
        menu->style.padding = neo_insets_make(8 * neo__unit_of(menu), 7 * neo__unit_of(menu));
    return neo__handle_of(menu);
}

neo_ui neo_ui_scroll_add(neo_ui parent, float length) {
    bool is_valid =
        length >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the length %g is not 0 or more", (double)length);
    neo__element *scroll = is_valid ? add_column(__func__, parent, NEO__UI_SCROLL, 2) : NULL;
    if (scroll)
        scroll->window = neo_min(length, NEO__LARGEST_LENGTH);
    return neo__handle_of(scroll);
}

static neo__element *add_with_text(const char *caller, neo_ui parent, neo__ui_kind kind, const char *text) {
    neo__element *element = neo__element_add(caller, parent, kind);
    if (!element || neo__set_text(caller, element, text))
        return element;
    neo__element_destroy(element);
    return NULL;
}

static neo_ui answering(neo__element *element, neo_ui_callback *on_use, void *user) {
    if (element) {
        element->on_use = on_use;
        element->user = user;
    }
    return neo__handle_of(element);
}

bool neo_ui_set_on_back(neo_ui menu, neo_ui_callback *on_back, void *user) {
    neo__element *record = neo__require_element(__func__, menu);
    if (!record || !neo__require_unlocked(__func__))
        return false;
    if (record->kind != NEO__UI_MENU)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element is not a menu");
    answering(record, on_back, user);
    return true;
}

neo_ui neo_ui_label_add(neo_ui parent, const char *text) {
    return neo__handle_of(add_with_text(__func__, parent, NEO__UI_LABEL, text));
}

neo_ui neo_ui_image_add(neo_ui parent, neo_texture texture) {
    neo__element *image = neo__element_add(__func__, parent, NEO__UI_IMAGE);
    if (image && (neo_texture_is_null(texture) || NEO__REQUIRE(neo__textures, __func__, texture)))
        image->style.texture = texture;
    return neo__handle_of(image);
}

static neo__element *add_ranged(const char *caller, neo_ui parent, neo__ui_kind kind, neo_ui_slider_desc range) {
    range.max = range.min == 0 && range.max == 0 ? 1 : range.max;
    if (!(range.min < range.max && isfinite(range.max - range.min) && range.step >= 0 && isfinite(range.step) &&
          !isnan(range.value))) {
        neo__fail(caller, NEO_ERROR_ARGUMENT, "%g cannot be kept from %g to %g in steps of %g", (double)range.value,
                  (double)range.min, (double)range.max, (double)range.step);
        return NULL;
    }
    neo__element *element = neo__element_add(caller, parent, kind);
    if (element) {
        element->min = range.min;
        element->max = range.max;
        element->step = range.step;
        neo__set_value(element, range.value);
    }
    return element;
}

neo_ui neo_ui_progress_add(neo_ui parent, float value) {
    return neo__handle_of(add_ranged(__func__, parent, NEO__UI_PROGRESS, (neo_ui_slider_desc){.value = value}));
}

neo_ui neo_ui_slider_add(neo_ui parent, const neo_ui_slider_desc *desc) {
    neo_ui_slider_desc given = desc ? *desc : (neo_ui_slider_desc){0};
    return answering(add_ranged(__func__, parent, NEO__UI_SLIDER, given), given.on_change, given.user);
}

neo_ui neo_ui_button_add(neo_ui parent, const char *text, neo_ui_callback *on_click, void *user) {
    neo__element *button = add_with_text(__func__, parent, NEO__UI_BUTTON, text);
    if (button)
        button->style.text_align = NEO_ALIGN_CENTER;
    return answering(button, on_click, user);
}

neo_ui neo_ui_checkbox_add(neo_ui parent, const char *text, bool checked, neo_ui_callback *on_change, void *user) {
    neo__element *checkbox = add_with_text(__func__, parent, NEO__UI_CHECKBOX, text);
    if (checkbox)
        checkbox->value = checked;
    return answering(checkbox, on_change, user);
}

neo_ui neo_ui_field_add(neo_ui parent, const neo_ui_field_desc *desc) {
    neo_ui_field_desc given = desc ? *desc : (neo_ui_field_desc){0};
    bool is_valid =
        given.max_length >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "max_length is %d", given.max_length);
    neo__element *field = is_valid ? add_with_text(__func__, parent, NEO__UI_FIELD, given.text) : NULL;
    if (!field)
        return NEO_NULL(neo_ui);
    if (!neo__optional_name(__func__, given.placeholder, &field->placeholder)) {
        neo__element_destroy(field);
        return NEO_NULL(neo_ui);
    }
    field->max_length = given.max_length;
    field->on_submit = given.on_submit;
    return answering(field, given.on_change, given.user);
}

neo_ui neo_ui_custom_add(neo_ui parent, const neo_ui_custom_desc *desc) {
    neo_ui_custom_desc given = desc ? *desc : (neo_ui_custom_desc){0};
    neo__element *custom = neo__element_add(__func__, parent, NEO__UI_CUSTOM);
    if (custom) {
        custom->on_update = given.on_update;
        custom->on_draw = given.on_draw;
    }
    return answering(custom, given.on_click, given.user);
}
