/* The first half of the input bus: queued events change what is held, and become this tick's tick events. */
#ifndef NEO_INPUT_INPUT_BUS_H
#define NEO_INPUT_INPUT_BUS_H

#include "base/bus.h"
#include "base/memory/memory.h"
#include "input/buttons.h"
#include "platform/events.h"

#include <neo/input.h>
#include <neo/pad.h>

typedef struct neo__button_state {
    bool held, raw_pressed, raw_released; /* the last two in this tick */
    bool down, pressed, released, repeated;
} neo__button_state;

typedef struct neo__pad {
    bool connected;
    float axes[NEO__AXES]; /* before the dead zone */
    neo__button_state buttons[NEO__PAD_BUTTONS];
} neo__pad;

/* A change that really happened. A stick's move, an unplugging or a loss of focus is followed by the presses and
 * releases that it amounts to. */
typedef struct neo__tick_event {
    neo__event event;
    bool is_taken; /* so the game will not see it */
} neo__tick_event;

typedef struct neo__input_state {
    NEO__ARRAY(NEO__SIM, neo__event) queue;
    NEO__ARRAY(NEO__SIM, neo__tick_event) tick_events;
    neo__button_state buttons[NEO__BUTTON_LIMIT]; /* a gamepad's stand for all pads together */
    NEO__ARRAY(NEO__SIM, neo__pad) pads;
    NEO__ARRAY(NEO__SIM, char) text;       /* with a terminator after its count, if it has any room */
    neo_vec2 mouse, previous_mouse, wheel; /* in screen coordinates */
    neo_vec2 wheel_remainder;              /* fractions of a notch that have not yet made a press */
    float dead_zone;
    bool mouse_is_known, has_mouse, has_focus;
    bool is_replaying; /* so live and sent input is dropped */
} neo__input_state;

NEO__HIDDEN extern neo__input_state neo__input;

/* `player` may be NEO_ANY_PLAYER. One who never had a pad gets a switch at rest. */
neo__button_state *neo__button_state_of(int player, int button);
/* As the game sees it. */
float neo__button_value(int player, int button);
/* How far a trigger or a stick's direction is pushed, past the dead zone. */
float neo__analog_value(const neo__pad *pad, int button);
/* An analog button becomes its axis, all the way over or at rest. */
neo__event neo__button_event(int player, int button, bool down);

/* NEO_BUTTON_NONE and NEO_ANY_PLAYER pass. */
bool neo__require_button(const char *caller, neo_button button);
bool neo__require_player(const char *caller, int player);
bool neo__require_stick(const char *caller, neo_stick stick);

/* From the values of left, right, up and down. */
static inline neo_vec2 neo__direction_vector(const float *values) {
    neo_vec2 direction = neo_v2(values[1] - values[0], values[3] - values[2]);
    return neo_vec2_dot(direction, direction) > 1 ? neo_vec2_normalize(direction) : direction;
}

extern const neo__bus neo__input_bus;

/* The UI's say in whether the keyboard types. */
void neo__input_set_ui_typing(bool is_typing);

#endif
