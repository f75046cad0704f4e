/* Text fields. A field is an element with an *editor*, which holds its selection, its undo history and what an input
 * method is composing. A caret is a byte at which a grapheme cluster starts. The rest of the UI reaches this folder
 * only through neo__ui.fields, so a game that has no field does not link it. */
#ifndef NEO_UI_FIELDS_FIELD_H
#define NEO_UI_FIELDS_FIELD_H

#include "content/text/layout.h"
#include "ui/input/ui_input.h"

typedef struct neo__ui_undo_step {
    neo__name *text;
    uint32_t anchor, caret;
} neo__ui_undo_step;

/* The kinds of edit. A run of one kind is undone together, unless it is the first. */
typedef enum neo__ui_edit { NEO__UI_LONE_EDIT, NEO__UI_TYPING, NEO__UI_ERASING } neo__ui_edit;

typedef struct neo__ui_editor {
    uint32_t anchor, caret;
    int lines, max_length;
    NEO__ARRAY(NEO__SIM, neo__ui_undo_step) history; /* oldest first; from `undone` on, what can be redone */
    uint32_t undone;
    neo__ui_edit last_edit;
    NEO__ARRAY(NEO__SIM, char) composition; /* with a terminator after its count, unless that is 0 */
    int composition_caret;                  /* in characters */
    neo_vec2 scroll;
    float goal_x;                  /* where a run of Up and Down keeps the caret; NaN outside one */
    uint64_t moved_at, pressed_at; /* ticks, for the caret's blink and for double clicks */
    bool is_selecting, is_wheeled; /* by the mouse; the second has scrolled it away from the caret */
} neo__ui_editor;

typedef struct neo__ui_field_calls {
    /* Applies a key's press or repeat. Returns true if the field consumes it. */
    bool (*press_key)(neo__ui_element *field, const neo__tick_event *tick_event);
    /* Applies text, a paste, a composition or a shortcut. */
    void (*take_typing)(neo__ui_element *field, const neo__tick_event *tick_event);
    /* Applies a press, or a move while that is held, at a point in layout space. */
    void (*point)(neo__ui_element *field, neo_vec2 point, bool is_press);
    /* Scrolls by some lines. False if it can go no further. */
    bool (*scroll)(neo__ui_element *field, float lines);
    /* The game has replaced the text. */
    void (*start_afresh)(neo__ui_element *field);
    void (*open_keyboard)(const neo__ui_element *field);
    void (*close_keyboard)(void);
    /* Runs in each tick, after the callbacks. */
    void (*update)(void);
    void (*draw)(const neo__ui_element *field, const neo__ui_placement *placement);
    void (*free_editor)(neo__ui_editor *editor);
} neo__ui_field_calls;

static inline bool neo__ui_keyboard_is_open(void) { return neo__ui_find_element(neo__ui.keyboard.canvas) != NULL; }

/* Returns the field that typing goes to: the open keyboard's, or else the focused one, or NULL. */
static inline neo__ui_element *neo__ui_edited_field(void) {
    neo__ui_element *element =
        neo__ui_find_element(neo__ui_keyboard_is_open() ? neo__ui.keyboard.field : neo__ui.focused);
    return element && element->editor ? element : NULL;
}

static inline uint32_t neo__ui_selection_start(const neo__ui_editor *editor) {
    return editor->anchor < editor->caret ? editor->anchor : editor->caret;
}
static inline uint32_t neo__ui_selection_end(const neo__ui_editor *editor) {
    return editor->anchor < editor->caret ? editor->caret : editor->anchor;
}

/* ---- editing.c ---- */

/* Moves the caret, and the anchor with it unless `extends`. */
void neo__ui_move_caret(neo__ui_element *field, uint32_t caret, bool extends);
/* Replaces the selection with as much of a text as fits, without its control characters. */
void neo__ui_field_insert(neo__ui_element *field, const char *text, neo__ui_edit kind);
/* Erases the selection, or else from the caret to another. */
void neo__ui_field_erase(neo__ui_element *field, uint32_t to);
void neo__ui_field_take_typing(neo__ui_element *field, const neo__tick_event *tick_event);
void neo__ui_field_start_afresh(neo__ui_element *field);
void neo__ui_free_editor(neo__ui_editor *editor);

/* ---- caret_keys.c ---- */

/* Returns the caret one cluster on, or one back. */
uint32_t neo__ui_neighbouring_caret(const neo__ui_element *field, bool goes_on);
bool neo__ui_field_press_key(neo__ui_element *field, const neo__tick_event *tick_event);

/* ---- field_view.c ---- */

/* Returns the layout of a field's text, without any composition. */
const neo__layout *neo__ui_field_layout(const neo__ui_element *field);
/* Returns where a line starts, from the left of the field's text. */
float neo__ui_field_indent(const neo__ui_element *field, const neo__layout *layout, const neo__text_line *line);
void neo__ui_field_point(neo__ui_element *field, neo_vec2 point, bool is_press);
bool neo__ui_field_scroll(neo__ui_element *field, float lines);
/* Scrolls a field to its caret, and returns where that is in layout space. */
neo_rect neo__ui_field_follow_caret(neo__ui_element *field);
void neo__ui_field_draw(const neo__ui_element *field, const neo__ui_placement *placement);

/* ---- virtual_keyboard.c ---- */

/* Opens the keyboard for a field, unless it is open already. */
void neo__ui_keyboard_open(const neo__ui_element *field);
/* Closes the keyboard, which must be open, and gives the focus back to its field. */
void neo__ui_keyboard_close(void);
/* Copies the field's text to the keyboard's preview, or closes the keyboard if the field can no longer be edited. */
void neo__ui_keyboard_refresh(void);

#endif
