/* Timers run after collisions, in order of due time and then of creation. They do not drift, they fire as often as
 * they are due, and waiting ones cost nothing. A timer started earlier in a tick counts that tick.
 *
 * One with an owner follows the pause and time scale of the owner's world, holds while the owner is inactive, and dies
 * with it. With a null owner it follows the global time scale. */
#ifndef NEO_TIMER_H
#define NEO_TIMER_H

#include <neo/handles.h>

NEO_BEGIN_C_

typedef void neo_timer_callback(neo_timer timer, neo_object owner, void *user);

/** Fires once, and then its handle is stale. */
neo_timer neo_timer_after(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
/** Fires until it is destroyed. A period under 1 ms is refused. */
neo_timer neo_timer_every(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
void neo_timer_destroy(neo_timer timer);
/** Never warns. */
bool neo_timer_is_alive(neo_timer timer);

NEO_END_C_

#endif
