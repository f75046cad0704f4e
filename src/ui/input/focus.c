#include "ui/input/focus.h"

#include "ui/input/focus_trail.h"
#include "ui/layout/metrics.h"
#include "ui/layout/placement.h"
#include "ui/layout/siblings.h"
#include "ui/layout/watch.h"
#include "ui/widgets/widgets.h"

enum { MAY_TAKE_FOCUS = NEO__HOLDS_CONTROL | NEO__HOLDS_SCROLL };

static neo_ui top_menu; /* as of the latest settling */
static neo_ui keeper;   /* the menu or the list whose trail leads to the focus */

/* A scroll view with no control in it takes the focus itself, so that keys can scroll it. */
static bool is_a_text_view(const neo__element *element) {
    return element->kind == NEO__UI_SCROLL && !(element->traits & NEO__HOLDS_CONTROL);
}

bool neo__can_focus(neo__element *element) {
    return element->is_usable && (neo__is_control(element) || (is_a_text_view(element) && element->overflow > 0));
}

/* The same for an element that is known to be usable, but may not have been placed since a change. */
static bool takes_focus(neo__element *element) {
    if (!is_a_text_view(element))
        return neo__is_control(element);
    neo__place_element(element);
    return element->overflow > 0;
}

static neo__element *scroll_around(const neo__element *element) {
    return neo__enclosing(element->parent, NEO__UI_SCROLL);
}

/* Under `top`, which is usable. */
static neo__element *first_focusable(const neo__element *top) {
    neo__element *element = neo__next_holding(top, top, MAY_TAKE_FOCUS);
    while (element && !takes_focus(element))
        element = neo__next_holding(element, top, MAY_TAKE_FOCUS);
    return element;
}

static neo__element *last_focusable(neo__element *top) {
    neo__element *element = neo__previous_holding(NULL, top, MAY_TAKE_FOCUS);
    while (element != top && !takes_focus(element))
        element = neo__previous_holding(element, top, MAY_TAKE_FOCUS);
    return element;
}

/* The keys stop at the first and the last control, so those bring what lies beyond them into view. */
static float offset_wanted(neo__element *scroll, const neo__element *element) {
    return element == first_focusable(scroll)  ? 0
           : element == last_focusable(scroll) ? scroll->overflow
                                               : neo__scroll_offset(scroll);
}

/* With `barely`, each view moves no further than it must. */
static void scroll_into_view(const neo__element *element, bool barely) {
    for (neo__element *scroll = scroll_around(element); scroll; element = scroll, scroll = scroll_around(scroll)) {
        int axis = neo__main_axis(scroll);
        float wanted = barely ? neo__scroll_offset(scroll) : offset_wanted(scroll, element);
        float most = element->start[axis] - scroll->start[axis] - neo__margin_of(scroll, axis, false);
        float least = element->start[axis] + element->length[axis] + neo__margin_of(scroll, axis, true) -
                      scroll->start[axis] - scroll->length[axis];
        neo__set_value(scroll, neo_min(neo_max(wanted, least), most));
    }
}

/* What the focus stays within when the element loses it: its menu, or else its list. That is its parent, with the rows,
 * columns and scroll views around that. The rest of a HUD must not come to take the game's keys. */
static neo__element *keeper_for(neo__element *element) {
    neo__element *menu = neo__enclosing(element, NEO__UI_MENU);
    if (menu || !element || element->kind == NEO__UI_FIELD)
        return menu;
    neo__element *list = element->parent;
    for (neo__element *above = list->parent; above; above = above->parent)
        if (above->kind == NEO__UI_SCROLL || (above == list->parent && above->style.direction != NEO_UI_ANCHORED))
            list = above;
    return list->kind == NEO__UI_CANVAS && list->style.direction == NEO_UI_ANCHORED ? NULL : list;
}

void neo__set_focus(neo__element *element, bool reveal) {
    neo__element *around = keeper_for(element);
    neo__ui.focused = neo__handle_of(element);
    keeper = neo__handle_of(around);
    if (element && reveal)
        scroll_into_view(element, false);
    if (element && around) {
        around->remembered = element->handle;
        neo__trail_record(around, element);
    }
}

static neo__element *top_menu_of(neo__element *canvas) {
    neo__place_element(canvas);
    if (!canvas->style.visible || !canvas->style.enabled)
        return NULL;
    neo__element *element = neo__previous_holding(NULL, canvas, NEO__HOLDS_MENU);
    while (element && !(element->kind == NEO__UI_MENU && first_focusable(element)))
        element = neo__previous_holding(element, canvas, NEO__HOLDS_MENU);
    return element;
}

static neo__element *find_top_menu(void) {
    neo__element *menu = NULL;
    for (neo__element *canvas = neo__ui.root.last; canvas && !menu; canvas = canvas->previous)
        menu = top_menu_of(canvas);
    return menu;
}

static bool can_keep_focus(neo__element *element) {
    return element && neo__is_shown(element) && neo__can_focus(element);
}

static bool leads_to_focus(neo__element *element) {
    return element->style.visible && element->is_usable && (neo__can_focus(element) || first_focusable(element));
}

/* Gives the focus to what is nearest to where it was within `around`. False if nothing there can have it. */
static bool hand_over(neo__element *around, bool is_returning) {
    if (!around || !neo__is_shown(around) || !around->is_usable || !first_focusable(around))
        return false;
    neo__element *heir = around;
    uint32_t depth = 0;
    do
        heir = neo__trail_follow(around, depth++, heir, leads_to_focus);
    while (!neo__can_focus(heir));
    bool was_left_in_view = neo__trail_restore_views(around, heir, is_returning);
    if (is_returning || was_left_in_view)
        scroll_into_view(heir, true);
    neo__set_focus(heir, false);
    return true;
}

