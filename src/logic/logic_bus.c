#include "logic/logic_bus.h"

#include "logic/event.h"
#include "logic/machine.h"
#include "logic/timer.h"
#include "logic/tween.h"

void neo__logic_tick(void) {
    neo__tweens_begin_tick();
    neo__timers_tick();
    neo__tweens_tick();
    neo__events_tick();
    neo__timers_end_tick();
}

void neo__logic_shutdown(void) {
    neo__machines_shutdown();
    neo__events_shutdown();
    neo__tweens_shutdown();
    neo__timers_shutdown();
    neo__owners_shutdown();
}
