/* Events from the window system and the gamepads, in the library's own terms. The same struct carries live, sent and
 * replayed input, so nothing beyond this folder sees an SDL_Event. */
#ifndef NEO_PLATFORM_EVENTS_H
#define NEO_PLATFORM_EVENTS_H

#include <neo/buttons.h>
#include <neo/vec2.h>

/* The kinds of event. Those before NEO__INPUT_EVENT_KINDS are input, which is queued and recorded; the rest are for the
 * loop. */
typedef enum neo__event_kind {
    NEO__EVENT_BUTTON,
    NEO__EVENT_REPEAT,
    NEO__EVENT_MOUSE_MOVED,
    NEO__EVENT_WHEEL,
    NEO__EVENT_TEXT,
    NEO__EVENT_PASTE,    /* a part of the clipboard, which a text field has asked for */
    NEO__EVENT_COMPOSE,  /* an input method's unfinished text, with its caret as the code; with `down`, more of the same
                          */
    NEO__EVENT_SHORTCUT, /* the keys of a neo__shortcut, on the player's keyboard layout */
    NEO__EVENT_AXIS,
    NEO__EVENT_PAD,        /* a gamepad was plugged in if `down`, and else unplugged */
    NEO__EVENT_FOCUS,      /* the keyboard focus was gained if `down`, and else lost */
    NEO__EVENT_MOUSE_GONE, /* the mouse has left the window */
    NEO__EVENT_FINGER,     /* a finger is at a position; in a tick event, `down` says that it has just landed */
    NEO__EVENT_FINGER_LIFTED,
    NEO__EVENT_FINGER_CANCELLED,
    NEO__EVENT_TOUCH_SCREEN, /* the device is one that is played by touch */
    NEO__EVENT_FULLSCREEN,   /* the player has made the window fullscreen if `down`, and else a window again */
    NEO__INPUT_EVENT_KINDS,

    NEO__EVENT_QUIT = NEO__INPUT_EVENT_KINDS,
    NEO__EVENT_MINIMIZED,
    NEO__EVENT_RESTORED,
    NEO__EVENT_DEVICE_RESET
} neo__event_kind;

typedef enum neo__shortcut {
    NEO__SELECT_ALL,
    NEO__COPY,
    NEO__CUT,
    NEO__PASTE,
    NEO__UNDO,
    NEO__REDO,
    NEO__SHORTCUTS
} neo__shortcut;

/* A gamepad's axes, in SDL's order. */
enum { NEO__LEFT_X, NEO__LEFT_Y, NEO__RIGHT_X, NEO__RIGHT_Y, NEO__LEFT_TRIGGER, NEO__RIGHT_TRIGGER, NEO__AXES };
enum { NEO__EVENT_TEXT_SIZE = 32 };

typedef struct neo__event {
    neo__event_kind kind;
    int code; /* a neo_button, an axis, a finger, a shortcut, or a caret in characters */
    int player;
    bool down;
    bool is_old_press; /* the button went down in a time that has been rewound, so it is down without an edge */
    bool has_position; /* whether a mouse button's event also has the mouse's position */
    union {
        neo_vec2 position; /* of the mouse or a finger; the platform gives it in window coordinates */
        neo_vec2 notches;
        float value;
        char text[NEO__EVENT_TEXT_SIZE];
    };
} neo__event;

static inline bool neo__is_finger_event(const neo__event *event) {
    return event->kind >= NEO__EVENT_FINGER && event->kind <= NEO__EVENT_FINGER_CANCELLED;
}

static inline bool neo__is_typing_event(const neo__event *event) {
    return event->kind >= NEO__EVENT_TEXT && event->kind <= NEO__EVENT_SHORTCUT;
}

/* Takes the next event from SDL, after the game's event hook has seen it. False when there are no more for now. */
bool neo__event_poll(neo__event *event);

union SDL_Event;

/* Translates a finger's event. False if it is not on a screen, or is one too many. */
bool neo__fingers_translate(const union SDL_Event *raw, neo__event *event);
/* Translates a gamepad's event, and opens or closes the device if it has come or gone. False if the event is not a
 * gamepad's, or changes nothing. */
bool neo__gamepads_translate(const union SDL_Event *raw, neo__event *event);
/* Runs a player's two motors, at strengths from 0 to 1. It does nothing if the player has no gamepad. */
void neo__gamepads_rumble(int player, float low, float high, float seconds);
/* Closes every gamepad. */
void neo__gamepads_close(void);

#endif
