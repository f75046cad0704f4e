/** @file
 * A state machine: named states with hooks, and transitions with conditions. Nothing ticks it; call neo_machine_update.
 *
 * A switch runs the old state's on_exit, the new state's on_enter, then on_changed. One that is asked for during a
 * switch waits until that ends, and the last request wins. More than 32 in a row is an error, and is cut short. */
#ifndef NEO_MACHINE_H
#define NEO_MACHINE_H

#include <neo/component.h>

NEO_BEGIN_C_

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_machine_desc {
    neo_object owner;               /**< the machine dies with it, without running on_exit */
    const neo_component *component; /**< an owner in place of `owner` */
    /** "" stands for no state. */
    void (*on_changed)(neo_machine machine, const char *from, const char *to, void *user);
    void *user; /**< given to every callback */
} neo_machine_desc;

/** A state's hooks. Each is optional. */
typedef struct neo_state_desc {
    void (*on_enter)(neo_machine machine, void *user);            /**< as it becomes the current state */
    void (*on_update)(neo_machine machine, float dt, void *user); /**< from neo_machine_update */
    void (*on_exit)(neo_machine machine, void *user);             /**< as it stops being current */
} neo_state_desc;

/** Returns true to take the transition. */
typedef bool neo_machine_condition(neo_machine machine, void *user);

/** It has no states, and is stopped. Null on failure. */
neo_machine neo_machine_create(const neo_machine_desc *desc);
/** Runs no callback. */
void neo_machine_destroy(neo_machine machine);
/** Never warns. */
bool neo_machine_is_alive(neo_machine machine);
/** Its owner, or its component's object; null for none. */
neo_object neo_machine_owner(neo_machine machine);

/** The name must be new to this machine. `desc` may be NULL. */
bool neo_machine_add_state(neo_machine machine, const char *name, const neo_state_desc *desc);
/** A NULL `from` means any other state. `from` and `to` must differ. */
bool neo_machine_add_transition(neo_machine machine, const char *from, const char *to,
                                neo_machine_condition *condition);

/** Switches to the state, even if it is the current one. */
bool neo_machine_start(neo_machine machine, const char *state);
/** Switches to the state, unless it is the current one. */
bool neo_machine_change(neo_machine machine, const char *state);
/** Switches to no state. */
void neo_machine_stop(neo_machine machine);
/** Takes the first transition whose condition holds, those from any state first, and then runs on_update of whichever
 * state is current. Does nothing while stopped, and fails inside the machine's own callbacks. */
void neo_machine_update(neo_machine machine, float dt);

/** Whether it is in a state. */
bool neo_machine_is_running(neo_machine machine);
/** @{ These two give "" for none. The names last as long as the machine. */
const char *neo_machine_state(neo_machine machine);
const char *neo_machine_previous_state(neo_machine machine);
/** @} */
/** A name that is none of its states is reported, and gives false. */
bool neo_machine_is_in(neo_machine machine, const char *state);
/** The sum of the `dt` of its updates since the latest switch. */
double neo_machine_time_in_state(neo_machine machine);

NEO_END_C_

#endif
