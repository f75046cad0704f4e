#include "ui/watch.h"

#include <string.h>

static void enlist(neo__element *element) {
    element->previous_watched = NULL;
    element->next_watched = element->parent->first_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element;
    element->parent->first_watched = element;
}

void neo__watch(neo__element *element) {
    for (; element->parent && !element->is_watched; element = element->parent) {
        element->is_watched = true;
        enlist(element);
    }
}

void neo__watch_linked(neo__element *element) {
    if (!element->is_watched)
        return;
    enlist(element);
    neo__watch(element->parent);
}

void neo__watch_unlinking(neo__element *element) {
    if (!element->is_watched)
        return;
    *(element->previous_watched ? &element->previous_watched->next_watched : &element->parent->first_watched) =
        element->next_watched;
    if (element->next_watched)
        element->next_watched->previous_watched = element->previous_watched;
}

static const neo__element *next_watched(const neo__element *element, const neo__element *top) {
    if (element->first_watched)
        return element->first_watched;
    while (element != top && !element->next_watched)
        element = element->parent;
    return element == top ? NULL : element->next_watched;
}

static bool is_restyled(const neo__element *element) {
    return memcmp(element->laid_out_as, (const unsigned char *)&element->style, NEO__LAYOUT_BYTES) != 0 ||
           element->seen_rotation != element->style.rotation || element->seen_scale != element->style.scale;
}

static bool is_given(neo_ui_size_mode mode, float size, float span) {
    return span > 0 || mode == NEO_UI_FIXED || mode == NEO_UI_FILL || (mode == NEO_UI_AUTO && size > 0);
}

/* None of its children can move it or another of them. In a row or column the parent decides that, and fails this. */
static bool keeps_children_apart(const neo__element *element) {
    const neo_ui_style *style = &element->style;
    neo_vec2 span = neo_vec2_subtract(style->anchor_max, style->anchor_min);
    return style->direction == NEO_UI_ANCHORED && element->kind != NEO__UI_SCROLL &&
           (element->kind == NEO__UI_CANVAS || (is_given(style->width_mode, style->size.x, span.x) &&
                                                is_given(style->height_mode, style->size.y, span.y)));
}

bool neo__may_have_moved(const neo__element *element) {
    const neo__element *top = element;
    for (const neo__element *above = element; above->parent; above = above->parent) {
        if (is_restyled(above))
            return true;
        if (!keeps_children_apart(above))
            top = above;
    }
    if (top == element && keeps_children_apart(element))
        return false;
    for (const neo__element *below = next_watched(top, top); below; below = next_watched(below, top))
        if (is_restyled(below))
            return true;
    return false;
}
