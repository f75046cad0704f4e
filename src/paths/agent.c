/* The agent component, which follows a path. It keeps only the next few waypoints, so it owns no memory, and plans
 * again when it has used them. It aims at a point a little way along its current leg, and not at the leg's end (pure
 * pursuit), so that a body which has been pushed aside gets back on the line before it catches on a corner. */
#include "paths/paths_bus.h"

#include "base/containers/hashmap.h"
#include "scene/component/component.h"
#include "scene/fields.h"

#include <neo/agent.h>
#include <neo/mover.h>
#include <neo/object.h>
#include <neo/pose.h>

#include <neo/random.h>

#include <string.h>

/* How many cells beyond its own width it looks for one to stand in, from a place where it does not fit. */
enum { SLACK_CELLS = 2, MOST_LEGS = 64 };
/* A body is at its goal within this share of a cell. */
#define ARRIVAL_SHARE (1.0f / 32)

/* The seconds for which an agent presses on other bodies before it dodges. */
#define PATIENCE 0.15f

/* One update's view of an agent. */
typedef struct journey {
    neo_agent *agent;
    const neo__nav *nav;
    neo__walker walker;
    neo_vec2 position;
    neo_vec2 offset; /* from the centre of its cell to its own, which an even width makes half a cell */
    float cell_size;
} journey;

static bool same_cell(neo_cell a, neo_cell b) { return a.column == b.column && a.row == b.row; }

static neo_cell cell_under(const journey *trip, neo_vec2 point) {
    return neo__nav_cell_at(trip->nav, neo_vec2_subtract(point, trip->offset));
}

static neo_vec2 place_in(const journey *trip, neo_cell cell) {
    return neo_vec2_add(neo__nav_cell_center(trip->nav, cell), trip->offset);
}

static neo__node_xy node_of(const journey *trip, neo_cell cell) { return neo__node_of_cell(&trip->nav->lattice, cell); }

static bool is_in_sight(const journey *trip, neo_cell from, neo_cell to) {
    return neo__lattice_has(&trip->nav->lattice, from) && neo__lattice_has(&trip->nav->lattice, to) &&
           neo__is_in_sight(&trip->nav->lattice, node_of(trip, from), node_of(trip, to));
}

/* Finds the nearest cell to a point that the agent fits in. Walls are rounded outwards to whole cells, so one that
 * stands beside a wall is often in a cell that it does not. */
static bool find_footing(const journey *trip, neo_vec2 point, neo_cell *out) {
    *out = cell_under(trip, point);
    if (neo__fits_in(&trip->walker, *out))
        return true;
    const neo_cell middle = neo__clamp_cell(&trip->nav->lattice, *out);
    const int reach = trip->walker.size / 2 + SLACK_CELLS;
    float nearest = INFINITY;
    for (int row = middle.row - reach; row <= middle.row + reach; row++) {
        for (int column = middle.column - reach; column <= middle.column + reach; column++) {
            const neo_cell cell = {column, row};
            const float distance =
                neo__fits_in(&trip->walker, cell) ? neo_vec2_distance(place_in(trip, cell), point) : INFINITY;
            *out = distance < nearest ? cell : *out;
            nearest = neo_min(distance, nearest);
        }
    }
    return nearest < INFINITY;
}

/* ---- Planning ---- */

static bool search(const journey *trip, neo__node_xy from, neo__node_xy to) {
    neo__node_path *path = &neo__paths.search.path;
    if (!trip->agent->uses_flow) {
        const bool has_memory = neo__a_star(&neo__paths.search, &trip->walker, from, to, false);
        neo__smooth_path(&trip->walker, path, trip->walker.directions != 4);
        return has_memory;
    }
    uint64_t cost;
    neo__node_xy next;
    path->count = 0;
    return neo__flow(&neo__paths.flows, &trip->walker, from, to, &cost, &next) &&
           (cost == NEO__NO_WAY || (NEO__PUSH(*path, from) && (cost == 0 || NEO__PUSH(*path, next))));
}

