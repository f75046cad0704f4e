/* The logic bus's state, and its entry in the table of buses. */
#include "logic/logic_bus.h"

neo__logic_state neo__logic = {
    .timers = NEO__TABLE(NEO__SIM, neo__timer, "timer"),
    .tweens = NEO__TABLE(NEO__SIM, neo__tween, "tween"),
    .subscribers = NEO__TABLE(NEO__SIM, neo__subscriber, "subscription"),
    .machines = NEO__TABLE(NEO__SIM, neo__machine, "state machine"),
    .sequences = NEO__TABLE(NEO__SIM, neo__sequence, "sequence"),
};

static void tick(void) {
    neo__tweens_begin_tick();
    neo__timers_tick();
    neo__tweens_tick();
    if (neo__logic.tick_sequences)
        neo__logic.tick_sequences();
    neo__events_tick();
    neo__timers_end_tick();
}

static void shut_down(void) {
    neo__machines_shutdown();
    neo__sequences_shutdown();
    neo__events_shutdown();
    NEO__ARRAY_FREE(neo__logic.running_tweens);
    neo__hashmap_clear(&neo__logic.newest_claims, NULL);
    neo__table_clear(&neo__logic.tweens);
    NEO__ARRAY_FREE(neo__logic.timer_nodes);
    neo__table_clear(&neo__logic.timers);
    neo__hashmap_clear(&neo__logic.first_owned, NULL);
    /* The tables keep their highest generations, so that this game's handles stay stale in the next. */
    neo__logic = (neo__logic_state){.timers = neo__logic.timers,
                                    .tweens = neo__logic.tweens,
                                    .subscribers = neo__logic.subscribers,
                                    .machines = neo__logic.machines,
                                    .sequences = neo__logic.sequences};
}

const neo__bus neo__logic_bus = {.name = "logic",
                                 .state = &neo__logic,
                                 .sim_size = sizeof neo__logic,
                                 .shutdown = shut_down,
                                 .validate = NEO__HAS_ASSERTIONS ? neo__logic_validate : NULL,
                                 .phases = {[NEO__PHASE_TIMERS] = tick},
                                 .component_unlinked = neo__owners_component_removed,
                                 .object_dying = neo__owners_object_dying,
                                 .object_moved = neo__owners_object_moved};
