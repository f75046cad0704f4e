/* The update loop, which runs each world's schedules: on_start, on_update and on_late_update. A run of components of
 * one type is handed to that type's own loop (neo/update_loop.h), and a list that is scattered in memory is prefetched.
 */
#include "scene/world/update.h"

#include "scene/object/lifetime.h"
#include "scene/query/index.h"
#include "scene/world/schedule.h"
#include "scene/world/world.h"

enum { PREFETCH_DISTANCE = 24 };

_Static_assert(offsetof(neo__node, flags) == sizeof(neo_transform), "neo/update_loop.h reads the flags there");

/* The limit on rounds of on_start hooks, each of which may add components. Only an endless chain reaches it. */
enum { MAX_START_ROUNDS = 16 };

void neo__update_begin(void) {
    neo__scene.last_load_before_tick = neo__scene.worlds_loaded;
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        neo__world *world = neo__world_at(index);
        world->step = neo__base.time.scaled_step * (double)world->time_scale;
        for (int kind = NEO__UPDATE; kind <= NEO__LATE_UPDATE && world->state == NEO__WORLD_LOADED; kind++) {
            neo__schedule_sort(&world->schedules[kind]);
            world->schedules[kind].due = world->schedules[kind].list.entries.count;
        }
    }
}

static bool is_awake(const neo_component *component) {
    return component && component->enabled && !(neo__node_of(component)->flags & NEO__NODE_ASLEEP);
}

/* Starts the component at `slot`. Returns whether it is still due for its update: removing or moving it empties the
 * slot. */
static NEO__NEVER_INLINE bool start(neo__world *world, neo__list_kind kind, uint32_t slot) {
    const neo__schedule *schedule = &world->schedules[kind];
    neo_component *component = schedule->list.entries.items[slot];
    neo__mark(component, NEO__COMPONENT_STARTED);
    if (!component->type->on_update)
        neo__component_list_remove(&world->schedules[NEO__UPDATE].list, component);
    if (component->type->on_start) {
        world->has_just_started |= world->load_number > neo__scene.last_load_started;
        component->type->on_start(component);
    }
    return !world->paused && is_awake(schedule->list.entries.items[slot]);
}

/* Prefetches a later component and its node. After much churn, update order is no longer address order. */
static NEO__ALWAYS_INLINE void prefetch(neo_component *const *entries) {
    const char *far = (const char *)entries[PREFETCH_DISTANCE];
    const neo_component *near = entries[PREFETCH_DISTANCE / 2];
    if (far && near) {
        NEO__PREFETCH(far);
        NEO__PREFETCH(far + sizeof *near + 7);
        NEO__PREFETCH(near->transform);
    }
}

/* Updates a component, and the run of its type that follows. Returns the slot to go on from. */
static NEO__ALWAYS_INLINE size_t update_from(neo_component *component, const struct neo_update_pass_ *pass,
                                             size_t slot) {
    const neo_component_type *type = component->type;
    const neo_component *next = slot + 1 < pass->end ? (*pass->entries)[slot + 1] : NULL;
    bool starts_a_run = next && next->type == type && type->update_loop_;
    type->on_update(component, pass->dt);
    return starts_a_run ? type->update_loop_(pass, slot + 1) : slot + 1;
}

/* Runs part of a schedule. The entries are read afresh for each component, because any hook may make the array grow and
 * move. */
static NEO__ALWAYS_INLINE void run_entries(neo__world *world, neo__list_kind kind, size_t first, size_t end,
                                           bool prefetches) {
    const neo__component_list *list = &world->schedules[kind].list;
    const struct neo_update_pass_ pass = {&list->entries.items, &world->paused,   end,
                                          (float)world->step,   NEO__NODE_ASLEEP, NEO__COMPONENT_STARTED};
    for (size_t i = first; i < end && !world->paused;) {
        neo_component *component = list->entries.items[i];
        size_t slot = i++;
        if (prefetches)
            prefetch(list->entries.items + slot);
        if (NEO__UNLIKELY(!is_awake(component)) ||
            (NEO__UNLIKELY(!(component->state_ & NEO__COMPONENT_STARTED)) && !start(world, kind, (uint32_t)slot)))
            continue;
        if (kind == NEO__LATE_UPDATE)
            component->type->on_late_update(component, pass.dt);
        else if (prefetches)
            component->type->on_update(component, pass.dt);
        else
            i = update_from(component, &pass, slot);
    }
}

