/* The input bus turns events into the state that a game reads. A tick does it in two phases. *Gathering* takes events
 * from the queue, updates what is held, and lists the changes as tick events. The UI and a pending capture may then
 * take some of those. *Publishing* applies the rest to what the game sees, and to the action maps.
 *
 * So a button is *held* when it physically is, and *down* when the game may know so. A press that the UI takes leaves
 * it held but not down, and the game sees neither that press nor its release. An *edge* is a press or a release. */
#ifndef NEO_INPUT_INPUT_BUS_H
#define NEO_INPUT_INPUT_BUS_H

#include "base/bus.h"
#include "base/containers/table.h"
#include "base/memory/memory.h"
#include "input/buttons.h"
#include "platform/events.h"

#include <neo/input.h>
#include <neo/pad.h>
#include <neo/touch.h>

/* One button's level, and its edges in the current tick. */
typedef struct neo__button_state {
    bool held, raw_pressed, raw_released;   /* as the device has it */
    bool down, pressed, released, repeated; /* as the game sees it */
} neo__button_state;

/* One player's gamepad, as ticks see it. */
typedef struct neo__pad {
    bool connected;
    float axes[NEO__AXES]; /* from -1 to 1, before the dead zone */
    neo__button_state buttons[NEO__PAD_BUTTONS];
} neo__pad;

/* One finger's number. */
typedef struct neo__finger {
    bool held, has_lifted; /* as the screen has it; the second is for the current tick */
    bool is_seen;          /* by the game, as `touch` */
    neo_touch touch;
} neo__finger;

/* A change that the current tick has gathered. A stick's move appears as the edges that it causes, and an unplugging or
 * a loss of focus is followed by the releases that it causes. */
typedef struct neo__tick_event {
    neo__event event;
    bool is_taken; /* by the UI or a capture, so the game will not see it */
} neo__tick_event;

/* A request of neo_input_capture's for the next press. */
typedef struct neo__input_capture {
    neo_capture_callback *on_press; /* NULL when no capture is pending */
    void *user;
    neo__event press; /* what this tick has caught; its code is NEO_BUTTON_NONE until then */
    int held_key;     /* the latest captured key while it is held, whose repeats are dropped */
} neo__input_capture;

/* The input bus's state. */
typedef struct neo__input_state {
    NEO__ARRAY(NEO__SIM, neo__event) queue;            /* events that no tick has gathered yet, oldest first */
    NEO__ARRAY(NEO__SIM, neo__tick_event) tick_events; /* those of the current tick, or else of the latest */
    neo__button_state buttons[NEO__BUTTON_LIMIT];      /* a gamepad button's entry combines all pads */
    NEO__ARRAY(NEO__SIM, neo__pad) pads;               /* indexed by player */
    NEO__ARRAY(NEO__SIM, char) text; /* this tick's typing; unless it is empty, a terminator follows its count */
    neo_vec2 mouse, previous_mouse;  /* in screen coordinates, in this tick and in the one before */
    neo_vec2 wheel;                  /* this tick's notches */
    neo_vec2 wheel_remainder;        /* fractions of a notch that have not yet made a press */
    float dead_zone;
    bool mouse_is_known; /* whether any position has arrived yet */
    bool has_mouse, has_focus;
    neo__finger fingers[NEO_MAX_FINGERS];
    int pointing_finger;  /* one more than the finger that acts as the mouse; 0 for none */
    bool mouse_is_finger; /* the mouse's position came from a finger */
    bool uses_touch, uses_pad, keeps_touch_from_mouse;
    bool game_is_typing, ui_is_typing; /* text entry is on while either is set */
    neo__input_capture capture;
    neo__table action_maps; /* of neo__action_map */
    uint64_t action_maps_created;

    /* Not simulation, from here on. */
    /* For each button, axis, gamepad and finger, the latest event from the real device; see live_devices.c. */
    NEO__ARRAY(NEO__ASSET, neo__event) live;
    bool is_replaying; /* whether live and sent input is dropped */
} neo__input_state;

NEO__HIDDEN extern neo__input_state neo__input;
extern const neo__bus neo__input_bus;

/* Tells the bus whether a text field of the UI needs text entry. */
void neo__input_set_ui_typing(bool is_typing);

/* Applies a button's or an axis's event to the tick that is being gathered, for an on-screen control. It is not
 * recorded, since a replay's fingers make it again. It may move the tick events. */
void neo__input_drive(neo__event event);
/* Publishes a button's change: for its player, for all pads together, and to the action maps. */
void neo__input_set_button(int player, int button, bool down);
/* Notes an event on its way into the queue: from a real device if `is_live`, and else from the game. */
void neo__live_devices_note(const neo__event *event, bool is_live);
/* Queues the events that bring a restored state into line with the real devices. */
void neo__live_devices_catch_up(void);

/* Clears the fingers' edges. */
void neo__touch_begin_tick(void);
/* Publishes a finger's tick event. */
void neo__touch_publish(const neo__event *event);

/* Returns a button's state for a player, or for NEO_ANY_PLAYER. A player who never had a pad gets the entry of
 * NEO_BUTTON_NONE, which is always at rest. */
neo__button_state *neo__button_state_of(int player, int button);
/* Returns a button's value as the game sees it, from 0 to 1. */
float neo__button_value(int player, int button);
/* Returns how far a trigger or a stick's direction is pushed past the dead zone, from 0 to 1. */
float neo__analog_value(const neo__pad *pad, int button);
/* Makes the event for a press or a release. For an analog button it is an axis event, fully deflected or at rest. */
neo__event neo__button_event(int player, int button, bool down);

/* Argument checks, which warn and return false. NEO_BUTTON_NONE and NEO_ANY_PLAYER pass. */
bool neo__require_button(const char *caller, neo_button button);
bool neo__require_player(const char *caller, int player);
bool neo__require_stick(const char *caller, neo_stick stick);

/* Returns a direction of length 1 at most, from the values of left, right, up and down. */
static inline neo_vec2 neo__direction_vector(const float *values) {
    neo_vec2 direction = neo_v2(values[1] - values[0], values[3] - values[2]);
    return neo_vec2_dot(direction, direction) > 1 ? neo_vec2_normalize(direction) : direction;
}

#endif
