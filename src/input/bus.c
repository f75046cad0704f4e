/* Real and sent events wait in one queue, already in the terms that the simulation sees, and only a tick takes them
 * out. So the same queue gives the same game however frames fall. */
#include "input/bus.h"

#include "base/error.h"
#include "base/memory.h"
#include "input/buttons.h"
#include "input/map.h"
#include "platform/window.h"

#include <string.h>

static NEO__ARRAY(neo__event) queue; /* with positions in screen coordinates */

static void enqueue(const char *caller, neo__event event) {
    bool follows_motion = queue.count > 0 && queue.items[queue.count - 1].kind == NEO__EVENT_MOUSE_MOVED;
    if (event.kind == NEO__EVENT_MOUSE_MOVED && follows_motion && (queue.count > 1 || neo__input.mouse_is_known))
        queue.count--;
    event.position = neo__window_to_screen(&neo__current_viewport, event.position);
    if (!NEO__PUSH(queue, event))
        neo__fail(caller, NEO_ERROR_MEMORY, "out of memory; an input event is lost");
}

void neo__input_receive(const neo__event *event) {
    if (event->kind == NEO__EVENT_BUTTON || event->kind == NEO__EVENT_MOUSE_MOVED ||
        event->kind == NEO__EVENT_FOCUS_LOST)
        enqueue("neo_game_frame", *event);
}

void neo_input_send_button(neo_button button, bool down) {
    if (neo__require_button(__func__, button) && button != NEO_BUTTON_NONE)
        enqueue(__func__, (neo__event){.kind = NEO__EVENT_BUTTON, .button = (int)button, .down = down});
}

void neo_input_send_mouse(neo_vec2 window_position) {
    if (!neo__require_game(__func__))
        return;
    if (neo_vec2_is_finite(window_position))
        enqueue(__func__,
                (neo__event){.kind = NEO__EVENT_MOUSE_MOVED, .has_position = true, .position = window_position});
    else
        neo__fail(__func__, NEO_ERROR_ARGUMENT, "the position is NaN or infinite");
}

static bool repeats_an_edge(int button, bool down) {
    return neo__input.down[button] != down && (down ? neo__input.pressed : neo__input.released)[button];
}

/* A tick can show one press and one release of a button. A second of either waits, with all that follows it. */
static bool must_wait(const neo__event *event) {
    if (event->kind == NEO__EVENT_BUTTON)
        return repeats_an_edge(event->button, event->down);
    for (int button = 0; event->kind == NEO__EVENT_FOCUS_LOST && button < NEO__BUTTON_LIMIT; button++)
        if (repeats_an_edge(button, false))
            return true;
    return false;
}

static void set_button(int button, bool down) {
    if (neo__input.down[button] == down)
        return;
    neo__input.down[button] = down;
    (down ? neo__input.pressed : neo__input.released)[button] = true;
    neo__maps_button_changed((neo_button)button);
}

static void apply(const neo__event *event) {
    if (event->has_position) {
        neo_vec2 moved = neo_vec2_subtract(event->position, neo__input.mouse);
        if (neo__input.mouse_is_known)
            neo__input.mouse_delta = neo_vec2_add(neo__input.mouse_delta, moved);
        neo__input.mouse = event->position;
        neo__input.mouse_is_known = true;
    }
    if (event->kind == NEO__EVENT_BUTTON)
        set_button(event->button, event->down);
    for (int button = 0; event->kind == NEO__EVENT_FOCUS_LOST && button < NEO__BUTTON_LIMIT; button++)
        set_button(button, false);
}

void neo__input_tick(void) {
    memset(neo__input.pressed, 0, sizeof neo__input.pressed);
    memset(neo__input.released, 0, sizeof neo__input.released);
    neo__input.mouse_delta = neo_v2(0, 0);
    neo__maps_begin_tick();
    uint32_t taken = 0;
    for (; taken < queue.count && !must_wait(&queue.items[taken]); taken++)
        apply(&queue.items[taken]);
    queue.count -= taken;
    if (queue.count > 0)
        memmove(queue.items, queue.items + taken, queue.count * sizeof *queue.items);
}

void neo__input_shutdown(void) {
    NEO__ARRAY_FREE(queue);
    neo__maps_shutdown();
    memset(&neo__input, 0, sizeof neo__input);
}
