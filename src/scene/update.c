#include "scene/update.h"

#include "scene/lifetime.h"
#include "scene/loading.h"
#include "scene/schedule.h"

/* Once many objects have come and gone, the order of updating is no longer that of memory. */
enum { FETCH_AHEAD = 8 };

static uint64_t last_load_before_tick;

void neo__update_begin(void) {
    last_load_before_tick = neo__scene.worlds_loaded;
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        neo__world *world = neo__world_at(index);
        world->step = neo__time.scaled_step * (double)world->time_scale;
        for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE && world->state == NEO__WORLD_LOADED; kind++) {
            neo__schedule_settle(&world->schedules[kind]);
            world->schedules[kind].due = world->schedules[kind].roster.entries.count;
        }
    }
}

static bool is_awake(const neo_component *component) {
    return component && component->enabled && !(neo__node_of(component)->flags & NEO__NODE_ASLEEP);
}

/* Whether the component at `place` is still due for its update afterwards. Removing or moving it empties its place. */
static bool start(neo__world *world, const neo__schedule *schedule, uint32_t place) {
    neo_component *component = schedule->roster.entries.items[place];
    neo__mark(component, NEO__COMPONENT_STARTED);
    if (!component->type->on_update)
        neo__roster_remove(&world->schedules[NEO__UPDATE].roster, component);
    if (component->type->on_start)
        component->type->on_start(component);
    return !world->paused && is_awake(schedule->roster.entries.items[place]);
}

/* The entries are read afresh for each component, because any hook may make the array grow and move. */
static NEO__ALWAYS_INLINE void run_schedule(neo__world *world, neo__roster_kind kind) {
    const neo__schedule *schedule = &world->schedules[kind];
    float dt = (float)world->step;
    for (uint32_t i = 0, due = schedule->due; i < due && !world->paused; i++) {
        neo_component *component = schedule->roster.entries.items[i];
        if (i + FETCH_AHEAD < due)
            NEO__PREFETCH(schedule->roster.entries.items[i + FETCH_AHEAD]);
        if (!is_awake(component) || (!(component->state_ & NEO__COMPONENT_STARTED) && !start(world, schedule, i)))
            continue;
        if (kind == NEO__LATE_UPDATE)
            component->type->on_late_update(component, dt);
        else if (component->type->on_update)
            component->type->on_update(component, dt);
    }
}

static neo__world *next_world(uint64_t *load_number) {
    neo__world *world = neo__world_loaded_after(*load_number);
    if (!world || world->load_number > last_load_before_tick)
        return NULL;
    *load_number = world->load_number;
    return world;
}

void neo__update_worlds(void) {
    uint64_t load_number = 0;
    for (neo__world *world = next_world(&load_number); world; world = next_world(&load_number)) {
        run_schedule(world, NEO__UPDATE);
        neo__flush();
    }
}

void neo__update_worlds_late(void) {
    uint64_t load_number = 0;
    for (neo__world *world = next_world(&load_number); world; world = next_world(&load_number))
        run_schedule(world, NEO__LATE_UPDATE);
}

void neo__update_end(void) {
    neo__flush();
    neo__world_apply_changes();
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        neo__world_at(index)->schedules[NEO__UPDATE].due = 0;
        neo__world_at(index)->schedules[NEO__LATE_UPDATE].due = 0;
    }
}
