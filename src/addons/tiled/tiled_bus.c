#include "addons/tiled/tiled_bus.h"

#include "scene/scene.h"

static void set_up_new_layers(void) {
    if (neo__scene.has_late_arrivals)
        neo__place_parallax_layers();
}

static void shut_down(void) {
    neo__prefabs_shutdown();
    neo__tiled_maps_shutdown();
}

const neo__bus neo__tiled_bus = {
    .name = "tiled",
    .shutdown = shut_down,
    .phases = {[NEO__PHASE_AFTER_CAMERAS] = neo__place_parallax_layers, [NEO__PHASE_SET_UP_NEW] = set_up_new_layers}};
