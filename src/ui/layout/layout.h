/* Incremental layout, in four stages that fill the layout cache. Syncing finds the styles that have changed, and sets
 * dirty flags. Measuring works out desired sizes, from the leaves up. Arranging hands out boxes, from the canvas down.
 * Placing applies scrolling, rotation and scale. A refresh does this for every element, and a query for only one. */
#ifndef NEO_UI_LAYOUT_LAYOUT_H
#define NEO_UI_LAYOUT_LAYOUT_H

#include "content/text/layout.h"
#include "ui/element.h"

/* ---- Dirty flags and sibling sums: sibling_sums.c ---- */

/* Adds an element to its parent's treap. Call it just after the element becomes the last child. */
void neo__ui_treap_append(neo__ui_element *element);
/* Removes an element from its parent's treap. Call it just before the element stops being a child. */
void neo__ui_treap_remove(neo__ui_element *element);

/* Sets dirty flags on an element, and on every element whose totals include it. */
void neo__ui_mark_dirty(neo__ui_element *element, unsigned passes);
/* Sets all of an element's dirty flags, and marks its canvas to be arranged. */
void neo__ui_invalidate(neo__ui_element *element);

typedef void neo__ui_visitor(neo__ui_element *element);
/* Visits the elements that have the dirty flag `pass`, and clears it. An element is entered before its children and its
 * treap's subtrees, and left after them. A hidden element's descendants stay dirty. `leave` may be NULL. */
void neo__ui_visit_dirty(neo__ui_element *canvas, unsigned pass, neo__ui_visitor *enter, neo__ui_visitor *leave);
/* Stores an element's totals for an axis: its own `sum` and `largest`, combined with those of its treap's subtrees. */
void neo__ui_store_totals(neo__ui_element *element, int axis, neo__ui_sum sum, float largest);

static inline neo__ui_sum neo__ui_sum_add(neo__ui_sum a, neo__ui_sum b) {
    return (neo__ui_sum){a.length + b.length, a.fixed_length + b.fixed_length, a.count + b.count,
                         a.fillers + b.fillers};
}

/* Returns the totals of a treap, which may be NULL. This and the three below answer as of the latest measuring. */
static inline const neo__ui_totals *neo__ui_totals_of(const neo__ui_element *treap) {
    static const neo__ui_totals empty;
    return treap ? &neo__ui_node_of(treap)->totals : &empty;
}

/* Returns the sum of the visible siblings that come before an element. */
neo__ui_sum neo__ui_prefix_sum(const neo__ui_element *element, int axis);
/* Returns the next element under `top` in pre-order, skipping subtrees that have none of the content flags `contents`.
 * Start from `top`; it returns NULL at the end. */
neo__ui_element *neo__ui_next_containing(const neo__ui_element *element, const neo__ui_element *top, unsigned contents);
/* Returns the previous element in that order. Start with NULL; the walk ends with `top` itself. */
neo__ui_element *neo__ui_previous_containing(const neo__ui_element *element, neo__ui_element *top, unsigned contents);
void neo__ui_validate_sums(void);

/* ---- Syncing styles: style_watch.c and sanitize.c ---- */

/* Notes that the game is being given the address of an element's style, so that queries compare it. */
void neo__ui_watch_style(neo__ui_element *element);
/* Adds a watched element to its parent's watch list. Call it just after any element gets a parent. */
void neo__ui_watch_link(neo__ui_element *element);
/* Removes a watched element from its parent's watch list. Call it just before any element loses its parent. */
void neo__ui_watch_unlink(neo__ui_element *element);

/* Syncs an element's style: compares it with the cached copy, and after a change renews that and sets dirty flags. */
void neo__ui_sync_style(neo__ui_element *element);
/* Syncs every style of a canvas. */
void neo__ui_sync_canvas(neo__ui_element *canvas);
/* Syncs every style of a canvas that can have changed, for a draw. */
void neo__ui_sync_watched(neo__ui_element *canvas);
/* Syncs the styles that could have moved an element, for a query about it. If they are many and the query budget is
 * spent, only the likeliest are compared, so that the total work stays linear. */
