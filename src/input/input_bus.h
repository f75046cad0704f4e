/* The first half of the input bus: queued events change what is held, and become this tick's tick events. */
#ifndef NEO_INPUT_INPUT_BUS_H
#define NEO_INPUT_INPUT_BUS_H

#include "input/state.h"
#include "platform/events.h"

/* A change that really happened. A stick's move, an unplugging or a loss of focus is followed by the presses and
 * releases that it amounts to. */
typedef struct neo__tick_event {
    neo__event event;
    bool is_taken; /* so the game will not see it */
} neo__tick_event;

typedef NEO__ARRAY(neo__tick_event) neo__tick_event_list;
extern neo__tick_event_list neo__tick_events;

/* `on_taken` hears each event that leaves the queue. */
void neo__input_gather(void (*on_taken)(const neo__event *event));

/* The input bus, as the loop sees it. Between its two halves the UI takes what is meant for it. */

void neo__input_start(bool is_replaying);
/* Queued events become neo__tick_events. */
void neo__input_begin_tick(void (*on_taken)(const neo__event *event));
/* Those that were not taken become the state that the game sees, and then a capture is reported. */
void neo__input_publish(void);
/* The UI's say in whether the keyboard types. */
void neo__input_set_ui_typing(bool is_typing);
void neo__input_shutdown(void);

#endif
