/* The input bus's two phases. `gather` drains the queue into tick events and offers them to a pending capture.
 * `publish` applies those that neither the capture nor the UI has taken.
 *
 * A tick shows at most one press and one release of each button. An event that would give a second of either stays in
 * the queue, with all that follows it, so no edge is lost and their order is kept. */
#include "input/input_bus.h"

#include "base/error.h"
#include "input/actions/action_map.h"
#include "input/queue.h"
#include "platform/platform.h"
#include "platform/typing.h"

#include <string.h>

/* The values at which an analog button goes down and up. The hysteresis keeps a stick that rests near one of them from
 * chattering. */
#define PRESS_THRESHOLD 0.5f
#define RELEASE_THRESHOLD 0.4f

neo__input_state neo__input;

static void add_tick_event(neo__event event) {
    NEO__ASSERT(neo__input.tick_events.count < neo__input.tick_events.capacity);
    neo__input.tick_events.items[neo__input.tick_events.count++] = (neo__tick_event){event, false};
}

/* Sets whether a button is physically held, and adds a tick event if that is a change. */
static void set_held(int player, int button, bool held) {
    neo__button_state *state = neo__button_state_of(player, button);
    if (state->held == held)
        return;
    state->held = held;
    *(held ? &state->raw_pressed : &state->raw_released) = true;
    add_tick_event((neo__event){.kind = NEO__EVENT_BUTTON, .code = button, .player = player, .down = held});
}

static bool is_past_threshold(const neo__pad *pad, int button) {
    return neo__analog_value(pad, button) >=
           (pad->buttons[button - NEO_PAD_SOUTH].held ? RELEASE_THRESHOLD : PRESS_THRESHOLD);
}

static void move_axis(int player, int axis, float value) {
    neo__pad *pad = &neo__input.pads.items[player];
    pad->axes[axis] = value;
    for (int button = NEO_PAD_LEFT_STICK_LEFT; neo__is_analog(button); button++)
        set_held(player, button, is_past_threshold(pad, button));
}

static void release_pad(int player) {
    memset(neo__input.pads.items[player].axes, 0, sizeof neo__input.pads.items[player].axes);
    for (int button = NEO_PAD_SOUTH; button < NEO__BUTTON_LIMIT; button++)
        set_held(player, button, false);
}

/* Holds a button without a press. The UI has no use for that, and the game sees only its level. */
static void hold(const neo__event *event) {
    neo__button_state *state = neo__button_state_of(event->player, event->code);
    state->held = state->down = true;
    neo__input.buttons[event->code].down = true;
}

/* Adds a tick event for a finger, unless it leaves without having landed. */
static void apply_finger(neo__event event) {
    neo__finger *finger = &neo__input.fingers[event.code];
    bool is_on_screen = event.kind == NEO__EVENT_FINGER;
    if (!is_on_screen && !finger->held)
        return;
    event.down = !finger->held;
    neo__input.uses_touch |= event.down;
    finger->held = is_on_screen;
    finger->has_lifted |= !is_on_screen;
    add_tick_event(event);
}

static void release_all(void) {
    for (int finger = 0; finger < NEO_MAX_FINGERS; finger++)
        apply_finger((neo__event){.kind = NEO__EVENT_FINGER_CANCELLED, .code = finger});
    for (int button = 0; button < NEO_PAD_SOUTH; button++)
        set_held(0, button, false);
    for (int player = 0; player < (int)neo__input.pads.count; player++)
        release_pad(player);
}

static bool is_from_a_pad(const neo__event *event) {
    return event->kind == NEO__EVENT_AXIS || event->kind == NEO__EVENT_PAD ||
           (event->kind == NEO__EVENT_BUTTON && neo__is_pad_button(event->code));
}

/* Returns whether an event releases every button of a device: an unplugging, or a loss of focus. */
static bool releases_all(const neo__event *event) {
    return (event->kind == NEO__EVENT_FOCUS || event->kind == NEO__EVENT_PAD) && !event->down;
}

