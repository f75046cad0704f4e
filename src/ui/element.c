/* The element tree: walking it, and creating, moving and destroying its elements. Linking and unlinking also keep the
 * sibling treaps, the watch lists and the name index in step. */
#include "ui/element.h"

#include "ui/fields/field.h"
#include "ui/layout/layout.h"

neo__ui_state neo__ui = {.elements = NEO__TABLE(NEO__SIM, neo__ui_element, "UI element")};

/* Returns the element that follows a whole subtree in pre-order, or NULL at the end of `top`. */
static neo__ui_element *after_subtree(const neo__ui_element *element, const neo__ui_element *top) {
    while (element != top && !element->next)
        element = element->parent;
    return element == top ? NULL : element->next;
}

neo__ui_element *neo__ui_next_element(const neo__ui_element *element, const neo__ui_element *top) {
    neo__ui.work++;
    return element->first ? element->first : after_subtree(element, top);
}

neo__ui_element *neo__ui_next_visible(const neo__ui_element *element, const neo__ui_element *top) {
    neo__ui_element *next = neo__ui_next_element(element, top);
    while (next && !next->style.visible)
        next = after_subtree(next, top);
    return next;
}

neo__ui_element *neo__ui_next_visible_beyond(const neo__ui_element *element) {
    neo__ui_element *next = after_subtree(element, &neo__ui.root);
    while (next && !next->style.visible)
        next = after_subtree(next, &neo__ui.root);
    return next;
}

static neo__ui_element *visible_at_or_before(neo__ui_element *sibling) {
    while (sibling && !sibling->style.visible)
        sibling = sibling->previous;
    return sibling;
}

neo__ui_element *neo__ui_previous_visible(const neo__ui_element *element, neo__ui_element *top) {
    if (element == top)
        return NULL;
    neo__ui.work++;
    neo__ui_element *found = element ? visible_at_or_before(element->previous) : top;
    if (!found)
        return element->parent;
    for (neo__ui_element *child = found; child; child = visible_at_or_before(child->last))
        found = child;
    return found;
}

bool neo__ui_is_within(const neo__ui_element *element, const neo__ui_element *top) {
    while (element && element != top)
        element = element->parent;
    return element != NULL;
}

neo__ui_element *neo__ui_enclosing(neo__ui_element *element, neo__ui_kind kind) {
    while (element && element->kind != kind)
        element = element->parent;
    return element;
}

bool neo__ui_is_mirrored(const neo__ui_element *element) {
    if (!neo__content.is_right_to_left || neo__ui_is_touch_control(element))
        return false;
    while (element->parent && !element->style.ignore_mirroring)
        element = element->parent;
    return !element->parent;
}

neo__font *neo__ui_font_of(const neo__ui_element *element) {
    neo__font *font = neo__find_font(element->style.font);
    font = font ? font : neo__find_font(neo__ui.theme.font);
    return font ? font : neo__find_font(neo_font_default());
}

float neo__ui_unit_of(const neo__ui_element *element) {
    return neo_max(roundf(neo__ui_font_of(element)->line_height / 12), 1);
}

/* ---- Creating, moving and destroying elements ---- */

static neo_ui_style default_style(void) {
    return (neo_ui_style){.anchor_min = {0.5f, 0.5f},
                          .anchor_max = {0.5f, 0.5f},
                          .pivot = {0.5f, 0.5f},
                          .visible = true,
                          .enabled = true,
                          .scale = 1,
                          .tint = NEO_WHITE};
}

neo__ui_element *neo__ui_element_create(const char *caller, neo__ui_kind kind) {
    if (!neo__require_game(caller) || !neo__require_unlocked(caller))
        return NULL;
    /* The table never uses index 0, and a new slot comes right after the last. */
    bool has_node = NEO__RESERVE(neo__ui.nodes, (size_t)neo__ui.elements.generations.count + 2);
    uint32_t index = has_node ? neo__table_add(&neo__ui.elements) : 0;
    if (!index) {
        neo__fail_memory(caller);
        return NULL;
    }
    neo__ui_element *element = neo__table_at(&neo__ui.elements, index);
    element->handle = NEO__HANDLE(neo_ui, neo__ui.elements, index);
    element->kind = kind;
    element->style = default_style();
    element->canvas = element;
    *neo__ui_node_of(element) = (neo__ui_node){0};
    return element;
}

static void unlink_element(neo__ui_element *element) {
    if (!element->parent)
        return;
    neo__ui_invalidate(element);
    neo__ui_watch_unlink(element);
    neo__ui_name_index_unlink(element);
    if (element->kind != NEO__UI_CANVAS)
        neo__ui_treap_remove(element);
    element->parent->child_count--;
    *(element->previous ? &element->previous->next : &element->parent->first) = element->next;
    *(element->next ? &element->next->previous : &element->parent->last) = element->previous;
    element->parent = element->next = element->previous = NULL;
}

