#include "addons/save/world/names.h"

#include "addons/maps/layer_components.h"
#include "content/content_bus.h"
#include "logic/timer.h"
#include "paths/paths_bus.h"
#include "render/extras.h"
#include "state/state_bus.h"

#include <neo/neo.h>

const neo_component_type *neo__find_saved_type(const char *name) {
    static const neo_component_type *const built_in[] = {
        NEO_TYPE(neo_sprite),        NEO_TYPE(neo_collider),   NEO_TYPE(neo_body),       NEO_TYPE(neo_animator),
        NEO_TYPE(neo_controller),    NEO_TYPE(neo_camera),     NEO_TYPE(neo_emitter),    NEO_TYPE(neo_follow),
        NEO_TYPE(neo_light),         NEO_TYPE(neo_mask),       NEO_TYPE(neo_mesh),       NEO_TYPE(neo_mover),
        NEO_TYPE(neo_outline),       NEO_TYPE(neo_route),      NEO_TYPE(neo_sort_group), NEO_TYPE(neo_text),
        NEO_TYPE(neo_tilemap),       NEO_TYPE(neo_trail),      &neo__flash_type,         &neo__image_layer_type,
        &neo__parallax_layer_type,   &neo__tile_animator_type, &neo__nav_host_type,      NEO_TYPE(neo_agent),
        NEO_TYPE(neo_level_streamer)};
    for (size_t i = 0; i < NEO__COUNT_OF(built_in); i++)
        if (strcmp(built_in[i]->name, name) == 0)
            return built_in[i];
    const neo__registered *registered = neo__find_registered(name, true);
    return registered ? registered->type : NULL;
}

bool neo__register_own_callbacks(const char *caller) {
    neo__paths_join(); /* before a restore makes a nav's host */
    return neo__state_join(caller) &&
           neo_callback_register("neo_object_destroy_after", (neo_callback *)neo__timer_destroy_owner) &&
           neo_callback_register("neo_controller", (neo_callback *)neo__controller_play_state);
}
