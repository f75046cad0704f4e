/* Putting events in the input queue: those that the loop polls, those that the game sends, and a replay's. The bus
 * takes them out, in input_bus.c. */
#include "input/queue.h"

#include "base/error.h"
#include "base/text/utf8.h"
#include "platform/window.h"

#include <string.h>

static bool is_well_formed(const neo__event *event) {
    if (neo__is_finger_event(event))
        return event->code >= 0 && event->code < NEO_MAX_FINGERS &&
               (event->kind != NEO__EVENT_FINGER || neo_vec2_is_finite(event->position));
    switch (event->kind) {
    case NEO__EVENT_BUTTON:
        return neo_button_name((neo_button)event->code)[0] && !neo__is_analog(event->code) &&
               (neo__is_pad_button(event->code) ? event->player >= 0 : event->player == 0);
    case NEO__EVENT_REPEAT: return event->code > 0 && event->code < NEO_MOUSE_LEFT;
    case NEO__EVENT_MOUSE_MOVED: return neo_vec2_is_finite(event->position);
    case NEO__EVENT_WHEEL: return neo_vec2_is_finite(event->notches);
    case NEO__EVENT_TEXT: return memchr(event->text, 0, sizeof event->text) != NULL;
    case NEO__EVENT_AXIS:
        return event->player >= 0 && event->code >= 0 && event->code < NEO__AXES && fabsf(event->value) <= 1;
    case NEO__EVENT_PAD: return event->player >= 0;
    default: return event->kind < NEO__INPUT_EVENT_KINDS;
    }
}

void neo__input_queue_validate(void) {
    NEO__ASSERT(neo__input.queue.count <= neo__input.queue.capacity);
    for (uint32_t i = 0; i < neo__input.queue.count; i++)
        NEO__ASSERT(is_well_formed(&neo__input.queue.items[i]));
}

void neo__input_enqueue(const char *caller, neo__event event) {
    NEO__ASSERT(is_well_formed(&event));
    if (!NEO__PUSH(neo__input.queue, event))
        neo__fail(caller, NEO_ERROR_MEMORY, "out of memory; an input event is lost");
}

static bool to_screen(const char *caller, neo_vec2 *position) {
    *position = neo__window_to_screen(&neo__platform.viewport, *position);
    return neo_vec2_is_finite(*position) ||
           neo__fail(caller, NEO_ERROR_ARGUMENT, "the position is too far from the window");
}

/* Queues a mouse move, in screen coordinates. It replaces a move at the end of the queue, since only the last of a run
 * matters. The game's very first move is kept, because the mouse's delta is measured from it. */
static void push_move(const char *caller, neo_vec2 position, bool is_live) {
    if (!to_screen(caller, &position))
        return;
    uint32_t count = neo__input.queue.count;
    if (count > 0 && neo__input.queue.items[count - 1].kind == NEO__EVENT_MOUSE_MOVED &&
        (count > 1 || neo__input.mouse_is_known))
        neo__input.queue.count--;
    const neo__event move = {.kind = NEO__EVENT_MOUSE_MOVED, .position = position};
    neo__live_devices_note(&move, is_live);
    neo__input_enqueue(caller, move);
}

static void receive(const char *caller, neo__event event, bool is_live) {
    if (event.kind >= NEO__INPUT_EVENT_KINDS || neo__input.is_replaying)
        return;
    if (event.kind == NEO__EVENT_MOUSE_MOVED || event.has_position)
        push_move(caller, event.position, is_live);
    if (event.kind == NEO__EVENT_MOUSE_MOVED ||
        (event.kind == NEO__EVENT_FINGER && !to_screen(caller, &event.position)))
        return;
    neo__live_devices_note(&event, is_live);
    neo__input_enqueue(caller, event);
}

void neo__input_receive(const char *caller, neo__event event) { receive(caller, event, true); }

static void send(const char *caller, neo__event event) { receive(caller, event, false); }

neo__event neo__text_event(const char **utf8) {
    neo__event event = {.kind = NEO__EVENT_TEXT, .text = ""};
    const char *start = *utf8;
    for (const char *next = start; *next && neo__utf8_next(&next) && next - start < NEO__EVENT_TEXT_SIZE;)
        *utf8 = next;
    memcpy(event.text, start, (size_t)(*utf8 - start));
    return event;
}

static bool require_sender(const char *caller, int player) {
    return neo__require_game(caller) &&
           ((player >= 0 && player <= NEO__LAST_PLAYER) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "player %d is not from 0 to %d", player, NEO__LAST_PLAYER));
}

static bool require_finite(const char *caller, neo_vec2 vector, const char *name) {
    return neo__require_game(caller) &&
           (neo_vec2_is_finite(vector) || neo__fail(caller, NEO_ERROR_ARGUMENT, "%s is NaN or infinite", name));
}

static void send_button(const char *caller, int player, neo_button button, bool down) {
    if (require_sender(caller, player) && neo__require_button(caller, button) && button != NEO_BUTTON_NONE)
        send(caller, neo__button_event(neo__is_pad_button((int)button) ? player : 0, (int)button, down));
}

void neo_input_send_button(neo_button button, bool down) { send_button(__func__, 0, button, down); }
void neo_pad_send_button(int player, neo_button button, bool down) { send_button(__func__, player, button, down); }

void neo_input_send_mouse(neo_vec2 window_position) {
    if (require_finite(__func__, window_position, "the position"))
        send(__func__, (neo__event){.kind = NEO__EVENT_MOUSE_MOVED, .position = window_position});
}

void neo_input_send_mouse_leave(void) {
    if (neo__require_game(__func__))
        send(__func__, (neo__event){.kind = NEO__EVENT_MOUSE_GONE});
}

void neo_input_send_wheel(neo_vec2 notches) {
    if (require_finite(__func__, notches, "the scroll"))
        send(__func__, (neo__event){.kind = NEO__EVENT_WHEEL, .notches = notches});
}

void neo_input_send_text(const char *utf8) {
    if (!neo__require_game(__func__) || !neo__require_pointer(__func__, utf8, "the text"))
        return;
    while (*utf8)
        send(__func__, neo__text_event(&utf8));
}

static bool require_finger(const char *caller, int finger) {
    return neo__require_game(caller) && neo__require_index(caller, "finger", finger, NEO_MAX_FINGERS);
}

void neo_input_send_touch(int finger, neo_vec2 window_position) {
    if (require_finger(__func__, finger) && require_finite(__func__, window_position, "the position"))
        send(__func__, (neo__event){.kind = NEO__EVENT_FINGER, .code = finger, .position = window_position});
}

void neo_input_send_lift(int finger) {
    if (require_finger(__func__, finger))
        send(__func__, (neo__event){.kind = NEO__EVENT_FINGER_LIFTED, .code = finger});
}

void neo_pad_send_connected(int player, bool connected) {
    if (require_sender(__func__, player))
        send(__func__, (neo__event){.kind = NEO__EVENT_PAD, .player = player, .down = connected});
}

void neo_pad_send_stick(int player, neo_stick stick, neo_vec2 position) {
    if (!require_sender(__func__, player) || !neo__require_stick(__func__, stick) ||
        !require_finite(__func__, position, "the position"))
        return;
    for (int i = 0; i < 2; i++)
        send(__func__, (neo__event){.kind = NEO__EVENT_AXIS,
                                    .code = 2 * (int)stick + i,
                                    .player = player,
                                    .value = neo_clamp(i ? position.y : position.x, -1, 1)});
}