/* Notes which kind of device the player has turned to. A stick must be pushed half way, so that its drift does not
 * count. */
static void note_device(const neo__event *event) {
    bool is_press = event->kind == NEO__EVENT_BUTTON && event->down && !event->is_old_press;
    bool is_push = event->kind == NEO__EVENT_AXIS && (event->value >= 0.5f || event->value <= -0.5f);
    if (!is_press && !is_push && event->kind != NEO__EVENT_TOUCH_SCREEN)
        return;
    neo__input.uses_touch = event->kind == NEO__EVENT_TOUCH_SCREEN;
    neo__input.uses_pad = is_from_a_pad(event);
}

static void apply_event(const neo__event *event) {
    if (is_from_a_pad(event))
        neo__input.pads.items[event->player].connected = event->kind != NEO__EVENT_PAD || event->down;
    note_device(event);
    if (neo__is_finger_event(event))
        apply_finger(*event);
    else if (event->is_old_press)
        hold(event);
    else if (event->kind == NEO__EVENT_BUTTON)
        set_held(event->player, event->code, event->down);
    else if (event->kind == NEO__EVENT_AXIS)
        move_axis(event->player, event->code, event->value);
    else if (event->kind != NEO__EVENT_REPEAT || neo__button_state_of(0, event->code)->held)
        add_tick_event(*event);
    if (releases_all(event) && event->kind == NEO__EVENT_PAD)
        release_pad(event->player);
    else if (releases_all(event))
        release_all();
}

/* Returns whether setting a button to `held` would give an edge that this tick has had already. */
static bool repeats_an_edge(const neo__button_state *state, bool held) {
    return state->held != held && (held ? state->raw_pressed : state->raw_released);
}

static bool move_repeats_an_edge(neo__pad pad, int axis, float value) {
    pad.axes[axis] = value;
    for (int button = NEO_PAD_LEFT_STICK_LEFT; neo__is_analog(button); button++)
        if (repeats_an_edge(&pad.buttons[button - NEO_PAD_SOUTH], is_past_threshold(&pad, button)))
            return true;
    return false;
}

static bool release_repeats_an_edge(const neo__button_state *states, int count) {
    for (int i = 0; i < count; i++)
        if (repeats_an_edge(&states[i], false))
            return true;
    return false;
}

/* Returns whether an event has to wait for a later tick, as when it would repeat an edge of some button. */
static bool must_wait(const neo__event *event) {
    /* What a field pastes comes in the next tick, and nothing may overtake it. */
    if (event != neo__input.queue.items && event[-1].kind == NEO__EVENT_SHORTCUT && event[-1].code == NEO__PASTE)
        return true;
    if (event->kind == NEO__EVENT_BUTTON)
        return repeats_an_edge(neo__button_state_of(event->player, event->code), event->down);
    if (event->kind == NEO__EVENT_FINGER)
        return neo__input.fingers[event->code].has_lifted;
    if (event->kind == NEO__EVENT_AXIS && (uint32_t)event->player < neo__input.pads.count)
        return move_repeats_an_edge(neo__input.pads.items[event->player], event->code, event->value);
    if (!releases_all(event))
        return false;
    bool is_blur = event->kind == NEO__EVENT_FOCUS;
    for (int player = 0; player < (int)neo__input.pads.count; player++)
        if ((is_blur || player == event->player) &&
            release_repeats_an_edge(neo__input.pads.items[player].buttons, NEO__PAD_BUTTONS))
            return true;
    return is_blur && release_repeats_an_edge(neo__input.buttons, NEO_PAD_SOUTH);
}

/* Reserves memory for all that an event may lead to, so that it is applied whole or not at all. `text_size` is the
 * running total of the tick's text. */
