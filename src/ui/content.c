#include "ui/content.h"

#include "base/format.h"
#include "ui/placement.h"
#include "ui/siblings.h"

#include <string.h>

bool neo__splice_text(neo__element *element, uint32_t from, uint32_t to, const char *text, size_t length) {
    size_t tail = element->text.count - to;
    if (!NEO__RESERVE(element->text, from + length + tail + 1))
        return false;
    char *items = element->text.items;
    memmove(items + from + length, items + to, tail);
    memmove(items + from, text, length);
    element->cursor = from + (uint32_t)length;
    element->text.count = element->cursor + (uint32_t)tail;
    items[element->text.count] = '\0';
    element->unwrapped.font = element->wrapped.font = NEO_NULL(neo_font);
    if (element->kind != NEO__UI_FIELD)
        neo__invalidate(element);
    return true;
}

bool neo__set_text(const char *caller, neo__element *element, const char *text) {
    text = text ? text : "";
    return strcmp(text, neo__text_of(element)) == 0 ||
           neo__splice_text(element, 0, element->text.count, text, strlen(text)) || neo__fail_memory(caller);
}

static neo__element *require_kind(const char *caller, neo_ui handle, unsigned kinds, const char *what) {
    neo__element *element = neo__require_element(caller, handle);
    return element &&
                   (kinds & 1U << element->kind || neo__warn(caller, NEO_ERROR_ARGUMENT, "the element is not %s", what))
               ? element
               : NULL;
}

static neo__element *require_text(const char *caller, neo_ui handle) {
    return require_kind(caller, handle,
                        1U << NEO__UI_LABEL | 1U << NEO__UI_BUTTON | 1U << NEO__UI_CHECKBOX | 1U << NEO__UI_FIELD,
                        "a label, a button, a checkbox or a field");
}

bool neo_ui_set_text(neo_ui element, const char *text) {
    neo__element *record = require_text(__func__, element);
    return record && neo__require_not_logging(__func__) && neo__set_text(__func__, record, text);
}

bool neo_ui_set_textf(neo_ui element, const char *format, ...) {
    neo__element *record = require_text(__func__, element);
    neo__formatted formatted;
    va_list arguments;
    va_start(arguments, format);
    bool is_formatted =
        record && neo__require_not_logging(__func__) && neo__format(__func__, &formatted, format, arguments);
    va_end(arguments);
    if (!is_formatted)
        return false;
    bool is_set = neo__set_text(__func__, record, formatted.text);
    neo__formatted_free(&formatted);
    return is_set;
}

const char *neo_ui_text(neo_ui element) {
    const neo__element *record = require_text(__func__, element);
    return record ? neo__text_of(record) : "";
}

/* A hidden scroll view is not laid out, so its range is only known once it shows. */
static float reach_of(const neo__element *scroll) {
    return neo__is_shown(scroll) ? scroll->overflow : NEO__LARGEST_LENGTH;
}

bool neo__set_value(neo__element *element, float value) {
    float before = element->value;
    float most = element->kind == NEO__UI_SCROLL ? reach_of(element) : element->max;
    if (element->step > 0 && value < most)
        value = element->min + roundf((value - element->min) / element->step) * element->step;
    element->value = neo_clamp(value, element->min, most);
    if (element->kind == NEO__UI_SCROLL) {
        neo__ui.is_stale = true;
        element->canvas->is_placed = false;
    }
    return element->value != before;
}

static neo__element *require_value(const char *caller, neo_ui handle) {
    neo__element *element =
        require_kind(caller, handle, 1U << NEO__UI_SLIDER | 1U << NEO__UI_PROGRESS | 1U << NEO__UI_SCROLL,
                     "a slider, a progress bar or a scroll view");
    if (element && element->kind == NEO__UI_SCROLL)
        neo__refresh_element(element);
    return element;
}

void neo_ui_set_value(neo_ui element, float value) {
    neo__element *record = require_value(__func__, element);
    if (record && (!isnan(value) || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the value is NaN")))
        neo__set_value(record, value);
}

float neo_ui_value(neo_ui element) {
    const neo__element *record = require_value(__func__, element);
    return !record ? 0 : record->kind == NEO__UI_SCROLL ? neo_min(record->value, reach_of(record)) : record->value;
}

void neo_ui_set_checked(neo_ui checkbox, bool checked) {
    neo__element *record = require_kind(__func__, checkbox, 1U << NEO__UI_CHECKBOX, "a checkbox");
    if (record)
        record->value = checked;
}

bool neo_ui_is_checked(neo_ui checkbox) {
    const neo__element *record = require_kind(__func__, checkbox, 1U << NEO__UI_CHECKBOX, "a checkbox");
    return record && record->value != 0;
}
