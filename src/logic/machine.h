/* How a state machine is stored. Any callback may destroy its machine or add to it. So a call pins the machine's memory
 * while it uses it, and states and transitions are named by number and looked up afresh. */
#ifndef NEO_LOGIC_MACHINE_H
#define NEO_LOGIC_MACHINE_H

#include "logic/owners.h"

#include <neo/machine.h>

enum { NEO__NO_STATE = -1 };

typedef struct neo__state {
    neo__name *name;
    neo_state_desc hooks;
} neo__state;

typedef struct neo__transition {
    int from, to; /* a `from` of NEO__NO_STATE means any state */
    neo_machine_condition *condition;
} neo__transition;

typedef struct neo__machine {
    neo__owned owned;
    neo_machine handle;
    neo_machine_desc desc;
    NEO__ARRAY(NEO__SIM, neo__state) states;
    NEO__ARRAY(NEO__SIM, neo__transition) transitions;
    int current, previous;
    double time_in_state;
    uint64_t switches;
    bool switching, has_request, request_reenters;
    int request; /* the state to switch to when the current switch is over */
    int pins;    /* how many calls are using it */
    bool destroyed;
} neo__machine;

/* Checks a handle for a call that changes the machine, and so refuses draw hooks. NULL after a warning. */
neo__machine *neo__require_machine(const char *caller, neo_machine machine);
/* Adds a state. False after reporting why it cannot. */
bool neo__machine_add_state(const char *caller, neo__machine *machine, const char *name, neo_state_desc hooks);
/* Copies a machine, with its states, transitions and current state, for a new owner. Runs no callback. */
neo_machine neo__machine_copy(const char *caller, neo_machine source, const neo_component *owner);
void neo__machines_shutdown(void);

#endif
