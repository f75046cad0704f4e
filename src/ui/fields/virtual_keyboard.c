/* The virtual keyboard, which lets a text field work by mouse or gamepad alone. It is a menu of ordinary buttons on a
 * canvas of its own, above all others, with a label that previews the field's text. */
#include "ui/fields/field.h"

#include <limits.h>

enum { ROWS = NEO__UI_KEY_ROWS, COLUMNS = NEO__UI_KEY_COLUMNS };
static const char layouts[2][ROWS][COLUMNS + 1] = {{"1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"},
                                                   {"!?@#&*+=()", "QWERTYUIOP", "ASDFGHJKL:", "ZXCVBNM;/_"}};

void neo__ui_keyboard_close(void) {
    NEO__ASSERT(neo__ui_keyboard_is_open());
    neo__ui_element_destroy(neo__ui_find_element(neo__ui.keyboard.canvas));
    neo__ui_give_focus(neo__ui_find_element(neo__ui.keyboard.field), false);
}

static void set_shift(bool is_shifted) {
    neo__ui.keyboard.is_shifted = is_shifted;
    for (int i = 0; i < ROWS * COLUMNS; i++)
        neo_ui_set_textf(neo__ui.keyboard.keys[i / COLUMNS][i % COLUMNS], "%c",
                         layouts[is_shifted][i / COLUMNS][i % COLUMNS]);
}

static void toggle_shift(neo_ui button, void *user) {
    (void)button, (void)user;
    set_shift(!neo__ui.keyboard.is_shifted);
}

static void type(const char *text) {
    neo__ui_element *field = neo__ui_find_element(neo__ui.keyboard.field);
    if (field)
        neo__ui_field_insert(field, text, NEO__UI_TYPING);
    set_shift(false);
}

static void type_label(neo_ui button, void *user) {
    (void)user;
    type(neo_ui_text(button));
}

static void type_space(neo_ui button, void *user) {
    (void)button, (void)user;
    type(" ");
}

static void type_line(neo_ui button, void *user) {
    (void)button, (void)user;
    type("\n");
}

static void erase(neo_ui button, void *user) {
    (void)button, (void)user;
    neo__ui_element *field = neo__ui_find_element(neo__ui.keyboard.field);
    if (field)
        neo__ui_field_erase(field, neo__ui_neighbouring_caret(field, false));
}

static void finish(neo_ui button, void *user) {
    (void)button, (void)user;
    const neo__ui_element *field = neo__ui_find_element(neo__ui.keyboard.field);
    neo__ui_keyboard_close();
    if (field)
        neo__ui_queue_callback(field, NEO__UI_SUBMITTED);
}

/* Adds an element of the keyboard. After one failure it adds no more, so that only one message is logged. */
static neo__ui_element *add(const neo__ui_element *parent, neo__ui_kind kind) {
    neo__ui_element *element =
        neo__ui.keyboard.is_complete ? neo__ui_element_add("neo_game_tick", parent->handle, kind) : NULL;
    neo__ui.keyboard.is_complete = element != NULL;
    if (element)
        element->style.font = parent->style.font;
    return element;
}

static neo__ui_element *add_row(const neo__ui_element *menu) {
    neo__ui_element *row = add(menu, NEO__UI_PANEL);
    if (row) {
        row->style.direction = NEO_UI_ROW;
        row->style.gap = neo__ui_unit_of(row);
    }
    return row;
}

static neo_ui add_key(const neo__ui_element *row, const char *label, neo_ui_callback *on_click) {
    neo__ui_element *key = add(row, NEO__UI_BUTTON);
    if (!key)
        return NEO_NULL(neo_ui);
    key->style.width_mode = NEO_UI_FILL;
    key->style.text_align = NEO_ALIGN_CENTER;
    key->on_activate = on_click;
    neo__ui.keyboard.is_complete = neo_ui_set_text(key->handle, label);
    return key->handle;
}

static void add_keys(neo__ui_element *menu, float room) {
    float unit = neo__ui_unit_of(menu);
    menu->style.direction = NEO_UI_COLUMN;
    menu->style.align = NEO_UI_STRETCH;
    menu->style.gap = unit;
    menu->style.padding = neo_insets_make(5 * unit, 5 * unit);
    menu->style.size.x = (COLUMNS * 20 + 9) * unit;
    menu->style.scale = neo_min(room / menu->style.size.x, 1);
    neo__ui_element *preview = add(menu, NEO__UI_LABEL);
    if (preview) {
        preview->style.wrap = true;
        preview->style.padding = (neo_insets){2 * unit, 0, 2 * unit, 3 * unit};
    }
    neo__ui.keyboard.preview = neo__ui_handle_of(preview);
    const neo__ui_element *row = NULL;
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        row = i % COLUMNS ? row : add_row(menu);
        neo__ui.keyboard.keys[i / COLUMNS][i % COLUMNS] = add_key(row, "?", type_label);
    }
    row = add_row(menu);
    add_key(row, "Shift", toggle_shift);
    add_key(row, "Space", type_space);
    if (neo__ui_find_element(neo__ui.keyboard.field)->editor->lines > 1)
        add_key(row, "Line", type_line);
    add_key(row, "Delete", erase);
    add_key(row, "Done", finish);
    menu->last_focus = neo__ui.keyboard.keys[1][0];
}

void neo__ui_keyboard_open(const neo__ui_element *field) {
    neo_ui_canvas_desc settings = field->canvas->settings;
    settings.order = INT_MAX;
    if (neo__ui_keyboard_is_open())
        return;
    neo__ui.keyboard.canvas = neo_ui_canvas_create(&settings);
    neo__ui_element *canvas = neo__ui_find_element(neo__ui.keyboard.canvas);
    if (!canvas)
        return;
    canvas->style.background = neo_rgba(0, 0, 0, 150);
    canvas->style.ignore_mirroring = true;
    canvas->style.font = field->style.font;
    neo__ui.keyboard.field = field->handle;
    neo__ui.keyboard.is_complete = true;
    neo__ui_element *menu = add(canvas, NEO__UI_MENU);
    if (menu)
        add_keys(menu, neo__ui_node_of(field->canvas)->length[0]);
    if (neo__ui.keyboard.is_complete)
        set_shift(field->text.count == 0);
    else
        neo__ui_keyboard_close();
}

void neo__ui_keyboard_refresh(void) {
    if (!neo__ui_keyboard_is_open())
        return;
    const neo__ui_element *field = neo__ui_find_element(neo__ui.keyboard.field);
    if (!field || !neo__ui_is_shown(field) || !neo__ui_node_of(field)->is_usable) {
        neo__ui_keyboard_close();
        return;
    }
    /* Of several lines, it shows the one with the caret. */
    const char *text = neo__ui_text_of(field);
    uint32_t caret = field->editor->caret;
    uint32_t from = 0;
    uint32_t to = field->text.count;
    if (field->editor->lines > 1) {
        const neo__layout *layout = neo__ui_field_layout(field);
        const neo__text_line line = neo__line_of_caret(layout, caret, &(uint32_t){0});
        from = layout->font ? neo__caret_before(layout, line.first) : caret;
        to = layout->font ? neo__line_end_caret(layout, &line) : caret;
    }
    neo_ui_set_textf(neo__ui.keyboard.preview, "%.*s_%.*s", (int)(caret - from), text + from,
                     (int)(to > caret ? to - caret : 0), text + caret);
}
