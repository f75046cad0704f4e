#include "input/gather.h"

#include "base/error.h"
#include "input/queue.h"

#include <string.h>

/* Apart, so that a stick which rests near one of them does not chatter. */
#define PUSHED_AT 0.5f
#define LET_GO_AT 0.4f

neo__happening_list neo__happenings;

static void note(neo__event event) { neo__happenings.items[neo__happenings.count++] = (neo__happening){event, false}; }

static void hold(int player, int button, bool held) {
    neo__switch *state = neo__switch_of(player, button);
    if (state->held == held)
        return;
    state->held = held;
    *(held ? &state->was_pushed : &state->was_let_go) = true;
    note((neo__event){.kind = NEO__EVENT_BUTTON, .code = button, .player = player, .down = held});
}

static bool is_pushed(const neo__pad *pad, int button) {
    return neo__analog_value(pad, button) >= (pad->buttons[button - NEO_PAD_SOUTH].held ? LET_GO_AT : PUSHED_AT);
}

static void move_axis(int player, int axis, float value) {
    neo__pad *pad = &neo__input.pads.items[player];
    pad->axes[axis] = value;
    for (int button = NEO_PAD_LEFT_STICK_LEFT; neo__is_analog(button); button++)
        hold(player, button, is_pushed(pad, button));
}

static void let_go_of_pad(int player) {
    memset(neo__input.pads.items[player].axes, 0, sizeof neo__input.pads.items[player].axes);
    for (int button = NEO_PAD_SOUTH; button < NEO__BUTTON_LIMIT; button++)
        hold(player, button, false);
}

static void let_go_of_everything(void) {
    for (int button = 0; button < NEO_PAD_SOUTH; button++)
        hold(0, button, false);
    for (int player = 0; player < (int)neo__input.pads.count; player++)
        let_go_of_pad(player);
}

static bool is_from_a_pad(const neo__event *event) {
    return event->kind == NEO__EVENT_AXIS || event->kind == NEO__EVENT_PAD ||
           (event->kind == NEO__EVENT_BUTTON && neo__is_pad_button(event->code));
}

static bool lets_go_of_all(const neo__event *event) {
    return (event->kind == NEO__EVENT_FOCUS || event->kind == NEO__EVENT_PAD) && !event->down;
}

static void take(const neo__event *event) {
    if (is_from_a_pad(event))
        neo__input.pads.items[event->player].connected = event->kind != NEO__EVENT_PAD || event->down;
    if (event->kind == NEO__EVENT_BUTTON)
        hold(event->player, event->code, event->down);
    else if (event->kind == NEO__EVENT_AXIS)
        move_axis(event->player, event->code, event->value);
    else if (event->kind != NEO__EVENT_REPEAT || neo__switch_of(0, event->code)->held)
        note(*event);
    if (lets_go_of_all(event) && event->kind == NEO__EVENT_PAD)
        let_go_of_pad(event->player);
    else if (lets_go_of_all(event))
        let_go_of_everything();
}

static bool repeats_an_edge(const neo__switch *state, bool held) {
    return state->held != held && (held ? state->was_pushed : state->was_let_go);
}

static bool move_repeats_an_edge(neo__pad pad, int axis, float value) {
    pad.axes[axis] = value;
    for (int button = NEO_PAD_LEFT_STICK_LEFT; neo__is_analog(button); button++)
        if (repeats_an_edge(&pad.buttons[button - NEO_PAD_SOUTH], is_pushed(&pad, button)))
            return true;
    return false;
}

static bool letting_go_repeats_an_edge(const neo__switch *states, int count) {
    for (int i = 0; i < count; i++)
        if (repeats_an_edge(&states[i], false))
            return true;
    return false;
}

/* A tick can show one press and one release of a button. A second of either waits, with all that follows it. */
static bool must_wait(const neo__event *event) {
    if (event->kind == NEO__EVENT_BUTTON)
        return repeats_an_edge(neo__switch_of(event->player, event->code), event->down);
    if (event->kind == NEO__EVENT_AXIS && (uint32_t)event->player < neo__input.pads.count)
        return move_repeats_an_edge(neo__input.pads.items[event->player], event->code, event->value);
    if (!lets_go_of_all(event))
        return false;
    bool is_blur = event->kind == NEO__EVENT_FOCUS;
    for (int player = 0; player < (int)neo__input.pads.count; player++)
        if ((is_blur || player == event->player) &&
            letting_go_repeats_an_edge(neo__input.pads.items[player].buttons, NEO__PAD_BUTTONS))
            return true;
    return is_blur && letting_go_repeats_an_edge(neo__input.buttons, NEO_PAD_SOUTH);
}

/* For all that the event may lead to, so that it is taken whole or waits. */
static bool make_room(const neo__event *event, size_t *text_size) {
    while (is_from_a_pad(event) && neo__input.pads.count <= (uint32_t)event->player)
        if (!NEO__PUSH(neo__input.pads, (neo__pad){0}))
            return false;
    *text_size += event->kind == NEO__EVENT_TEXT ? strlen(event->text) : 0;
    uint32_t most =
        lets_go_of_all(event) ? NEO__BUTTON_LIMIT + NEO__PAD_BUTTONS * neo__input.pads.count : 2 * NEO__AXES;
    return NEO__RESERVE_MORE(neo__happenings, most) &&
           (*text_size == 0 || NEO__RESERVE(neo__input.text, *text_size + 1));
}

void neo__input_gather(void (*on_taken)(const neo__event *event)) {
    neo__events *queue = &neo__input_queue;
    size_t text_size = 0;
    uint32_t taken = 0;
    neo__happenings.count = 0;
    for (; taken < queue->count && !must_wait(&queue->items[taken]); taken++) {
        neo__event event = queue->items[taken]; /* a copy, since on_log may send input */
        if (!make_room(&event, &text_size)) {
            neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; input waits for a later tick");
            break;
        }
        take(&event);
        on_taken(&event);
    }
    queue->count -= taken;
    if (queue->count > 0)
        memmove(queue->items, queue->items + taken, queue->count * sizeof *queue->items);
}
