/* Real, sent and replayed events wait in one queue, already in the terms that the simulation sees, and only a tick
 * takes them out. So the same queue gives the same game however frames fall. */
#ifndef NEO_INPUT_QUEUE_H
#define NEO_INPUT_QUEUE_H

#include "input/input_bus.h"

/* A live event, with its position in window coordinates. Those that are not input are ignored. */
void neo__input_receive(const char *caller, neo__event event);
/* An event of as many whole characters as fit, which it steps past. */
neo__event neo__text_event(const char **utf8);

#endif
