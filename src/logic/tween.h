#ifndef NEO_LOGIC_TWEEN_H
#define NEO_LOGIC_TWEEN_H

/* Tweens that are created after this wait for the next tick. */
#include "base/containers/table.h"

/* The UI's elements. A tween of a field of one is unscaled by default, and ends once that record is gone. */
extern const neo__table *neo__tween_hosts;

void neo__tweens_begin_tick(void);
void neo__tweens_tick(void);
void neo__tweens_shutdown(void);

#endif
