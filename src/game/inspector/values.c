/* The inspector's list of the selection's fields, and editing them. A click turns a bool over, follows a handle to its
 * object, and opens any other value for typing. */
#include "game/inspector/panels.h"

#include <neo/object.h>
#include <neo/text.h>

enum { CELLS_IN_A_ROW = 4, MOST_CELLS = 64 };

/* A text component's string is edited as if it were a field. */
static const neo_field string_field = {"text", NEO_FIELD_STRING, 0, sizeof(const char *), 0};

typedef struct panel {
    neo__rows rows;
    neo__walk walk;
    neo__text text;
} panel;

static const neo__tracked *selected_variable(void) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++)
        if (neo__state_bus.tracked.items[i].memory == neo__inspector.variable && neo__state_bus.tracked.items[i].name)
            return &neo__state_bus.tracked.items[i];
    return NULL;
}

/* Returns where a cell's value is now, or NULL if its owner has gone. */
static char *address_of(const neo__cell *cell) {
    const neo__tracked *variable = selected_variable();
    const neo__object *object = neo__selected_object();
    neo_component *component = neo_component_resolve(cell->component);
    char *whole = cell->component.index ? (char *)component
                  : variable            ? variable->memory
                  : object              ? (char *)object->node
                                        : NULL;
    size_t size = component ? component->type->size : variable ? variable->size : sizeof(neo_transform);
    return whole && cell->field.offset + cell->field.size <= size ? whole + cell->field.offset + cell->offset : NULL;
}

static bool is_text_string(const neo__cell *cell) { return cell->field.name == string_field.name; }

bool neo__store_typed(void) {
    const neo__cell *cell = &neo__inspector.edited;
    char *address = address_of(cell);
    if (!address)
        return true;
    if (is_text_string(cell))
        neo_text_set((neo_text *)neo_component_resolve(cell->component), neo__inspector.typed);
    else if (cell->field.kind != NEO_FIELD_TEXT)
        return strspn(neo__inspector.typed, "-nif") < 2 && neo__store_word(neo__inspector.typed, &cell->field, address);
    else if (strlen(neo__inspector.typed) < cell->field.size)
        neo__store_text(neo__inspector.typed, &cell->field, address);
    else
        return false;
    return true;
}

/* Writes a value as it is typed, which for a string is without its quotes. */
static void write_value(neo__text *text, const neo__cell *cell, const char *address) {
    size_t length = 0;
    const char *string = cell->field.kind == NEO_FIELD_TEXT ? neo__string_at(&cell->field, address, &length) : NULL;
    if (is_text_string(cell))
        neo__text_put(text, neo_text_string((const neo_text *)address));
    else if (string)
        neo__text_add(text, string, length);
    else
        neo__text_value(text, &cell->field, address);
}

static void edit(const neo__zone *zone) {
    char *address = address_of(&zone->cell);
    if (!address)
        return;
    if (zone->cell.field.kind == NEO_FIELD_BOOL) {
        *address = (char)!*address;
        return;
    }
    neo__text text = {0};
    write_value(&text, &zone->cell, address);
    (void)snprintf(neo__inspector.typed, sizeof neo__inspector.typed, "%s", text.bytes.items ? text.bytes.items : "");
    NEO__ARRAY_FREE(text.bytes);
    neo__inspector.edited = zone->cell;
    neo__start_typing(NEO__TYPING_VALUE);
}

static void follow(const neo__zone *zone) { neo__select(zone->object); }

static bool is_being_edited(const neo__cell *cell) {
    const neo__cell *edited = &neo__inspector.edited;
    return neo__inspector.typing == NEO__TYPING_VALUE && neo_component_ref_equals(edited->component, cell->component) &&
           edited->field.offset == cell->field.offset && edited->offset == cell->offset;
}

static void draw_reference(panel *list, neo_rect box, const neo__cell *cell, const char *address) {
    neo_object object = {0};
    if (cell->field.kind == NEO_FIELD_OBJECT)
        memcpy(&object, address, sizeof object);
    const neo__reference reference = neo__reference_to(&list->walk, cell->field.kind, address);
    neo__text_reference(&list->text, &reference);
    const char *name = neo_object_is_alive(object) ? neo_object_name(object)
                       : reference.texts[0]        ? reference.texts[reference.texts[1] != NULL]
                                                   : "";
    neo__draw_label(box, neo_object_is_alive(object) ? NEO_CYAN : NEO__QUIET,
                    name[0] || list->text.has_failed ? name : list->text.bytes.items);
    if (neo_object_is_alive(object))
        neo__add_zone((neo__zone){.area = box, .on_click = follow, .object = object});
}

