/* Touch input. A finger that lands on the UI is the UI's until it lifts. It presses a control as the mouse does, but
 * once it has moved past the *slop* along a scroll view, it drags that view, and the press is dropped. A view that is
 * let go while it moves is *flung*, and slows by friction. A finger on an on-screen stick or button drives a gamepad's
 * state. */
#include "ui/input/ui_input.h"

#include "base/base.h"
#include "platform/platform.h"
#include "ui/fields/field.h"
#include "ui/layout/layout.h"
#include "ui/widgets/widgets.h"

/* How far a tap may stray, in the window system's units. */
#define SLOP 8.0f
/* In seconds: the span that a finger's velocity is averaged over, the rest after which lifting it flings nothing, and
 * the time constant of a fling's decay. */
#define VELOCITY_SPAN 0.025f
#define RESTING_TIME 0.08f
#define FLING_TIME 0.325f
/* In slops a second: the speed at which a fling ends, and that above which a finger stops it and presses nothing. */
#define SLOWEST_FLING 2.0f
#define SLOWEST_CATCH 8.0f

float neo__ui_slop(void) { return SLOP * neo__platform.viewport.density.x / neo__platform.viewport.scale; }

static float slop_in(const neo__ui_element *element) {
    return neo__ui_slop() / neo_max(neo__ui_node_of(element)->placement.scale, 1e-6f);
}

/* Returns a finger's element, or NULL if that has gone or can no longer be touched. */
static neo__ui_element *element_of(const neo__ui_finger *finger) {
    neo__ui_element *element = neo__ui_find_element(finger->element);
    return element && neo__ui_is_shown(element) && neo__ui_node_of(element)->is_usable && !neo__ui_is_put_away(element)
               ? element
               : NULL;
}

const neo__ui_finger *neo__ui_finger_on(const neo__ui_element *element) {
    for (int i = 0; i < NEO_MAX_FINGERS && neo__input.uses_touch; i++)
        if (neo_ui_equals(neo__ui.fingers[i].element, element->handle) && neo__ui.fingers[i].is_over)
            return &neo__ui.fingers[i];
    return NULL;
}

/* ---- On-screen sticks and buttons ---- */

static void drive_stick(const neo__ui_finger *finger) {
    for (int axis = 0; axis < 2; axis++)
        neo__input_drive((neo__event){.kind = NEO__EVENT_AXIS,
                                      .code = finger->drives.code + axis,
                                      .player = finger->drives.player,
                                      .value = neo_clamp(neo__ui_on_axis(finger->deflection, axis), -1, 1)});
}

static void steer(neo__ui_finger *finger, const neo__ui_element *stick) {
    neo_vec2 point = neo__ui_screen_to_layout(stick, finger->position);
    neo_vec2 offset = neo_vec2_subtract(point, neo_rect_center(neo__ui_outer_rect(stick)));
    float reach = neo_max(neo_vec2_length(offset), neo__ui_stick_travel(stick));
    finger->deflection = reach > 0 && isfinite(reach) ? neo_vec2_scale(offset, 1 / reach) : neo_v2(0, 0);
    drive_stick(finger);
}

/* Returns whether another finger drives the same stick or button. */
static bool is_shared(const neo__ui_finger *finger) {
    for (const neo__ui_finger *other = neo__ui.fingers; other < neo__ui.fingers + NEO_MAX_FINGERS; other++)
        if (other != finger && other->role == finger->role && other->drives.code == finger->drives.code &&
            other->drives.player == finger->drives.player)
            return true;
    return false;
}

/* Ends whatever a finger was doing, with no click. It stays the UI's. */
static void let_go(neo__ui_finger *finger) {
    finger->deflection = neo_v2(0, 0);
    if (finger->role == NEO__FINGER_ON_STICK)
        drive_stick(finger);
    if (finger->role == NEO__FINGER_ON_BUTTON && !is_shared(finger))
        neo__input_drive(neo__button_event(finger->drives.player, finger->drives.code, false));
    *finger = (neo__ui_finger){.role = NEO__FINGER_IDLE, .position = finger->position};
}

