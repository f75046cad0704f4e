/* The inspector's tree of worlds and objects, its search, and the selection. */
#include "game/inspector/panels.h"

#include "scene/hierarchy/hierarchy.h"
#include "scene/query/index.h"

enum { INDENT = 8, DEEPEST_INDENT = 12 };

neo__object *neo__selected_object(void) {
    neo__object *object = NEO__FIND(neo__scene.objects, neo__inspector.object);
    return object && object->object_key == neo__inspector.object_key ? object : NULL;
}

/* Without memory it stays closed. */
static void expand(const neo__object *object) {
    neo__hashmap_put(NEO__ASSET, &neo__inspector.expanded, object->object_key, &neo__inspector);
}

static bool is_expanded(const neo__object *object) {
    return neo__hashmap_get(&neo__inspector.expanded, object->object_key);
}

void neo__select(neo_object object) {
    const neo__object *record = NEO__FIND(neo__scene.objects, object);
    neo__inspector.object = object;
    neo__inspector.object_key = record ? record->object_key : 0;
    neo__inspector.variable = NULL;
    neo__inspector.field_scroll = 0;
    neo__inspector.seeks_selection = true;
    for (; record && record->parent; record = neo__object_at(record->parent))
        expand(neo__object_at(record->parent));
}

static void select_object(const neo__zone *zone) { neo__select(zone->object); }

static void select_variable(const neo__zone *zone) {
    neo__select(NEO_NULL(neo_object));
    neo__inspector.variable = zone->variable;
}

static void toggle(const neo__zone *zone) {
    const neo__object *object = NEO__FIND(neo__scene.objects, zone->object);
    if (object && is_expanded(object))
        neo__hashmap_remove(&neo__inspector.expanded, object->object_key);
    else if (object)
        expand(object);
}

static void start_search(const neo__zone *zone) {
    (void)zone;
    neo__start_typing(NEO__TYPING_SEARCH);
}

static int lower(char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }

static bool has_search(const char *text) {
    for (;; text++) {
        size_t same = 0;
        while (text[same] && lower(text[same]) == lower(neo__inspector.search[same]))
            same++;
        if (!neo__inspector.search[same] || !*text)
            return !neo__inspector.search[same];
    }
}

/* An object is found by its name, its id, a tag or the type of a component. */
static bool matches(const neo__object *object) {
    bool is_found = has_search(neo__name_text(object->name)) || has_search(neo__name_text(object->id));
    for (uint32_t i = 0; object->tags && i < object->tags->count; i++)
        is_found |= has_search(object->tags->names[i]->text);
    NEO__EACH_COMPONENT (component, object) {
        is_found |= has_search(neo__type_name(component->type));
    }
    return is_found;
}

/* One with no name goes by a tag, as a map's objects do by their class, or else by its latest component. */
static const char *title_of(const neo__object *object) {
    if (object->name || (object->tags && object->tags->count > 0))
        return object->name ? object->name->text : object->tags->names[0]->text;
    return object->first_component
               ? neo__type_name(neo__component_at(neo__record_at(object->first_component)->previous)->type)
               : "(unnamed)";
}

static void draw_object(neo__rows *rows, const neo__object *object, int depth) {
    const bool is_selected = object == neo__selected_object();
    const neo_object handle = neo__object_handle(neo__object_index(object));
    neo_rect row;
    bool is_in_sight = neo__next_row(rows, &row);
    if (is_selected && neo__inspector.seeks_selection && !is_in_sight)
        *rows->scroll = rows->count - 3;
    if (!is_in_sight)
        return;
    float indent = (float)(INDENT * (1 + (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT)));
    if (is_selected)
        neo_draw_rect(row, NEO__RAISED);
    neo__draw_label(neo_rect_make(row.x + indent, row.y, row.w - indent, row.h),
                    neo__object_has(object, NEO__NODE_INACTIVE) ? NEO__QUIET : NEO_WHITE, title_of(object));
    neo__add_zone((neo__zone){.area = row, .on_click = select_object, .object = handle});
    if (!object->living_children || neo__inspector.search[0])
        return;
    neo_rect sign = neo_rect_make(row.x + indent - INDENT, row.y, INDENT, row.h);
    neo__draw_label(sign, NEO__QUIET, is_expanded(object) ? "-" : "+");
    neo__add_zone((neo__zone){.area = sign, .on_click = toggle, .object = handle});
}

static void draw_subtree(neo__rows *rows, const neo__object *root) {
    int depth = 0;
    for (const neo__object *object = root, *next; object; object = next) {
        draw_object(rows, object, depth);
        next = neo__tree_next(root, object, is_expanded(object));
        depth++;
        for (const neo__object *above = object; next && above != neo__object_at(next->parent);
             above = neo__object_at(above->parent))
            depth--;
    }
}

static void draw_heading(neo__rows *rows, const char *name, uint32_t count) {
    neo_rect row;
    if (!neo__next_row(rows, &row))
        return;
    neo__draw_label(neo_rect_make(row.x, row.y, row.w - 40, row.h), NEO__ACCENT, name);
    neo_draw_textf(neo_v2(row.x + row.w, row.y - 1), NEO__QUIET, &(neo_draw_text_desc){.anchor = {1, 0}}, "%u", count);
}

static void draw_world(neo__rows *rows, const neo__world *world) {
    draw_heading(rows, world->name->text, world->living);
    uint32_t hint = 0;
    for (const neo__object *object = neo__index_next(world, NEO__KEY_ALL, 0, &hint); object;
         object = neo__index_next(world, NEO__KEY_ALL, object->object_key, &hint)) {
        if (neo__inspector.search[0] && matches(object))
            draw_object(rows, object, 0);
        else if (!neo__inspector.search[0] && !object->parent)
            draw_subtree(rows, object);
    }
}

static void draw_variables(neo__rows *rows) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++) {
        const neo__tracked *variable = &neo__state_bus.tracked.items[i];
        neo_rect row;
        if (!variable->name || !has_search(variable->name->text) || !neo__next_row(rows, &row))
            continue;
        if (variable->memory == neo__inspector.variable)
            neo_draw_rect(row, NEO__RAISED);
        neo__draw_label(row, NEO_CYAN, variable->name->text);
        neo__add_zone((neo__zone){.area = row, .on_click = select_variable, .variable = variable->memory});
    }
}

void neo__draw_tree(neo_rect area) {
    const neo_rect box = {area.x, area.y, area.w, NEO__ROW + 2};
    if (neo__inspector.typing == NEO__TYPING_SEARCH) {
        neo__draw_typing(box, neo__inspector.search);
    } else {
        neo_draw_rect(box, NEO__WELL);
        neo__draw_label(neo_rect_make(box.x + 2, box.y, box.w - 4, box.h),
                        neo__inspector.search[0] ? NEO_WHITE : NEO__QUIET,
                        neo__inspector.search[0] ? neo__inspector.search : "Search");
    }
    neo__add_zone((neo__zone){.area = box, .on_click = start_search});
    neo__rows rows = {{area.x, box.y + box.h + 2, area.w, area.h - box.h - 2}, &neo__inspector.tree_scroll, 0};
    draw_variables(&rows);
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        draw_world(&rows, neo__scene.loaded.items[i]);
    neo__end_rows(&rows);
    neo__inspector.seeks_selection = false;
}
