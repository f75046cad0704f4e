/* Running state machines. */
#include "timing/machine_record.h"

enum { MOST_CHAINED_SWITCHES = 32 };

static neo_state_desc current_hooks(const neo__machine *machine) {
    bool has_state = machine->current != NEO__NO_STATE && !machine->destroyed;
    return has_state ? machine->states.items[machine->current].hooks : (neo_state_desc){0};
}

static void run(const neo__machine *machine, void (*hook)(neo_machine machine, void *user)) {
    if (hook)
        hook(machine->handle, machine->desc.user);
}

static void switch_to(neo__machine *machine, int state) {
    run(machine, current_hooks(machine).on_exit);
    machine->previous = machine->current;
    machine->current = state;
    machine->time_in_state = 0;
    machine->switches++;
    run(machine, current_hooks(machine).on_enter);
    if (machine->desc.on_changed && !machine->destroyed)
        machine->desc.on_changed(machine->handle, neo__state_name(machine, machine->previous),
                                 neo__state_name(machine, state), machine->desc.user);
}

/* The machine must be held. */
static bool request(const char *caller, neo__machine *machine, int state, bool reenters) {
    machine->request = state;
    machine->request_reenters = reenters;
    machine->has_request = true;
    if (machine->switching)
        return true;
    machine->switching = true;
    for (int switches = 0; machine->has_request && !machine->destroyed && switches < MOST_CHAINED_SWITCHES;
         switches++) {
        machine->has_request = false;
        if (machine->request != machine->current || machine->request_reenters)
            switch_to(machine, machine->request);
    }
    bool settled = !machine->has_request || machine->destroyed;
    machine->switching = machine->has_request = false;
    return settled || neo__fail(caller, NEO_ERROR_LIMIT, "%d states in a row each asked for another; stopped in \"%s\"",
                                MOST_CHAINED_SWITCHES, neo__state_name(machine, machine->current));
}

static bool request_by_name(const char *caller, neo_machine machine, const char *name, bool reenters) {
    neo__machine *record = neo__require_machine(caller, machine);
    int state = record ? neo__require_state(caller, record, name) : NEO__NO_STATE;
    if (state == NEO__NO_STATE)
        return false;
    neo__machine_hold(record);
    bool settled = request(caller, record, state, reenters);
    neo__machine_let_go(record);
    return settled;
}

bool neo_machine_start(neo_machine machine, const char *state) {
    return request_by_name(__func__, machine, state, true);
}

bool neo_machine_change(neo_machine machine, const char *state) {
    return request_by_name(__func__, machine, state, false);
}

void neo_machine_stop(neo_machine machine) {
    neo__machine *record = neo__require_machine(__func__, machine);
    if (!record)
        return;
    neo__machine_hold(record);
    request(__func__, record, NEO__NO_STATE, false);
    neo__machine_let_go(record);
}

/* True if the state changed, by a transition or by a condition's own doing. */
static bool take_transition(const char *caller, neo__machine *machine, int from) {
    uint64_t switches = machine->switches;
    for (uint32_t i = 0, count = machine->transitions.count;
         i < count && machine->switches == switches && !machine->destroyed; i++) {
        neo__transition transition = machine->transitions.items[i];
        if (transition.from == from && transition.to != machine->current &&
            transition.condition(machine->handle, machine->desc.user))
            request(caller, machine, transition.to, false);
    }
    return machine->switches != switches;
}

void neo_machine_update(neo_machine machine, float dt) {
    neo__machine *record = neo__require_machine(__func__, machine);
    if (!record || record->current == NEO__NO_STATE)
        return;
    if (record->holds > 0) {
        neo__fail(__func__, NEO_ERROR_STATE, "not allowed inside one of the same machine's callbacks");
        return;
    }
    neo__machine_hold(record);
    record->time_in_state += (double)dt;
    if (!take_transition(__func__, record, NEO__NO_STATE))
        take_transition(__func__, record, record->current);
    neo_state_desc hooks = current_hooks(record);
    if (hooks.on_update)
        hooks.on_update(machine, dt, record->desc.user);
    neo__machine_let_go(record);
}

bool neo_machine_is_running(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__machines, __func__, machine);
    return record && record->current != NEO__NO_STATE;
}

const char *neo_machine_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__machines, __func__, machine);
    return record ? neo__state_name(record, record->current) : "";
}

const char *neo_machine_previous_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__machines, __func__, machine);
    return record ? neo__state_name(record, record->previous) : "";
}

bool neo_machine_is_in(neo_machine machine, const char *state) {
    const neo__machine *record = NEO__REQUIRE(neo__machines, __func__, machine);
    return record && neo__require_state(__func__, record, state) == record->current && record->current != NEO__NO_STATE;
}

double neo_machine_time_in_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__machines, __func__, machine);
    return record ? record->time_in_state : 0;
}