static void enter_menu(neo__element *menu) {
    neo__element *remembered = neo__find_element(menu->remembered);
    if (can_keep_focus(remembered) && !neo__trail_is_left(menu, remembered))
        neo__set_focus(remembered, true);
    else if (menu->trail.steps.count == 0 || !hand_over(menu, true))
        neo__set_focus(first_focusable(menu), true);
}

void neo__settle_focus(void) {
    neo__element *focused = can_keep_focus(neo__focused()) ? neo__focused() : NULL;
    neo__element *around = neo__find_element(keeper);
    neo__element *menu = find_top_menu();
    bool is_new = menu && !neo_ui_equals(menu->handle, top_menu);
    bool is_lost = !focused || (around && neo__trail_is_left(around, focused));
    top_menu = neo__handle_of(menu);
    if (is_lost && !is_new && hand_over(around, false))
        return;
    if (menu && (!focused || (is_new && !neo__is_within(focused, menu))))
        enter_menu(menu);
    else
        neo__set_focus(focused, false);
}

static neo__element *scope_of(neo__element *element) {
    neo__element *menu = neo__enclosing(element, NEO__UI_MENU);
    return menu ? menu : element->canvas;
}

typedef struct stretch {
    float low, high;
} stretch;

/* As seen from `scope`: what a scroll view within that has scrolled away counts as lying at the view's edge. */
static stretch stretch_of(const neo__element *element, int axis, const neo__element *scope) {
    neo__aabb box = neo__screen_aabb(element, neo__outer_rect(element));
    const neo__element *scroll = scroll_around(element);
    neo__aabb view = scroll && scroll != scope && neo__is_within(scroll, scope)
                         ? neo__screen_aabb(scroll, neo__outer_rect(scroll))
                         : box;
    return axis ? (stretch){neo_clamp(box.top, view.top, view.bottom), neo_clamp(box.bottom, view.top, view.bottom)}
                : (stretch){neo_clamp(box.left, view.left, view.right), neo_clamp(box.right, view.left, view.right)};
}

typedef struct heading {
    int axis;
    float sign;
    bool goes_round;
} heading;

/* Infinite for one that is not that way at all. Straying sideways costs more than going further. */
static float cost_of(const neo__element *from, const neo__element *to, const neo__element *scope, heading way) {
    stretch here = stretch_of(from, way.axis, scope);
    stretch there = stretch_of(to, way.axis, scope);
    float ahead = way.sign > 0 ? there.low - here.high : here.low - there.high;
    float middle_ahead = way.sign * (there.low + there.high - here.low - here.high) / 2;
    stretch own = stretch_of(from, !way.axis, scope);
    stretch other = stretch_of(to, !way.axis, scope);
    float aside = neo_max(neo_max(other.low - own.high, own.low - other.high), 0);
    bool is_that_way = way.goes_round ? middle_ahead < 0 : middle_ahead > 0 && ahead > -(here.high - here.low) / 2;
    if (!is_that_way || (way.axis == 0 && aside > 0) || scroll_around(to) == from)
        return INFINITY;
    return (way.goes_round ? middle_ahead : ahead) + 2 * aside +
           fabsf(other.low + other.high - own.low - own.high) / 1000;
}

static neo__element *nearest(const neo__element *from, const neo__element *scope, heading way) {
    neo__element *best = NULL;
    float least = INFINITY;
    NEO__EACH_VISIBLE (element, scope) {
        if (element == from || !neo__can_focus(element))
            continue;
        /* A scroll view that has been gone through to its end is left, not entered again. */
        const neo__element *scroll = scroll_around(element);
        bool is_passed = scroll && scroll != scope && scroll == scroll_around(from) && neo__is_within(scroll, scope) &&
                         !way.goes_round;
        float cost = is_passed ? INFINITY : cost_of(from, element, scope, way);
        /* Of those at a scroll view's edge, the first that one would come to. */
        if (cost < least || (cost == least && best && way.sign < 0 && scroll)) {
            best = element;
            least = cost;
        }
    }
    return best;
}

void neo__move_focus(int axis, float sign) {
    neo__element *from = neo__focused();
    const neo__element *scope = scope_of(from);
    const neo__element *scroll = scroll_around(from);
    neo__element *to =
        scroll && neo__is_within(scroll, scope) ? nearest(from, scroll, (heading){axis, sign, false}) : NULL;
    to = to ? to : nearest(from, scope, (heading){axis, sign, false});
    to = to ? to : nearest(from, scope, (heading){axis, sign, true});
    if (to)
        neo__set_focus(to, true);
}

void neo__tab_focus(bool backwards) {
    neo__element *from = neo__focused();
    neo__element *scope = scope_of(from);
    neo__element *to = from;
    do {
        to = backwards ? neo__previous_visible(to, scope) : to ? neo__next_visible(to, scope) : scope;
    } while (to != from && !(to && neo__can_focus(to)));
    neo__set_focus(to, true);
}

void neo__focus_shutdown(void) { top_menu = keeper = NEO_NULL(neo_ui); }

bool neo_ui_set_focus(neo_ui element) {
    neo__element *record = neo_ui_is_null(element) ? NULL : neo__require_element(__func__, element);
    if ((!record && !neo_ui_is_null(element)) || !neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return false;
    neo__compare_everywhere(record);
    if (record)
        neo__refresh_element(record);
    if (record && !can_keep_focus(record))
        return neo__fail(__func__, NEO_ERROR_STATE, "the element is hidden, disabled, or not a control");
    top_menu = neo__handle_of(find_top_menu()); /* so that a menu which has only just been made leaves it there */
    neo__set_focus(record, true);
    return true;
}

neo_ui neo_ui_focus(void) { return neo__handle_of(neo__require_game(__func__) ? neo__focused() : NULL); }
