/* The window system's events, in the library's terms. */
#ifndef NEO_PLATFORM_EVENTS_H
#define NEO_PLATFORM_EVENTS_H

#include <neo/vec2.h>

typedef enum neo__event_kind {
    NEO__EVENT_QUIT,
    NEO__EVENT_BUTTON,
    NEO__EVENT_MOUSE_MOVED,
    NEO__EVENT_FOCUS_LOST,
    NEO__EVENT_MINIMIZED,
    NEO__EVENT_RESTORED,
    NEO__EVENT_DEVICE_RESET
} neo__event_kind;

typedef struct neo__event {
    neo__event_kind kind;
    int button; /* a neo_button */
    bool down;
    bool has_position;
    neo_vec2 position; /* the mouse, in window coordinates */
} neo__event;

/* False when there are no more for now. */
bool neo__event_poll(neo__event *event);

#endif
