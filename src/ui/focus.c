#include "ui/focus.h"

#include "ui/content.h"
#include "ui/metrics.h"
#include "ui/placement.h"

static neo_ui top_menu; /* as of the latest settling */

static bool has_a_control(const neo__element *top) {
    NEO__EACH_VISIBLE (element, top) {
        if (neo__is_control(element) && element->is_usable)
            return true;
    }
    return false;
}

/* A scroll view with no control in it takes the focus itself, so that keys can scroll it. */
bool neo__can_focus(neo__element *element) {
    return element->is_usable && (neo__is_control(element) || (element->kind == NEO__UI_SCROLL &&
                                                               element->overflow > 0 && !has_a_control(element)));
}

static neo__element *scroll_around(const neo__element *element) {
    return neo__enclosing(element->parent, NEO__UI_SCROLL);
}

static neo__element *first_focusable(const neo__element *top) {
    NEO__EACH_VISIBLE (element, top) {
        if (neo__can_focus(element))
            return element;
    }
    return NULL;
}

static neo__element *last_focusable(neo__element *top) {
    neo__element *element = neo__previous_visible(NULL, top);
    while (element != top && !neo__can_focus(element))
        element = neo__previous_visible(element, top);
    return element;
}

/* The keys stop at the first and the last control, so those bring what lies beyond them into view. */
static float offset_wanted(neo__element *scroll, const neo__element *element) {
    return element == first_focusable(scroll)  ? 0
           : element == last_focusable(scroll) ? scroll->overflow
                                               : neo__scroll_offset(scroll);
}

static void scroll_into_view(const neo__element *element) {
    for (neo__element *scroll = scroll_around(element); scroll; element = scroll, scroll = scroll_around(scroll)) {
        int axis = neo__main_axis(scroll);
        float most = element->start[axis] - scroll->start[axis] - neo__margin_of(scroll, axis, false);
        float least = element->start[axis] + element->length[axis] + neo__margin_of(scroll, axis, true) -
                      scroll->start[axis] - scroll->length[axis];
        neo__set_value(scroll, neo_min(neo_max(offset_wanted(scroll, element), least), most));
    }
}

void neo__set_focus(neo__element *element, bool reveal) {
    neo__ui.focused = neo__handle_of(element);
    neo__element *menu = neo__enclosing(element, NEO__UI_MENU);
    if (menu)
        menu->remembered = neo__ui.focused;
    if (element && reveal)
        scroll_into_view(element);
}

static neo__element *find_top_menu(void) {
    neo__element *menu = NULL;
    NEO__EACH_VISIBLE (element, &neo__ui.root) {
        if (element->kind == NEO__UI_MENU && first_focusable(element))
            menu = element;
    }
    return menu;
}

static bool can_keep_focus(neo__element *element) {
    return element && neo__is_shown(element) && neo__can_focus(element);
}

void neo__settle_focus(void) {
    neo__element *focused = can_keep_focus(neo__focused()) ? neo__focused() : NULL;
    neo__element *menu = find_top_menu();
    bool is_new = !neo_ui_equals(neo__handle_of(menu), top_menu);
    top_menu = neo__handle_of(menu);
    neo__ui.focused = neo__handle_of(focused);
    if (!menu || (focused && (!is_new || neo__is_within(focused, menu))))
        return;
    neo__element *remembered = neo__find_element(menu->remembered);
    neo__set_focus(can_keep_focus(remembered) && neo__is_within(remembered, menu) ? remembered : first_focusable(menu),
                   true);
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
    neo__box box = neo__screen_box(element, neo__outer_rect(element));
    const neo__element *scroll = scroll_around(element);
    neo__box view = scroll && scroll != scope && neo__is_within(scroll, scope)
                        ? neo__screen_box(scroll, neo__outer_rect(scroll))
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

void neo__focus_shutdown(void) { top_menu = NEO_NULL(neo_ui); }

bool neo_ui_set_focus(neo_ui element) {
    neo__element *record = neo_ui_is_null(element) ? NULL : neo__require_element(__func__, element);
    if ((!record && !neo_ui_is_null(element)) || !neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return false;
    neo__ui_refresh();
    if (record && !can_keep_focus(record))
        return neo__fail(__func__, NEO_ERROR_STATE, "the element is hidden, disabled, or not a control");
    top_menu = neo__handle_of(find_top_menu()); /* so that a menu which has only just been made leaves it there */
    neo__set_focus(record, true);
    return true;
}

neo_ui neo_ui_focus(void) { return neo__handle_of(neo__require_game(__func__) ? neo__focused() : NULL); }
