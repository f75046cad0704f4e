/* A state machine that is taken through one transition, while its hooks may destroy its owner. */
#include "model.h"

typedef enum machine_hook { ENTER, CHANGED, CONDITION, EXIT, UPDATE } machine_hook;

static const machine_hook expected_hooks[] = {ENTER, CHANGED, CONDITION, EXIT, ENTER, CHANGED, UPDATE};

typedef struct machine_run {
    model_object *owner;
    int hooks_run;
} machine_run;

static void hear(machine_run *run, machine_hook hook) {
    EXPECT(run->owner->life == ALIVE);
    EXPECT(run->hooks_run < COUNT_OF(expected_hooks) && expected_hooks[run->hooks_run] == hook);
    run->hooks_run++;
    act_in_hook(HOOK_MACHINE, run->owner);
}

static void on_enter(neo_machine machine, void *user) { hear(user, ENTER); }

static void on_leave(neo_machine machine, void *user) { hear(user, EXIT); }

static void on_update(neo_machine machine, float dt, void *user) { hear(user, UPDATE); }

static void on_changed(neo_machine machine, const char *from, const char *to, void *user) { hear(user, CHANGED); }

static bool always(neo_machine machine, void *user) {
    hear(user, CONDITION);
    return true;
}

static neo_machine create_machine(machine_run *run) {
    neo_machine_desc desc = {.owner = run->owner->handle, .on_changed = on_changed, .user = run};
    neo_machine machine = neo_machine_create(&desc);
    neo_state_desc state = {.on_enter = on_enter, .on_update = on_update, .on_exit = on_leave};
    EXPECT(neo_machine_add_state(machine, "first", &state) && neo_machine_add_state(machine, "second", &state));
    EXPECT(neo_machine_add_transition(machine, "first", "second", always));
    return machine;
}

void run_machine(void) {
    machine_run run = {.owner = pick_object()};
    if (!run.owner || run.owner->life != ALIVE)
        return;
    neo_machine machine = create_machine(&run);
    model_call call = {.kind = CALL_OTHER};
    begin_call(&call);
    neo_machine_start(machine, "first");
    end_call();
    begin_call(&call);
    neo_machine_update(machine, (float)STEP);
    end_call();
    EXPECT(neo_machine_is_alive(machine) == (run.owner->life == ALIVE));
    EXPECT(run.owner->life != ALIVE || run.hooks_run == COUNT_OF(expected_hooks));
    neo_machine_destroy(machine);
}