static bool reserve_for(const neo__event *event, size_t *text_size) {
    while (is_from_a_pad(event) && neo__input.pads.count <= (uint32_t)event->player)
        if (!NEO__PUSH(neo__input.pads, (neo__pad){0}))
            return false;
    *text_size += event->kind == NEO__EVENT_TEXT ? strlen(event->text) : 0;
    uint32_t max_events =
        releases_all(event) ? NEO__BUTTON_LIMIT + NEO__PAD_BUTTONS * neo__input.pads.count : 2 * NEO__AXES;
    return NEO__RESERVE_MORE(neo__input.tick_events, max_events) &&
           (*text_size == 0 || NEO__RESERVE(neo__input.text, *text_size + 1));
}

void neo__input_drive(neo__event event) {
    if (!reserve_for(&event, &(size_t){0}))
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; an on-screen control's input is lost");
    else if (event.kind == NEO__EVENT_AXIS)
        move_axis(event.player, event.code, event.value);
    else
        set_held(event.player, event.code, event.down);
}

/* Turns queued events into tick events, until the queue is empty or an event must wait. */
static void drain_queue(void) {
    size_t text_size = 0;
    uint32_t taken = 0;
    neo__input.tick_events.count = 0;
    for (; taken < neo__input.queue.count && !must_wait(&neo__input.queue.items[taken]); taken++) {
        neo__event event = neo__input.queue.items[taken]; /* a copy, since on_log may send input */
        if (!reserve_for(&event, &text_size)) {
            neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; input waits for a later tick");
            break;
        }
        apply_event(&event);
        NEO__BROADCAST(input_taken, &event);
    }
    neo__input.queue.count -= taken;
    if (neo__input.queue.count > 0)
        memmove(neo__input.queue.items, neo__input.queue.items + taken,
                neo__input.queue.count * sizeof *neo__input.queue.items);
}

static void clear_edges(neo__button_state *states, int count) {
    for (int i = 0; i < count; i++)
        states[i] = (neo__button_state){.held = states[i].held, .down = states[i].down};
}

static int wheel_button(float notches, neo_button negative, neo_button positive) {
    return (int)(notches < 0 ? negative : positive);
}

/* Takes a tick event for the pending capture, if it is a press. Any turn of the wheel counts as one. */
static void try_capture(neo__tick_event *tick_event) {
    neo__event event = tick_event->event;
    if (event.kind == NEO__EVENT_WHEEL && fabsf(event.notches.x) > fabsf(event.notches.y))
        event = neo__button_event(0, wheel_button(event.notches.x, NEO_MOUSE_WHEEL_LEFT, NEO_MOUSE_WHEEL_RIGHT), true);
    else if (event.kind == NEO__EVENT_WHEEL && event.notches.y != 0)
        event = neo__button_event(0, wheel_button(event.notches.y, NEO_MOUSE_WHEEL_UP, NEO_MOUSE_WHEEL_DOWN), true);
    tick_event->is_taken = event.kind == NEO__EVENT_BUTTON && event.down;
    if (tick_event->is_taken)
        neo__input.capture.press = event;
}

/* Runs NEO__PHASE_GATHER_INPUT. Edges need clearing only if the previous tick had events. */
static void gather(void) {
    if (neo__input.tick_events.count > 0) {
        clear_edges(neo__input.buttons, NEO__BUTTON_LIMIT);
        for (uint32_t i = 0; i < neo__input.pads.count; i++)
            clear_edges(neo__input.pads.items[i].buttons, NEO__PAD_BUTTONS);
        neo__action_maps_begin_tick();
        neo__touch_begin_tick();
    }
    neo__input.previous_mouse = neo__input.mouse;
    neo__input.wheel = neo_v2(0, 0);
    neo__input.text.count = 0;
    drain_queue();
    for (uint32_t i = 0;
         i < neo__input.tick_events.count && neo__input.capture.on_press && !neo__input.capture.press.code; i++)
        try_capture(&neo__input.tick_events.items[i]);
    neo__input.capture.held_key =
        neo__input.capture.press.code ? neo__input.capture.press.code : neo__input.capture.held_key;
    for (uint32_t i = 0; i < neo__input.tick_events.count; i++) {
        const neo__event *event = &neo__input.tick_events.items[i].event;
        neo__input.tick_events.items[i].is_taken |=
            event->kind == NEO__EVENT_REPEAT &&
            (neo__input.capture.on_press || event->code == neo__input.capture.held_key);
    }
    if (!neo__input.buttons[neo__input.capture.held_key].held)
        neo__input.capture.held_key = NEO_BUTTON_NONE;
}

