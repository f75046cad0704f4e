/* Focus, and focus navigation. The topmost menu takes the focus and keeps the keys within itself. When the focused
 * element is destroyed, hidden or disabled, the focus recovers to the nearest control along its focus path. Arrow keys
 * navigate spatially, by the elements' boxes on the screen, and Tab goes in tree order. */
#include "ui/input/ui_input.h"

#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

enum { MAY_TAKE_FOCUS = NEO__UI_HAS_CONTROL | NEO__UI_HAS_SCROLL };

/* Returns whether an element is a scroll view with no control in it. That takes the focus itself, so keys can scroll
 * it. */
static bool is_a_text_view(const neo__ui_element *element) {
    return element->kind == NEO__UI_SCROLL && !(neo__ui_node_of(element)->contents & NEO__UI_HAS_CONTROL);
}

bool neo__ui_can_focus(neo__ui_element *element) {
    return neo__ui_node_of(element)->is_usable &&
           (neo__ui_is_control(element) || (is_a_text_view(element) && neo__ui_node_of(element)->overflow > 0));
}

/* Returns whether a usable element can take the focus, although it may not have been placed since a change. */
static bool takes_focus(neo__ui_element *element) {
    if (!is_a_text_view(element))
        return neo__ui_is_control(element);
    neo__ui_place_element(element);
    return neo__ui_node_of(element)->overflow > 0;
}

static neo__ui_element *scroll_around(const neo__ui_element *element) {
    return neo__ui_enclosing(element->parent, NEO__UI_SCROLL);
}

/* Returns the first descendant of `top` that can take the focus, or NULL. `top` must be usable. */
static neo__ui_element *first_focusable(const neo__ui_element *top) {
    neo__ui_element *element = neo__ui_next_containing(top, top, MAY_TAKE_FOCUS);
    while (element && !takes_focus(element))
        element = neo__ui_next_containing(element, top, MAY_TAKE_FOCUS);
    return element;
}

/* Returns the last descendant of `top` that can take the focus, or else `top` itself. */
static neo__ui_element *last_focusable(neo__ui_element *top) {
    neo__ui_element *element = neo__ui_previous_containing(NULL, top, MAY_TAKE_FOCUS);
    while (element != top && !takes_focus(element))
        element = neo__ui_previous_containing(element, top, MAY_TAKE_FOCUS);
    return element;
}

/* Returns the offset that a scroll view should have when an element gets the focus. Keys stop at the first and the last
 * control, so those scroll to the very end, to show what lies beyond them. */
static float preferred_offset(neo__ui_element *scroll, const neo__ui_element *element) {
    return element == first_focusable(scroll)  ? 0
           : element == last_focusable(scroll) ? neo__ui_node_of(scroll)->overflow
                                               : neo__ui_scroll_offset(scroll);
}

/* Scrolls every view around an element to show it. With `minimally`, each moves no further than it must. */
static void scroll_into_view(const neo__ui_element *element, bool minimally) {
    for (neo__ui_element *scroll = scroll_around(element); scroll; element = scroll, scroll = scroll_around(scroll)) {
        int axis = neo__ui_main_axis(scroll);
        float preferred = minimally ? neo__ui_scroll_offset(scroll) : preferred_offset(scroll, element);
        const neo__ui_node *target = neo__ui_node_of(element);
        const neo__ui_node *view = neo__ui_node_of(scroll);
        float start = neo__ui_distance_into(scroll, neo__ui_outer_rect(element), axis);
        float most = start - neo__ui_padding(scroll, axis, false);
        float least = start + target->length[axis] + neo__ui_padding(scroll, axis, true) - view->length[axis];
        neo__ui_store_value(scroll, neo_min(neo_max(preferred, least), most));
    }
}

/* Returns the focus group of an element, within which the focus recovers: its menu, or else its list, or NULL. A list
 * is the parent, with the rows, columns and scroll views around that. The rest of a HUD is left out, so that it never
 * comes to take the game's keys. */
static neo__ui_element *focus_group_of(neo__ui_element *element) {
    neo__ui_element *menu = neo__ui_enclosing(element, NEO__UI_MENU);
    if (menu || !element || element->kind == NEO__UI_FIELD)
        return menu;
    neo__ui_element *list = element->parent;
    for (neo__ui_element *above = list->parent; above; above = above->parent)
        if (above->kind == NEO__UI_SCROLL || (above == list->parent && above->style.direction != NEO_UI_ANCHORED))
            list = above;
    return list->kind == NEO__UI_CANVAS && list->style.direction == NEO_UI_ANCHORED ? NULL : list;
}

void neo__ui_give_focus(neo__ui_element *element, bool reveal) {
    NEO__ASSERT(!neo__status.drawing);
    neo__ui_element *group = focus_group_of(element);
    neo__ui.focused = neo__ui_handle_of(element);
    neo__ui.focus_group = neo__ui_handle_of(group);
    if (element && reveal)
        scroll_into_view(element, false);
    if (element && group) {
        group->last_focus = element->handle;
        neo__ui_path_record(group, element);
    }
}

