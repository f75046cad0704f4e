/* What the player is really holding. A restore brings back the buttons as they were, but the player's hands have moved
 * on, so without this a key that was let go meanwhile would stick. The differences are queued as ordinary events, which
 * puts them in recordings. Input that the game sends is its own doing, and rewinds with the rest. */
#include "input/input_bus.h"
#include "input/queue.h"

/* Returns the kind of event that stands for all those about one sort of control, or else NEO__INPUT_EVENT_KINDS. */
static neo__event_kind control_of(const neo__event *event) {
    if (neo__is_finger_event(event))
        return NEO__EVENT_FINGER;
    bool is_level = event->kind == NEO__EVENT_BUTTON || event->kind == NEO__EVENT_AXIS ||
                    event->kind == NEO__EVENT_PAD || event->kind == NEO__EVENT_FOCUS ||
                    event->kind == NEO__EVENT_MOUSE_MOVED;
    return is_level ? event->kind : NEO__INPUT_EVENT_KINDS;
}

static bool is_same_control(const neo__event *a, const neo__event *b) {
    return control_of(a) == control_of(b) && a->code == b->code && a->player == b->player;
}

static bool is_of_a_pad(const neo__event *event) {
    return event->kind == NEO__EVENT_AXIS || (event->kind == NEO__EVENT_BUTTON && neo__is_pad_button(event->code));
}

/* Applies a loss of focus, or an unplugging, to a control's latest event. */
static void let_go(neo__event *latest, const neo__event *cause) {
    if (cause->kind == NEO__EVENT_PAD && !(is_of_a_pad(latest) && latest->player == cause->player))
        return;
    if (latest->kind == NEO__EVENT_BUTTON)
        latest->down = false;
    else if (latest->kind == NEO__EVENT_AXIS)
        latest->value = 0;
    else if (latest->kind == NEO__EVENT_FINGER)
        latest->kind = NEO__EVENT_FINGER_CANCELLED;
}

void neo__live_devices_note(const neo__event *event, bool is_live) {
    bool lets_go = is_live && (event->kind == NEO__EVENT_FOCUS || event->kind == NEO__EVENT_PAD) && !event->down;
    for (uint32_t i = neo__input.live.count; i-- > 0;) {
        neo__event *latest = &neo__input.live.items[i];
        if (is_same_control(latest, event) ||
            (event->kind == NEO__EVENT_MOUSE_GONE && latest->kind == NEO__EVENT_MOUSE_MOVED))
            NEO__REMOVE_AT(neo__input.live, i);
        else if (lets_go)
            let_go(latest, event);
    }
    if (is_live && control_of(event) != NEO__INPUT_EVENT_KINDS && !NEO__PUSH(neo__input.live, *event))
        neo__fail_memory("neo_game_frame");
}

static bool is_queued(const neo__event *event) {
    for (uint32_t i = 0; i < neo__input.queue.count; i++)
        if (is_same_control(&neo__input.queue.items[i], event))
            return true;
    return false;
}

/* Returns whether the simulation has a control as its latest event left it. */
static bool is_in_line(const neo__event *event) {
    static const neo__pad unplugged;
    const neo__pad *pad =
        (uint32_t)event->player < neo__input.pads.count ? &neo__input.pads.items[event->player] : &unplugged;
    switch (event->kind) {
    case NEO__EVENT_BUTTON: return neo__button_state_of(event->player, event->code)->held == event->down;
    case NEO__EVENT_AXIS: return pad->axes[event->code] == event->value;
    case NEO__EVENT_PAD: return pad->connected == event->down;
    case NEO__EVENT_FOCUS: return neo__input.has_focus == event->down;
    case NEO__EVENT_MOUSE_MOVED: return neo_vec2_equals(neo__input.mouse, event->position);
    case NEO__EVENT_FINGER: return false;
    default: return !neo__input.fingers[event->code].held;
    }
}

void neo__live_devices_catch_up(void) {
    for (uint32_t i = 0; i < neo__input.live.count; i++) {
        neo__event event = neo__input.live.items[i];
        if (is_in_line(&event) && !is_queued(&event))
            continue;
        /* The press has had its effect, which may have been this very restore. */
        event.is_old_press = event.kind == NEO__EVENT_BUTTON && event.down;
        if (neo__is_finger_event(&event) && event.kind != NEO__EVENT_FINGER)
            event.kind = NEO__EVENT_FINGER_CANCELLED;
        neo__input_enqueue("neo_snapshot_restore", event);
    }
}
