#include "logic/logic_bus.h"

#include "logic/event.h"
#include "logic/machine.h"
#include "logic/owners.h"
#include "logic/timer.h"
#include "logic/tween.h"

static void tick(void) {
    neo__tweens_begin_tick();
    neo__timers_tick();
    neo__tweens_tick();
    neo__events_tick();
    neo__timers_end_tick();
}

static void shut_down(void) {
    neo__machines_shutdown();
    neo__events_shutdown();
    neo__tweens_shutdown();
    neo__timers_shutdown();
    neo__owners_shutdown();
}

const neo__bus neo__logic_bus = {.name = "logic",
                                 .shutdown = shut_down,
                                 .phases = {[NEO__PHASE_TIMERS] = tick},
                                 .component_unlinked = neo__owners_component_removed,
                                 .object_dying = neo__owners_object_dying,
                                 .object_moved = neo__owners_object_moved};