/* Takes the first waypoints of a new path. There are none if there is no way. */
static void plan(const journey *trip) {
    neo_agent *agent = trip->agent;
    const neo__node_path *path = &neo__paths.search.path;
    neo_cell from;
    neo_cell to;
    agent->private_.next = agent->private_.count = 0;
    if (!find_footing(trip, trip->position, &from) || !find_footing(trip, agent->private_.goal, &to))
        return;
    if (!search(trip, node_of(trip, from), node_of(trip, to))) {
        agent->private_.planned_for = 0;
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; an agent waits");
        return;
    }
    /* From anywhere in the first cell, the way to the second waypoint is clear. */
    const bool skips_first = path->count > 1 && same_cell(from, cell_under(trip, trip->position));
    for (uint32_t i = skips_first;
         i < path->count && agent->private_.count < (int)NEO__COUNT_OF(agent->private_.waypoints); i++)
        agent->private_.waypoints[agent->private_.count++] = neo__cell_of_node(&trip->nav->lattice, path->items[i]);
    agent->private_.from = skips_first ? place_in(trip, from) : trip->position;
    agent->private_.ends_there = path->count > 0 && same_cell(agent->private_.waypoints[agent->private_.count - 1], to);
    agent->private_.ends_at_goal = same_cell(to, cell_under(trip, agent->private_.goal));
}

static void plan_if_need_be(const journey *trip) {
    neo_agent *agent = trip->agent;
    const neo_cell goal = cell_under(trip, agent->private_.goal);
    const neo_cell cell = cell_under(trip, trip->position);
    const uint64_t settings =
        (uint64_t)trip->walker.size << 8 | (uint64_t)trip->walker.directions << 1 | agent->uses_flow;
    const uint64_t plan_key = neo__hash_mix(neo__hash_mix(trip->nav->lattice.digest, settings),
                                            (uint64_t)(uint32_t)goal.column << 32 | (uint32_t)goal.row) |
                              1;
    const bool is_astray =
        !same_cell(cell, agent->private_.cell) &&
        (agent->private_.count == 0 || !is_in_sight(trip, cell, agent->private_.waypoints[agent->private_.next]));
    agent->private_.cell = cell;
    if (plan_key == agent->private_.planned_for && !is_astray)
        return;
    agent->private_.planned_for = plan_key;
    plan(trip);
}

/* ---- Following ---- */

static bool is_on_last_leg(const neo_agent *agent) {
    return agent->private_.ends_there && agent->private_.next + 1 == agent->private_.count;
}

static neo_vec2 leg_end(const journey *trip) {
    const neo_agent *agent = trip->agent;
    return is_on_last_leg(agent) && agent->private_.ends_at_goal
               ? agent->private_.goal
               : place_in(trip, agent->private_.waypoints[agent->private_.next]);
}

static void begin_next_leg(const journey *trip) {
    neo_agent *agent = trip->agent;
    agent->private_.from = leg_end(trip);
    if (++agent->private_.next == agent->private_.count)
        plan(trip);
}

static bool is_near_enough(const journey *trip, float tolerance) {
    const neo_agent *agent = trip->agent;
    return (is_on_last_leg(agent) && neo_vec2_distance(trip->position, leg_end(trip)) <= tolerance) ||
           (neo_vec2_distance(trip->position, agent->private_.goal) <= agent->stop_distance &&
            is_in_sight(trip, cell_under(trip, trip->position), cell_under(trip, agent->private_.goal)));
}

/* Moves an object that has no body exactly along its path, and carries what is left of a step round each corner. */
static neo_agent_status walk(journey *trip, float dt) {
    neo_agent *agent = trip->agent;
    const neo_vec2 start = trip->position;
    float left = agent->speed * dt;
    for (int legs = 0; legs < MOST_LEGS && left > 0 && agent->private_.count > 0 && !is_near_enough(trip, 0); legs++) {
        const neo_vec2 end = leg_end(trip);
        const float distance = neo_vec2_distance(trip->position, end);
        trip->position = distance <= left ? end : neo_vec2_lerp(trip->position, end, left / distance);
        if (distance <= left && !is_on_last_leg(agent))
            begin_next_leg(trip);
        left -= distance;
    }
    const neo_vec2 move = neo_vec2_subtract(trip->position, start);
    neo__move_in_world(neo__owner_of(&agent->base), (double)trip->position.x - (double)start.x,
                       (double)trip->position.y - (double)start.y);
    agent->velocity = neo_vec2_scale(move, 1 / dt);
    return agent->private_.count == 0 ? NEO_AGENT_BLOCKED
           : is_near_enough(trip, 0)  ? NEO_AGENT_ARRIVED
                                      : NEO_AGENT_MOVING;
}

