/* State machines: switches, transitions, and callbacks that change their own machine. */
#include "support.h"

static bool wants_run, is_hurt;

static void entered(neo_machine machine, void *user) { trace(">%s", neo_machine_state(machine)); }
static void exited(neo_machine machine, void *user) { trace("<%s", neo_machine_state(machine)); }
static void updated(neo_machine machine, float dt, void *user) {
    trace("%s:%g", neo_machine_state(machine), neo_machine_time_in_state(machine));
}
static void changed(neo_machine machine, const char *from, const char *to, void *user) {
    trace("%s(%s,%s)", (char *)user, from, to);
}
static bool running(neo_machine machine, void *user) { return wants_run; }
static bool hurt(neo_machine machine, void *user) { return is_hurt; }

static const neo_state_desc noisy = {entered, updated, exited};

static neo_machine make(neo_object owner) {
    neo_machine machine = neo_machine_create(&(neo_machine_desc){.owner = owner, .on_changed = changed, .user = "c"});
    neo_machine_add_state(machine, "idle", &noisy);
    neo_machine_add_state(machine, "run", &noisy);
    neo_machine_add_state(machine, "hurt", &noisy);
    neo_machine_add_transition(machine, "idle", "run", running);
    neo_machine_add_transition(machine, "run", "idle", running);
    neo_machine_add_transition(machine, NULL, "hurt", hurt);
    wants_run = is_hurt = false;
    return machine;
}

static void one_transition_an_update_and_any_state_first(void **state) {
    neo_machine machine = make(NEO_NULL(neo_object));
    neo_machine_update(machine, 1);
    assert_false(neo_machine_is_running(machine));
    neo_machine_start(machine, "idle");
    neo_machine_update(machine, 1);
    assert_trace(">idle c(,idle) idle:1");
    wants_run = true;
    neo_machine_update(machine, 1);
    assert_trace("<idle >run c(idle,run) run:0");
    is_hurt = true;
    neo_machine_update(machine, 1);
    neo_machine_update(machine, 2);
    assert_trace("<run >hurt c(run,hurt) hurt:0 hurt:2");
    assert_string_equal(neo_machine_previous_state(machine), "run");
    assert_true(neo_machine_is_in(machine, "hurt") && !neo_machine_is_in(machine, "run"));
}

static void start_always_enters_and_change_only_when_it_differs(void **state) {
    neo_machine machine = make(NEO_NULL(neo_object));
    neo_machine_change(machine, "idle");
    neo_machine_change(machine, "idle");
    neo_machine_start(machine, "idle");
    neo_machine_stop(machine);
    neo_machine_stop(machine);
    assert_trace(">idle c(,idle) <idle >idle c(idle,idle) <idle c(idle,)");
}

static void ask_twice(neo_machine machine, void *user) {
    neo_machine_change(machine, "hurt");
    neo_machine_change(machine, "run");
    trace("asked");
}

static void restart(neo_machine machine, void *user) { neo_machine_start(machine, "spin"); }

static void requests_during_a_switch_wait_and_are_bounded(void **state) {
    neo_machine machine = make(NEO_NULL(neo_object));
    neo_machine_add_state(machine, "ask", &(neo_state_desc){.on_enter = ask_twice});
    assert_true(neo_machine_start(machine, "ask"));
    assert_trace("asked c(,ask) >run c(ask,run)");
    neo_machine_add_state(machine, "spin", &(neo_state_desc){.on_enter = restart});
    assert_false(neo_machine_start(machine, "spin"));
    assert_complaint(NEO_ERROR_LIMIT, "32 states in a row");
    assert_true(neo_machine_change(machine, "idle"));
}

static void destroy_owner(neo_machine machine, void *user) { neo_object_destroy_immediate(neo_machine_owner(machine)); }

static void a_machine_may_die_in_its_own_callback(void **state) {
    neo_machine machine = make(spawn("owner", 0, 0));
    neo_machine_add_state(machine, "last", &(neo_state_desc){.on_exit = destroy_owner});
    neo_machine_start(machine, "last");
    take_trace();
    is_hurt = true;
    neo_machine_update(machine, 1);
    assert_trace("");
    assert_false(neo_machine_is_alive(machine));
    neo_machine next = neo_machine_create(NULL);
    assert_true(!neo_machine_is_null(next) && !neo_machine_equals(next, machine));
    neo_machine_destroy(next);
    assert_false(neo_machine_is_alive(next));
}

static void unknown_and_repeated_names_are_refused(void **state) {
    neo_machine machine = make(NEO_NULL(neo_object));
    assert_false(neo_machine_add_state(machine, "idle", NULL));
    assert_complaint(NEO_ERROR_EXISTS, "\"idle\"");
    assert_false(neo_machine_add_transition(machine, "fly", "idle", hurt));
    assert_complaint(NEO_ERROR_NOT_FOUND, "no state \"fly\"");
    assert_false(neo_machine_add_transition(machine, "idle", "idle", hurt));
    assert_complaint(NEO_ERROR_ARGUMENT, "that same state");
    assert_false(neo_machine_start(machine, "fly"));
    assert_complaint(NEO_ERROR_NOT_FOUND, "neo_machine_start");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(one_transition_an_update_and_any_state_first),
        GAME_TEST(start_always_enters_and_change_only_when_it_differs),
        GAME_TEST(requests_during_a_switch_wait_and_are_bounded),
        GAME_TEST(a_machine_may_die_in_its_own_callback),
        GAME_TEST(unknown_and_repeated_names_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
