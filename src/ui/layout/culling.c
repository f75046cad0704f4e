/* Culling, so that a draw costs what is in view and not what is in the list. Each element has an *overhang*, which is
 * how far outside its box its subtree may draw. The children of a row or a column lie in order, so with the largest of
 * their overhangs, a search of their treap finds the first that can be seen, and the walk stops after the last. */
#include "ui/layout/layout.h"

#include "platform/window.h"

/* In screen coordinates. It is for lines, which are a real pixel thick however small the scale. */
static float line_margin(void) { return 4 / neo__platform.viewport.scale; }

static float outside_by(neo_rect part, neo_rect box, int axis) {
    return axis ? neo_max(box.y - part.y, part.y + part.h - box.y - box.h)
                : neo_max(box.x - part.x, part.x + part.w - box.x - box.w);
}

/* Works out an element's overhangs, after its children's. */
static void find_overhangs(neo__ui_element *element) {
    neo__ui_node *node = neo__ui_node_of(element);
    const neo_rect box = neo__ui_outer_rect(element);
    const neo_rect painted = neo__ui_paint_bounds(element);
    const int along = neo__ui_main_axis(element);
    bool is_unbounded =
        element->on_draw || neo__ui_is_modal(element) || node->style.rotation != 0 || node->style.scale != 1;
    for (int axis = 0; axis < 2; axis++)
        node->overhang[axis] = is_unbounded ? INFINITY : outside_by(painted, box, axis);
    node->child_overhang = 0;
    float reach = -INFINITY;
    for (const neo__ui_element *child = element->first; child; child = child->next) {
        neo__ui_node *own = neo__ui_node_of(child);
        if (child->style.visible) {
            reach =
                neo_max(reach, neo__ui_distance_into(element, neo__ui_outer_rect(child), along) + own->length[along]);
            node->child_overhang = neo_max(node->child_overhang, own->overhang[along]);
        }
        own->reach = reach;
        /* A scroll view clips its children, but a custom one is still called. */
        for (int axis = 0; axis < 2 && child->style.visible; axis++)
            if (element->kind != NEO__UI_SCROLL || isinf(own->overhang[axis]))
                node->overhang[axis] = neo_max(node->overhang[axis],
                                               own->overhang[axis] + outside_by(neo__ui_outer_rect(child), box, axis));
    }
}

/* Returns the first child that may be seen, and notes where they stop being. */
static neo__ui_element *first_in_view(neo__ui_element *parent) {
    neo__ui_node *node = neo__ui_node_of(parent);
    node->last_seen = INFINITY;
    if (!parent->first || node->style.direction == NEO_UI_ANCHORED)
        return parent->first;
    const neo__ui_placement inside = neo__ui_placement_inside(parent);
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = neo__ui_from_screen(&inside, neo_v2(i & 1 ? inside.clip.right : inside.clip.left,
                                                         i & 2 ? inside.clip.bottom : inside.clip.top));
    const neo_rect seen =
        neo_rect_grow(neo__rect_of(neo__aabb_around(corners, 4)), node->child_overhang + line_margin() / inside.scale);
    const int axis = neo__ui_main_axis(parent);
    if (!isfinite(seen.x + seen.y + seen.w + seen.h))
        return parent->first;
    const float first_seen = neo__ui_distance_into(parent, seen, axis);
    node->last_seen = first_seen + (axis ? seen.h : seen.w);
    neo__ui_element *first = NULL;
    for (neo__ui_element *entry = parent->treap; entry; neo__ui.work++) {
        bool is_passed = neo__ui_node_of(entry)->reach < first_seen;
        first = is_passed ? first : entry;
        entry = entry->subtrees[is_passed];
    }
    return first;
}

/* Returns the first sibling from this one on that is drawn, or NULL. */
static neo__ui_element *drawn_from(neo__ui_element *sibling) {
    for (; sibling; sibling = sibling->next, neo__ui.work++) {
        if (sibling->previous &&
            neo__ui_node_of(sibling->previous)->reach > neo__ui_node_of(sibling->parent)->last_seen)
            return NULL;
        if (sibling->style.visible && !neo__ui_is_put_away(sibling))
            break;
    }
    return sibling;
}

neo__ui_element *neo__ui_next_to_draw(neo__ui_element *element) {
    neo__ui_element *canvas = element->canvas;
    if (element == canvas && !neo__ui_node_of(canvas)->has_overhangs) {
        for (neo__ui_element *each = neo__ui_previous_visible(NULL, canvas); each;
             each = neo__ui_previous_visible(each, canvas))
            find_overhangs(each);
        neo__ui_node_of(canvas)->has_overhangs = true;
    }
    neo__ui_element *next = drawn_from(first_in_view(element));
    for (; !next && element != canvas; element = element->parent)
        next = drawn_from(element->next);
    if (next)
        neo__ui_place(next);
    return next;
}

/* A custom element may draw anywhere, so it is never culled. */
bool neo__ui_is_culled(neo__ui_element *element) {
    if (element->on_draw)
        return false;
    neo__aabb bounds = neo__ui_screen_aabb(element, neo__ui_paint_bounds(element));
    neo__aabb clip = neo__ui_node_of(element)->placement.clip;
    float margin = line_margin();
    return bounds.top > clip.bottom + margin || bounds.bottom < clip.top - margin ||
           bounds.left > clip.right + margin || bounds.right < clip.left - margin;
}
