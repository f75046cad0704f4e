/* The first half of the input bus: queued events change what is held, and become this tick's tick events. */
#ifndef NEO_INPUT_INPUT_BUS_H
#define NEO_INPUT_INPUT_BUS_H

#include "base/bus.h"
#include "input/state.h"
#include "platform/events.h"

/* A change that really happened. A stick's move, an unplugging or a loss of focus is followed by the presses and
 * releases that it amounts to. */
typedef struct neo__tick_event {
    neo__event event;
    bool is_taken; /* so the game will not see it */
} neo__tick_event;

typedef NEO__ARRAY(NEO__SIM, neo__tick_event) neo__tick_event_list;
extern neo__tick_event_list neo__tick_events;

extern const neo__bus neo__input_bus;

/* The UI's say in whether the keyboard types. */
void neo__input_set_ui_typing(bool is_typing);

#endif