/* Returns the last menu of a canvas, in drawing order, that is modal or has something to focus, or NULL. */
static neo__ui_element *top_menu_of(neo__ui_element *canvas) {
    neo__ui_place_element(canvas);
    if (!canvas->style.visible || !canvas->style.enabled)
        return NULL;
    neo__ui_element *element = neo__ui_previous_containing(NULL, canvas, NEO__UI_HAS_MENU);
    while (element && !(element->kind == NEO__UI_MENU && (neo__ui_is_modal(element) || first_focusable(element))))
        element = neo__ui_previous_containing(element, canvas, NEO__UI_HAS_MENU);
    return element;
}

static neo__ui_element *find_top_menu(void) {
    neo__ui_element *menu = NULL;
    for (neo__ui_element *canvas = neo__ui.root.last; canvas && !menu; canvas = canvas->previous)
        menu = top_menu_of(canvas);
    return menu;
}

static bool can_keep_focus(neo__ui_element *element) {
    return element && neo__ui_is_shown(element) && neo__ui_can_focus(element);
}

static bool leads_to_focus(neo__ui_element *element) {
    return element->style.visible && neo__ui_node_of(element)->is_usable &&
           (neo__ui_can_focus(element) || first_focusable(element));
}

/* Gives the focus to whatever is nearest to the group's focus path. False if nothing in the group can take it. */
static bool recover_focus(neo__ui_element *group, bool is_returning) {
    if (!group || !neo__ui_is_shown(group) || !neo__ui_node_of(group)->is_usable || !first_focusable(group))
        return false;
    neo__ui_element *successor = group;
    uint32_t depth = 0;
    do
        successor = neo__ui_path_follow(group, depth++, successor, leads_to_focus);
    while (!neo__ui_can_focus(successor));
    bool was_left_in_view = neo__ui_path_restore_scroll(group, successor, is_returning);
    if (is_returning || was_left_in_view)
        scroll_into_view(successor, true);
    neo__ui_give_focus(successor, false);
    return true;
}

/* Gives the focus to a menu: where it last was, or near there, or else to its first control. */
static void enter_menu(neo__ui_element *menu) {
    neo__ui_element *last_focus = neo__ui_find_element(menu->last_focus);
    if (can_keep_focus(last_focus) && !neo__ui_path_is_left(menu, last_focus))
        neo__ui_give_focus(last_focus, true);
    else if (menu->focus_path.steps.count == 0 || !recover_focus(menu, true))
        neo__ui_give_focus(first_focusable(menu), true);
}

void neo__ui_resolve_focus(void) {
    neo__ui_element *focused = can_keep_focus(neo__ui_focused()) ? neo__ui_focused() : NULL;
    neo__ui_element *group = neo__ui_find_element(neo__ui.focus_group);
    neo__ui_element *menu = find_top_menu();
    bool is_new = menu && !neo_ui_equals(menu->handle, neo__ui.top_menu);
    bool is_lost = !focused || (group && neo__ui_path_is_left(group, focused));
    neo__ui.top_menu = neo__ui_handle_of(menu);
    if (is_lost && !is_new && recover_focus(group, false))
        return;
    if (menu && (!focused || (is_new && !neo__ui_is_within(focused, menu))))
        enter_menu(menu);
    else
        neo__ui_give_focus(focused, false);
}

/* Returns the subtree that navigation from an element stays within: its menu, or else its canvas. */
static neo__ui_element *scope_of(neo__ui_element *element) {
    neo__ui_element *menu = neo__ui_enclosing(element, NEO__UI_MENU);
    return menu ? menu : element->canvas;
}

typedef struct interval {
    float low, high;
} interval;

/* Returns an element's extent on the screen along an axis. What a scroll view inside `scope` has scrolled out of sight
 * counts as lying at that view's edge. */
static interval interval_of(const neo__ui_element *element, int axis, const neo__ui_element *scope) {
    neo__aabb box = neo__ui_screen_aabb(element, neo__ui_outer_rect(element));
    const neo__ui_element *scroll = scroll_around(element);
    neo__aabb view = scroll && scroll != scope && neo__ui_is_within(scroll, scope)
                         ? neo__ui_screen_aabb(scroll, neo__ui_outer_rect(scroll))
                         : box;
    return axis ? (interval){neo_clamp(box.top, view.top, view.bottom), neo_clamp(box.bottom, view.top, view.bottom)}
                : (interval){neo_clamp(box.left, view.left, view.right), neo_clamp(box.right, view.left, view.right)};
}

typedef struct direction {
    int axis;
    float sign;
    bool wraps; /* the search has wrapped round, and wants the furthest element in the opposite direction */
} direction;

/* Returns the cost of navigating from one element to another, which is infinite if that does not lie in the direction.
 * Sideways distance costs twice as much as distance ahead. */