void neo__ui_sync_around(neo__ui_element *element);
/* Syncs the watched styles of every canvas within that budget, for a call about `element`, which may be NULL. */
void neo__ui_sync_everywhere(const neo__ui_element *element);
/* Renews the query budget, once every style has been synced. So a draw hook's queries cannot affect a tick's. */
void neo__ui_reset_query_budget(void);
void neo__ui_validate_watch_lists(void);

/* Clamps every field of a style that is out of range. Outside a draw, it warns of each. */
void neo__ui_sanitize(neo_ui_style *style);

/* ---- Measuring and arranging: layout.c ---- */

/* Invalidates every element. */
void neo__ui_invalidate_all(void);
/* Measures the dirty elements of a visible canvas, for a canvas of `size`. */
void neo__ui_measure(neo__ui_element *canvas, neo_vec2 size);
/* Arranges one element of a measured canvas. Its parent must have been arranged. */
void neo__ui_arrange(neo__ui_element *element);
/* Arranges every visible element of a measured canvas, if anything has changed. */
void neo__ui_arrange_canvas(neo__ui_element *canvas);

/* ---- Placing and hit testing: placement.c ---- */

/* Syncs every style, lays out what has changed, and places every visible element. */
void neo__ui_refresh(void);
/* Refreshes if a change is known. It is only for when the game, which can write a style unseen, has not run since the
 * latest refresh. */
void neo__ui_refresh_if_dirty(void);
/* Lays out what has changed on a visible canvas, for a draw. Of its elements, it places only the canvas. */
void neo__ui_prepare_to_draw(neo__ui_element *canvas);
/* Places an arranged element, whose parent has been placed. */
void neo__ui_place(neo__ui_element *element);
/* Returns the placement that a parent hands to its children: its own, after any scrolling and clipping. */
neo__ui_placement neo__ui_placement_inside(const neo__ui_element *parent);
/* Refreshes one element and its ancestors, for a query. It does nothing for a hidden element. */
void neo__ui_refresh_element(neo__ui_element *element);
/* Refreshes one element likewise, but does not look for writes to other styles through kept addresses. */
void neo__ui_place_element(neo__ui_element *element);

neo_vec2 neo__ui_from_screen(const neo__ui_placement *placement, neo_vec2 screen);
/* Converts a screen point to the space that an element was laid out in. */
neo_vec2 neo__ui_screen_to_layout(const neo__ui_element *element, neo_vec2 screen);
/* Returns the screen AABB of a rectangle in an element's layout space. */
neo__aabb neo__ui_screen_aabb(const neo__ui_element *element, neo_rect rect);
/* Returns the topmost element that blocks the pointer at a screen point, or the control that it is part of, or NULL.
 * Only a finger hits an on-screen control. */
neo__ui_element *neo__ui_hit_test(neo_vec2 screen, bool is_finger);
/* Returns the topmost element at a screen point that blocks the pointer or, if those count, has a tooltip. NULL if
 * there is none. */
neo__ui_element *neo__ui_topmost_at(neo_vec2 screen, bool is_finger, bool tooltips_count);

/* ---- Culling: culling.c ---- */

/* Places and returns the next element of a prepared canvas in drawing order, or NULL at the end. It passes over the
 * parts of rows and columns that cannot be seen, and what is put away. */
neo__ui_element *neo__ui_next_to_draw(neo__ui_element *element);
/* Returns whether a placed element lies wholly outside its clip rectangle. */
bool neo__ui_is_culled(neo__ui_element *element);

/* ---- Widget metrics: metrics.c. An axis is 0 for x and 1 for y, and rectangles are in layout space. ---- */

static inline float neo__ui_on_axis(neo_vec2 v, int axis) { return axis ? v.y : v.x; }
static inline int neo__ui_main_axis(const neo__ui_element *element) { return element->style.direction != NEO_UI_ROW; }