static void take_hold(neo__ui_finger *finger, const neo__ui_element *control) {
    bool is_stick = control->kind == NEO__UI_TOUCH_STICK;
    *finger = (neo__ui_finger){.role = is_stick ? NEO__FINGER_ON_STICK : NEO__FINGER_ON_BUTTON,
                               .element = control->handle,
                               .position = finger->position,
                               .drives = control->drives,
                               .is_over = true};
    if (!is_stick)
        neo__input_drive(neo__button_event(finger->drives.player, finger->drives.code, true));
    else if (is_shared(finger))
        *finger = (neo__ui_finger){.role = NEO__FINGER_IDLE};
    else
        steer(finger, control);
}

/* A thumb rolls from one button to the next without lifting. One that slips off onto nothing keeps its button down. */
static void slide(neo__ui_finger *finger) {
    const neo__ui_element *over = neo__ui_hit_test(finger->position, true);
    if (!over || over->kind != NEO__UI_TOUCH_BUTTON || neo_ui_equals(over->handle, finger->element) ||
        !neo__ui_node_of(over)->is_usable)
        return;
    let_go(finger);
    take_hold(finger, over);
}

/* ---- Scrolling ---- */

neo__ui_element *neo__ui_scroll_around(neo__ui_element *element, int axis) {
    for (neo__ui_element *scroll = neo__ui_enclosing(element, NEO__UI_SCROLL); scroll;
         scroll = neo__ui_enclosing(scroll->parent, NEO__UI_SCROLL))
        if (neo__ui_node_of(scroll)->is_usable && neo__ui_node_of(scroll)->overflow > 0 &&
            (axis < 0 || axis == neo__ui_main_axis(scroll)))
            return scroll;
    return NULL;
}

/* Returns how far a move on the screen goes in the space that an element was laid out in. */
static neo_vec2 move_within(const neo__ui_element *element, neo_vec2 from, neo_vec2 to) {
    neo_vec2 move = neo_vec2_subtract(neo__ui_screen_to_layout(element, to), neo__ui_screen_to_layout(element, from));
    return neo_vec2_is_finite(move) ? move : neo_v2(0, 0);
}

static void drag_view(neo__ui_finger *finger, neo__ui_element *scroll, neo_vec2 from) {
    int axis = neo__ui_main_axis(scroll);
    float distance =
        -neo__ui_on_axis(move_within(scroll, from, finger->position), axis) * neo__ui_flow_sign(scroll, axis);
    neo__ui_store_value(scroll, neo__ui_scroll_offset(scroll) + distance);
    finger->travel += distance;
}

/* Folds this tick's travel into a finger's velocity. */
static void measure_velocity(neo__ui_finger *finger) {
    float step = (float)neo__base.time.step;
    if (step > 0)
        finger->velocity += (finger->travel - finger->velocity * step) / (step + VELOCITY_SPAN);
    finger->resting = finger->travel != 0 ? 0 : finger->resting + step;
    finger->travel = 0;
}

/* Stops the flings around an element. True if one was fast enough that the player cannot have aimed at anything. */
static bool catch_flings(neo__ui_element *element) {
    bool was_fast = false;
    for (; element; element = element->parent) {
        was_fast |= element->kind == NEO__UI_SCROLL && fabsf(element->velocity) > SLOWEST_CATCH * slop_in(element);
        element->velocity = 0;
    }
    return was_fast;
}

void neo__ui_fling(neo__ui_element *scroll) {
    float step = (float)neo__base.time.step;
    float velocity = scroll->velocity * FLING_TIME / (FLING_TIME + step);
    bool has_moved = neo__ui_node_of(scroll)->is_usable && fabsf(velocity) > SLOWEST_FLING * slop_in(scroll) &&
                     neo__ui_store_value(scroll, neo__ui_scroll_offset(scroll) + velocity * step);
    scroll->velocity = has_moved ? velocity : 0;
}

/* ---- Landing, moving and lifting ---- */

