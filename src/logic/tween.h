#ifndef NEO_LOGIC_TWEEN_H
#define NEO_LOGIC_TWEEN_H

/* Tweens that are created after this wait for the next tick. */
void neo__tweens_begin_tick(void);
void neo__tweens_tick(void);
void neo__tweens_shutdown(void);

#endif
