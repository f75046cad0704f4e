/* Changing a field's text: typing, pasting, erasing and undoing. */
#include "ui/fields/field.h"

#include "base/base.h"
#include "base/text/unicode.h"
#include "base/text/utf8.h"
#include "input/queue.h"
#include "platform/typing.h"
#include "ui/widgets/widgets.h"

#include <neo/utf8.h>

#include <string.h>

enum { MOST_UNDO_STEPS = 100, LARGEST_PASTE = 1 << 20 };

void neo__ui_move_caret(neo__ui_element *field, uint32_t caret, bool extends) {
    neo__ui_editor *editor = field->editor;
    editor->caret = caret;
    editor->anchor = extends ? editor->anchor : caret;
    editor->last_edit = NEO__UI_LONE_EDIT;
    editor->goal_x = NAN;
    editor->moved_at = neo__base.time.ticks;
    editor->is_wheeled = false;
}

/* ---- Undo ---- */

static void cut_history(neo__ui_editor *editor, uint32_t count) {
    while (editor->history.count > count)
        neo__name_release(editor->history.items[--editor->history.count].text);
    editor->undone = count;
}

void neo__ui_field_start_afresh(neo__ui_element *field) {
    cut_history(field->editor, 0);
    field->editor->composition.count = 0;
    neo__ui_move_caret(field, field->text.count, false);
}

void neo__ui_free_editor(neo__ui_editor *editor) {
    cut_history(editor, 0);
    NEO__ARRAY_FREE(editor->history);
    NEO__ARRAY_FREE(editor->composition);
    neo__free(editor);
}

/* Copies a field's text and selection. The text is NULL without memory. */
static neo__ui_undo_step step_of(const neo__ui_element *field) {
    return (neo__ui_undo_step){neo__name_intern(NEO__SIM, neo__ui_text_of(field)), field->editor->anchor,
                               field->editor->caret};
}

/* Swaps the field with the step before it or after it, so that the same step leads back. */
static void travel(neo__ui_element *field, bool goes_on) {
    neo__ui_editor *editor = field->editor;
    if (editor->undone == (goes_on ? editor->history.count : 0))
        return;
    neo__ui_undo_step *step = &editor->history.items[editor->undone - !goes_on];
    neo__ui_undo_step left = step_of(field);
    if (left.text && neo__ui_splice_text(field, 0, field->text.count, step->text->text, strlen(step->text->text))) {
        neo__ui_move_caret(field, step->caret, false);
        editor->anchor = step->anchor;
        editor->undone = goes_on ? editor->undone + 1 : editor->undone - 1;
        NEO__SWAP(neo__ui_undo_step, *step, left);
        neo__ui_queue_callback(field, NEO__UI_ACTIVATED);
    } else {
        neo__fail_memory("neo_game_tick");
    }
    neo__name_release(left.text);
}

/* ---- Edits ---- */

/* Replaces a range of bytes, and queues the field's on_change. */
static void replace(neo__ui_element *field, uint32_t from, uint32_t to, const char *text, neo__ui_edit kind) {
    neo__ui_editor *editor = field->editor;
    const bool starts_word =
        kind == NEO__UI_TYPING && text[0] != ' ' && from > 0 && strchr(" \n", field->text.items[from - 1]);
    const bool joins = kind != NEO__UI_LONE_EDIT && kind == editor->last_edit && !starts_word;
    const neo__ui_undo_step step = joins ? (neo__ui_undo_step){0} : step_of(field);
    if (!(joins || (step.text && NEO__RESERVE_MORE(editor->history, 1))) ||
        !neo__ui_splice_text(field, from, to, text, strlen(text))) {
        neo__name_release(step.text);
        neo__fail_memory("neo_game_tick");
        return;
    }
    if (!joins) {
        cut_history(editor, editor->undone);
        if (editor->history.count == MOST_UNDO_STEPS) {
            neo__name_release(editor->history.items[0].text);
            memmove(editor->history.items, editor->history.items + 1, --editor->history.count * sizeof step);
        }
        editor->history.items[editor->history.count++] = step;
        editor->undone = editor->history.count;
    }
    neo__ui_move_caret(field, from + (uint32_t)strlen(text), false);
    editor->last_edit = kind;
    neo__ui_queue_callback(field, NEO__UI_ACTIVATED);
}

void neo__ui_field_erase(neo__ui_element *field, uint32_t to) {
    const neo__ui_editor *editor = field->editor;
    if (editor->anchor != editor->caret)
        replace(field, neo__ui_selection_start(editor), neo__ui_selection_end(editor), "", NEO__UI_LONE_EDIT);
    else if (to != editor->caret)
        replace(field, to < editor->caret ? to : editor->caret, to < editor->caret ? editor->caret : to, "",
                NEO__UI_ERASING);
}

/* Returns how many more characters a field has room for, in place of its selection. */
static int room_in(const neo__ui_element *field) {
    const char *text = neo__ui_text_of(field);
    if (field->editor->max_length == 0)
        return INT32_MAX;
    return field->editor->max_length - neo_utf8_length(text) +
           neo_utf8_length(text + neo__ui_selection_start(field->editor)) -
           neo_utf8_length(text + neo__ui_selection_end(field->editor));
}

/* Appends what a field can take of a text. A cluster goes in whole or not at all. In a paste, a tab or a line's end
 * parts two words, so it becomes a space where it cannot stay. */
