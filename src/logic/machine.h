/* How a state machine is stored. Any callback may destroy its machine or add to it, so its memory is held for as long
 * as a call is using it, and states and transitions are named by number and looked up afresh. */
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
    int from, to; /* from no state means from any */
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
    int request;
    int pins;
    bool destroyed;
} neo__machine;

extern neo__table neo__machines;

static inline const char *neo__state_name(const neo__machine *machine, int state) {
    return state == NEO__NO_STATE ? "" : machine->states.items[state].name->text;
}

/* Also refuses draw hooks. */
neo__machine *neo__require_machine(const char *caller, neo_machine machine);
/* NEO__NO_STATE after reporting that there is no such state. */
int neo__require_state(const char *caller, const neo__machine *machine, const char *name);
bool neo__machine_add_state(const char *caller, neo__machine *machine, const char *name, neo_state_desc hooks);
/* The same states, transitions and place in them, for a new owner. Runs no callback. */
neo_machine neo__machine_copy(const char *caller, neo_machine source, const neo_component *owner);
/* Around any use that runs callbacks. */
void pin(neo__machine *machine);
void unpin(neo__machine *machine);
void neo__machines_shutdown(void);

#endif
