/* The movement bus's part in the game's life: the list of bodies, its phases of a tick, and shutdown. */
#include "movement/movement_bus.h"

#include "collision/proxies.h"
#include "movement/solver/solver.h"

neo__movement_state neo__movement;

static bool start(const neo_game_desc *desc) {
    (void)desc;
    neo__movement.bodies.kind = NEO__BUS;
    neo__movement.gravity = neo_v2(0, 2000);
    return true;
}

static bool concerns(const neo_component_type *type) {
    return type == NEO_TYPE(neo_body) || type == NEO_TYPE(neo_route);
}

static bool add_body(neo_component *body) {
    static const neo__velocity_source source = {NEO_TYPE(neo_body), offsetof(neo_body, velocity),
                                                offsetof(neo_body, is_static)};
    if (!neo__component_list_add(&neo__movement.bodies, body))
        return false;
    neo__collision.velocity_source = &source;
    return true;
}

static bool add_component(neo_component *component) {
    return component->type == NEO_TYPE(neo_body) ? add_body(component) : neo__route_acquire((neo_route *)component);
}

static void remove_component(neo_component *component) {
    if (component->type == NEO_TYPE(neo_body))
        neo__component_list_remove(&neo__movement.bodies, component);
    else
        neo__route_release((neo_route *)component);
}

static bool has_bodies(void) { return neo__movement.bodies.entries.count > neo__movement.bodies.holes; }

static void move_bodies(void) {
    if (has_bodies() && !neo__solve_bodies())
        neo__collision_skip_pass();
}

static void validate(void) {
    neo__component_list_validate(&neo__movement.bodies);
    NEO__ASSERT(neo_vec2_is_finite(neo__movement.gravity));
}

static void shut_down(void) {
    neo__solver_shutdown();
    neo__component_list_free(&neo__movement.bodies);
    neo__movement = (neo__movement_state){0};
}

const neo__bus neo__movement_bus = {.name = "movement",
                                    .state = &neo__movement,
                                    .sim_size = offsetof(neo__movement_state, solver),
                                    .start = start,
                                    .shutdown = shut_down,
                                    .phases = {[NEO__PHASE_MOVEMENT] = move_bodies,
                                               [NEO__PHASE_TIMERS] = neo__lead_riders,
                                               [NEO__PHASE_AFTER_CAMERAS] = neo__lead_riders},
                                    .validate = NEO__HAS_ASSERTIONS ? validate : NULL,
                                    .concerns = concerns,
                                    .component_added = add_component,
                                    .component_removed = remove_component};
