/* Pointer input: hover, press, drag, click and the wheel. A pressed control captures the pointer until the release,
 * which is a click only if the pointer is still over it. */
#include "ui/input/ui_input.h"

#include "input/input_bus.h"
#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

enum { LINES_PER_NOTCH = 2 };

void neo__ui_pointer_begin_tick(void) {
    neo__ui.pointer.position = neo__input.mouse;
    neo__ui.pointer.is_known = neo__input.mouse_is_known;
    neo__ui.pointer.is_in_window = neo__input.has_mouse && !neo__input.mouse_is_finger;
}

void neo__ui_update_hover(void) {
    neo__ui_refresh_if_dirty();
    neo__ui.hovered =
        neo__ui_handle_of(neo__ui.pointer.is_in_window ? neo__ui_hit_test(neo__ui.pointer.position, false) : NULL);
}

void neo__ui_activate(neo__ui_element *control) {
    /* What is a control only for its hooks leaves a click to the button that it is on. */
    while (control && !neo__ui_is_clickable(control))
        control = control->kind == NEO__UI_MENU || control->kind == NEO__UI_SCROLL ? NULL : control->parent;
    if (!control)
        return;
    if (control->kind == NEO__UI_CHECKBOX)
        control->value = control->value == 0 ? 1.0f : 0.0f;
    if (control->kind != NEO__UI_SLIDER)
        neo__ui_queue_callback(control, NEO__UI_ACTIVATED);
}

void neo__ui_drag(neo__ui_element *element, neo_vec2 screen, float grab_offset) {
    neo_vec2 point = neo__ui_screen_to_layout(element, screen);
    if (element->kind == NEO__UI_SLIDER) {
        neo_rect track = neo__ui_slider_track(element);
        float fraction = neo_clamp((point.x - track.x) / neo_max(track.w, 1), 0, 1);
        fraction = neo__ui_is_mirrored(element) ? 1 - fraction : fraction;
        if (isfinite(point.x) && neo__ui_store_value(element, neo_lerp(element->min, element->max, fraction)))
            neo__ui_queue_callback(element, NEO__UI_ACTIVATED);
    } else if (element->kind == NEO__UI_SCROLL && neo_vec2_is_finite(point)) {
        int axis = neo__ui_main_axis(element);
        const neo__ui_node *node = neo__ui_node_of(element);
        float travel = node->length[axis] - neo__ui_on_axis(neo_rect_size(neo__ui_scroll_thumb(element)), axis);
        float thumb_start = neo__ui_distance_into(element, neo_rect_make(point.x, point.y, 0, 0), axis) - grab_offset;
        neo__ui_store_value(element, thumb_start / neo_max(travel, 1) * node->overflow);
    }
}

/* Grabs a scroll bar's thumb. False if the point is not on the bar. A press beside the thumb grabs its middle, so that
 * the thumb jumps to the pointer. */
static bool grab_scroll_bar(const neo__ui_element *scroll, neo_vec2 point, float *grab_offset) {
    int axis = neo__ui_main_axis(scroll);
    neo_rect thumb = neo__ui_scroll_thumb(scroll);
    float length = neo__ui_on_axis(neo_rect_size(thumb), axis);
    float offset = neo__ui_distance_into(scroll, neo_rect_make(point.x, point.y, 0, 0), axis) -
                   neo__ui_distance_into(scroll, thumb, axis);
    *grab_offset = offset >= 0 && offset <= length ? offset : length / 2;
    return neo__ui_node_of(scroll)->overflow > 0 &&
           neo_rect_contains(neo_rect_grow(neo__ui_scroll_track(scroll), 2 * neo__ui_unit_of(scroll)), point);
}

static bool is_typing(void) { return neo__ui_focused() && neo__ui_focused()->kind == NEO__UI_FIELD; }

/* Returns whether a click gives a control the focus. A button on the HUD must not take the arrow keys from the game or
 * from a menu; only a field may. */
static bool click_moves_focus(neo__ui_element *control) {
    return control->kind == NEO__UI_FIELD ||
           (neo__ui_focused() &&
            (neo__ui_enclosing(control, NEO__UI_MENU) || !neo__ui_enclosing(neo__ui_focused(), NEO__UI_MENU)));
}

bool neo__ui_press(neo__ui_element *target, neo_vec2 screen, float *grab_offset) {
    bool is_control = target && neo__ui_node_of(target)->is_usable && neo__ui_is_control(target);
    bool is_field = is_control && target->kind == NEO__UI_FIELD;
    neo_vec2 point = target ? neo__ui_screen_to_layout(target, screen) : neo_v2(0, 0);
    if (is_field)
        neo__ui.fields->point(target, point, true);
    if (target && target->role == NEO__UI_AS_POPUP && !neo_rect_contains(neo__ui_outer_rect(target), point))
        neo__ui_queue_callback(target, NEO__UI_ACTIVATED);
    if (is_typing() && !neo__ui_enclosing(neo__ui_focused(), NEO__UI_MENU))
        neo__ui_give_focus(NULL, false);
    if (is_control && click_moves_focus(target))
        neo__ui_give_focus(target, false);
    if (is_control || (target && neo__ui_node_of(target)->is_usable && target->kind == NEO__UI_SCROLL &&
                       grab_scroll_bar(target, point, grab_offset)))
        return true;
    if (target && target->kind == NEO__UI_CANVAS && neo__ui_keyboard_is_open())
        neo__ui.fields->close_keyboard();
    return false;
}

