/** @file
 * Timers call back after a delay, once or repeatedly. They fire after collisions, in order of due time and then of
 * creation. They do not drift, they fire as often as they are due, and waiting ones cost nothing. A timer started
 * earlier in a tick counts that tick.
 *
 * One with an owner follows the pause and time scale of the owner's world, holds while the owner is inactive, and dies
 * with it. With a null owner it follows the global time scale. One on NEO_CLOCK_UNSCALED ignores both scales and the
 * pause. */
#ifndef NEO_TIMER_H
#define NEO_TIMER_H

#include <neo/component.h>
#include <neo/time.h>

NEO_BEGIN_C_

/** A timer's callback. `owner` is null for a timer that has none. */
typedef void neo_timer_callback(neo_timer timer, neo_object owner, void *user);

/** Starts a timer that fires once, after which its handle is stale. */
neo_timer neo_timer_after(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
/** Starts a timer that fires repeatedly until it is destroyed. A period under 1 ms is refused. */
neo_timer neo_timer_every(neo_object owner, double seconds, neo_timer_callback *callback, void *user);
/** Starts a timer that destroys the object after so long on its own clock. Destroy the timer to spare the object. */
neo_timer neo_object_destroy_after(neo_object object, double seconds);

/** The description of a timer, for neo_timer_create. Every callback is optional. */
typedef struct neo_timer_desc {
    double seconds;                  /**< The duration, up to a billion. One that loops needs at least 1 ms. */
    bool loop;                       /**< Whether it fires repeatedly until it is stopped. Default: false. */
    neo_object owner;                /**< The object that it dies with. Default: none. */
    const neo_component *component;  /**< An owner in place of `owner`. Disabling it does not hold the timer. */
    neo_timer_callback *on_finished; /**< Runs as it fires. A one-shot has stopped by then, and may be restarted. */
    neo_timer_callback *on_start, *on_stop, *on_pause, *on_resume; /**< Each runs inside the call of that name. */
    void *user;                                                    /**< The pointer that every callback is given. */
    neo_clock clock;                                               /**< The time that it runs on. Default: scaled. */
} neo_timer_desc;

/** Creates a timer that waits for neo_timer_start, and lasts until it or its owner is destroyed. */
neo_timer neo_timer_create(const neo_timer_desc *desc);
/** Destroys a timer, and runs no callback. */
void neo_timer_destroy(neo_timer timer);
/** Returns whether the timer still exists. Never warns. */
bool neo_timer_is_alive(neo_timer timer);

/** Starts a timer from its full duration and unpaused, whatever it was doing. */
void neo_timer_start(neo_timer timer);
/** Stops a timer, which does not count as finishing. If it is not running, this does nothing and runs no callback. */
void neo_timer_stop(neo_timer timer);
/** Pauses a running timer. If that would change nothing, it runs no callback. */
void neo_timer_pause(neo_timer timer);
/** Resumes a paused timer. If that would change nothing, it runs no callback. */
void neo_timer_resume(neo_timer timer);
/** Returns whether the timer is running, which a paused one still is. */
bool neo_timer_is_running(neo_timer timer);
/** Returns whether neo_timer_pause has paused the timer. Its owner and its world do not count. */
bool neo_timer_is_paused(neo_timer timer);
/** Returns the seconds until the timer fires, or 0 if it is not running. */
double neo_timer_time_left(neo_timer timer);
/** Sets the timer's duration in seconds, for its next start or repeat. */
bool neo_timer_set_duration(neo_timer timer, double seconds);
/** Returns the timer's duration in seconds. */
double neo_timer_duration(neo_timer timer);
/** Moves a timer to another clock, with the time that it has left. */
bool neo_timer_set_clock(neo_timer timer, neo_clock clock);
/** Returns the clock that the timer runs on: scaled or unscaled. */
neo_clock neo_timer_clock(neo_timer timer);

NEO_END_C_

#endif