/* Sets whether the game sees a button as down, and the matching edge. False if that is no change. */
static bool set_down(neo__button_state *state, bool down) {
    if (state->down == down)
        return false;
    state->down = down;
    *(down ? &state->pressed : &state->released) = true;
    state->repeated |= down;
    return true;
}

static bool is_down_on_any_pad(int button) {
    for (int player = 0; player < (int)neo__input.pads.count; player++)
        if (neo__button_state_of(player, button)->down)
            return true;
    return false;
}

void neo__input_set_button(int player, int button, bool down) {
    if (!set_down(neo__button_state_of(player, button), down))
        return;
    bool changed_for_all =
        !neo__is_pad_button(button) || set_down(&neo__input.buttons[button], is_down_on_any_pad(button));
    neo__action_maps_button_changed(player, (neo_button)button, changed_for_all);
}

/* Adds up scrolling along one axis, and taps a wheel button once it reaches a whole notch. A change of direction drops
 * what was pending. */
static void tap_for_notches(float *pending, float notches, neo_button negative, neo_button positive) {
    *pending = *pending * notches < 0 ? notches : *pending + notches;
    if (fabsf(*pending) < 1)
        return;
    neo__input_set_button(0, wheel_button(*pending, negative, positive), true);
    neo__input_set_button(0, wheel_button(*pending, negative, positive), false);
    *pending -= truncf(*pending);
}

static void scroll(neo_vec2 notches) {
    neo__input.wheel = neo_vec2_add(neo__input.wheel, notches);
    tap_for_notches(&neo__input.wheel_remainder.x, notches.x, NEO_MOUSE_WHEEL_LEFT, NEO_MOUSE_WHEEL_RIGHT);
    tap_for_notches(&neo__input.wheel_remainder.y, notches.y, NEO_MOUSE_WHEEL_UP, NEO_MOUSE_WHEEL_DOWN);
}

static void move_mouse(neo_vec2 position) {
    neo__input.mouse = position;
    if (!neo__input.mouse_is_known || neo__input.mouse_is_finger)
        neo__input.previous_mouse = position;
    neo__input.mouse_is_finger = false;
    neo__input.mouse_is_known = neo__input.has_mouse = true;
}

static void append_text(const char *text) {
    size_t length = strlen(text);
    NEO__ASSERT(length == 0 || neo__input.text.count + length < neo__input.text.capacity);
    if (length > 0)
        memcpy(neo__input.text.items + neo__input.text.count, text, length + 1);
    neo__input.text.count += (uint32_t)length;
}

static void publish_event(const neo__event *event) {
    switch (event->kind) {
    case NEO__EVENT_BUTTON: neo__input_set_button(event->player, event->code, event->down); break;
    case NEO__EVENT_REPEAT: neo__input.buttons[event->code].repeated |= neo__input.buttons[event->code].down; break;
    case NEO__EVENT_MOUSE_MOVED: move_mouse(event->position); break;
    case NEO__EVENT_MOUSE_GONE: neo__input.has_mouse = false; break;
    case NEO__EVENT_WHEEL: scroll(event->notches); break;
    case NEO__EVENT_TEXT: append_text(event->text); break;
    case NEO__EVENT_FOCUS: neo__input.has_focus = event->down; break;
    case NEO__EVENT_FINGER:
    case NEO__EVENT_FINGER_LIFTED:
    case NEO__EVENT_FINGER_CANCELLED: neo__touch_publish(event); break;
    case NEO__EVENT_FULLSCREEN:
        if (event->down == (neo__platform.mode == NEO_WINDOW_WINDOWED))
            neo__platform.mode = event->down ? NEO_WINDOW_BORDERLESS : NEO_WINDOW_WINDOWED;
        break;
    default: break;
    }
}

