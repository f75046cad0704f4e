/* Finite state machines: building, copying and destroying them, and switching between their states. */
#include "logic/logic_bus.h"
#include "scene/object/lifetime.h"

static void free_machine(neo__machine *machine) {
    for (uint32_t i = 0; i < machine->states.count; i++)
        neo__name_release(machine->states.items[i].name);
    NEO__ARRAY_FREE(machine->states);
    NEO__ARRAY_FREE(machine->transitions);
    neo__table_recycle(&neo__logic.machines, machine->handle.index);
}

static void destroy(neo__owned *owned) {
    neo__machine *machine = (neo__machine *)owned;
    machine->destroyed = true;
    neo__disown(owned);
    neo__table_invalidate(&neo__logic.machines, machine->handle.index);
    if (machine->pins == 0)
        free_machine(machine);
}

static const neo__owned_kind machine_kind = {.orphaned = destroy};

/* Keeps a machine's memory valid across callbacks, which may destroy it, until unpin. */
static void pin(neo__machine *machine) {
    neo__scene_enter();
    machine->pins++;
}

static void unpin(neo__machine *machine) {
    NEO__ASSERT(machine->pins > 0);
    if (--machine->pins == 0 && machine->destroyed)
        free_machine(machine);
    neo__scene_leave();
}

void neo__machines_shutdown(void) {
    NEO__EACH_SLOT (index, neo__logic.machines) {
        destroy(neo__table_at(&neo__logic.machines, index));
    }
    neo__table_clear(&neo__logic.machines);
}

neo__machine *neo__require_machine(const char *caller, neo_machine machine) {
    neo__machine *record = NEO__REQUIRE(neo__logic.machines, caller, machine);
    return record && neo__require_unlocked(caller) ? record : NULL;
}

static const char *state_name(const neo__machine *machine, int state) {
    return state == NEO__NO_STATE ? "" : machine->states.items[state].name->text;
}

static int find_state(const neo__machine *machine, const char *name) {
    for (int state = 0; state < (int)machine->states.count; state++)
        if (strcmp(state_name(machine, state), name) == 0)
            return state;
    return NEO__NO_STATE;
}

/* Returns a state's number, or NEO__NO_STATE after reporting that there is no such state. */
static int require_state(const char *caller, const neo__machine *machine, const char *name) {
    if (!neo__require_name(caller, name, "the state's name"))
        return NEO__NO_STATE;
    int state = find_state(machine, name);
    if (state == NEO__NO_STATE)
        neo__fail(caller, NEO_ERROR_NOT_FOUND, "the machine has no state \"%s\"", name);
    return state;
}

static neo__machine *create(const char *caller, neo_machine_desc desc) {
    uint32_t index = neo__owned_create(caller, &neo__logic.machines, &machine_kind, desc.owner, desc.component);
    if (!index)
        return NULL;
    neo__machine *machine = neo__table_at(&neo__logic.machines, index);
    machine->handle = NEO__HANDLE(neo_machine, neo__logic.machines, index);
    machine->desc = desc;
    machine->current = machine->previous = NEO__NO_STATE;
    return machine;
}

neo_machine neo_machine_create(const neo_machine_desc *desc) {
    const neo__machine *machine = create(__func__, desc ? *desc : (neo_machine_desc){0});
    return machine ? machine->handle : NEO_NULL(neo_machine);
}

void neo_machine_destroy(neo_machine machine) {
    neo__machine *record = neo__require_machine(__func__, machine);
    if (record)
        destroy(&record->owned);
}

bool neo_machine_is_alive(neo_machine machine) { return NEO__FIND(neo__logic.machines, machine) != NULL; }

neo_object neo_machine_owner(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record ? record->owned.object : NEO_NULL(neo_object);
}

bool neo__machine_add_state(const char *caller, neo__machine *machine, const char *name, neo_state_desc hooks) {
    if (!neo__require_name(caller, name, "the state's name"))
        return false;
    if (find_state(machine, name) != NEO__NO_STATE)
        return neo__fail(caller, NEO_ERROR_EXISTS, "the machine has a state \"%s\" already", name);
    neo__name *interned = NEO__RESERVE_MORE(machine->states, 1) ? neo__name_intern(NEO__SIM, name) : NULL;
    if (!interned)
        return neo__fail_memory(caller);
    machine->states.items[machine->states.count++] = (neo__state){interned, hooks};
    return true;
}

bool neo_machine_add_state(neo_machine machine, const char *name, const neo_state_desc *desc) {
    neo__machine *record = neo__require_machine(__func__, machine);
    return record && neo__machine_add_state(__func__, record, name, desc ? *desc : (neo_state_desc){0});
}