/* Returns how far along its leg the agent is, in pixels, and gives the leg's length. */
static float progress(const journey *trip, float *length) {
    const neo_vec2 leg = neo_vec2_subtract(leg_end(trip), trip->agent->private_.from);
    *length = neo_vec2_length(leg);
    return *length > 0 ? neo_vec2_dot(neo_vec2_subtract(trip->position, trip->agent->private_.from), leg) / *length : 0;
}

/* Works out a body's velocity. It takes `braking` seconds to lose that. */
static neo_agent_status pursue(const journey *trip, float dt, float braking) {
    neo_agent *agent = trip->agent;
    const float look_ahead = neo_max(trip->cell_size / 2, agent->speed * neo_max(dt, braking));
    float length;
    for (int legs = 0; legs < MOST_LEGS && agent->private_.count > 0 && !is_on_last_leg(agent); legs++) {
        /* In a crowd it may never get to a waypoint, so it is enough to draw level close by. */
        const bool is_level =
            progress(trip, &length) >= length && neo_vec2_distance(trip->position, leg_end(trip)) < 2 * trip->cell_size;
        if (!is_level &&
            neo_vec2_distance(trip->position, leg_end(trip)) > neo_max(trip->cell_size / 8, agent->speed * dt / 2))
            break;
        begin_next_leg(trip);
    }
    if (agent->private_.count == 0 || is_near_enough(trip, trip->cell_size * ARRIVAL_SHARE))
        return agent->private_.count == 0 ? NEO_AGENT_BLOCKED : NEO_AGENT_ARRIVED;
    const float along = neo_max(progress(trip, &length), 0) + look_ahead;
    const neo_vec2 aim =
        along < length ? neo_vec2_lerp(agent->private_.from, leg_end(trip), along / length) : leg_end(trip);
    const float rest = neo_vec2_distance(trip->position, leg_end(trip));
    const float speed = is_on_last_leg(agent) ? neo_min(agent->speed, rest / neo_max(dt, 2 * braking)) : agent->speed;
    agent->velocity = neo_vec2_scale(neo_vec2_normalize(neo_vec2_subtract(aim, trip->position)), speed);
    return NEO_AGENT_MOVING;
}

static void *enabled_part(const neo_agent *agent, const neo_component_type *type) {
    neo_component *component = neo__first_of_type(neo__owner_of(&agent->base), type);
    return component && component->enabled ? component : NULL;
}

static neo_mover *mover_of(const neo_agent *agent) {
    neo_mover *mover = enabled_part(agent, NEO_TYPE(neo_mover));
    return mover && mover->mode == NEO_MOVER_TOP_DOWN ? mover : NULL;
}

static void steer(const neo_agent *agent) {
    neo_mover *mover = mover_of(agent);
    neo_body *body = enabled_part(agent, NEO_TYPE(neo_body));
    if (mover)
        mover->direction = mover->speed > 0 ? neo_vec2_scale(agent->velocity, 1 / mover->speed) : neo_v2(0, 0);
    else if (body)
        body->velocity = agent->velocity;
}

static bool is_against_a_body(const neo_body *body) {
    neo_hit hit;
    for (int side = 0; side < 4; side++)
        if (neo_body_contact(body, (neo_side)side, &hit) && NEO_GET(hit.object, neo_body))
            return true;
    return false;
}

/* Steps aside or back for a moment, once other bodies have held the agent up. Which way comes from a hash of its place
 * and its last dodge, so that a jam shakes loose, and the game's random numbers are left alone. */
