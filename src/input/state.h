/* The state of every device. A button is *held* when it physically is, and *down* when the game may know so: a press
 * that the UI takes leaves it held but not down, so the game sees neither that nor its release. */
#ifndef NEO_INPUT_STATE_H
#define NEO_INPUT_STATE_H

#include "base/memory/memory.h"
#include "platform/events.h"

#include <neo/input.h>
#include <neo/pad.h>

enum { NEO__BUTTON_LIMIT = 640, NEO__PAD_BUTTONS = NEO__BUTTON_LIMIT - NEO_PAD_SOUTH, NEO__LAST_PLAYER = 255 };

typedef struct neo__button_state {
    bool held, was_pushed, was_let_go; /* the last two in this tick */
    bool down, pressed, released, repeated;
} neo__button_state;

typedef struct neo__pad {
    bool connected;
    float axes[NEO__AXES]; /* before the dead zone */
    neo__button_state buttons[NEO__PAD_BUTTONS];
} neo__pad;

typedef struct neo__input_state {
    neo__button_state buttons[NEO__BUTTON_LIMIT]; /* a gamepad's stand for all pads together */
    NEO__ARRAY(NEO__SIM, neo__pad) pads;
    NEO__ARRAY(NEO__SIM, char) text;     /* with a terminator after its count, if it has any room */
    neo_vec2 mouse, mouse_before, wheel; /* in screen coordinates */
    neo_vec2 wheel_bank;                 /* fractions of a notch that have not yet made a press */
    float dead_zone;
    bool mouse_is_known, has_mouse, has_focus;
    bool is_replaying; /* so live and sent input is dropped */
} neo__input_state;

extern neo__input_state neo__input;

static inline bool neo__is_pad_button(int button) { return button >= NEO_PAD_SOUTH; }
static inline bool neo__is_analog(int button) {
    return button >= NEO_PAD_LEFT_STICK_LEFT && button <= NEO_PAD_RIGHT_TRIGGER;
}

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
static inline neo_vec2 neo__vector_of(const float *values) {
    neo_vec2 way = neo_v2(values[1] - values[0], values[3] - values[2]);
    return neo_vec2_dot(way, way) > 1 ? neo_vec2_normalize(way) : way;
}

#endif
