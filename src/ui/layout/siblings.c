#include "ui/layout/siblings.h"

#include "base/containers/hashmap.h"

enum { BEFORE, AFTER };

static const neo__totals *totals_of(const neo__element *node) {
    static const neo__totals nothing;
    return node ? &node->totals : &nothing;
}

const neo__totals *neo__children_totals(const neo__element *parent) { return totals_of(parent->treap); }

/* The node whose totals include this one's. NULL for a canvas. */
static neo__element *above(const neo__element *node) {
    return node->treap_parent ? node->treap_parent : node->kind == NEO__UI_CANVAS ? NULL : node->parent;
}

void neo__mark_stale(neo__element *element, unsigned passes) {
    for (; element && (element->stale & passes) != passes; element = above(element))
        element->stale |= passes;
}

void neo__invalidate(neo__element *element) {
    neo__mark_stale(element, NEO__STALE_ALL);
    element->canvas->is_dirty = neo__ui.is_stale = true;
    element->canvas->is_placed = false;
}

static uint32_t priority_of(const neo__element *node) {
    uint32_t hash = neo__hash_spread(node->serial);
    return neo__hash_spread(hash ^ (hash >> 15));
}

void neo__siblings_append(neo__element *element) {
    neo__element *higher = element->previous;
    neo__element *lower = NULL;
    for (; higher && priority_of(higher) < priority_of(element); higher = higher->treap_parent)
        lower = higher;
    element->subtrees[BEFORE] = lower;
    element->subtrees[AFTER] = NULL;
    element->treap_parent = higher;
    if (lower)
        lower->treap_parent = element;
    *(higher ? &higher->subtrees[AFTER] : &element->parent->treap) = element;
    element->stale = 0;
    neo__mark_stale(element, NEO__STALE_ALL);
}

/* Its two subtrees are merged in its place. */
void neo__siblings_remove(neo__element *element) {
    neo__mark_stale(element, NEO__STALE_ALL);
    neo__element *higher = element->treap_parent;
    neo__element **slot = higher ? &higher->subtrees[higher->subtrees[AFTER] == element] : &element->parent->treap;
    neo__element **rest = element->subtrees;
    while (rest[BEFORE] && rest[AFTER]) {
        int side = priority_of(rest[AFTER]) > priority_of(rest[BEFORE]);
        neo__element *node = *slot = rest[side];
        node->treap_parent = higher;
        node->stale = NEO__STALE_ALL;
        higher = node;
        slot = &node->subtrees[!side];
        rest[side] = *slot;
    }
    *slot = rest[BEFORE] ? rest[BEFORE] : rest[AFTER];
    if (*slot)
        (*slot)->treap_parent = higher;
}

static neo__element *stale_below(const neo__element *node, unsigned pass) {
    neo__element *below[] = {node->subtrees[BEFORE], node->style.visible ? node->treap : NULL, node->subtrees[AFTER]};
    for (int i = 0; i < 3; i++)
        if (below[i] && below[i]->stale & pass)
            return below[i];
    return NULL;
}

void neo__sweep(neo__element *canvas, unsigned pass, neo__visitor *enter, neo__visitor *leave) {
    if (!(canvas->stale & pass))
        return;
    enter(canvas);
    for (neo__element *node = canvas; node; neo__ui.work++) {
        neo__element *next = stale_below(node, pass);
        if (next) {
            enter(next);
        } else {
            if (leave)
                leave(node);
            node->stale &= ~pass;
            next = above(node);
        }
        node = next;
    }
}

void neo__store_totals(neo__element *element, int axis, neo__run run, float widest) {
    const neo__totals *before = totals_of(element->subtrees[BEFORE]);
    const neo__totals *after = totals_of(element->subtrees[AFTER]);
    element->totals.run[axis] = neo__run_add(neo__run_add(before->run[axis], run), after->run[axis]);
    element->totals.widest[axis] = neo_max(widest, neo_max(before->widest[axis], after->widest[axis]));
    element->totals.traits = before->traits | element->traits | after->traits;
}

static neo__run run_without(neo__run whole, neo__run part) {
    return neo__run_add(whole, (neo__run){-part.length, -part.fixed_length, -part.count, -part.fillers});
}

neo__run neo__run_before(const neo__element *element, int axis) {
    neo__run run = totals_of(element->subtrees[BEFORE])->run[axis];
    for (const neo__element *node = element; node->treap_parent; node = node->treap_parent, neo__ui.work++)
        if (node->treap_parent->subtrees[AFTER] == node)
            run = neo__run_add(run, run_without(node->treap_parent->totals.run[axis], node->totals.run[axis]));
    return run;
}

/* The node of a treap that is furthest to `side`, of those that hold any of `traits`. */
static neo__element *outermost_holding(neo__element *node, int side, unsigned traits) {
    for (; totals_of(node)->traits & traits; neo__ui.work++) {
        bool is_further = totals_of(node->subtrees[side])->traits & traits;
        if (!is_further && node->traits & traits)
            return node;
        node = node->subtrees[is_further ? side : !side];
    }
    return NULL;
}

/* The nearest sibling to `side` that holds any of `traits`. */
static neo__element *sibling_holding(const neo__element *node, int side, unsigned traits) {
    neo__element *found = outermost_holding(node->subtrees[side], !side, traits);
    for (; !found && node->treap_parent; node = node->treap_parent, neo__ui.work++) {
        neo__element *higher = node->treap_parent;
        if (higher->subtrees[side] != node)
            found = higher->traits & traits ? higher : outermost_holding(higher->subtrees[side], !side, traits);
    }
    return found;
}

neo__element *neo__next_holding(const neo__element *element, const neo__element *top, unsigned traits) {
    neo__element *found = outermost_holding(element->treap, BEFORE, traits);
    for (; !found && element != top; element = element->parent)
        found = sibling_holding(element, AFTER, traits);
    return found;
}

neo__element *neo__previous_holding(const neo__element *element, neo__element *top, unsigned traits) {
    if (element == top)
        return NULL;
    neo__element *found = element ? sibling_holding(element, BEFORE, traits) : top;
    if (!found)
        return element->parent;
    for (neo__element *child = found; child; child = outermost_holding(child->treap, AFTER, traits))
        found = child;
    return found;
}
