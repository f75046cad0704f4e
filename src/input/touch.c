/* Fingers, as the game sees them, and the mouse that the first of them stands in for. That mouse is worked out here and
 * not taken from SDL, so that a finger which the UI has taken never clicks in the game. */
#include "input/input_bus.h"

#include "base/error.h"

/* A finger's mouse leaves a tick after the finger does, so that the tick of a tap still has a mouse to pick with. */
void neo__touch_begin_tick(void) {
    for (neo__finger *finger = neo__input.fingers; finger < neo__input.fingers + NEO_MAX_FINGERS; finger++) {
        finger->has_lifted = false;
        finger->is_seen &= !finger->touch.is_released;
        finger->touch.is_pressed = false;
        finger->touch.delta = neo_v2(0, 0);
    }
    if (neo__input.mouse_is_finger && !neo__input.pointing_finger)
        neo__input.has_mouse = false;
}

static void land(neo__finger *finger, const neo__event *event) {
    finger->is_seen = true;
    finger->touch = (neo_touch){event->code, event->position, event->position, .is_pressed = true};
    if (neo__input.pointing_finger || neo__input.keeps_touch_from_mouse)
        return;
    neo__input.pointing_finger = event->code + 1;
    neo__input.mouse = neo__input.previous_mouse = event->position;
    neo__input.mouse_is_known = neo__input.has_mouse = neo__input.mouse_is_finger = true;
    neo__input_set_button(0, NEO_MOUSE_LEFT, true);
}

static void move(neo__finger *finger, neo_vec2 position) {
    finger->touch.delta = neo_vec2_add(finger->touch.delta, neo_vec2_subtract(position, finger->touch.position));
    finger->touch.position = position;
    if (neo__input.pointing_finger == finger->touch.finger + 1)
        neo__input.mouse = position;
}

static void lift(neo__finger *finger, bool is_cancelled) {
    finger->touch.is_released = true;
    finger->touch.is_cancelled = is_cancelled;
    if (neo__input.pointing_finger != finger->touch.finger + 1)
        return;
    neo__input.pointing_finger = 0;
    if (!neo__input.buttons[NEO_MOUSE_LEFT].held)
        neo__input_set_button(0, NEO_MOUSE_LEFT, false);
}

void neo__touch_publish(const neo__event *event) {
    neo__finger *finger = &neo__input.fingers[event->code];
    if (event->kind == NEO__EVENT_FINGER && event->down)
        land(finger, event);
    else if (finger->is_seen && event->kind == NEO__EVENT_FINGER)
        move(finger, event->position);
    else if (finger->is_seen)
        lift(finger, event->kind == NEO__EVENT_FINGER_CANCELLED);
}

int neo_input_touches(neo_touch *out, int capacity) {
    if (!neo__require_game(__func__) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    int count = 0;
    for (int i = 0; i < NEO_MAX_FINGERS; i++)
        if (neo__input.fingers[i].is_seen && count++ < capacity)
            out[count - 1] = neo__input.fingers[i].touch;
    return count;
}

bool neo_input_uses_touch(void) { return neo__require_game(__func__) && neo__input.uses_touch; }

void neo_input_set_touch_as_mouse(bool on) {
    if (neo__require_game(__func__) && neo__require_unlocked(__func__))
        neo__input.keeps_touch_from_mouse = !on;
}