static void dodge_if_jammed(const journey *trip, const neo_body *body, float dt) {
    neo_agent *agent = trip->agent;
    const bool is_stalled =
        neo_vec2_distance(trip->position, agent->private_.last_position) < neo_vec2_length(agent->velocity) * dt / 4 &&
        is_against_a_body(body);
    agent->private_.last_position = trip->position;
    agent->private_.stalled = neo_max(agent->private_.stalled + (is_stalled ? dt : -dt), 0);
    if (agent->private_.stalled > PATIENCE) {
        uint32_t bits[3];
        memcpy(bits, (float[]){trip->position.x, trip->position.y, agent->private_.dodge_angle}, sizeof bits);
        neo_random dice = neo_random_from_seed(neo__hash_mix((uint64_t)bits[0] << 32 | bits[1], bits[2]));
        agent->private_.dodge_angle = neo_random_float(&dice, NEO_TAU / 5, NEO_TAU * 4 / 5);
        agent->private_.dodging =
            neo_random_float(&dice, 0.5f, 1.5f) * trip->cell_size * (float)trip->walker.size / agent->speed;
        agent->private_.stalled = 0;
    }
    if (agent->private_.dodging > 0)
        agent->velocity = neo_vec2_rotate(agent->velocity, agent->private_.dodge_angle);
    agent->private_.dodging = neo_max(agent->private_.dodging - dt, 0);
}

static journey journey_of(neo_agent *agent, const neo__nav *nav) {
    const int size = agent->size < NEO__WIDEST_WALKER ? agent->size : NEO__WIDEST_WALKER;
    const neo_vec2 cell = neo_vec2_abs(neo_vec2_multiply(nav->layout.tile, nav->pose.scale));
    journey trip = {agent, nav, neo__walker_for(&nav->lattice, &(neo_path_desc){agent->no_diagonals, .size = size}),
                    neo__pose_of(neo__owner_of(&agent->base)).position, .cell_size = neo_min(cell.x, cell.y)};
    if (trip.walker.size % 2 == 0 && trip.walker.directions != 6) {
        const neo__node_xy first = node_of(&trip, (neo_cell){0});
        const neo_cell across = neo__cell_of_node(&nav->lattice, (neo__node_xy){first.x + 1, first.y + 1});
        trip.offset = neo_vec2_scale(
            neo_vec2_subtract(neo__nav_cell_center(nav, across), neo__nav_cell_center(nav, (neo_cell){0})), 0.5f);
    }
    return trip;
}

static neo_agent_status travel(neo_agent *agent, float dt) {
    const neo__nav *nav = neo__require_nav("neo_agent", agent->nav);
    if (!nav || !nav->lattice.weights)
        return NEO_AGENT_IDLE;
    journey trip = journey_of(agent, nav);
    if (!neo_vec2_is_finite(neo_vec2_add(trip.position, agent->private_.goal)))
        return NEO_AGENT_BLOCKED;
    plan_if_need_be(&trip);
    if (!(agent->speed > 0 && isfinite(agent->speed)))
        return agent->private_.count == 0 ? NEO_AGENT_BLOCKED : NEO_AGENT_MOVING;
    const neo_mover *mover = mover_of(agent);
    const neo_body *body = enabled_part(agent, NEO_TYPE(neo_body));
    if (!body)
        return walk(&trip, dt);
    const neo_agent_status status = pursue(&trip, dt, mover && mover->snappiness > 0 ? 1 / mover->snappiness : 0);
    dodge_if_jammed(&trip, body, dt);
    return status;
}

/* Once it has arrived at a point, it only brakes a body that others can push. One that chases goes on when its target
 * does. */
static void update(neo_component *self, float dt) {
    neo_agent *agent = (neo_agent *)self;
    if (!(dt > 0))
        return;
    const bool was_moving = agent->status == NEO_AGENT_MOVING;
    const bool is_chasing = neo_object_is_alive(agent->target);
    agent->velocity = neo_v2(0, 0);
    if (is_chasing)
        agent->private_.goal = neo_object_world_position(agent->target);
    if (!is_chasing && agent->private_.is_chasing)
        agent->status = NEO_AGENT_IDLE;
    else if (is_chasing || was_moving || agent->status == NEO_AGENT_BLOCKED)
        agent->status = travel(agent, dt);
    agent->private_.is_chasing = is_chasing;
    const neo_body *body = agent->status != NEO_AGENT_IDLE ? enabled_part(agent, NEO_TYPE(neo_body)) : NULL;
    if (was_moving || agent->status == NEO_AGENT_MOVING || (body && body->mass > 0 && !mover_of(agent)))
        steer(agent);
}

