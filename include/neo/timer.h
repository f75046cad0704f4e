/** @file
 * Timers run after collisions, in order of due time and then of creation. They do not drift, they fire as often as
 * they are due, and waiting ones cost nothing. A timer started earlier in a tick counts that tick.
 *
 * One with an owner follows the pause and time scale of the owner's world, holds while the owner is inactive, and dies
 * with it. With a null owner it follows the global time scale. One on NEO_CLOCK_UNSCALED ignores both scales and the
 * pause. */
#ifndef NEO_TIMER_H
#define NEO_TIMER_H

#include <neo/component.h>
#include <neo/time.h>

NEO_BEGIN_C_

/** `owner` is null for a timer that has none. */
typedef void neo_timer_callback(neo_timer timer, neo_object owner, void *user);

/** Fires once, and then its handle is stale. */
neo_timer neo_timer_after(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
/** Fires until it is destroyed. A period under 1 ms is refused. */
neo_timer neo_timer_every(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
/** Destroys the object after so long on its own clock. Destroy the timer to spare it. */
neo_timer neo_object_destroy_after(neo_object object, double seconds);

/** Every callback is optional. */
typedef struct neo_timer_desc {
    double seconds;                  /**< up to a billion; one that loops needs at least 1 ms */
    bool loop;                       /**< fires until it is stopped */
    neo_object owner;                /**< null for none */
    const neo_component *component;  /**< an owner in place of `owner`; disabling it does not hold the timer */
    neo_timer_callback *on_finished; /**< a one-shot has stopped by then, and may be started again from here */
    neo_timer_callback *on_start, *on_stop, *on_pause, *on_resume; /**< run inside the call of that name */
    void *user;                                                    /**< given to every callback */
    neo_clock clock;                                               /**< The time that it runs on. Default: scaled. */
} neo_timer_desc;

/** A timer that waits for neo_timer_start, and lasts until it is destroyed or its owner is. */
neo_timer neo_timer_create(const neo_timer_desc *desc);
/** Runs no callback. */
void neo_timer_destroy(neo_timer timer);
/** Never warns. */
bool neo_timer_is_alive(neo_timer timer);

/** From its full duration and unpaused, whatever it was doing. */
void neo_timer_start(neo_timer timer);
/** Stopping does not count as finishing. For one that is not running, it does nothing and runs no callback. */
void neo_timer_stop(neo_timer timer);
/** @{ Each does nothing, and runs no callback, if it would change nothing. */
void neo_timer_pause(neo_timer timer);
void neo_timer_resume(neo_timer timer);
/** @} */
/** True while it is paused too. */
bool neo_timer_is_running(neo_timer timer);
/** By neo_timer_pause alone, and not by its owner or its world. */
bool neo_timer_is_paused(neo_timer timer);
/** 0 unless it is running. */
double neo_timer_time_left(neo_timer timer);
/** @{ In seconds. A change is for the next start or repeat. */
bool neo_timer_set_duration(neo_timer timer, double seconds);
double neo_timer_duration(neo_timer timer);
/** @} */
/** Moves a timer to another clock, with the time that it has left. */
bool neo_timer_set_clock(neo_timer timer, neo_clock clock);
/** Returns the clock that it runs on: scaled or unscaled. */
neo_clock neo_timer_clock(neo_timer timer);

NEO_END_C_

#endif