void neo__ui_element_link(neo__ui_element *element, neo__ui_element *parent, neo__ui_element *next) {
    NEO__ASSERT((element->kind == NEO__UI_CANVAS) == (parent == &neo__ui.root));
    NEO__ASSERT(!next || (next->parent == &neo__ui.root && next != element));
    if (element->parent)
        neo__ui_forget_name_searches();
    unlink_element(element);
    element->parent = parent;
    element->serial = ++neo__ui.serial;
    element->next = next;
    element->previous = next ? next->previous : parent->last;
    *(element->previous ? &element->previous->next : &parent->first) = element;
    *(next ? &next->previous : &parent->last) = element;
    parent->child_count++;
    neo__ui_watch_link(element);
    if (element->kind != NEO__UI_CANVAS)
        neo__ui_treap_append(element);
    if (parent->canvas && parent->canvas != element->canvas) {
        for (neo__ui_element *each = element; each; each = neo__ui_next_element(each, element)) {
            each->canvas = parent->canvas;
            /* Its old canvas may not have noticed that a texture was destroyed. */
            neo__ui_mark_dirty(each, NEO__UI_DIRTY_STYLE);
        }
    }
    neo__ui_invalidate(element);
}

neo__ui_element *neo__ui_element_add(const char *caller, neo_ui parent, neo__ui_kind kind) {
    neo__ui_element *above = neo__ui_require_element(caller, parent);
    neo__ui_element *element = above ? neo__ui_element_create(caller, kind) : NULL;
    if (element)
        neo__ui_element_link(element, above, NULL);
    return element;
}

static void free_contents(neo__ui_element *element) {
    neo__name_release(element->tooltip.copy);
    for (uint32_t i = 0; i < element->captions.count; i++)
        neo__name_release(element->captions.items[i].copy);
    if (element->editor)
        neo__ui.fields->free_editor(element->editor);
    neo__free(element->hooks);
    neo__free(element->dialogue);
    NEO__ARRAY_FREE(element->captions);
    NEO__ARRAY_FREE(element->text);
    NEO__ARRAY_FREE(element->phrase);
    NEO__ARRAY_FREE(element->focus_path.steps);
}

void neo__ui_element_destroy(neo__ui_element *element) {
    for (neo__ui_element *leaf = element; leaf;) {
        while (leaf->last)
            leaf = leaf->last;
        neo__ui_element *above = leaf == element ? NULL : leaf->parent;
        unlink_element(leaf);
        neo__ui_remove_name(leaf);
        free_contents(leaf);
        neo__table_remove(&neo__ui.elements, leaf->handle.index);
        leaf = above;
    }
}

static void validate_children(const neo__ui_element *parent) {
    int count = 0;
    const neo__ui_element *previous = NULL;
    for (const neo__ui_element *child = parent->first; child; previous = child, child = child->next, count++) {
        bool is_canvas = child->kind == NEO__UI_CANVAS;
        NEO__ASSERT(neo__ui_find_element(child->handle) == child);
        NEO__ASSERT(child->parent == parent && child->previous == previous);
        NEO__ASSERT(is_canvas == (parent == &neo__ui.root) && child->canvas == (is_canvas ? child : parent->canvas));
        NEO__ASSERT(child->serial <= neo__ui.serial);
        NEO__ASSERT(!previous ||
                    (is_canvas ? previous->settings.order <= child->settings.order : previous->serial < child->serial));
    }
    NEO__ASSERT(parent->last == previous && parent->child_count == count);
}

void neo__ui_validate_tree(void) {
    uint32_t linked = 0;
    for (const neo__ui_element *element = &neo__ui.root; element;
         element = neo__ui_next_element(element, &neo__ui.root)) {
        validate_children(element);
        NEO__ASSERT(neo__ui_text_of(element)[element->text.count] == '\0');
        NEO__ASSERT(!element->editor ||
                    (element->editor->caret <= element->text.count && element->editor->anchor <= element->text.count));
        linked += (uint32_t)element->child_count;
    }
    NEO__ASSERT(linked == neo__ui.elements.live);
}

/* ---- The public calls ---- */

void neo_ui_destroy(neo_ui element) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (record && neo__require_unlocked(__func__))
        neo__ui_element_destroy(record);
}

bool neo_ui_is_alive(neo_ui element) { return neo__ui_find_element(element) != NULL; }

neo_ui neo_ui_parent(neo_ui element) {
    const neo__ui_element *record = neo__ui_find_element(element);
    return neo__ui_handle_of(record ? record->parent : NULL);
}

bool neo_ui_set_parent(neo_ui element, neo_ui parent) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    neo__ui_element *above = record ? neo__ui_require_element(__func__, parent) : NULL;
    if (!above || !neo__require_unlocked(__func__))
        return false;
    if (record->kind == NEO__UI_CANVAS)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "a canvas cannot be a child");
    if (neo__ui_is_within(above, record))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the element would be its own ancestor");
    neo__ui_element_link(record, above, NULL);
    return true;
}

int neo_ui_children(neo_ui element, neo_ui *out, int capacity) {
    const neo__ui_element *record = neo__ui_find_element(element);
    if (!record || !neo__require_buffer(__func__, out, capacity))
        return 0;
    const neo__ui_element *child = record->first;
    for (int i = 0; child && i < capacity; i++, child = child->next, neo__ui.work++)
        out[i] = child->handle;
    return record->child_count;
}

neo_ui_style *neo_ui_style_of(neo_ui element) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (record)
        neo__ui_watch_style(record);
    else
        neo__ui.dummy_style = default_style();
    return record ? &record->style : &neo__ui.dummy_style;
}

void neo_ui_place(neo_ui element, neo_vec2 anchor, neo_vec2 position) {
    neo__ui_element *record = neo__ui_require_element(__func__, element);
    if (!record)
        return;
    record->style.anchor_min = record->style.anchor_max = record->style.pivot = anchor;
    record->style.position = position;
    neo__ui_mark_dirty(record, NEO__UI_DIRTY_STYLE);
}
