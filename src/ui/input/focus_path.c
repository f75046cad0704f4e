/* Focus paths. A menu or a list records the path from itself down to the focus, as serial numbers, indexes, positions
 * and scroll offsets, which outlast the elements. When the focused element is gone, the path is followed as closely as
 * the tree still allows. So the focus stays in place when a row is removed, or when a whole list is rebuilt. */
#include "ui/input/ui_input.h"

#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

static uint32_t depth_under(const neo__ui_element *top, const neo__ui_element *element) {
    NEO__ASSERT(neo__ui_is_within(element, top));
    uint32_t depth = 0;
    for (; element != top; element = element->parent)
        depth++;
    return depth;
}

static neo_vec2 center_in_parent(const neo__ui_element *child) {
    return neo_vec2_subtract(neo_rect_center(neo__ui_outer_rect(child)),
                             neo_rect_min(neo__ui_outer_rect(child->parent)));
}

/* Returns whether any part of a scroll view's descendant lies within its viewport. */
static bool is_in_view(const neo__ui_element *element, const neo__ui_element *scroll) {
    int axis = neo__ui_main_axis(scroll);
    const neo__ui_node *node = neo__ui_node_of(element);
    const neo__ui_node *view = neo__ui_node_of(scroll);
    float start = neo__ui_distance_into(scroll, neo__ui_outer_rect(element), axis) - neo__ui_scroll_offset(scroll);
    return start + node->length[axis] > 0 && start < view->length[axis];
}

void neo__ui_path_record(neo__ui_element *top, const neo__ui_element *element) {
    neo__ui_focus_path *focus_path = &top->focus_path;
    uint32_t depth = depth_under(top, element);
    focus_path->steps.count = 0;
    if (!NEO__RESERVE(focus_path->steps, depth)) {
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; the place of the UI's focus is not kept");
        return;
    }
    focus_path->steps.count = depth;
    focus_path->serial = neo__ui.serial;
    focus_path->was_in_view = true;
    const neo__ui_element *seen = element; /* what the next view outwards must show */
    for (const neo__ui_element *child = element; child != top; child = child->parent) {
        const neo__ui_element *parent = child->parent;
        focus_path->steps.items[--depth] =
            (neo__ui_path_step){parent->handle, child->serial, neo__ui_prefix_sum(child, 0).count,
                                center_in_parent(child), neo__ui_scroll_offset(parent)};
        if (parent->kind == NEO__UI_SCROLL) {
            focus_path->was_in_view &= is_in_view(seen, parent);
            seen = parent;
        }
    }
}

bool neo__ui_path_is_left(const neo__ui_element *top, const neo__ui_element *element) {
    for (uint32_t i = top->focus_path.steps.count; i-- > 0;) {
        const neo__ui_element *parent = neo__ui_find_element(top->focus_path.steps.items[i].parent);
        if (parent && parent->kind == NEO__UI_SCROLL && !neo__ui_is_within(element, parent))
            return true;
    }
    return !neo__ui_is_within(element, top);
}

/* Returns the child that stands where a step's child did. That is the same one, or else the next of its old siblings,
 * or else whichever now has its index, as when the list has been refilled. In too short a list, it is the last. */
static neo__ui_element *child_in_its_place(const neo__ui_focus_path *focus_path, const neo__ui_path_step *step,
                                           const neo__ui_element *parent) {
    bool is_same_parent = neo_ui_equals(step->parent, parent->handle);
    int index = 0;
    for (neo__ui_element *child = parent->first; child; child = child->next) {
        bool is_old = is_same_parent && child->serial <= focus_path->serial;
        if (is_old ? child->serial >= step->serial : index >= step->index && child->style.visible)
            return child;
        index += child->style.visible;
    }
    return parent->last;
}

static neo__ui_element *first_child_in_view(const neo__ui_element *parent) {
    if (parent->kind == NEO__UI_SCROLL)
        for (neo__ui_element *child = parent->first; child; child = child->next)
            if (child->style.visible && is_in_view(child, parent))
                return child;
    return parent->first;
}

/* Returns the sibling nearest to `after` that passes the test, searching forwards and backwards by turns. Hidden
 * siblings take no space, and so take no turn. */
static neo__ui_element *nearest_in_order(neo__ui_element *after, bool was_the_childs, neo__ui_predicate *passes) {
    neo__ui_element *before = after->previous;
    if (was_the_childs && !passes(after))
        after = after->next;
    while (after || before) {
        while (after && !after->style.visible)
            after = after->next;
        while (before && !before->style.visible)
            before = before->previous;
        if (after && passes(after))
            return after;
        if (before && passes(before))
            return before;
        after = after ? after->next : NULL;
        before = before ? before->previous : NULL;
    }
    return NULL;
}

/* Returns the sibling whose centre is nearest to `center`, of those that pass the test. A tie goes to the first from
 * `preferred` on, or else to the last before it. */
static neo__ui_element *nearest_in_space(const neo__ui_element *preferred, neo_vec2 center, neo__ui_predicate *passes) {
    neo__ui_element *best = NULL;
    float least = INFINITY;
    for (neo__ui_element *child = preferred->parent->first; child; child = child->next) {
        float distance = neo_vec2_distance(center_in_parent(child), center);
        bool is_better = !best || distance < least || (distance == least && best->serial < preferred->serial);
        if (is_better && passes(child)) {
            best = child;
            least = distance;
        }
    }
    return best;
}

neo__ui_element *neo__ui_path_follow(const neo__ui_element *top, uint32_t depth, const neo__ui_element *parent,
                                     neo__ui_predicate *passes) {
    const neo__ui_path_step *step = depth < top->focus_path.steps.count ? &top->focus_path.steps.items[depth] : NULL;
    const neo__ui_element *old_parent = step ? neo__ui_find_element(step->parent) : NULL;
    /* The rows of a neighbouring list have nothing to do with those of the one that was left. */
    bool is_another_list =
        parent->kind == NEO__UI_SCROLL && parent != old_parent && parent->serial <= top->focus_path.serial;
    if (!step || is_another_list)
        return nearest_in_order(first_child_in_view(parent), false, passes);
    neo__ui_element *child = child_in_its_place(&top->focus_path, step, parent);
    bool is_the_same = child->serial == step->serial;
    if (parent->style.direction == NEO_UI_ANCHORED && !(is_the_same && passes(child)))
        return nearest_in_space(child, step->center, passes);
    return nearest_in_order(child, is_the_same, passes);
}

bool neo__ui_path_restore_scroll(const neo__ui_element *top, const neo__ui_element *successor, bool is_returning) {
    const neo__ui_focus_path *focus_path = &top->focus_path;
    bool shows_focus = focus_path->was_in_view;
    for (uint32_t depth = depth_under(top, successor); depth-- > 0; successor = successor->parent) {
        neo__ui_element *view = successor->parent;
        if (view->kind != NEO__UI_SCROLL || depth >= focus_path->steps.count)
            continue;
        const neo__ui_path_step *step = &focus_path->steps.items[depth];
        bool is_the_same = neo_ui_equals(step->parent, view->handle);
        if (view->value == 0 && (is_the_same ? is_returning : view->serial > focus_path->serial))
            neo__ui_store_value(view, step->offset);
        else if (is_the_same && neo__ui_scroll_offset(view) != neo_min(step->offset, neo__ui_node_of(view)->overflow))
            shows_focus = false;
    }
    return shows_focus;
}
