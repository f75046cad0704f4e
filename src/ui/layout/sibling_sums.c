/* Dirty flags, and prefix sums over siblings. Each element's children also form a treap, in sibling order, in which
 * every entry caches the totals of its subtree. A row's position in a long list is then a prefix sum that takes
 * logarithmic time, and the list's length is the root's total. Canvases are in no treap.
 *
 * A change sets dirty flags on its element and on all whose totals include that one, up to the canvas. A layout pass
 * follows the flags down again, and so visits only what has changed. */
#include "ui/layout/layout.h"

#include "base/containers/hashmap.h"

enum { BEFORE, AFTER };

/* Returns the element whose totals include this one's: its treap parent, or else its parent. NULL for a canvas. */
static neo__ui_element *above(const neo__ui_element *entry) {
    return entry->treap_parent ? entry->treap_parent : entry->kind == NEO__UI_CANVAS ? NULL : entry->parent;
}

void neo__ui_mark_dirty(neo__ui_element *element, unsigned passes) {
    for (; element; element = above(element)) {
        neo__ui_node *node = neo__ui_node_of(element);
        if ((node->dirty & passes) == passes)
            return;
        node->dirty |= passes;
    }
}

void neo__ui_invalidate(neo__ui_element *element) {
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
    neo__ui_node *canvas = neo__ui_node_of(element->canvas);
    canvas->needs_arrange = neo__ui.needs_refresh = true;
    canvas->is_placed = canvas->has_overhangs = false;
}

/* Returns an entry's heap priority: a hash of its serial number, so that a treap has the same shape in every run. */
static uint32_t priority_of(const neo__ui_element *entry) {
    uint32_t hash = neo__hash_spread(entry->serial);
    return neo__hash_spread(hash ^ (hash >> 15));
}

void neo__ui_treap_append(neo__ui_element *element) {
    NEO__ASSERT(element->parent->last == element);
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
    neo__ui_node_of(element)->dirty = 0;
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
}

void neo__ui_treap_remove(neo__ui_element *element) {
    neo__ui_mark_dirty(element, NEO__UI_DIRTY_ALL);
    neo__ui_element *higher = element->treap_parent;
    neo__ui_element **slot = higher ? &higher->subtrees[higher->subtrees[AFTER] == element] : &element->parent->treap;
    neo__ui_element **rest = element->subtrees;
    /* Merge its two subtrees in its place. */
    while (rest[BEFORE] && rest[AFTER]) {
        int side = priority_of(rest[AFTER]) > priority_of(rest[BEFORE]);
        neo__ui_element *entry = *slot = rest[side];
        entry->treap_parent = higher;
        neo__ui_node_of(entry)->dirty = NEO__UI_DIRTY_ALL;
        higher = entry;
        slot = &entry->subtrees[!side];
        rest[side] = *slot;
    }
    *slot = rest[BEFORE] ? rest[BEFORE] : rest[AFTER];
    if (*slot)
        (*slot)->treap_parent = higher;
}

static bool is_dirty(const neo__ui_element *entry, unsigned pass) {
    return entry && neo__ui_node_of(entry)->dirty & pass;
}

static neo__ui_element *first_dirty_below(const neo__ui_element *entry, unsigned pass) {
    if (is_dirty(entry->subtrees[BEFORE], pass))
        return entry->subtrees[BEFORE];
    if (is_dirty(entry->treap, pass) && entry->style.visible)
        return entry->treap;
    return is_dirty(entry->subtrees[AFTER], pass) ? entry->subtrees[AFTER] : NULL;
}

void neo__ui_visit_dirty(neo__ui_element *canvas, unsigned pass, neo__ui_visitor *enter, neo__ui_visitor *leave) {
    if (!(neo__ui_node_of(canvas)->dirty & pass))
        return;
    enter(canvas);
    for (neo__ui_element *entry = canvas; entry; neo__ui.work++) {
        neo__ui_element *next = first_dirty_below(entry, pass);
        if (next) {
            enter(next);
        } else {
            if (leave)
                leave(entry);
            neo__ui_node_of(entry)->dirty &= ~pass;
            next = above(entry);
        }
        entry = next;
    }
}

void neo__ui_store_totals(neo__ui_element *element, int axis, neo__ui_sum sum, float largest) {
    neo__ui_node *node = neo__ui_node_of(element);
    const neo__ui_totals *before = neo__ui_totals_of(element->subtrees[BEFORE]);
    const neo__ui_totals *after = neo__ui_totals_of(element->subtrees[AFTER]);
    node->totals.sum[axis] = neo__ui_sum_add(neo__ui_sum_add(before->sum[axis], sum), after->sum[axis]);
    node->totals.largest[axis] = neo_max(largest, neo_max(before->largest[axis], after->largest[axis]));
    node->totals.contents = before->contents | node->contents | after->contents;
}

