/* The window system's events, in the library's terms. */
#ifndef NEO_PLATFORM_EVENTS_H
#define NEO_PLATFORM_EVENTS_H

#include <neo/buttons.h>
#include <neo/vec2.h>

typedef enum neo__event_kind {
    NEO__EVENT_BUTTON,
    NEO__EVENT_REPEAT,
    NEO__EVENT_MOUSE_MOVED,
    NEO__EVENT_WHEEL,
    NEO__EVENT_TEXT,
    NEO__EVENT_AXIS,
    NEO__EVENT_PAD,        /* `down` if it was plugged in */
    NEO__EVENT_FOCUS,      /* `down` if it was gained */
    NEO__EVENT_MOUSE_GONE, /* it has left the window */
    NEO__INPUT_EVENT_KINDS,

    NEO__EVENT_QUIT = NEO__INPUT_EVENT_KINDS,
    NEO__EVENT_MINIMIZED,
    NEO__EVENT_RESTORED,
    NEO__EVENT_DEVICE_RESET
} neo__event_kind;

/* In SDL's order. */
enum { NEO__LEFT_X, NEO__LEFT_Y, NEO__RIGHT_X, NEO__RIGHT_Y, NEO__LEFT_TRIGGER, NEO__RIGHT_TRIGGER, NEO__AXES };
enum { NEO__EVENT_TEXT_SIZE = 32 };

typedef struct neo__event {
    neo__event_kind kind;
    int code; /* a neo_button, or an axis */
    int player;
    bool down;
    bool has_position; /* a button event that also says where the mouse is */
    union {
        neo_vec2 position; /* of the mouse; the platform gives it in window coordinates */
        neo_vec2 notches;
        float value;
        char text[NEO__EVENT_TEXT_SIZE];
    };
} neo__event;

/* False when there are no more for now. */
bool neo__event_poll(neo__event *event);
/* Whether the keyboard types. */
void neo__set_text_entry(bool on);

union SDL_Event;

/* False if the event is not a gamepad's, or changes nothing. */
bool neo__gamepads_translate(const union SDL_Event *raw, neo__event *event);
void neo__gamepads_rumble(int player, float low, float high, float seconds);
void neo__gamepads_close(void);

#endif
