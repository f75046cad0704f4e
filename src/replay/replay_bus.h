/* Where recording and replaying meet the loop. */
#ifndef NEO_REPLAY_REPLAY_BUS_H
#define NEO_REPLAY_REPLAY_BUS_H

#include <stdbool.h>

/* These two report their own failures. Before the window opens: takes the seed and the size from a replay. */
bool neo__replay_load(const char *caller);
/* Before on_load. */
bool neo__replay_start(const char *caller);
/* Returns the step to take. */
double neo__replay_begin_tick(double step);
void neo__replay_end_tick(void);
void neo__replay_stop(void);

#endif
