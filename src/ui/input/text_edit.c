/* Editing a text field's UTF-8 at its cursor, one code point at a time. */
#include "ui/input/ui_input.h"

#include "base/text/utf8.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

#include <neo/buttons.h>
#include <neo/utf8.h>

/* Replaces a range of bytes, and queues the field's on_change. */
static void replace(neo__ui_element *field, uint32_t from, uint32_t to, const char *text, size_t length) {
    if (from == to && length == 0)
        return;
    if (neo__ui_splice_text(field, from, to, text, length) || neo__fail_memory("neo_game_tick"))
        neo__ui_queue_callback(field, NEO__UI_ACTIVATED);
}

void neo__ui_field_type(neo__ui_element *field, const char *text) {
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t character = neo__utf8_next(&at);
        bool has_room = field->max_length == 0 || neo_utf8_length(neo__ui_text_of(field)) < field->max_length;
        if (has_room && character >= ' ' && character != 0x7F && character != NEO__REPLACEMENT_CHARACTER)
            replace(field, field->cursor, field->cursor, start, (size_t)(at - start));
    }
}

/* Returns the offset of the code point after the one at `byte`, or of the end of the text. */
static uint32_t after(const neo__ui_element *field, uint32_t byte) {
    const char *at = neo__ui_text_of(field) + byte;
    if (*at)
        neo__utf8_next(&at);
    return (uint32_t)(at - neo__ui_text_of(field));
}

static uint32_t before_cursor(const neo__ui_element *field) {
    uint32_t byte = 0;
    while (after(field, byte) < field->cursor)
        byte = after(field, byte);
    return byte;
}

void neo__ui_field_press(neo__ui_element *field, int key) {
    switch (key) {
    case NEO_KEY_LEFT: field->cursor = before_cursor(field); break;
    case NEO_KEY_RIGHT: field->cursor = after(field, field->cursor); break;
    case NEO_KEY_HOME: field->cursor = 0; break;
    case NEO_KEY_END: field->cursor = field->text.count; break;
    case NEO_KEY_BACKSPACE: replace(field, before_cursor(field), field->cursor, "", 0); break;
    case NEO_KEY_DELETE: replace(field, field->cursor, after(field, field->cursor), "", 0); break;
    default: break;
    }
}

void neo__ui_field_point_at(neo__ui_element *field, float x) {
    x += neo__ui_field_scroll(field) - neo__ui_text_rect(field).x;
    uint32_t byte = 0;
    while (byte < field->text.count &&
           (neo__ui_field_advance(field, byte) + neo__ui_field_advance(field, after(field, byte))) / 2 < x)
        byte = after(field, byte);
    field->cursor = byte;
}
