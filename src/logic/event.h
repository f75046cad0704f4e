#ifndef NEO_LOGIC_EVENT_H
#define NEO_LOGIC_EVENT_H

/* Publishes what has been posted so far. */
void neo__events_tick(void);
void neo__events_shutdown(void);

#endif