/* Returns the length of an element's own content, without children or padding. A height needs the width arranged. */
float neo__ui_intrinsic_length(neo__ui_element *element, int axis);
/* Returns the room that a scroll view keeps for its bar. */
float neo__ui_scroll_gutter(const neo__ui_element *scroll);

/* Returns an element's padding at the start or the end of an axis, including a scroll view's gutter. */
static inline float neo__ui_padding(const neo__ui_element *element, int axis, bool at_end) {
    const neo_insets *padding = &neo__ui_node_of(element)->style.padding;
    if (!at_end)
        return axis ? padding->top : padding->left;
    bool has_bar = element->kind == NEO__UI_SCROLL && axis != neo__ui_main_axis(element);
    return (axis ? padding->bottom : padding->right) + (has_bar ? neo__ui_scroll_gutter(element) : 0);
}

/* Returns an element's box. */
static inline neo_rect neo__ui_outer_rect(const neo__ui_element *element) {
    const neo__ui_node *node = neo__ui_node_of(element);
    return neo_rect_make(node->start[0], node->start[1], node->length[0], node->length[1]);
}

/* Returns a rectangle's mirror image within an element's box. */
static inline neo_rect neo__ui_reflected(const neo__ui_element *element, neo_rect rect) {
    const neo__ui_node *node = neo__ui_node_of(element);
    return neo_rect_make(node->start[0] + node->length[0] - (rect.x - node->start[0]) - rect.w, rect.y, rect.w, rect.h);
}

/* Returns -1 if an element's content runs backwards along an axis, and otherwise 1. */
static inline float neo__ui_flow_sign(const neo__ui_element *element, int axis) {
    return axis == 0 && neo__ui_is_mirrored(element) ? -1.0f : 1.0f;
}

/* Returns the distance to a rectangle from the edge of an element at which its content starts. */
static inline float neo__ui_distance_into(const neo__ui_element *element, neo_rect rect, int axis) {
    rect = neo__ui_flow_sign(element, axis) < 0 ? neo__ui_reflected(element, rect) : rect;
    return (axis ? rect.y : rect.x) - neo__ui_node_of(element)->start[axis];
}

/* Returns an element's box less its padding. */
neo_rect neo__ui_inner_rect(const neo__ui_element *element);
/* Returns a rectangle around all that the library draws of an element, for culling. */
neo_rect neo__ui_paint_bounds(neo__ui_element *element);
/* Returns where the text of a label, a button, a checkbox or a field goes. */
neo_rect neo__ui_text_rect(const neo__ui_element *element);
/* Returns the width at which an element's text wraps, or 0 if it does not. */
float neo__ui_wrap_width(const neo__ui_element *element);
/* Returns what an element's text is laid out from, at that width. */
neo__text_source neo__ui_text_source(const neo__ui_element *element, float wrap_width);
neo_rect neo__ui_checkbox_rect(const neo__ui_element *checkbox);
/* Returns where a field's icon or a drop-down's arrow goes. */
neo_rect neo__ui_icon_rect(const neo__ui_element *element);
/* Returns the rectangle along which the centre of a slider's knob travels. */
neo_rect neo__ui_slider_track(const neo__ui_element *slider);
/* Returns the radius of the circle that an on-screen control is drawn as. */
float neo__ui_touch_radius(const neo__ui_element *control);
/* Returns how far from its centre an on-screen stick is fully deflected. */
static inline float neo__ui_stick_travel(const neo__ui_element *stick) { return 0.6f * neo__ui_touch_radius(stick); }
neo_rect neo__ui_scroll_track(const neo__ui_element *scroll);
neo_rect neo__ui_scroll_thumb(const neo__ui_element *scroll);

/* Returns a scroll view's offset, clamped to its present range. Only a tick stores that back, because a draw's range
 * may differ. */
static inline float neo__ui_scroll_offset(const neo__ui_element *scroll) {
    return neo_clamp(scroll->value, 0, neo__ui_node_of(scroll)->overflow);
}

#endif