static void append_fit(neo__formatted *out, const neo__ui_element *field, const char *text, bool is_typed) {
    int room = room_in(field);
    size_t whole = 0;
    uint32_t before = 0;
    int32_t state = 0;
    for (const char *at = text; *at;) {
        const char *start = at;
        uint32_t c = neo__utf8_next(&at);
        bool ends_line = neo__is_line_break(c) || (c == '\r' && *at != '\n');
        bool is_kept = ends_line && field->editor->lines > 1;
        if (is_kept || (!is_typed && (c == '\t' || (ends_line && at[strspn(at, "\r\n")]))))
            c = is_kept ? '\n' : ' ';
        else if (c < ' ' || ends_line || (c >= 0x7F && c < 0xA0) || c == NEO__REPLACEMENT_CHARACTER)
            continue;
        whole = !before || neo__basic_ends_cluster(before, c, &state) ? out->size : whole;
        if (room-- <= 0) {
            out->text[out->size = whole] = '\0';
            return;
        }
        neo__formatted_append(out, c == '\n' ? "\n" : c == ' ' ? " " : start, c <= ' ' ? 1 : (size_t)(at - start));
        before = c;
    }
}

void neo__ui_field_insert(neo__ui_element *field, const char *text, neo__ui_edit kind) {
    neo__formatted fit;
    neo__formatted_start(&fit);
    append_fit(&fit, field, text, kind == NEO__UI_TYPING);
    if (fit.has_failed)
        neo__fail_memory("neo_game_tick");
    else if (fit.size > 0)
        replace(field, neo__ui_selection_start(field->editor), neo__ui_selection_end(field->editor), fit.text, kind);
    neo__formatted_free(&fit);
}

/* ---- The clipboard and the input method. A replay leaves the clipboard alone, and gets its pastes from the recording.
 * ---- */

static bool is_live(void) { return !neo__input.is_replaying && !neo__status.is_muted; }

static void copy(neo__ui_element *field) {
    const uint32_t end = neo__ui_selection_end(field->editor);
    if (!is_live() || field->editor->anchor == field->editor->caret)
        return;
    const char after = field->text.items[end];
    field->text.items[end] = '\0';
    neo__clipboard_write(field->text.items + neo__ui_selection_start(field->editor));
    field->text.items[end] = after;
}

static void ask_for_paste(void) {
    if (!is_live())
        return;
    neo__formatted text;
    neo__formatted_start(&text);
    neo__clipboard_read(&text);
    neo__status.has_left_marks = true;
    if (text.size > LARGEST_PASTE)
        neo__warn("neo_game_tick", NEO_ERROR_ARGUMENT, "the clipboard holds more than the 1 MiB that can be pasted");
    else if (text.has_failed || !neo__input_enqueue_paste(text.text))
        neo__fail_memory("neo_game_tick");
    neo__formatted_free(&text);
}

/* The parts of a paste come together, and go in as one edit with the first. */
static void paste(neo__ui_element *field, const neo__tick_event *part) {
    if (part != neo__input.tick_events.items && part[-1].event.kind == NEO__EVENT_PASTE)
        return;
    neo__formatted text;
    neo__formatted_start(&text);
    for (; part < neo__input.tick_events.items + neo__input.tick_events.count && part->event.kind == NEO__EVENT_PASTE;
         part++)
        neo__formatted_append(&text, part->event.text, strlen(part->event.text));
    if (!text.has_failed || neo__fail_memory("neo_game_tick"))
        neo__ui_field_insert(field, text.text, NEO__UI_LONE_EDIT);
    neo__formatted_free(&text);
}

static void compose(neo__ui_editor *editor, const neo__event *event) {
    const size_t length = strlen(event->text);
    if (!event->down) {
        editor->composition.count = 0;
        editor->composition_caret = event->code;
    }
    if (length == 0 || !(NEO__RESERVE_MORE(editor->composition, length + 1) || neo__fail_memory("neo_game_tick")))
        return;
    memcpy(editor->composition.items + editor->composition.count, event->text, length + 1);
    editor->composition.count += (uint32_t)length;
    editor->is_wheeled = false;
}

static void use_shortcut(neo__ui_element *field, neo__shortcut shortcut) {
    if (shortcut == NEO__COPY || shortcut == NEO__CUT)
        copy(field);
    if (shortcut == NEO__CUT) {
        neo__ui_field_erase(field, field->editor->caret);
    } else if (shortcut == NEO__SELECT_ALL) {
        neo__ui_move_caret(field, field->text.count, false);
        field->editor->anchor = 0;
    } else if (shortcut == NEO__PASTE) {
        ask_for_paste();
    } else if (shortcut != NEO__COPY) {
        travel(field, shortcut == NEO__REDO);
    }
}

void neo__ui_field_take_typing(neo__ui_element *field, const neo__tick_event *tick_event) {
    const neo__event *event = &tick_event->event;
    if (event->kind == NEO__EVENT_COMPOSE) {
        compose(field->editor, event);
    } else if (event->kind == NEO__EVENT_TEXT) {
        field->editor->composition.count = 0;
        neo__ui_field_insert(field, event->text, NEO__UI_TYPING);
    } else if (event->kind == NEO__EVENT_PASTE) {
        paste(field, tick_event);
    } else if (field->editor->composition.count == 0) {
        use_shortcut(field, (neo__shortcut)event->code);
    }
}
