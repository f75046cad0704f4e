/** @file
 * A state machine: named states with hooks, and transitions with conditions. Nothing ticks it; call neo_machine_update.
 *
 * A switch runs the old state's on_exit, the new state's on_enter, then on_changed. One that is asked for during a
 * switch waits until that ends, and the last request wins. More than 32 in a row is an error, and is cut short. */
#ifndef NEO_MACHINE_H
#define NEO_MACHINE_H

#include <neo/component.h>

NEO_BEGIN_C_

/** The description of a state machine. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_machine_desc {
    neo_object owner;               /**< The object that it dies with, without running on_exit. Default: none. */
    const neo_component *component; /**< An owner in place of `owner`. */
    /** Runs after each switch. "" stands for no state. */
    void (*on_changed)(neo_machine machine, const char *from, const char *to, void *user);
    void *user; /**< The pointer that every callback is given. */
} neo_machine_desc;

/** A state's hooks. Each is optional. */
typedef struct neo_state_desc {
    void (*on_enter)(neo_machine machine, void *user);            /**< Runs as it becomes the current state. */
    void (*on_update)(neo_machine machine, float dt, void *user); /**< Runs from neo_machine_update. */
    void (*on_exit)(neo_machine machine, void *user);             /**< Runs as it stops being the current state. */
} neo_state_desc;

/** A transition's condition, which returns true to take the transition. */
typedef bool neo_machine_condition(neo_machine machine, void *user);

/** Creates a state machine, which has no states and is stopped. Returns null on failure. */
neo_machine neo_machine_create(const neo_machine_desc *desc);
/** Destroys a machine, and runs no callback. */
void neo_machine_destroy(neo_machine machine);
/** Returns whether the machine still exists. Never warns. */
bool neo_machine_is_alive(neo_machine machine);
/** Returns the machine's owner, or its component's object, or null if it has none. */
neo_object neo_machine_owner(neo_machine machine);

/** Adds a state. The name must be new to this machine. `desc` may be NULL. */
bool neo_machine_add_state(neo_machine machine, const char *name, const neo_state_desc *desc);
/** Adds a transition between two different states. A NULL `from` means any other state. */
bool neo_machine_add_transition(neo_machine machine, const char *from, const char *to,
                                neo_machine_condition *condition);

/** Switches to the state, even if it is the current one. */
bool neo_machine_start(neo_machine machine, const char *state);
/** Switches to the state, unless it is the current one. */
bool neo_machine_change(neo_machine machine, const char *state);
/** Stops the machine, by switching to no state. */
void neo_machine_stop(neo_machine machine);
/** Updates the machine. It takes the first transition whose condition holds, those from any state first, and then runs
 * on_update of whichever state is current. Does nothing while stopped, and fails inside the machine's own callbacks. */
void neo_machine_update(neo_machine machine, float dt);

/** Returns whether the machine is in a state. */
bool neo_machine_is_running(neo_machine machine);
/** Returns the current state's name, or "" for none. The text lasts as long as the machine. */
const char *neo_machine_state(neo_machine machine);
/** Returns the previous state's name, or "" for none. The text lasts as long as the machine. */
const char *neo_machine_previous_state(neo_machine machine);
/** Returns whether that state is the current one. A name that is none of its states is reported, and gives false. */
bool neo_machine_is_in(neo_machine machine, const char *state);
/** Returns the sum of the `dt` of the machine's updates since its latest switch. */
double neo_machine_time_in_state(neo_machine machine);

NEO_END_C_

#endif
