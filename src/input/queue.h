/* The input queue. Live, sent and replayed events all wait in it, already in the terms that the simulation sees, and
 * only a tick takes them out. So the same events give the same game however frames fall. */
#ifndef NEO_INPUT_QUEUE_H
#define NEO_INPUT_QUEUE_H

#include "input/input_bus.h"

/* Queues a live or sent event, whose position is in window coordinates. It ignores events that are not input, and all
 * events during a replay. */
void neo__input_receive(const char *caller, neo__event event);
/* Queues an event as it is. It reports a lack of memory, and the event is then lost. */
void neo__input_enqueue(const char *caller, neo__event event);
/* Makes a text event of as many whole characters as fit in one, and advances `utf8` past them. */
neo__event neo__text_event(const char **utf8);
/* Asserts that each queued event is well formed. */
void neo__input_queue_validate(void);

#endif