static void land(neo__ui_finger *finger) {
    neo__ui_element *target = neo__ui_hit_test(finger->position, true);
    finger->role = target ? NEO__FINGER_IDLE : NEO__FINGER_UNUSED;
    if (target && neo__ui_is_touch_control(target)) {
        if (neo__ui_node_of(target)->is_usable)
            take_hold(finger, target);
        return;
    }
    bool has_caught = catch_flings(target);
    neo_ui handle = neo__ui_handle_of(target);
    finger->is_over = !has_caught && neo__ui_press(target, finger->position, &finger->grab_offset);
    /* The press may have closed the virtual keyboard, and destroyed the target with it. */
    target = neo__ui_find_element(handle);
    if (!target)
        return;
    finger->start = finger->position;
    finger->element = finger->is_over ? target->handle : neo__ui_handle_of(neo__ui_scroll_around(target, -1));
    /* A slider in a scroll view waits to see which way the finger goes. */
    bool drags = finger->is_over && (target->kind == NEO__UI_SCROLL ||
                                     (target->kind == NEO__UI_SLIDER && !neo__ui_scroll_around(target, -1)));
    finger->role = drags ? NEO__FINGER_DRAGGING : NEO__FINGER_PRESSING;
    finger->may_click = finger->is_over;
    if (drags)
        neo__ui_drag(target, finger->position, finger->grab_offset);
}

static void move_while_pressing(neo__ui_finger *finger, neo__ui_element *element) {
    finger->is_over = finger->may_click && neo__ui_hit_test(finger->position, true) == element;
    if (neo_vec2_distance(finger->start, finger->position) <= neo__ui_slop())
        return;
    neo_vec2 move = move_within(element, finger->start, finger->position);
    int axis = fabsf(move.y) > fabsf(move.x);
    neo__ui_element *scroll = neo__ui_scroll_around(element, axis);
    if (element->kind == NEO__UI_SLIDER && (axis == 0 || !scroll)) {
        finger->role = NEO__FINGER_DRAGGING;
        finger->is_over = true;
        neo__ui_drag(element, finger->position, 0);
    } else if (scroll) {
        finger->role = NEO__FINGER_SCROLLING;
        finger->element = scroll->handle;
        finger->is_over = true;
        drag_view(finger, scroll, finger->start);
    }
}

static void move(neo__ui_finger *finger, neo__ui_element *element, neo_vec2 from) {
    switch (finger->role) {
    case NEO__FINGER_PRESSING: move_while_pressing(finger, element); break;
    case NEO__FINGER_DRAGGING: neo__ui_drag(element, finger->position, finger->grab_offset); break;
    case NEO__FINGER_SCROLLING: drag_view(finger, element, from); break;
    case NEO__FINGER_ON_STICK: steer(finger, element); break;
    case NEO__FINGER_ON_BUTTON: slide(finger); break;
    default: break;
    }
}

static void lift(neo__ui_finger *finger, neo__ui_element *element) {
    if (finger->role == NEO__FINGER_SCROLLING) {
        if (finger->travel != 0)
            measure_velocity(finger);
        element->velocity = finger->resting < RESTING_TIME ? finger->velocity : 0;
    } else if (finger->role == NEO__FINGER_PRESSING && finger->may_click &&
               neo__ui_hit_test(finger->position, true) == element) {
        /* Whoever plays by touch has no other keyboard. */
        if (element->kind == NEO__UI_FIELD)
            neo__ui.fields->open_keyboard(element);
        else if (element->kind == NEO__UI_SLIDER)
            neo__ui_drag(element, finger->position, 0);
        else
            neo__ui_activate(element);
    }
}

bool neo__ui_handle_finger(neo__event event) {
    neo__ui_finger *finger = &neo__ui.fingers[event.code];
    bool lands = event.kind == NEO__EVENT_FINGER && event.down;
    if (!lands && finger->role == NEO__FINGER_UNUSED)
        return false;
    neo__ui_refresh_if_dirty();
    neo__ui_element *element = element_of(finger);
    neo_vec2 from = finger->position;
    if (event.kind != NEO__EVENT_FINGER) {
        if (element && event.kind == NEO__EVENT_FINGER_LIFTED)
            lift(finger, element);
        let_go(finger);
        finger->role = NEO__FINGER_UNUSED;
        return true;
    }
    finger->position = event.position;
    if (lands)
        land(finger);
    else if (element)
        move(finger, element, from);
    return finger->role != NEO__FINGER_UNUSED;
}

void neo__ui_fingers_end_input(void) {
    for (neo__ui_finger *finger = neo__ui.fingers; finger < neo__ui.fingers + NEO_MAX_FINGERS; finger++) {
        if (finger->role > NEO__FINGER_IDLE && !element_of(finger))
            let_go(finger);
        if (finger->role == NEO__FINGER_SCROLLING)
            measure_velocity(finger);
    }
}