static float cost_of(const neo__ui_element *from, const neo__ui_element *to, const neo__ui_element *scope,
                     direction way) {
    interval here = interval_of(from, way.axis, scope);
    interval there = interval_of(to, way.axis, scope);
    float ahead = way.sign > 0 ? there.low - here.high : here.low - there.high;
    float middle_ahead = way.sign * (there.low + there.high - here.low - here.high) / 2;
    interval own = interval_of(from, !way.axis, scope);
    interval other = interval_of(to, !way.axis, scope);
    float aside = neo_max(neo_max(other.low - own.high, own.low - other.high), 0);
    bool is_that_way = way.wraps ? middle_ahead < 0 : middle_ahead > 0 && ahead > -(here.high - here.low) / 2;
    if (!is_that_way || (way.axis == 0 && aside > 0) || scroll_around(to) == from)
        return INFINITY;
    return (way.wraps ? middle_ahead : ahead) + 2 * aside + fabsf(other.low + other.high - own.low - own.high) / 1000;
}

/* Returns whether two elements are in different rows of one column. */
static bool are_stacked(const neo__ui_element *first, const neo__ui_element *second) {
    while (first && !neo__ui_is_within(second, first))
        first = first->parent;
    return first && first->style.direction == NEO_UI_COLUMN;
}

/* Returns whether an element is in a row that lies between those of two others. */
static bool is_between(const neo__ui_element *element, const neo__ui_element *from, const neo__ui_element *to,
                       const neo__ui_element *scope) {
    interval own = interval_of(element, 1, scope);
    interval start = interval_of(from, 1, scope);
    interval end = interval_of(to, 1, scope);
    return own.low < own.high && own.low >= neo_min(start.high, end.high) && own.high <= neo_max(start.low, end.low) &&
           are_stacked(element, from) && are_stacked(element, to);
}

/* Returns the focusable element of `scope` that costs least to navigate to, or NULL. With `before`, only the rows on
 * the way to that element count. */
static neo__ui_element *cheapest(const neo__ui_element *from, const neo__ui_element *scope, direction way,
                                 const neo__ui_element *before) {
    neo__ui_element *best = NULL;
    float least = INFINITY;
    NEO__UI_EACH_VISIBLE (element, scope) {
        if (element == from || !neo__ui_can_focus(element) || (before && !is_between(element, from, before, scope)))
            continue;
        /* Navigation that has reached the end of a scroll view leaves it, and does not enter it again. */
        const neo__ui_element *scroll = scroll_around(element);
        bool is_passed = scroll && scroll != scope && scroll == scroll_around(from) &&
                         neo__ui_is_within(scroll, scope) && !way.wraps;
        float cost = is_passed ? INFINITY : cost_of(from, element, scope, way);
        /* Elements tie at a scroll view's edge; the first in the direction of travel wins. */
        if (cost < least || (cost == least && best && way.sign < 0 && scroll)) {
            best = element;
            least = cost;
        }
    }
    return best;
}

/* Returns where navigation leads, or NULL. Going up or down passes over no row, however far aside its control is. */
static neo__ui_element *nearest(const neo__ui_element *from, const neo__ui_element *scope, direction way) {
    neo__ui_element *best = cheapest(from, scope, way, NULL);
    for (neo__ui_element *nearer; best && way.axis == 1 && !way.wraps && (nearer = cheapest(from, scope, way, best));)
        best = nearer;
    return best;
}

void neo__ui_navigate(int axis, float sign) {
    neo__ui_element *from = neo__ui_focused();
    NEO__ASSERT(from);
    const neo__ui_element *scope = scope_of(from);
    const neo__ui_element *scroll = scroll_around(from);
    neo__ui_element *to =
        scroll && neo__ui_is_within(scroll, scope) ? nearest(from, scroll, (direction){axis, sign, false}) : NULL;
    to = to ? to : nearest(from, scope, (direction){axis, sign, false});
    to = to ? to : nearest(from, scope, (direction){axis, sign, true});
    if (to)
        neo__ui_give_focus(to, true);
}

void neo__ui_navigate_tab(bool backwards) {
    neo__ui_element *from = neo__ui_focused();
    NEO__ASSERT(from);
    neo__ui_element *scope = scope_of(from);
    neo__ui_element *to = from;
    do {
        to = backwards ? neo__ui_previous_visible(to, scope) : to ? neo__ui_next_visible(to, scope) : scope;
    } while (to != from && !(to && neo__ui_can_focus(to)));
    neo__ui_give_focus(to, true);
}

bool neo_ui_set_focus(neo_ui element) {
    neo__ui_element *record = neo_ui_is_null(element) ? NULL : neo__ui_require_element(__func__, element);
    if ((!record && !neo_ui_is_null(element)) || !neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return false;
    neo__ui_sync_everywhere(record);
    if (record)
        neo__ui_refresh_element(record);
    if (record && !can_keep_focus(record))
        return neo__fail(__func__, NEO_ERROR_STATE, "the element is hidden, disabled, or not a control");
    /* A menu that has only just been made must not count as new, or it would take the focus back. */
    neo__ui.top_menu = neo__ui_handle_of(find_top_menu());
    neo__ui_give_focus(record, true);
    neo__input_set_ui_typing(neo__ui_edited_field() != NULL);
    return true;
}

neo_ui neo_ui_focus(void) { return neo__ui_handle_of(neo__require_game(__func__) ? neo__ui_focused() : NULL); }