neo_machine neo__machine_copy(const char *caller, neo_machine source, const neo_component *owner) {
    const neo__machine *original = NEO__FIND(neo__logic.machines, source);
    neo__machine *copy = original ? create(caller, (neo_machine_desc){.component = owner,
                                                                      .on_changed = original->desc.on_changed,
                                                                      .user = original->desc.user})
                                  : NULL;
    if (!copy)
        return NEO_NULL(neo_machine);
    if (!NEO__RESERVE(copy->states, original->states.count) ||
        !NEO__RESERVE(copy->transitions, original->transitions.count)) {
        destroy(&copy->owned);
        neo__fail_memory(caller);
        return NEO_NULL(neo_machine);
    }
    for (uint32_t i = 0; i < original->states.count; i++)
        copy->states.items[copy->states.count++] =
            (neo__state){neo__name_retain(original->states.items[i].name), original->states.items[i].hooks};
    for (uint32_t i = 0; i < original->transitions.count; i++)
        copy->transitions.items[copy->transitions.count++] = original->transitions.items[i];
    copy->current = original->current;
    copy->previous = original->previous;
    copy->time_in_state = original->time_in_state;
    return copy->handle;
}

bool neo_machine_add_transition(neo_machine machine, const char *from, const char *to,
                                neo_machine_condition *condition) {
    neo__machine *record = neo__require_machine(__func__, machine);
    if (!record)
        return false;
    neo__transition transition = {from ? require_state(__func__, record, from) : NEO__NO_STATE, NEO__NO_STATE,
                                  condition};
    if (!from || transition.from != NEO__NO_STATE)
        transition.to = require_state(__func__, record, to);
    if (transition.to == NEO__NO_STATE)
        return false;
    if (transition.from == transition.to || !condition)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the transition to \"%s\" %s", to,
                         condition ? "comes from that same state" : "has no condition");
    return NEO__PUSH(record->transitions, transition) || neo__fail_memory(__func__);
}

/* ---- Running ---- */

enum { MAX_CHAINED_SWITCHES = 32 };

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
        machine->desc.on_changed(machine->handle, state_name(machine, machine->previous), state_name(machine, state),
                                 machine->desc.user);
}

/* Switches to a state, or leaves the request for the switch that is under way. The machine must be pinned. False after
 * reporting that too many switches followed each other. */
static bool request(const char *caller, neo__machine *machine, int state, bool reenters) {
    NEO__ASSERT(machine->pins > 0);
    machine->request = state;
    machine->request_reenters = reenters;
    machine->has_request = true;
    if (machine->switching)
        return true;
    machine->switching = true;
    for (int switches = 0; machine->has_request && !machine->destroyed && switches < MAX_CHAINED_SWITCHES; switches++) {
        machine->has_request = false;
        if (machine->request != machine->current || machine->request_reenters)
            switch_to(machine, machine->request);
    }
    bool settled = !machine->has_request || machine->destroyed;
    machine->switching = machine->has_request = false;
    return settled || neo__fail(caller, NEO_ERROR_LIMIT, "%d states in a row each asked for another; stopped in \"%s\"",
                                MAX_CHAINED_SWITCHES, state_name(machine, machine->current));
}

static bool request_by_name(const char *caller, neo_machine machine, const char *name, bool reenters) {
    neo__machine *record = neo__require_machine(caller, machine);
    int state = record ? require_state(caller, record, name) : NEO__NO_STATE;
    if (state == NEO__NO_STATE)
        return false;
    pin(record);
    bool settled = request(caller, record, state, reenters);
    unpin(record);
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
    pin(record);
    request(__func__, record, NEO__NO_STATE, false);
    unpin(record);
}

/* Takes the first transition from `from` whose condition holds. Returns whether the state changed, which a condition
 * may also do by itself. */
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
    if (record->pins > 0) {
        neo__fail(__func__, NEO_ERROR_STATE, "not allowed inside one of the same machine's callbacks");
        return;
    }
    pin(record);
    record->time_in_state += (double)dt;
    if (!take_transition(__func__, record, NEO__NO_STATE))
        take_transition(__func__, record, record->current);
    neo_state_desc hooks = current_hooks(record);
    if (hooks.on_update)
        hooks.on_update(machine, dt, record->desc.user);
    unpin(record);
}

bool neo_machine_is_running(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record && record->current != NEO__NO_STATE;
}

const char *neo_machine_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record ? state_name(record, record->current) : "";
}

const char *neo_machine_previous_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record ? state_name(record, record->previous) : "";
}

bool neo_machine_is_in(neo_machine machine, const char *state) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record && require_state(__func__, record, state) == record->current && record->current != NEO__NO_STATE;
}

double neo_machine_time_in_state(neo_machine machine) {
    const neo__machine *record = NEO__REQUIRE(neo__logic.machines, __func__, machine);
    return record ? record->time_in_state : 0;
}
