/* For each axis in turn, what elements want is added up from the leaves, and what they get is handed down from the
 * canvas. Widths come first, so that wrapped text can tell its height. */
#include "ui/layout.h"

#include "assets/texture.h"
#include "ui/metrics.h"
#include "ui/ranges.h"

#include <string.h>

#define EACH_CHILD(child, parent)                                                    \
    for (neo__element * (child) = (parent)->first; (child); (child) = (child)->next) \
        if ((child)->style.visible)

static neo_ui_size_mode mode_of(const neo__element *element, int axis) {
    return axis ? element->style.height_mode : element->style.width_mode;
}

static float margins_of(const neo__element *element, int axis) {
    return neo__margin_of(element, axis, false) + neo__margin_of(element, axis, true);
}

static float span_of(const neo__element *element, int axis) {
    bool is_anchored = element->parent->style.direction == NEO_UI_ANCHORED;
    return is_anchored ? neo__along(element->style.anchor_max, axis) - neo__along(element->style.anchor_min, axis) : 0;
}

/* The least inner length of a parent that holds it where its anchors put it. */
static float anchored_need(const neo__element *child, int axis) {
    const neo_ui_style *style = &child->style;
    if (span_of(child, axis) > 0)
        return (child->wanted[axis] - neo__along(style->size, axis)) / span_of(child, axis);
    float anchor = neo__along(style->anchor_min, axis);
    float before = neo__along(style->pivot, axis) * child->wanted[axis] - neo__along(style->position, axis);
    return neo_max(anchor > 0 ? before / anchor : 0, anchor < 1 ? (child->wanted[axis] - before) / (1 - anchor) : 0);
}

static bool flows_along(const neo__element *element, int axis) {
    return element->style.direction != NEO_UI_ANCHORED && axis == neo__main_axis(element);
}

static float children_need(const neo__element *element, int axis) {
    float need = 0;
    float gap = 0;
    EACH_CHILD (child, element) {
        if (flows_along(element, axis))
            need += gap + child->wanted[axis];
        else
            need = neo_max(need, element->style.direction == NEO_UI_ANCHORED ? anchored_need(child, axis)
                                                                             : child->wanted[axis]);
        gap = element->style.gap;
    }
    return need;
}

static void measure(neo__element *element, int axis) {
    neo_ui_size_mode mode = span_of(element, axis) > 0 ? NEO_UI_FIT : mode_of(element, axis);
    float size = neo__along(element->style.size, axis);
    if (size <= 0 && element->kind == NEO__UI_SCROLL && axis == neo__main_axis(element))
        size = element->window;
    if (mode == NEO_UI_FIXED || (mode == NEO_UI_AUTO && size > 0)) {
        element->wanted[axis] = neo_max(size, 0);
        return;
    }
    float content = neo_max(neo__own_length(element, axis), children_need(element, axis));
    content = neo_max(content, neo__along(element->style.content_size, axis));
    element->wanted[axis] = neo_min(content + margins_of(element, axis), NEO__LARGEST_LENGTH);
}

static void anchor(neo__element *child, int axis, float start, float room) {
    const neo_ui_style *style = &child->style;
    float span = span_of(child, axis) * room;
    float pivot = neo__along(style->pivot, axis);
    child->length[axis] = span_of(child, axis) > 0              ? neo_max(span + neo__along(style->size, axis), 0)
                          : mode_of(child, axis) == NEO_UI_FILL ? room
                                                                : child->wanted[axis];
    child->start[axis] = start + room * neo__along(style->anchor_min, axis) + span * pivot +
                         neo__along(style->position, axis) - child->length[axis] * pivot;
}

static float share_before(neo_ui_spread spread) {
    return spread == NEO_UI_CENTER ? 0.5f : spread == NEO_UI_END ? 1.0f : 0.0f;
}

static void align(neo__element *child, int axis, float start, float room) {
    neo_ui_spread spread = child->parent->style.align;
    child->length[axis] = spread == NEO_UI_STRETCH || mode_of(child, axis) == NEO_UI_FILL ? room : child->wanted[axis];
    child->start[axis] = start + (room - child->length[axis]) * share_before(spread);
}

static void line_up(const neo__element *parent, int axis, float start, float room) {
    float gap = parent->style.gap;
    float left = room + gap;
    int count = 0;
    int fillers = 0;
    EACH_CHILD (child, parent) {
        count++;
        fillers += mode_of(child, axis) == NEO_UI_FILL;
        left -= gap + (mode_of(child, axis) == NEO_UI_FILL ? 0 : child->wanted[axis]);
    }
    float share = fillers > 0 ? neo_max(left, 0) / (float)fillers : 0;
    left = fillers > 0 ? 0 : neo_max(left, 0);
    start += left * share_before(parent->style.justify);
    if (parent->style.justify == NEO_UI_SPACE_BETWEEN && count > 1)
        gap += left / (float)(count - 1);
    EACH_CHILD (child, parent) {
        child->start[axis] = start;
        child->length[axis] = mode_of(child, axis) == NEO_UI_FILL ? share : child->wanted[axis];
        start += child->length[axis] + gap;
    }
}

static void arrange_children(neo__element *parent, int axis) {
    float start = parent->start[axis] + neo__margin_of(parent, axis, false);
    float room = neo_max(parent->length[axis] - margins_of(parent, axis), 0);
    if (parent->kind == NEO__UI_SCROLL && axis == neo__main_axis(parent)) {
        parent->overflow = neo_max(children_need(parent, axis) - room, 0);
        room += parent->overflow;
    }
    if (flows_along(parent, axis)) {
        line_up(parent, axis, start, room);
        return;
    }
    EACH_CHILD (child, parent) {
        (parent->style.direction == NEO_UI_ANCHORED ? anchor : align)(child, axis, start, room);
    }
}

/* Styles are plain fields, so a change is found by comparing. */
static bool has_changed(neo__element *canvas) {
    bool changed = canvas->is_dirty || canvas->font_revision != neo__font_revision;
    for (neo__element *element = canvas; element; element = neo__next_element(element, canvas)) {
        const unsigned char *now = (const unsigned char *)&element->style;
        bool has_texture = neo__find_texture(element->style.texture) != NULL;
        element->seen_rotation = element->style.rotation;
        element->seen_scale = element->style.scale;
        if (memcmp(element->laid_out_as, now, NEO__LAYOUT_BYTES) == 0 && has_texture == element->had_texture)
            continue;
        neo__mend_layout(&element->style);
        element->had_texture = has_texture;
        memcpy(element->laid_out_as, now, NEO__LAYOUT_BYTES);
        changed = true;
    }
    return changed;
}

void neo__lay_out(neo__element *canvas, neo_vec2 size) {
    if (!has_changed(canvas) && canvas->length[0] == size.x && canvas->length[1] == size.y)
        return;
    for (int axis = 0; axis < 2; axis++) {
        for (neo__element *element = neo__previous_visible(NULL, canvas); element != canvas;
             element = neo__previous_visible(element, canvas))
            measure(element, axis);
        canvas->length[axis] = neo__along(size, axis);
        for (neo__element *element = canvas; element; element = neo__next_visible(element, canvas))
            arrange_children(element, axis);
    }
    canvas->is_dirty = false;
    canvas->font_revision = neo__font_revision;
    neo__ui.layouts++;
}
