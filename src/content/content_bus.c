#include "content/content_bus.h"

#include "content/follow.h"
#include "scene/scene.h"

static void set_up_new_cameras(void) {
    neo__scene.has_late_arrivals = neo__place_follows(neo__scene.has_late_arrivals);
}

const neo__bus neo__content_bus = {.name = "content", .phases = {[NEO__PHASE_SET_UP_NEW] = set_up_new_cameras}};