/* Runs NEO__PHASE_PUBLISH_INPUT. A capture's callback comes last, so that it sees this tick's input. */
static void publish(void) {
    for (uint32_t i = 0; i < neo__input.tick_events.count; i++)
        if (!neo__input.tick_events.items[i].is_taken)
            publish_event(&neo__input.tick_events.items[i].event);
    neo_capture_callback *on_press = neo__input.capture.on_press;
    neo__event press = neo__input.capture.press;
    neo__input.capture.press.code = NEO_BUTTON_NONE;
    if (!on_press || !press.code)
        return;
    neo__input.capture.on_press = NULL;
    on_press((neo_button)press.code, neo__is_pad_button(press.code) ? press.player : NEO_ANY_PLAYER,
             neo__input.capture.user);
}

void neo_input_capture(neo_capture_callback *on_press, void *user) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__))
        return;
    neo__input.capture.on_press = on_press;
    neo__input.capture.user = user;
}

bool neo_input_is_capturing(void) { return neo__require_game(__func__) && neo__input.capture.on_press; }

void neo_input_set_text_entry(bool on) {
    if (!neo__require_game(__func__))
        return;
    neo__input.game_is_typing = on;
    neo__set_text_entry(neo__input.game_is_typing || neo__input.ui_is_typing);
}

void neo__input_set_ui_typing(bool is_typing) {
    if (is_typing != neo__input.ui_is_typing)
        neo__set_text_entry(neo__input.game_is_typing || is_typing);
    neo__input.ui_is_typing = is_typing;
}

static bool start(const neo_game_desc *desc) {
    neo__input.dead_zone = 0.2f;
    neo__input.has_focus = true;
    neo__input.is_replaying = desc->replay != NULL;
    neo__action_maps_start();
    return true;
}

static void validate(void) {
    const neo__button_state *none = &neo__input.buttons[NEO_BUTTON_NONE];
    NEO__ASSERT(!none->held && !none->down && !none->pressed && !none->released);
    for (int button = NEO_PAD_SOUTH; button < NEO__BUTTON_LIMIT; button++)
        NEO__ASSERT(neo__input.buttons[button].down == is_down_on_any_pad(button));
    NEO__ASSERT(neo__input.text.count == 0 || strlen(neo__input.text.items) == neo__input.text.count);
    neo__input_queue_validate();
    neo__action_maps_validate();
}

static void shut_down(void) {
    NEO__ARRAY_FREE(neo__input.queue);
    NEO__ARRAY_FREE(neo__input.tick_events);
    NEO__ARRAY_FREE(neo__input.pads);
    NEO__ARRAY_FREE(neo__input.text);
    NEO__ARRAY_FREE(neo__input.live);
    neo__action_maps_shutdown();
    /* The table is kept, since its generations keep this game's handles stale in the next. */
    neo__input = (neo__input_state){.action_maps = neo__input.action_maps};
}

static void follow_restore(void) {
    if (neo__status.is_muted)
        return;
    neo__set_text_entry(neo__input.game_is_typing || neo__input.ui_is_typing);
    neo__live_devices_catch_up();
}

const neo__bus neo__input_bus = {.name = "input",
                                 .state = &neo__input,
                                 .sim_size = offsetof(neo__input_state, live),
                                 .start = start,
                                 .shutdown = shut_down,
                                 .restored = follow_restore,
                                 .phases = {[NEO__PHASE_GATHER_INPUT] = gather, [NEO__PHASE_PUBLISH_INPUT] = publish},
                                 .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
                                 .world_unloaded = neo__action_maps_world_unloaded};
