/* The timer bus, as the loop sees it. */
#ifndef NEO_LOGIC_LOGIC_BUS_H
#define NEO_LOGIC_LOGIC_BUS_H

/* Timers, then tweens, then posted events. */
void neo__logic_tick(void);
void neo__logic_shutdown(void);

#endif
