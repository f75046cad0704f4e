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
/* Queues a paste ahead of all else, so that the next tick gets it whole and a recording holds it. False without memory.
 */
bool neo__input_enqueue_paste(const char *text);
/* Asserts that each queued event is well formed. */
void neo__input_queue_validate(void);

#endif