static void press(neo__ui_element *target) {
    if (!neo__ui_press(target, neo__ui.pointer.position, &neo__ui.pointer.grab_offset))
        return;
    neo__ui.pressed = target->handle;
    neo__ui_drag(target, neo__ui.pointer.position, neo__ui.pointer.grab_offset);
}

static void release(neo__ui_element *pressed) {
    neo__ui.pressed = NEO_NULL(neo_ui);
    if (!pressed || !neo_ui_equals(pressed->handle, neo__ui.hovered))
        return;
    if (pressed->kind != NEO__UI_FIELD)
        neo__ui_activate(pressed);
    else if (!pressed->editor->is_selecting &&
             neo_rect_contains(neo__ui_icon_rect(pressed), neo__ui_screen_to_layout(pressed, neo__ui.pointer.position)))
        neo__ui.fields->open_keyboard(pressed);
}

/* Scrolls the innermost view that can still go that way. A row also takes the vertical wheel. */
static void turn_wheel(neo__ui_element *over, neo_vec2 notches) {
    if (over && over->editor && neo__ui.fields->scroll(over, notches.y * LINES_PER_NOTCH))
        return;
    for (neo__ui_element *scroll = neo__ui_enclosing(over, NEO__UI_SCROLL); scroll;
         scroll = neo__ui_enclosing(scroll->parent, NEO__UI_SCROLL)) {
        float turn = neo__ui_main_axis(scroll) || notches.x == 0 ? notches.y : notches.x * neo__ui_flow_sign(scroll, 0);
        if (neo__ui_node_of(scroll)->is_usable &&
            neo__ui_store_value(scroll, neo__ui_scroll_offset(scroll) +
                                            turn * LINES_PER_NOTCH * neo__ui_font_of(scroll)->line_height))
            return;
    }
}

/* Handles pointer motion. The focus follows the pointer, so that only one control is highlighted, but never into or
 * out of a text field. */
static void move(neo__ui_element *pressed, neo__ui_element *over) {
    if (pressed && pressed->editor)
        neo__ui.fields->point(pressed, neo__ui_screen_to_layout(pressed, neo__ui.pointer.position), false);
    else if (pressed)
        neo__ui_drag(pressed, neo__ui.pointer.position, neo__ui.pointer.grab_offset);
    else if (neo__ui_focused() && !is_typing() && over && over->kind != NEO__UI_FIELD && neo__ui_can_focus(over) &&
             neo__ui_enclosing(over, NEO__UI_MENU) == neo__ui_enclosing(neo__ui_focused(), NEO__UI_MENU))
        neo__ui_give_focus(over, false);
}

bool neo__ui_handle_pointer(const neo__event *event) {
    bool was_known = neo__ui.pointer.is_known; /* a mouse that merely lies over a new window has not moved */
    if (event->kind == NEO__EVENT_MOUSE_MOVED) {
        neo__ui.pointer.position = event->position;
        neo__ui.pointer.is_known = neo__ui.pointer.is_in_window = true;
    }
    neo__ui.pointer.is_in_window &= event->kind != NEO__EVENT_MOUSE_GONE;
    neo__ui_update_hover();
    neo__ui_element *over = neo__ui_find_element(neo__ui.hovered);
    neo__ui_element *pressed = neo__ui_find_element(neo__ui.pressed);
    bool is_cancelled = event->kind == NEO__EVENT_FOCUS && !event->down;
    pressed =
        pressed && neo__ui_node_of(pressed)->is_usable && neo__ui_is_shown(pressed) && !is_cancelled ? pressed : NULL;
    neo__ui.pressed = neo__ui_handle_of(pressed);
    bool is_left = event->kind == NEO__EVENT_BUTTON && event->code == NEO_MOUSE_LEFT;
    if (event->kind == NEO__EVENT_MOUSE_MOVED && was_known)
        move(pressed, over);
    else if (event->kind == NEO__EVENT_WHEEL)
        turn_wheel(over, event->notches);
    else if (is_left && event->down)
        press(over);
    else if (is_left)
        release(pressed);
    return over && (event->kind == NEO__EVENT_WHEEL || (event->kind == NEO__EVENT_BUTTON && event->down));
}

neo_ui neo_ui_hovered(void) {
    return neo__ui_handle_of(neo__require_game(__func__) ? neo__ui_find_element(neo__ui.hovered) : NULL);
}
