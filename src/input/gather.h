/* The first half of the input bus: queued events change what is held, and become this tick's happenings. */
#ifndef NEO_INPUT_GATHER_H
#define NEO_INPUT_GATHER_H

#include "input/state.h"

/* A change that really happened. A stick's move, an unplugging or a loss of focus is followed by the presses and
 * releases that it amounts to. */
typedef struct neo__happening {
    neo__event event;
    bool is_taken; /* so the game will not see it */
} neo__happening;

typedef NEO__ARRAY(neo__happening) neo__happening_list;
extern neo__happening_list neo__happenings;

/* `on_taken` hears each event that leaves the queue. */
void neo__input_gather(void (*on_taken)(const neo__event *event));

#endif
