#include "timing/bus.h"

#include "timing/event.h"
#include "timing/machine_record.h"
#include "timing/timer_clocks.h"
#include "timing/tween.h"

void neo__timing_tick(void) {
    neo__tweens_begin_tick();
    neo__timers_tick();
    neo__tweens_tick();
    neo__events_tick();
    neo__timers_end_tick();
}

void neo__timing_shutdown(void) {
    neo__machines_shutdown();
    neo__events_shutdown();
    neo__tweens_shutdown();
    neo__timers_shutdown();
    neo__owners_shutdown();
}
