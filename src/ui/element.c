#include "ui/element.h"

neo__ui_state neo__ui = {.elements = NEO__TABLE(neo__element, "UI element")};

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
