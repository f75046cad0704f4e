/* The keys of a text field. The arrows go by the order of the text, and in a paragraph that runs from right to left it
 * is Left that goes on. */
#include "ui/fields/field.h"

#include "ui/layout/layout.h"

typedef struct keystroke {
    int key;
    bool extends;  /* Shift is held */
    bool by_words; /* Ctrl is, or Alt as on a Mac */
    bool by_lines; /* the Command key is */
} keystroke;

uint32_t neo__ui_neighbouring_caret(const neo__ui_element *field, bool goes_on) {
    const neo__layout *layout = neo__ui_field_layout(field);
    const uint32_t caret = field->editor->caret;
    if (!layout->font || (!goes_on && caret == 0))
        return caret;
    return neo__caret_before(layout, goes_on ? neo__cell_at(layout, caret) + 1 : neo__cell_at(layout, caret - 1));
}

static uint32_t line_edge(const neo__ui_element *field, bool is_end) {
    const neo__layout *layout = neo__ui_field_layout(field);
    const neo__text_line line = neo__line_of_caret(layout, field->editor->caret, &(uint32_t){0});
    return is_end ? neo__line_end_caret(layout, &line) : neo__caret_before(layout, line.first);
}

static uint32_t caret_after(const neo__ui_element *field, keystroke stroke, bool goes_on) {
    if (stroke.by_lines)
        return line_edge(field, goes_on);
    return stroke.by_words ? neo__word_caret(neo__ui_field_layout(field), field->editor->caret, goes_on)
                           : neo__ui_neighbouring_caret(field, goes_on);
}

static void move_sideways(neo__ui_element *field, keystroke stroke) {
    const neo__ui_editor *editor = field->editor;
    const bool goes_on =
        (stroke.key == NEO_KEY_RIGHT) !=
        neo__line_of_caret(neo__ui_field_layout(field), editor->caret, &(uint32_t){0}).is_right_to_left;
    if (editor->anchor != editor->caret && !stroke.extends && !stroke.by_words && !stroke.by_lines)
        neo__ui_move_caret(field, goes_on ? neo__ui_selection_end(editor) : neo__ui_selection_start(editor), false);
    else
        neo__ui_move_caret(field, caret_after(field, stroke, goes_on), stroke.extends);
}

/* Moves some lines down, or up. False if the caret is on the last line that way, so that an arrow can leave the field.
 */
static bool move_by_lines(neo__ui_element *field, int lines, bool extends) {
    const neo__layout *layout = neo__ui_field_layout(field);
    neo__ui_editor *editor = field->editor;
    uint32_t number;
    const neo__text_line line = neo__line_of_caret(layout, editor->caret, &number);
    if (lines < 0 ? number == 0 : number + 1 >= layout->lines.count) {
        if (extends)
            neo__ui_move_caret(field, lines < 0 ? 0 : field->text.count, true);
        return extends;
    }
    const int64_t wanted = (int64_t)number + lines;
    number = wanted < 0 ? 0 : wanted >= layout->lines.count ? layout->lines.count - 1 : (uint32_t)wanted;
    const float x = isnan(editor->goal_x)
                        ? neo__ui_field_indent(field, layout, &line) + neo__caret_x(layout, editor->caret)
                        : editor->goal_x;
    neo__ui_move_caret(
        field, neo__caret_near(layout, number, x - neo__ui_field_indent(field, layout, &layout->lines.items[number])),
        extends);
    editor->goal_x = x;
    return true;
}

/* Returns whether the field consumes the key. */
static bool apply(neo__ui_element *field, keystroke stroke) {
    const int lines = field->editor->lines;
    switch (stroke.key) {
    case NEO_KEY_LEFT:
    case NEO_KEY_RIGHT: move_sideways(field, stroke); return true;
    case NEO_KEY_UP:
    case NEO_KEY_DOWN: return lines > 1 && move_by_lines(field, stroke.key == NEO_KEY_UP ? -1 : 1, stroke.extends);
    case NEO_KEY_PAGE_UP:
    case NEO_KEY_PAGE_DOWN:
        move_by_lines(field, stroke.key == NEO_KEY_PAGE_UP ? -lines : lines, stroke.extends);
        return true;
    case NEO_KEY_HOME:
        neo__ui_move_caret(field, stroke.by_words ? 0 : line_edge(field, false), stroke.extends);
        return true;
    case NEO_KEY_END:
        neo__ui_move_caret(field, stroke.by_words ? field->text.count : line_edge(field, true), stroke.extends);
        return true;
    case NEO_KEY_BACKSPACE:
    case NEO_KEY_DELETE:
        neo__ui_field_erase(field, caret_after(field, stroke, stroke.key == NEO_KEY_DELETE));
        return true;
    case NEO_KEY_ENTER:
    case NEO_KEY_KEYPAD_ENTER:
        if (lines == 1 || stroke.by_words || stroke.by_lines)
            return false;
        neo__ui_field_insert(field, "\n", NEO__UI_TYPING);
        return true;
    default: return stroke.key != NEO_KEY_ESCAPE && stroke.key != NEO_KEY_TAB;
    }
}

bool neo__ui_field_press_key(neo__ui_element *field, const neo__tick_event *tick_event) {
    const int key = tick_event->event.code;
    const bool is_composing = field->editor->composition.count > 0;
    const bool works_the_keyboard =
        field != neo__ui_focused() && (neo__ui_is_arrow(key) || neo__ui_key_for(key) == NEO_KEY_ENTER);
    if (key >= NEO_MOUSE_LEFT || (key >= NEO_KEY_F1 && key <= NEO_KEY_F12) || works_the_keyboard)
        return false;
    /* While an input method composes, the keys are its own. Without memory for a layout, no caret can be found. */
    if (is_composing || !neo__ui_field_layout(field)->font)
        return true;
    return apply(field, (keystroke){key, neo__ui_was_held(NEO_KEY_LEFT_SHIFT, tick_event),
                                    neo__ui_was_held(NEO_KEY_LEFT_CTRL, tick_event) ||
                                        neo__ui_was_held(NEO_KEY_LEFT_ALT, tick_event),
                                    neo__ui_was_held(NEO_KEY_LEFT_SUPER, tick_event)});
}