/* Runs a schedule a run of one type at a time, for the inspector's profile. */
static NEO__NEVER_INLINE void run_profiled(neo__world *world, neo__list_kind kind) {
    const neo__schedule *schedule = &world->schedules[kind];
    for (size_t first = 0, end = 1, due = schedule->due; first < due; first = end++) {
        neo_component *const *entries = schedule->list.entries.items;
        while (entries[first] && end < due && (!entries[end] || entries[end]->type == entries[first]->type))
            end++;
        neo__scene.note_updating(entries[first] ? entries[first]->type : NULL);
        run_entries(world, kind, first, end, false);
    }
    neo__scene.note_updating(NULL);
}

static NEO__ALWAYS_INLINE void run_schedule(neo__world *world, neo__list_kind kind) {
    const neo__schedule *schedule = &world->schedules[kind];
    uint32_t due = schedule->due;
    if (neo__scene.note_updating) {
        run_profiled(world, kind);
        return;
    }
    uint32_t prefetched =
        due > PREFETCH_DISTANCE && neo__component_list_is_scattered(&schedule->list) ? due - PREFETCH_DISTANCE : 0;
    run_entries(world, kind, 0, prefetched, true);
    run_entries(world, kind, prefetched, due, false);
}

static neo__world *next_world(uint64_t *load_number) {
    neo__world *world = neo__world_loaded_after(*load_number);
    if (!world || world->load_number > neo__scene.last_load_before_tick)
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

/* Runs the on_start hooks that the world owes, in update order. Returns whether there were any. */
static bool start_components(neo__world *world) {
    neo__schedule *schedule = &world->schedules[NEO__UPDATE];
    bool has_started_any = false;
    neo__schedule_sort(schedule);
    schedule->due = schedule->list.entries.count;
    for (uint32_t slot = 0; slot < schedule->due; slot++) {
        const neo_component *component = schedule->list.entries.items[slot];
        if (is_awake(component) && component->type->on_start && !(component->state_ & NEO__COMPONENT_STARTED)) {
            start(world, NEO__UPDATE, slot);
            has_started_any = true;
        }
    }
    schedule->due = 0;
    return has_started_any;
}

static bool start_round(void) {
    bool has_started_any = false;
    uint64_t last_load = neo__scene.worlds_loaded;
    uint64_t load_number = neo__scene.last_load_started;
    for (neo__world *world = neo__world_loaded_after(load_number); world && world->load_number <= last_load;
         world = neo__world_loaded_after(load_number)) {
        load_number = world->load_number;
        /* A world that was loaded before the tick has started in it, unless it was paused. */
        if (load_number > neo__scene.last_load_before_tick || world->paused)
            has_started_any |= start_components(world);
    }
    neo__flush();
    return has_started_any;
}

/* Keeps a world's first frame from being interpolated from where things were before their on_start hooks. */
static void cancel_interpolation(neo__world *world) {
    uint32_t position = 0;
    for (const neo__object *object = neo__members_next(world, &position); object;
         object = neo__members_next(world, &position))
        object->node->flags |= NEO__NODE_JUMPED;
}

bool neo__start_new_worlds(void) {
    if (neo__scene.last_load_started == neo__scene.worlds_loaded)
        return false;
    for (int round = 0; round < MAX_START_ROUNDS && start_round(); round++) {
    }
    bool has_any = neo__world_loaded_after(neo__scene.last_load_before_tick) != NULL;
    for (neo__world *world = neo__world_loaded_after(neo__scene.last_load_started); world;
         world = neo__world_loaded_after(world->load_number)) {
        has_any |= world->paused;
        if (world->has_just_started)
            cancel_interpolation(world);
        world->has_just_started = false;
    }
    neo__scene.last_load_started = neo__scene.worlds_loaded;
    return has_any;
}

bool neo__has_unstarted_world(void) {
    for (const neo__world *world = neo__world_loaded_after(neo__scene.last_load_started); world;
         world = neo__world_loaded_after(world->load_number))
        if (world->schedules[NEO__UPDATE].list.entries.count > 0)
            return true;
    return false;
}
