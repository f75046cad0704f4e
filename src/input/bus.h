/* The input bus, as the loop sees it. */
#ifndef NEO_INPUT_BUS_H
#define NEO_INPUT_BUS_H

#include "platform/events.h"

/* Ignores events that are not input. */
void neo__input_receive(const neo__event *event);
/* The queued events become this tick's state. */
void neo__input_tick(void);
void neo__input_shutdown(void);

#endif