static neo__ui_sum sum_subtract(neo__ui_sum whole, neo__ui_sum part) {
    return neo__ui_sum_add(whole, (neo__ui_sum){-part.length, -part.fixed_length, -part.count, -part.fillers});
}

neo__ui_sum neo__ui_prefix_sum(const neo__ui_element *element, int axis) {
    neo__ui_sum sum = neo__ui_totals_of(element->subtrees[BEFORE])->sum[axis];
    for (const neo__ui_element *entry = element; entry->treap_parent; entry = entry->treap_parent, neo__ui.work++)
        if (entry->treap_parent->subtrees[AFTER] == entry)
            sum = neo__ui_sum_add(sum, sum_subtract(neo__ui_node_of(entry->treap_parent)->totals.sum[axis],
                                                    neo__ui_node_of(entry)->totals.sum[axis]));
    return sum;
}

/* Returns the entry of a treap that is furthest to `side`, of those with any of the flags `contents`, or NULL. */
static neo__ui_element *outermost_containing(neo__ui_element *entry, int side, unsigned contents) {
    for (; neo__ui_totals_of(entry)->contents & contents; neo__ui.work++) {
        bool is_further = neo__ui_totals_of(entry->subtrees[side])->contents & contents;
        if (!is_further && neo__ui_node_of(entry)->contents & contents)
            return entry;
        entry = entry->subtrees[is_further ? side : !side];
    }
    return NULL;
}

/* Returns the nearest sibling to `side` that has any of the flags `contents`, or NULL. */
static neo__ui_element *sibling_containing(const neo__ui_element *entry, int side, unsigned contents) {
    neo__ui_element *found = outermost_containing(entry->subtrees[side], !side, contents);
    for (; !found && entry->treap_parent; entry = entry->treap_parent, neo__ui.work++) {
        neo__ui_element *higher = entry->treap_parent;
        if (higher->subtrees[side] != entry)
            found = neo__ui_node_of(higher)->contents & contents
                        ? higher
                        : outermost_containing(higher->subtrees[side], !side, contents);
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

/* ---- Validation ---- */

static const neo__ui_element *leftmost(const neo__ui_element *entry) {
    while (entry && entry->subtrees[BEFORE])
        entry = entry->subtrees[BEFORE];
    return entry;
}

static const neo__ui_element *in_order_successor(const neo__ui_element *entry) {
    if (entry->subtrees[AFTER])
        return leftmost(entry->subtrees[AFTER]);
    while (entry->treap_parent && entry->treap_parent->subtrees[AFTER] == entry)
        entry = entry->treap_parent;
    return entry->treap_parent;
}

static void validate_treap_links(const neo__ui_element *element) {
    const neo__ui_element *higher = element->treap_parent;
    NEO__ASSERT(higher ? higher->subtrees[element->serial > higher->serial] == element
                       : element->parent->treap == element);
    NEO__ASSERT(!higher || (higher->parent == element->parent && priority_of(higher) >= priority_of(element)));
    NEO__ASSERT(in_order_successor(element) == element->next);
}

/* Asserts that dirty flags have reached the element above, and that a clean element's totals are right. */
static void validate_totals(const neo__ui_element *element) {
    const neo__ui_node *node = neo__ui_node_of(element);
    const neo__ui_node *outer = neo__ui_node_of(above(element));
    NEO__ASSERT(!(node->dirty & ~outer->dirty) || (!element->treap_parent && !outer->style.visible));
    if (node->dirty)
        return;
    const neo__ui_totals *before = neo__ui_totals_of(element->subtrees[BEFORE]);
    const neo__ui_totals *after = neo__ui_totals_of(element->subtrees[AFTER]);
    NEO__ASSERT(node->totals.contents == (before->contents | node->contents | after->contents));
    for (int axis = 0; axis < 2; axis++) {
        const neo__ui_sum *sum = &node->totals.sum[axis];
        double own = node->style.visible ? (double)node->desired[axis] : 0;
        NEO__ASSERT(sum->count == before->sum[axis].count + node->style.visible + after->sum[axis].count);
        NEO__ASSERT(sum->length == before->sum[axis].length + own + after->sum[axis].length);
        NEO__ASSERT(sum->fixed_length <= sum->length && sum->fillers <= sum->count);
    }
}

void neo__ui_validate_sums(void) {
    for (const neo__ui_element *element = neo__ui.root.first; element;
         element = neo__ui_next_element(element, &neo__ui.root)) {
        NEO__ASSERT(leftmost(element->treap) == element->first);
        if (element->kind == NEO__UI_CANVAS)
            continue;
        validate_treap_links(element);
        validate_totals(element);
    }
}