static void draw_cell(panel *list, neo_rect box, const neo__cell *cell) {
    const char *address = address_of(cell);
    const int kind = cell->field.kind;
    list->text.bytes.count = 0;
    if (is_being_edited(cell)) {
        neo__draw_typing(box, neo__inspector.typed);
        return;
    }
    const neo_rect inside = {box.x + 2, box.y, box.w - 3, box.h};
    if (neo__is_reference(kind)) {
        draw_reference(list, inside, cell, address);
        return;
    }
    bool is_editable = neo__inspector_may_edit() && !(cell->field.flags_ & NEO__FIELD_READ_ONLY) &&
                       (kind <= NEO_FIELD_TEXT || is_text_string(cell));
    if (is_editable) {
        neo_draw_rect(neo_rect_make(box.x, box.y, box.w, box.h - 1), NEO__WELL);
        neo__add_zone((neo__zone){.area = box, .on_click = edit, .cell = *cell});
    }
    write_value(&list->text, cell, address);
    neo__draw_label(inside, is_editable ? NEO_WHITE : NEO__QUIET, list->text.has_failed ? "" : list->text.bytes.items);
    if (kind == NEO_FIELD_COLOR && box.w > 70)
        neo_draw_rect(neo_rect_make(box.x + box.w - 10, box.y + 1, 9, box.h - 3), *(const neo_color *)address);
}

static void draw_field(panel *list, neo_component_ref component, const neo_field *field) {
    const size_t size = neo__value_size(field);
    const size_t count = field->size / size < MOST_CELLS ? field->size / size : MOST_CELLS;
    const size_t across = field->kind == NEO_FIELD_VEC2 || neo__is_reference(field->kind) ? 2 : CELLS_IN_A_ROW;
    for (size_t first = 0; first < count; first += across) {
        neo_rect row;
        if (!neo__next_row(&list->rows, &row))
            continue;
        const float name_width = floorf(row.w * 0.42f);
        const float width = floorf((row.w - name_width) / (float)(count < across ? count : across));
        if (first == 0)
            neo__draw_label(neo_rect_make(row.x + 4, row.y, name_width - 6, row.h), NEO__QUIET, field->name);
        for (size_t i = first; i < count && i < first + across; i++)
            draw_cell(list, neo_rect_make(row.x + name_width + (float)(i - first) * width, row.y, width - 1, row.h),
                      &(neo__cell){component, *field, (uint32_t)(i * size)});
    }
}

static void draw_fields(panel *list, neo_component_ref component, const neo_field *fields) {
    for (const neo_field *field = fields; field && field->name; field++)
        if (!(field->flags_ & NEO__FIELD_SAVED_ONLY))
            draw_field(list, component, field);
}

static void draw_heading(panel *list, const char *name) {
    neo_rect row;
    if (neo__next_row(&list->rows, &row))
        neo__draw_label(row, NEO__ACCENT, name);
}

static void toggle_active(const neo__zone *zone) {
    (void)zone;
    if (neo__selected_object() && neo__inspector_may_edit())
        neo_object_set_active(neo__inspector.object, !neo_object_is_active(neo__inspector.object));
}

static void toggle_visible(const neo__zone *zone) {
    (void)zone;
    if (neo__selected_object() && neo__inspector_may_edit())
        neo_object_set_visible(neo__inspector.object, !neo_object_is_visible(neo__inspector.object));
}

static void draw_components(panel *list, const neo__object *object, bool built_in) {
    static const neo_field enabled = NEO_FIELD_(neo_component, enabled);
    NEO__EACH_COMPONENT (component, object) {
        const neo_component_ref ref = NEO__HANDLE(neo_component_ref, neo__scene.components, component->record_);
        if (neo__is_built_in(component->type) != built_in)
            continue;
        draw_heading(list, neo__type_name(component->type));
        draw_field(list, ref, &enabled);
        if (strcmp(neo__type_name(component->type), "neo_text") == 0 && built_in)
            draw_field(list, ref, &string_field);
        draw_fields(list, ref, component->type->fields);
    }
}

/* The game's own components come first, since they are what is usually sought. */
static void draw_object(panel *list, const neo__object *object) {
    neo_rect row;
    if (neo__next_row(&list->rows, &row)) {
        neo__draw_label(neo_rect_make(row.x, row.y, row.w - 86, row.h), NEO__ACCENT,
                        object->name ? object->name->text : "object");
        neo__draw_button(neo_rect_make(row.x + row.w - 83, row.y, 40, row.h - 1), "active",
                         neo_object_is_active(neo__inspector.object), toggle_active);
        neo__draw_button(neo_rect_make(row.x + row.w - 41, row.y, 40, row.h - 1), "visible",
                         neo_object_is_visible(neo__inspector.object), toggle_visible);
    }
    draw_fields(list, NEO_NULL(neo_component_ref), NEO_FIELDS(neo_transform, position, rotation, scale, pivot));
    draw_components(list, object, false);
    draw_components(list, object, true);
}

void neo__draw_values(neo_rect area) {
    panel list = {.rows = {area, &neo__inspector.field_scroll, 0}};
    const neo__tracked *variable = selected_variable();
    const neo__object *object = neo__selected_object();
    if (!variable && !object)
        neo__draw_label(neo_rect_make(area.x, area.y, area.w, NEO__ROW), NEO__QUIET,
                        "Select an object above, or Pick one.");
    if ((!variable && !object) || !neo__walk_number("neo_game_draw", &list.walk))
        return;
    if (variable) {
        draw_heading(&list, variable->name->text);
        draw_fields(&list, NEO_NULL(neo_component_ref), variable->fields);
    } else {
        draw_object(&list, object);
    }
    neo__end_rows(&list.rows);
    NEO__ARRAY_FREE(list.text.bytes);
}
