/* The one place that knows every bus: how they start, hear of changes, tick and stop. */
#ifndef NEO_GAME_BUSES_H
#define NEO_GAME_BUSES_H

#include <stdbool.h>

/* False without memory; stop them afterwards all the same. */
bool neo__buses_start(void);
void neo__buses_tick(double step);
/* Once the registry is empty. */
void neo__buses_stop(void);

#endif
