/* A text field's public calls, and its part in a tick. */
#include "ui/fields/field.h"

#include "platform/typing.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

enum { MOST_LINES = 1000 };

/* A composition is dropped when its field loses the keys, as the input method drops it. */
static void update(void) {
    neo__ui_keyboard_refresh();
    neo__ui_element *field = neo__ui_edited_field();
    neo__ui_element *before = neo__ui_find_element(neo__ui.last_edited);
    if (before && before != field)
        before->editor->composition.count = 0;
    neo__ui.last_edited = neo__ui_handle_of(field);
    neo_rect caret = {0};
    if (field) {
        neo__ui_place_element(field);
        caret = neo__rect_of(neo__ui_screen_aabb(field, neo__ui_field_follow_caret(field)));
    }
    if (!neo__status.is_muted)
        neo__set_caret_place(field ? &caret : NULL);
}

static const neo__ui_field_calls calls = {
    neo__ui_field_press_key,    neo__ui_field_take_typing, neo__ui_field_point,    neo__ui_field_scroll,
    neo__ui_field_start_afresh, neo__ui_keyboard_open,     neo__ui_keyboard_close, update,
    neo__ui_field_draw,         neo__ui_free_editor};

static bool is_valid(const char *caller, const neo_ui_field_desc *desc) {
    return (desc->max_length >= 0 || neo__fail(caller, NEO_ERROR_ARGUMENT, "max_length is %d", desc->max_length)) &&
           ((desc->lines >= 0 && desc->lines <= MOST_LINES) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "lines is %d; it must be from 0 to %d", desc->lines, MOST_LINES));
}

neo_ui neo_ui_field_add(neo_ui parent, const neo_ui_field_desc *desc) {
    const neo_ui_field_desc given = desc ? *desc : (neo_ui_field_desc){0};
    neo__ui_element *field =
        is_valid(__func__, &given) ? neo__ui_add_with_text(__func__, parent, NEO__UI_FIELD, given.text) : NULL;
    if (!field)
        return NEO_NULL(neo_ui);
    neo__ui.fields = &calls;
    field->editor = neo__alloc_zeroed(NEO__SIM, sizeof *field->editor);
    if (!((field->editor && NEO__PUSH(field->captions, (neo__ui_caption){0})) || neo__fail_memory(__func__)) ||
        !neo__ui_make_caption(__func__, given.placeholder, field->captions.items)) {
        neo__ui_element_destroy(field);
        return NEO_NULL(neo_ui);
    }
    field->editor->lines = given.lines > 0 ? given.lines : 1;
    field->editor->max_length = given.max_length;
    field->on_activate = given.on_change;
    field->on_submit = given.on_submit;
    field->user = given.user;
    neo__ui_field_start_afresh(field);
    return field->handle;
}

neo_ui_selection neo_ui_field_selection(neo_ui field) {
    const neo__ui_element *record = neo__ui_require_kind(__func__, field, 1U << NEO__UI_FIELD, "a field");
    return record ? (neo_ui_selection){(int)record->editor->anchor, (int)record->editor->caret} : (neo_ui_selection){0};
}

bool neo_ui_field_select(neo_ui field, int anchor, int caret) {
    neo__ui_element *record = neo__ui_require_kind(__func__, field, 1U << NEO__UI_FIELD, "a field");
    if (!record || !neo__require_unlocked(__func__))
        return false;
    const neo__text_source source = neo__ui_text_source(record, 0);
    const neo__layout *layout = neo__layout_of(&source);
    if (!layout->font)
        return neo__fail_memory(__func__);
    neo__ui_move_caret(record, neo__caret_before(layout, neo__cell_at(layout, anchor > 0 ? (uint32_t)anchor : 0)),
                       false);
    neo__ui_move_caret(record, neo__caret_before(layout, neo__cell_at(layout, caret > 0 ? (uint32_t)caret : 0)), true);
    return true;
}
