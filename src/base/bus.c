#include "base/bus.h"

#include <stddef.h>

static neo__add_on *latest;

void neo__add_on_join(neo__add_on *add_on) {
    if (add_on->has_joined)
        return;
    add_on->has_joined = true;
    add_on->next = latest;
    latest = add_on;
}

void neo__add_ons_tick(void) {
    for (const neo__add_on *add_on = latest; add_on; add_on = add_on->next)
        if (add_on->after_tick)
            add_on->after_tick();
}

void neo__add_ons_after_cameras(void) {
    for (const neo__add_on *add_on = latest; add_on; add_on = add_on->next)
        if (add_on->after_cameras)
            add_on->after_cameras();
}

void neo__add_ons_shutdown(void) {
    for (; latest; latest = latest->next) {
        if (latest->shutdown)
            latest->shutdown();
        latest->has_joined = false;
    }
}
