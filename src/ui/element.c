#include "ui/element.h"

#include "ui/layout/siblings.h"
#include "ui/layout/watch.h"
#include "ui/naming.h"

neo__ui_state neo__ui = {.elements = NEO__TABLE(NEO__SIM, neo__element, "UI element")};

static neo__element *after_subtree(const neo__element *element, const neo__element *top) {
    while (element != top && !element->next)
        element = element->parent;
    return element == top ? NULL : element->next;
}

neo__element *neo__next_element(const neo__element *element, const neo__element *top) {
    neo__ui.work++;
    return element->first ? element->first : after_subtree(element, top);
}

neo__element *neo__next_visible(const neo__element *element, const neo__element *top) {
    neo__element *next = neo__next_element(element, top);
    while (next && !next->style.visible)
        next = after_subtree(next, top);
    return next;
}

static neo__element *visible_at_or_before(neo__element *sibling) {
    while (sibling && !sibling->style.visible)
        sibling = sibling->previous;
    return sibling;
}

neo__element *neo__previous_visible(const neo__element *element, neo__element *top) {
    if (element == top)
        return NULL;
    neo__ui.work++;
    neo__element *found = element ? visible_at_or_before(element->previous) : top;
    if (!found)
        return element->parent;
    for (neo__element *child = found; child; child = visible_at_or_before(child->last))
        found = child;
    return found;
}

bool neo__is_shown(const neo__element *element) {
    while (element->parent && element->style.visible)
        element = element->parent;
    return !element->parent;
}

bool neo__is_within(const neo__element *element, const neo__element *top) {
    while (element && element != top)
        element = element->parent;
    return element != NULL;
}

neo__element *neo__enclosing(neo__element *element, neo__ui_kind kind) {
    while (element && element->kind != kind)
        element = element->parent;
    return element;
}

neo__font *neo__font_of(const neo__element *element) {
    neo__font *font = neo__find_font(element->style.font);
    font = font ? font : neo__find_font(neo__ui.theme.font);
    return font ? font : neo__find_font(neo_font_default());
}

float neo__unit_of(const neo__element *element) { return neo_max(roundf(neo__font_of(element)->line_height / 12), 1); }

/* Making, moving and destroying elements. */

neo_ui_style neo__default_style(void) {
    return (neo_ui_style){.anchor_min = {0.5f, 0.5f},
                          .anchor_max = {0.5f, 0.5f},
                          .pivot = {0.5f, 0.5f},
                          .visible = true,
                          .enabled = true,
                          .scale = 1,
                          .tint = NEO_WHITE};
}

neo__element *neo__element_create(const char *caller, neo__ui_kind kind) {
    if (!neo__require_game(caller) || !neo__require_unlocked(caller))
        return NULL;
    uint32_t index = neo__table_add(&neo__ui.elements);
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__element *element = neo__table_at(&neo__ui.elements, index);
    element->handle = NEO__HANDLE(neo_ui, neo__ui.elements, index);
    element->kind = kind;
    element->style = neo__default_style();
    element->canvas = element;
    return element;
}

static void unlink_element(neo__element *element) {
    if (!element->parent)
        return;
    neo__invalidate(element);
    neo__watch_unlinking(element);
    neo__naming_unlinking(element);
    if (element->kind != NEO__UI_CANVAS)
        neo__siblings_remove(element);
    element->parent->child_count--;
    *(element->previous ? &element->previous->next : &element->parent->first) = element->next;
    *(element->next ? &element->next->previous : &element->parent->last) = element->previous;
    element->parent = element->next = element->previous = NULL;
}

void neo__element_link(neo__element *element, neo__element *parent, neo__element *next) {
    if (element->parent)
        neo__naming_reordered();
    unlink_element(element);
    element->parent = parent;
    element->serial = ++neo__ui.serial;
    element->next = next;
    element->previous = next ? next->previous : parent->last;
    *(element->previous ? &element->previous->next : &parent->first) = element;
    *(next ? &next->previous : &parent->last) = element;
    parent->child_count++;
    neo__watch_linked(element);
    if (element->kind != NEO__UI_CANVAS)
        neo__siblings_append(element);
    if (parent->canvas && parent->canvas != element->canvas) {
        for (neo__element *each = element; each; each = neo__next_element(each, element)) {
            each->canvas = parent->canvas;
            neo__mark_stale(each, NEO__STALE_STYLE); /* its old canvas may not have noticed a texture go */
        }
    }
    neo__invalidate(element);
}

neo__element *neo__element_add(const char *caller, neo_ui parent, neo__ui_kind kind) {
    neo__element *above = neo__require_element(caller, parent);
    neo__element *element = above ? neo__element_create(caller, kind) : NULL;
    if (element)
        neo__element_link(element, above, NULL);
    return element;
}

void neo__element_destroy(neo__element *element) {
    for (neo__element *leaf = element; leaf;) {
        while (leaf->last)
            leaf = leaf->last;
        neo__element *above = leaf == element ? NULL : leaf->parent;
        unlink_element(leaf);
        neo__drop_name(leaf);
        neo__name_release(leaf->placeholder);
        NEO__ARRAY_FREE(leaf->text);
        NEO__ARRAY_FREE(leaf->trail.steps);
        neo__table_remove(&neo__ui.elements, leaf->handle.index);
        leaf = above;
    }
}

void neo_ui_destroy(neo_ui element) {
    neo__element *record = neo__require_element(__func__, element);
    if (record && neo__require_unlocked(__func__))
        neo__element_destroy(record);
}

bool neo_ui_is_alive(neo_ui element) { return neo__find_element(element) != NULL; }

neo_ui neo_ui_parent(neo_ui element) {
    const neo__element *record = neo__find_element(element);
    return neo__handle_of(record ? record->parent : NULL);
}

bool neo_ui_set_parent(neo_ui element, neo_ui parent) {
    neo__element *record = neo__require_element(__func__, element);
    neo__element *above = record ? neo__require_element(__func__, parent) : NULL;
    if (!above || !neo__require_unlocked(__func__))
        return false;
    if (record->kind == NEO__UI_CANVAS)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "a canvas cannot be a child");
    if (neo__is_within(above, record))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element would be its own ancestor");
    neo__element_link(record, above, NULL);
    return true;
}

int neo_ui_children(neo_ui element, neo_ui *out, int capacity) {
    const neo__element *record = neo__find_element(element);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    const neo__element *child = record->first;
    for (int i = 0; child && i < capacity; i++, child = child->next, neo__ui.work++)
        out[i] = child->handle;
    return record->child_count;
}

neo_ui_style *neo_ui_style_of(neo_ui element) {
    static neo_ui_style dummy;
    neo__element *record = neo__require_element(__func__, element);
    if (record)
        neo__watch(record);
    else
        dummy = neo__default_style();
    return record ? &record->style : &dummy;
}

void neo_ui_place(neo_ui element, neo_vec2 anchor, neo_vec2 position) {
    neo__element *record = neo__require_element(__func__, element);
    if (!record)
        return;
    record->style.anchor_min = record->style.anchor_max = record->style.pivot = anchor;
    record->style.position = position;
    neo__mark_stale(record, NEO__STALE_STYLE);
}
