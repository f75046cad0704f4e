/* An index of each element's children: a treap in their order, in which every node keeps the totals of its subtree. A
 * row's place in a long list, and the list's length, are then found without going over the other rows.
 *
 * A change marks the element's totals stale, with all those that include them, up to the canvas. A sweep visits only
 * what is marked. Canvases themselves are in no treap. */
#ifndef NEO_UI_LAYOUT_SIBLINGS_H
#define NEO_UI_LAYOUT_SIBLINGS_H

#include "ui/element.h"

/* Just after it becomes its parent's last child, and just before it stops being a child. */
void neo__siblings_append(neo__element *element);
void neo__siblings_remove(neo__element *element);

/* Marks it for the sweeps in `passes`, a mask of NEO__STALE_ bits. */
void neo__mark_stale(neo__element *element, unsigned passes);
/* Marks it for every sweep, and its canvas to be laid out. */
void neo__invalidate(neo__element *element);

typedef void neo__visitor(neo__element *element);
/* Visits what is marked for `pass`, and unmarks it. An element is entered before its children and its treap's subtrees,
 * and left after them. What is under a hidden element stays marked. `leave` may be NULL. */
void neo__sweep(neo__element *canvas, unsigned pass, neo__visitor *enter, neo__visitor *leave);

/* Adds the totals of its treap's subtrees to those of the element alone, and stores the sum. */
void neo__store_totals(neo__element *element, int axis, neo__run run, float widest);

/* The rest answer as of the latest sweeps. */

/* The totals of all its visible children. */
const neo__totals *neo__children_totals(const neo__element *parent);
/* The totals of the visible siblings that come before it. */
neo__run neo__run_before(const neo__element *element, int axis);
/* Tree order within `top`, leaving out the subtrees that hold none of `traits`. NULL at the end. Start from `top`. */
neo__element *neo__next_holding(const neo__element *element, const neo__element *top, unsigned traits);
/* The same order backwards, ending with `top` itself. Start from NULL. */
neo__element *neo__previous_holding(const neo__element *element, neo__element *top, unsigned traits);

static inline neo__run neo__run_add(neo__run a, neo__run b) {
    return (neo__run){a.length + b.length, a.fixed_length + b.fixed_length, a.count + b.count, a.fillers + b.fillers};
}

#endif
