/* Loading, unloading and changing worlds. The model's own load and unload happen in the worlds' hooks. */
#include "model.h"

typedef struct world_change {
    model_world *from, *to; /* each is cleared once it has been dealt with */
} world_change;

typedef struct change_list {
    world_change items[2 * WORLDS];
    int count;
} change_list;

static change_list requested, under_way;
static bool changing;

/* Returns the world that this tick's changes unload or load next, if any. */
static model_world *next_to_change(void) {
    if (!changing) {
        under_way = requested;
        requested.count = 0;
        changing = true;
    }
    for (int i = 0; i < under_way.count; i++) {
        world_change *change = &under_way.items[i];
        model_world *from = change->from;
        change->from = NULL;
        if (from && from->loaded)
            return from;
        model_world *to = change->to;
        change->to = NULL;
        if (to && !to->loaded)
            return to;
    }
    return NULL;
}

void expect_changes_done(void) {
    EXPECT(next_to_change() == NULL);
    changing = false;
}

/* Returns the last world loaded before the call began, leaving out those that an outer call is unloading. */
static const model_world *next_to_unload(const model_call *call) {
    model_world *loaded[WORLDS];
    for (int i = list_loaded(loaded) - 1; i >= 0; i--)
        if (loaded[i]->loaded_at < call->began_at && !loaded[i]->in_unload_hook)
            return loaded[i];
    return NULL;
}

static void expect_turn(const model_world *home, call_kind direct_call) {
    model_call *call = model.call;
    if (call->kind == CALL_TICK) {
        reach_step(STEP_CHANGES);
        expect_flushed_up_to(now());
        EXPECT(next_to_change() == home);
    } else if (call->kind == CALL_UNLOAD_ALL || call->kind == CALL_SHUTDOWN) {
        EXPECT(next_to_unload(call) == home);
    } else {
        EXPECT(call->kind == direct_call && call->world == home && !call->took_effect);
        call->took_effect = true;
    }
}

static void build(neo_world handle, void *user) {
    model_world *home = user;
    EXPECT(!home->loaded && !model.shutting_down);
    expect_turn(home, CALL_LOAD);
    for (int i = 0; i < model.object_count; i++)
        if (model.objects[i]->world == home && model.objects[i]->life == DYING)
            expect_gone(model.objects[i]);
    *home = (model_world){.handle = handle, .loaded = true, .loaded_at = now()};
    act_in_hook(HOOK_BUILDER, NULL);
}

static void empty_world(model_world *home, long time) {
    home->loaded = false;
    home->tearing_down = true;
    for (int i = 0; i < model.object_count; i++)
        if (model.objects[i]->world == home)
            mark_dying(model.objects[i], model.shutting_down ? NEO_DESTROY_SHUTDOWN : NEO_DESTROY_UNLOAD, time);
}

/* After the last unload, shutdown takes the objects of the worlds that were not loaded. */
static void empty_the_rest_at_shutdown(void) {
    if (model.call->kind != CALL_SHUTDOWN || next_to_unload(model.call))
        return;
    long time = now();
    for (int i = 0; i < WORLDS; i++)
        empty_world(&model.worlds[i], time);
}

static void on_unload(neo_world handle, void *user) {
    model_world *home = user;
    EXPECT(home->loaded && !home->in_unload_hook);
    expect_turn(home, CALL_UNLOAD);
    home->in_unload_hook = true;
    act_in_hook(HOOK_UNLOAD, NULL);
    home->in_unload_hook = false;
    empty_world(home, now());
    empty_the_rest_at_shutdown();
}

void create_worlds(void) {
    requested.count = 0;
    for (int i = 0; i < WORLDS; i++) {
        model.worlds[i].handle = neo_world_create(names[i], build, &model.worlds[i]);
        neo_world_set_on_unload(model.worlds[i].handle, on_unload);
    }
}

void load_world(void) {
    model_world *home = pick_world();
    bool allowed = !model.shutting_down && !home->in_unload_hook;
    bool owes_builder = allowed && !home->loaded;
    model_call call = {.kind = CALL_LOAD, .world = home};
    begin_call(&call);
    EXPECT_RESULT(neo_world_load(home->handle), allowed);
    EXPECT((home->loaded_at > call.began_at) == owes_builder);
    end_call();
}

void unload_world(void) {
    model_world *home = pick_world();
    bool owes_hook = home->loaded && !home->in_unload_hook;
    model_call call = {.kind = CALL_UNLOAD, .world = home};
    begin_call(&call);
    EXPECT(neo_world_unload(home->handle));
    EXPECT(call.took_effect == owes_hook);
    end_call();
}

void unload_all_worlds(void) {
    model_call call = {.kind = CALL_UNLOAD_ALL};
    begin_call(&call);
    neo_world_unload_all();
    EXPECT(next_to_unload(&call) == NULL);
    end_call();
}

void pause_world(void) {
    model_world *home = pick_world();
    home->paused = roll(4) == 0;
    neo_world_set_paused(home->handle, home->paused);
}

void change_world(void) {
    world_change change = {.from = roll(3) ? pick_world() : NULL};
    change.to = pick_world();
    int kept = 0;
    for (int i = 0; i < requested.count; i++) {
        world_change earlier = requested.items[i];
        if (earlier.from != change.from || (!change.from && earlier.to != change.to))
            requested.items[kept++] = earlier;
    }
    requested.items[kept] = change;
    requested.count = kept + 1;
    neo_world_change(change.from ? change.from->handle : NEO_NULL(neo_world), change.to->handle);
}

void shut_down(void) {
    for (int i = 0; i < WORLDS; i++)
        EXPECT(accepts_objects(&model.worlds[i]));
    model.shutting_down = true;
    model_call call = {.kind = CALL_SHUTDOWN};
    begin_call(&call);
    empty_the_rest_at_shutdown();
    neo_game_shutdown();
    EXPECT(next_to_unload(&call) == NULL);
    for (int i = 0; i < model.object_count; i++)
        EXPECT(model.objects[i]->life != ALIVE);
    for (int i = 0; i < model.object_count; i++)
        for (int j = 0; j < model.objects[i]->component_count; j++)
            EXPECT(model.objects[i]->components[j]->destroyed);
}

void track_worlds(void) { neo_state_track(&requested, sizeof requested); }
