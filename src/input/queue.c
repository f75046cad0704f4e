/* Putting events in the input queue: those that the loop polls, those that the game sends, and a replay's. The bus
 * takes them out, in input_bus.c. */
#include "input/queue.h"

#include "base/error.h"
#include "platform/typing.h"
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
    case NEO__EVENT_SHORTCUT: return event->code >= 0 && event->code < NEO__SHORTCUTS;
    case NEO__EVENT_PASTE:
    case NEO__EVENT_COMPOSE:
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

/* Returns whether a key will be held once all that is queued has been taken. */
static bool will_be_held(int key) {
    for (uint32_t i = neo__input.queue.count; i-- > 0;)
        if (neo__input.queue.items[i].kind == NEO__EVENT_BUTTON && neo__input.queue.items[i].code == key)
            return neo__input.queue.items[i].down;
    return neo__input.buttons[key].held;
}

static bool has_modifier(int left_key) {
    return will_be_held(left_key) || will_be_held(left_key + NEO_KEY_RIGHT_CTRL - NEO_KEY_LEFT_CTRL);
}

/* Returns the shortcut that a key's press makes, or NEO__SHORTCUTS. It is found here, and recorded, since it depends on
 * the keyboard's layout. Windows sends AltGr as Ctrl with Alt. */
static neo__shortcut shortcut_of(int key) {
    const bool is_command =
        (has_modifier(NEO_KEY_LEFT_CTRL) || has_modifier(NEO_KEY_LEFT_SUPER)) && !has_modifier(NEO_KEY_LEFT_ALT);
    const bool is_shifted = has_modifier(NEO_KEY_LEFT_SHIFT);
    if (key == NEO_KEY_INSERT)
        return is_shifted ? NEO__PASTE : is_command ? NEO__COPY : NEO__SHORTCUTS;
    switch (is_command ? neo__key_by_letter(key) : NEO_BUTTON_NONE) {
    case NEO_KEY_A: return NEO__SELECT_ALL;
    case NEO_KEY_C: return NEO__COPY;
    case NEO_KEY_X: return NEO__CUT;
    case NEO_KEY_V: return NEO__PASTE;
    case NEO_KEY_Z: return is_shifted ? NEO__REDO : NEO__UNDO;
    case NEO_KEY_Y: return NEO__REDO;
    default: return NEO__SHORTCUTS;
    }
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
    bool is_key = (event.kind == NEO__EVENT_REPEAT || (event.kind == NEO__EVENT_BUTTON && event.down)) &&
                  event.code < NEO_MOUSE_LEFT;
    neo__shortcut shortcut = is_key && neo__input.ui_is_typing ? shortcut_of(event.code) : NEO__SHORTCUTS;
    if (shortcut != NEO__SHORTCUTS)
        neo__input_enqueue(caller, (neo__event){.kind = NEO__EVENT_SHORTCUT, .code = (int)shortcut});
}

void neo__input_receive(const char *caller, neo__event event) { receive(caller, event, true); }

static void send(const char *caller, neo__event event) { receive(caller, event, false); }

bool neo__input_enqueue_paste(const char *text) {
    uint32_t parts = 0;
    for (const char *at = text; *at; parts++)
        neo__text_event(NEO__EVENT_PASTE, &at);
    if (parts == 0 || !NEO__RESERVE_MORE(neo__input.queue, parts))
        return parts == 0;
    memmove(neo__input.queue.items + parts, neo__input.queue.items,
            neo__input.queue.count * sizeof *neo__input.queue.items);
    neo__input.queue.count += parts;
    for (uint32_t i = 0; i < parts; i++)
        neo__input.queue.items[i] = neo__text_event(NEO__EVENT_PASTE, &text);
    return true;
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
        send(__func__, neo__text_event(NEO__EVENT_TEXT, &utf8));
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
