#ifndef NEO_UI_LAYOUT_LAYOUT_H
#define NEO_UI_LAYOUT_LAYOUT_H

#include "ui/element.h"

/* An index of each element's children: a treap in their order, in which every node keeps the totals of its subtree. A
 * row's place in a long list, and the list's length, are then found without going over the other rows.
 *
 * A change marks the element's totals stale, with all those that include them, up to the canvas. A sweep visits only
 * what is marked. Canvases themselves are in no treap. */

/* Just after it becomes its parent's last child, and just before it stops being a child. */
void neo__ui_treap_append(neo__ui_element *element);
void neo__ui_treap_remove(neo__ui_element *element);

/* Marks it for the sweeps in `passes`, a mask of NEO__STALE_ bits. */
void neo__ui_mark_dirty(neo__ui_element *element, unsigned passes);
/* Marks it for every sweep, and its canvas to be laid out. */
void neo__ui_invalidate(neo__ui_element *element);

typedef void neo__ui_visitor(neo__ui_element *element);
/* Visits what is marked for `pass`, and unmarks it. An element is entered before its children and its treap's subtrees,
 * and left after them. What is under a hidden element stays marked. `leave` may be NULL. */
void neo__ui_visit_dirty(neo__ui_element *canvas, unsigned pass, neo__ui_visitor *enter, neo__ui_visitor *leave);

/* Adds the totals of its treap's subtrees to those of the element alone, and stores the sum. */
void neo__ui_store_totals(neo__ui_element *element, int axis, neo__ui_sum sum, float largest);

/* The rest answer as of the latest sweeps. */

/* The totals of all its visible children. */
const neo__ui_totals *neo__ui_children_totals(const neo__ui_element *parent);
/* The totals of the visible siblings that come before it. */
neo__ui_sum neo__ui_prefix_sum(const neo__ui_element *element, int axis);
/* Tree order within `top`, leaving out the subtrees that hold none of `traits`. NULL at the end. Start from `top`. */
neo__ui_element *neo__ui_next_containing(const neo__ui_element *element, const neo__ui_element *top, unsigned contents);
/* The same order backwards, ending with `top` itself. Start from NULL. */
neo__ui_element *neo__ui_previous_containing(const neo__ui_element *element, neo__ui_element *top, unsigned contents);

static inline neo__ui_sum neo__ui_sum_add(neo__ui_sum a, neo__ui_sum b) {
    return (neo__ui_sum){a.length + b.length, a.fixed_length + b.fixed_length, a.count + b.count,
                         a.fillers + b.fillers};
}

/* Finding the styles that have changed. A style is plain fields, so it is compared with a copy. Only one whose address
 * the game has been given can change unseen, so those elements and their ancestors are linked in a tree of their own.
 */

/* Notes that the game is being given its style's address, so that the next query compares it. */
void neo__ui_watch_style(neo__ui_element *element);
/* Just after it gets a parent, and just before it loses one. */
void neo__ui_watch_link(neo__ui_element *element);
void neo__ui_watch_unlink(neo__ui_element *element);

/* Compares its style with the copy, puts what is out of range right, and marks what a change has made stale. */
void neo__ui_sync_style(neo__ui_element *element);
/* Compares every style of the canvas. */
void neo__ui_sync_canvas(neo__ui_element *canvas);
/* Compares the styles that could have moved the element, for a query about it. If they are many and there have been
 * many queries since the last tick or draw, only the likeliest are compared, so that the total work stays linear. */
void neo__ui_sync_around(neo__ui_element *element);
/* The same for a call about `element`, or NULL, whose result any style of any canvas can change. */
void neo__ui_sync_everywhere(const neo__ui_element *element);
/* Forgets the queries so far, once every style has been compared. So those of a draw hook cannot affect a tick's. */
void neo__ui_reset_query_budget(void);

/* A style is plain fields, so its values are checked where they are read. */

/* Each puts what is out of range right, with a warning: the fields that the layout reads, and the rest. */
void neo__ui_sanitize_layout(neo_ui_style *style);
void neo__ui_sanitize_looks(neo_ui_style *style);

/* Marks every element to be measured again. */
void neo__ui_invalidate_all(void);
/* Brings up to date what the elements of a visible canvas want, at that size. It visits only what has changed. */
void neo__ui_measure(neo__ui_element *canvas, neo_vec2 size);
/* Gives one element of a measured canvas its box. Its parent must have its own. */
void neo__ui_arrange(neo__ui_element *element);
/* Gives every visible element of a measured canvas its box, if anything has changed. */
void neo__ui_arrange_canvas(neo__ui_element *canvas);

/* Where laid-out elements are on the screen, after their canvas's scale, scrolling, rotation and scale. */

/* Lays out what has changed, and places every visible element. */
void neo__ui_refresh(void);
/* The same for one element and its ancestors, as a query needs. It does nothing for a hidden one. */
void neo__ui_refresh_element(neo__ui_element *element);
/* The same, without looking for other elements' styles that were written through a kept address. */
void neo__ui_place_element(neo__ui_element *element);
/* Only for when no code of the game's has run since the last, for that can write to a style unseen. */
void neo__ui_refresh_if_dirty(void);

/* A point of the screen, in the units that the element was laid out in. */
neo_vec2 neo__ui_screen_to_layout(const neo__ui_element *element, neo_vec2 screen);
neo__aabb neo__ui_screen_aabb(const neo__ui_element *element, neo_rect rect);
/* What a click there goes to: the topmost element that stops the mouse, or the control that it is part of. */
neo__ui_element *neo__ui_hit_test(neo_vec2 screen);

/* The sizes of the controls and their parts, which layout, drawing and the mouse must agree on. */

static inline float neo__ui_on_axis(neo_vec2 v, int axis) { return axis ? v.y : v.x; }
static inline int neo__ui_main_axis(const neo__ui_element *element) { return element->style.direction != NEO_UI_ROW; }

/* What it needs for itself, without children or padding. Its width must be settled before its height is asked for. */
float neo__ui_intrinsic_length(neo__ui_element *element, int axis);
/* Its padding at the start or the end of an axis, with the room for a scroll view's bar. */
float neo__ui_padding(const neo__ui_element *element, int axis, bool at_end);

neo_rect neo__ui_outer_rect(const neo__ui_element *element);
/* Holds all that the library draws of it. */
neo_rect neo__ui_paint_bounds(neo__ui_element *element);
/* Inside its padding. */
neo_rect neo__ui_inner_rect(const neo__ui_element *element);
/* Where the text of a button, a checkbox or a field goes. */
neo_rect neo__ui_text_rect(const neo__ui_element *element);
/* 0 if its text does not wrap. */
float neo__ui_wrap_width(const neo__ui_element *element);
neo_rect neo__ui_checkbox_rect(const neo__ui_element *checkbox);
neo_rect neo__ui_keyboard_icon_rect(const neo__ui_element *field);
/* Where the middle of a slider's knob can be. */
neo_rect neo__ui_slider_track(const neo__ui_element *slider);
neo_rect neo__ui_scroll_track(const neo__ui_element *scroll);
neo_rect neo__ui_scroll_thumb(const neo__ui_element *scroll);

/* The layout must not depend on draws, so only a tick stores this back. */
static inline float neo__ui_scroll_offset(const neo__ui_element *scroll) {
    return neo_clamp(scroll->value, 0, scroll->overflow);
}

/* From the start of a field's text to the character at that byte. */
float neo__ui_field_advance(const neo__ui_element *field, uint32_t byte);
/* How far its text is moved left to keep the cursor in view. */
float neo__ui_field_scroll(const neo__ui_element *field);

#endif
