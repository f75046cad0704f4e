/* The texts of widgets, which follow the language if they came from neo_tr. */
#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

#include <string.h>

bool neo__ui_splice_text(neo__ui_element *element, uint32_t from, uint32_t to, const char *text, size_t length) {
    NEO__ASSERT(from <= to && to <= element->text.count);
    size_t tail = element->text.count - to;
    if (!NEO__RESERVE(element->text, from + length + tail + 1))
        return false;
    char *items = element->text.items;
    memmove(items + from + length, items + to, tail);
    memmove(items + from, text, length);
    element->text.count = (uint32_t)(from + length + tail);
    items[element->text.count] = '\0';
    neo__ui_node *node = neo__ui_node_of(element);
    node->unwrapped.font = node->wrapped.font = NEO_NULL(neo_font);
    if (element->kind != NEO__UI_FIELD)
        neo__ui_invalidate(element);
    return true;
}

/* What is in a field is the player's, so no change of language touches it. */
bool neo__ui_store_wording(const char *caller, neo__ui_element *element, const neo__wording *wording) {
    const char *text = wording->string.text;
    const size_t phrase_size = element->kind == NEO__UI_FIELD ? 0 : wording->phrase.size;
    const bool is_same = strcmp(text, neo__ui_text_of(element)) == 0;
    if ((phrase_size > 0 && !NEO__RESERVE(element->phrase, phrase_size)) ||
        (!is_same && !neo__ui_splice_text(element, 0, element->text.count, text, strlen(text))))
        return neo__fail_memory(caller);
    if (phrase_size > 0)
        memcpy(element->phrase.items, wording->phrase.text, phrase_size);
    element->phrase.count = (uint32_t)phrase_size;
    if (element->editor && !is_same)
        neo__ui.fields->start_afresh(element);
    return true;
}

static bool store_and_free(const char *caller, neo__ui_element *element, neo__wording *wording) {
    bool is_stored = neo__ui_store_wording(caller, element, wording);
    neo__wording_free(wording);
    return is_stored;
}

bool neo__ui_copy_text(const char *caller, neo__ui_element *element, const char *text) {
    neo__wording wording;
    return neo__word_plainly(caller, &wording, text ? text : "") && store_and_free(caller, element, &wording);
}

bool neo__ui_make_caption(const char *caller, const char *text, neo__ui_caption *out) {
    const neo__message *message = neo__message_at(text);
    *out = (neo__ui_caption){message, message ? message->count : 0, NULL};
    return message || neo__optional_name(caller, NEO__SIM, text, &out->copy);
}

bool neo__ui_show_caption(const char *caller, neo__ui_element *element, const neo__ui_caption *caption) {
    neo__wording wording;
    return caption->message ? neo__word_message(caller, &wording, caption->message, caption->count) &&
                                  store_and_free(caller, element, &wording)
                            : neo__ui_copy_text(caller, element, neo__name_text(caption->copy));
}

void neo__ui_reword(void) {
    for (neo__ui_element *element = neo__ui.root.first; element;
         element = neo__ui_next_element(element, &neo__ui.root)) {
        neo__wording wording;
        if (element->phrase.count > 0 && neo__word_again("neo_language_load", &wording, element->was_escaped,
                                                         element->phrase.items, element->phrase.count))
            store_and_free("neo_language_load", element, &wording);
    }
    neo__ui_invalidate_all();
}

static neo__ui_element *require_text(const char *caller, neo_ui handle) {
    return neo__ui_require_kind(caller, handle,
                                1U << NEO__UI_LABEL | 1U << NEO__UI_BUTTON | 1U << NEO__UI_TOUCH_BUTTON |
                                    1U << NEO__UI_CHECKBOX | 1U << NEO__UI_FIELD,
                                "a label, a button, a checkbox or a field");
}

bool neo_ui_set_text(neo_ui element, const char *text) {
    neo__ui_element *record = require_text(__func__, element);
    return record && neo__require_not_logging(__func__) && neo__ui_copy_text(__func__, record, text);
}

bool neo_ui_set_textf(neo_ui element, const char *format, ...) {
    neo__ui_element *record = require_text(__func__, element);
    const bool escapes = record && record->style.markup && !record->editor;
    neo__wording wording;
    va_list arguments;
    va_start(arguments, format);
    bool is_set = record && neo__require_not_logging(__func__) &&
                  neo__word_format(__func__, &wording, escapes, format, arguments) &&
                  store_and_free(__func__, record, &wording);
    va_end(arguments);
    if (is_set)
        record->was_escaped = escapes;
    return is_set;
}

const char *neo_ui_text(neo_ui element) {
    const neo__ui_element *record = require_text(__func__, element);
    return record ? neo__ui_text_of(record) : "";
}
