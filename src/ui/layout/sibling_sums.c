#include "ui/layout/layout.h"

#include "base/containers/hashmap.h"

enum { BEFORE, AFTER };

static const neo__ui_totals *totals_of(const neo__ui_element *node) {
    static const neo__ui_totals nothing;
    return node ? &node->totals : &nothing;
}

const neo__ui_totals *neo__ui_children_totals(const neo__ui_element *parent) { return totals_of(parent->treap); }

/* The node whose totals include this one's. NULL for a canvas. */
static neo__ui_element *above(const neo__ui_element *node) {
    return node->treap_parent ? node->treap_parent : node->kind == NEO__UI_CANVAS ? NULL : node->parent;
}

void neo__ui_mark_dirty(neo__ui_element *element, unsigned passes) {
    for (; element && (element->dirty & passes) != passes; element = above(element))
        element->dirty |= passes;
}

void neo__ui_invalidate(neo__ui_element *element) {
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
    element->canvas->needs_arrange = neo__ui.needs_refresh = true;
    element->canvas->is_placed = false;
}

static uint32_t priority_of(const neo__ui_element *node) {
    uint32_t hash = neo__hash_spread(node->serial);
    return neo__hash_spread(hash ^ (hash >> 15));
}

void neo__ui_treap_append(neo__ui_element *element) {
    neo__ui_element *higher = element->previous;
    neo__ui_element *lower = NULL;
    for (; higher && priority_of(higher) < priority_of(element); higher = higher->treap_parent)
        lower = higher;
    element->subtrees[BEFORE] = lower;
    element->subtrees[AFTER] = NULL;
    element->treap_parent = higher;
    if (lower)
        lower->treap_parent = element;
    *(higher ? &higher->subtrees[AFTER] : &element->parent->treap) = element;
    element->dirty = 0;
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
}

/* Its two subtrees are merged in its place. */
void neo__ui_treap_remove(neo__ui_element *element) {
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
    neo__ui_element *higher = element->treap_parent;
    neo__ui_element **slot = higher ? &higher->subtrees[higher->subtrees[AFTER] == element] : &element->parent->treap;
    neo__ui_element **rest = element->subtrees;
    while (rest[BEFORE] && rest[AFTER]) {
        int side = priority_of(rest[AFTER]) > priority_of(rest[BEFORE]);
        neo__ui_element *node = *slot = rest[side];
        node->treap_parent = higher;
        node->dirty = NEO__UI_DIRTY_ALL;
        higher = node;
        slot = &node->subtrees[!side];
        rest[side] = *slot;
    }
    *slot = rest[BEFORE] ? rest[BEFORE] : rest[AFTER];
    if (*slot)
        (*slot)->treap_parent = higher;
}

static neo__ui_element *first_dirty_below(const neo__ui_element *node, unsigned pass) {
    neo__ui_element *below[] = {node->subtrees[BEFORE], node->style.visible ? node->treap : NULL,
                                node->subtrees[AFTER]};
    for (int i = 0; i < 3; i++)
        if (below[i] && below[i]->dirty & pass)
            return below[i];
    return NULL;
}

void neo__ui_visit_dirty(neo__ui_element *canvas, unsigned pass, neo__ui_visitor *enter, neo__ui_visitor *leave) {
    if (!(canvas->dirty & pass))
        return;
    enter(canvas);
    for (neo__ui_element *node = canvas; node; neo__ui.work++) {
        neo__ui_element *next = first_dirty_below(node, pass);
        if (next) {
            enter(next);
        } else {
            if (leave)
                leave(node);
            node->dirty &= ~pass;
            next = above(node);
        }
        node = next;
    }
}

void neo__ui_store_totals(neo__ui_element *element, int axis, neo__ui_sum sum, float largest) {
    const neo__ui_totals *before = totals_of(element->subtrees[BEFORE]);
    const neo__ui_totals *after = totals_of(element->subtrees[AFTER]);
    element->totals.sum[axis] = neo__ui_sum_add(neo__ui_sum_add(before->sum[axis], sum), after->sum[axis]);
    element->totals.largest[axis] = neo_max(largest, neo_max(before->largest[axis], after->largest[axis]));
    element->totals.contents = before->contents | element->contents | after->contents;
}

static neo__ui_sum sum_subtract(neo__ui_sum whole, neo__ui_sum part) {
    return neo__ui_sum_add(whole, (neo__ui_sum){-part.length, -part.fixed_length, -part.count, -part.fillers});
}

neo__ui_sum neo__ui_prefix_sum(const neo__ui_element *element, int axis) {
    neo__ui_sum sum = totals_of(element->subtrees[BEFORE])->sum[axis];
    for (const neo__ui_element *node = element; node->treap_parent; node = node->treap_parent, neo__ui.work++)
        if (node->treap_parent->subtrees[AFTER] == node)
            sum = neo__ui_sum_add(sum, sum_subtract(node->treap_parent->totals.sum[axis], node->totals.sum[axis]));
    return sum;
}

/* The node of a treap that is furthest to `side`, of those that hold any of `traits`. */
static neo__ui_element *outermost_containing(neo__ui_element *node, int side, unsigned contents) {
    for (; totals_of(node)->contents & contents; neo__ui.work++) {
        bool is_further = totals_of(node->subtrees[side])->contents & contents;
        if (!is_further && node->contents & contents)
            return node;
        node = node->subtrees[is_further ? side : !side];
    }
    return NULL;
}

/* The nearest sibling to `side` that holds any of `traits`. */
static neo__ui_element *sibling_containing(const neo__ui_element *node, int side, unsigned contents) {
    neo__ui_element *found = outermost_containing(node->subtrees[side], !side, contents);
    for (; !found && node->treap_parent; node = node->treap_parent, neo__ui.work++) {
        neo__ui_element *higher = node->treap_parent;
        if (higher->subtrees[side] != node)
            found =
                higher->contents & contents ? higher : outermost_containing(higher->subtrees[side], !side, contents);
    }
    return found;
}

neo__ui_element *neo__ui_next_containing(const neo__ui_element *element, const neo__ui_element *top,
                                         unsigned contents) {
    neo__ui_element *found = outermost_containing(element->treap, BEFORE, contents);
    for (; !found && element != top; element = element->parent)
        found = sibling_containing(element, AFTER, contents);
    return found;
}

neo__ui_element *neo__ui_previous_containing(const neo__ui_element *element, neo__ui_element *top, unsigned contents) {
    if (element == top)
        return NULL;
    neo__ui_element *found = element ? sibling_containing(element, BEFORE, contents) : top;
    if (!found)
        return element->parent;
    for (neo__ui_element *child = found; child; child = outermost_containing(child->treap, AFTER, contents))
        found = child;
    return found;
}