static const char *check(const neo_component *self) {
    const neo_agent *agent = (const neo_agent *)self;
    const unsigned count = (unsigned)agent->private_.count;
    bool is_sound =
        count <= NEO__COUNT_OF(agent->private_.waypoints) && (count == 0 || (unsigned)agent->private_.next < count);
    for (unsigned i = 0; is_sound && i < count; i++)
        is_sound = (unsigned)agent->private_.waypoints[i].column < NEO__LONGEST_NAV_SIDE &&
                   (unsigned)agent->private_.waypoints[i].row < NEO__LONGEST_NAV_SIDE;
    return is_sound ? NULL : "its waypoints are out of range";
}

static const neo_field fields[] = {NEO__FIELD(neo_agent, nav),
                                   NEO__FIELD(neo_agent, target),
                                   NEO__FIELD(neo_agent, speed),
                                   NEO__FIELD(neo_agent, stop_distance),
                                   NEO__FIELD(neo_agent, size),
                                   NEO__FIELD(neo_agent, no_diagonals),
                                   NEO__FIELD(neo_agent, uses_flow),
                                   NEO__NAMED(neo_agent, "status", status, NEO__FIELD_READ_ONLY),
                                   NEO__NAMED(neo_agent, "velocity", velocity, NEO__FIELD_READ_ONLY),
                                   NEO__SHOWN(neo_agent, goal),
                                   NEO__PRIVATE(neo_agent, planned_for),
                                   NEO__PRIVATE(neo_agent, from),
                                   NEO__PRIVATE(neo_agent, last_position),
                                   NEO__PRIVATE(neo_agent, stalled),
                                   NEO__PRIVATE(neo_agent, dodging),
                                   NEO__PRIVATE(neo_agent, dodge_angle),
                                   NEO__PRIVATE(neo_agent, cell),
                                   NEO__PRIVATE(neo_agent, waypoints),
                                   NEO__PRIVATE(neo_agent, next),
                                   NEO__PRIVATE(neo_agent, count),
                                   NEO__PRIVATE(neo_agent, ends_there),
                                   NEO__PRIVATE(neo_agent, ends_at_goal),
                                   NEO__PRIVATE(neo_agent, is_chasing),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS, .check = check};

const neo_component_type neo_type_of_neo_agent = {
    .name = "neo_agent", .size = sizeof(neo_agent), .on_update = update, .fields = fields, .parts_ = &parts};

neo_agent *neo_agent_add(neo_object object, neo_nav nav) {
    if (!neo__require_changeable(__func__, object) || !NEO__IS_HELD(neo__paths.navs, __func__, nav))
        return NULL;
    return neo__add_component(__func__, object, NEO_TYPE(neo_agent), &(neo_agent){.nav = nav, .speed = 100, .size = 1});
}

static bool require_agent(const char *caller, const neo_agent *agent) {
    return neo__require_component(caller, agent, NEO_TYPE(neo_agent)) && neo__require_unlocked(caller);
}

static void give_order(neo_agent *agent, neo_agent_status status) {
    agent->target = NEO_NULL(neo_object);
    agent->private_.is_chasing = false;
    agent->status = status;
}

void neo_agent_go_to(neo_agent *agent, neo_vec2 point) {
    if (!require_agent(__func__, agent) ||
        !(neo_vec2_is_finite(point) || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the point is NaN or infinite")))
        return;
    give_order(agent, NEO_AGENT_MOVING);
    agent->private_.goal = point;
}

void neo_agent_stop(neo_agent *agent) {
    if (!require_agent(__func__, agent))
        return;
    agent->velocity = neo_v2(0, 0);
    if (agent->status == NEO_AGENT_MOVING)
        steer(agent);
    give_order(agent, NEO_AGENT_IDLE);
}
