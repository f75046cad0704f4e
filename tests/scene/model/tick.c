/* The order of one tick. The turns are planned as it begins; each must be taken, in order, unless by then the
 * component is not due. */
#include "model.h"

typedef struct turn {
    const model_component *component;
    tick_step step;
    bool excused;
} turn;

static turn turns[4 * CAPACITY];

static struct tick_progress {
    int turn_count, next_turn;
    long began_at, flush_owed_up_to;
    tick_step step;
    const model_world *updating;
    const model_component *just_started;
    bool flushed;
    uint64_t tick;
    bool is_over; /* the tick's steps are done, and only new worlds' start hooks are left */
} progress;

static long previous_tick_ended_at;

static bool is_due(const model_component *component) {
    const model_object *object = component->object;
    return component->enabled && is_findable(component) && is_running(object) && object->moved_at < progress.began_at;
}

/* Compares two turns by update order. Both arenas hand out addresses in creation order, so addresses break ties. */
static int compare_turns(const void *first, const void *second) {
    const turn *x = first;
    const turn *y = second;
    const model_component *a = x->component;
    const model_component *b = y->component;
    const long differences[] = {(long)x->step - (long)y->step,
                                a->object->world->loaded_at - b->object->world->loaded_at,
                                a->object->order - b->object->order,
                                a->object - b->object,
                                a->order - b->order,
                                a - b};
    for (int i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i] < 0 ? -1 : 1;
    return 0;
}

static void plan_turns_of(const model_component *component) {
    EXPECT(progress.turn_count + 2 <= COUNT_OF(turns));
    if (component->type->on_update)
        turns[progress.turn_count++] = (turn){.component = component, .step = STEP_UPDATE};
    if (component->type->on_late_update)
        turns[progress.turn_count++] = (turn){.component = component, .step = STEP_LATE_UPDATE};
}

static void plan_turns(void) {
    for (int i = 0; i < model.object_count; i++)
        for (int j = 0; model.objects[i]->world->loaded && j < model.objects[i]->component_count; j++)
            plan_turns_of(model.objects[i]->components[j]);
    qsort(turns, (size_t)progress.turn_count, sizeof *turns, compare_turns);
}

static void skip_turn(void) {
    const turn *skipped = &turns[progress.next_turn++];
    EXPECT(skipped->excused || !is_due(skipped->component));
}

/* Excuses the turns that are not due now. Some hooks do not show how far the tick has got, so it may have passed those
 * turns before the hook revives them. */
static void excuse_turns_not_due(void) {
    for (int i = progress.next_turn; i < progress.turn_count; i++)
        turns[i].excused |= !is_due(turns[i].component);
}

void reach_step(tick_step step) {
    EXPECT(model.call->kind == CALL_TICK && step >= progress.step);
    EXPECT(step == STEP_GAME || progress.step >= STEP_GAME);
    EXPECT(!progress.just_started);
    /* After the worlds' updates, the only flush is the one at the end. */
    EXPECT(!progress.flushed || progress.step <= STEP_UPDATE || step == STEP_CHANGES);
    while (progress.next_turn < progress.turn_count && turns[progress.next_turn].step < step)
        skip_turn();
    if (step > STEP_UPDATE)
        expect_flushed_up_to(progress.flush_owed_up_to);
    progress.step = step;
    progress.flushed = false;
}

/* A teardown under a collision hook first finishes the event under way, so that no exit overtakes its enter. */
void reach_collisions(void) {
    if (model.call->kind == CALL_TICK)
        reach_step(STEP_COLLISIONS);
    EXPECT(progress.step == STEP_COLLISIONS);
}

void note_teardown_hook(hook_kind hook) {
    if (model.call->kind != CALL_TICK)
        return;
    progress.flushed |= hook != HOOK_COLLISION_EXIT;
    excuse_turns_not_due();
}

static void reach_end(void) {
    if (progress.is_over)
        return;
    reach_step(STEP_CHANGES);
    expect_changes_done();
    expect_due_jobs_done(progress.began_at);
    progress.is_over = true;
}

static bool is_awake(const model_component *component) {
    const model_object *object = component->object;
    return component->enabled && is_findable(component) && object->life == ALIVE && is_active(object) &&
           object->world->loaded;
}

/* A world that the tick loaded starts before it can be drawn. So does a new one that is paused. */
static void start_after_the_tick(model_component *component) {
    reach_end();
    const model_world *home = component->object->world;
    EXPECT(model.call->kind == CALL_TICK && !component->started && is_awake(component));
    EXPECT(home->loaded_at > previous_tick_ended_at);
    component->started = true;
    act_in_hook(HOOK_START, component->object);
}

static void expect_new_worlds_started(void) {
    for (int i = 0; i < model.object_count; i++) {
        const model_object *object = model.objects[i];
        for (int j = 0; object->world->loaded_at > progress.began_at && j < object->component_count; j++)
            EXPECT(!object->components[j]->type->on_start || object->components[j]->started ||
                   !is_awake(object->components[j]));
    }
}

void run_start(model_component *component) {
    if (neo_time_ticks() > progress.tick) {
        start_after_the_tick(component);
        return;
    }
    EXPECT(model.call->kind == CALL_TICK && !progress.just_started);
    EXPECT(!component->started && is_due(component));
    component->started = true;
    excuse_turns_not_due();
    act_in_hook(HOOK_START, component->object);
    if (component->type->on_update && is_due(component))
        progress.just_started = component;
}

static void take_turn(const model_component *component, tick_step step) {
    for (;; skip_turn()) {
        EXPECT(progress.next_turn < progress.turn_count);
        if (turns[progress.next_turn].component == component && turns[progress.next_turn].step == step)
            break;
    }
    progress.next_turn++;
}

/* A flush comes after each world's updates, and never among them. */
static void reach_world(const model_world *home) {
    if (home == progress.updating)
        EXPECT(!progress.flushed);
    else
        expect_flushed_up_to(progress.flush_owed_up_to);
    progress.updating = home;
}

void run_update(model_component *component, tick_step step) {
    EXPECT(component->started && is_due(component));
    if (progress.just_started == component)
        progress.just_started = NULL;
    if (step == STEP_UPDATE)
        reach_world(component->object->world);
    reach_step(step);
    take_turn(component, step);
    act_in_hook(step == STEP_UPDATE ? HOOK_UPDATE : HOOK_LATE_UPDATE, component->object);
    if (step == STEP_UPDATE)
        progress.flush_owed_up_to = now();
}

void on_game_update(float dt, void *user) {
    EXPECT(progress.step == STEP_INPUT);
    reach_step(STEP_GAME);
    act_in_hook(HOOK_GAME_UPDATE, NULL);
}

void run_tick(void) {
    progress = (struct tick_progress){.began_at = now(), .tick = neo_time_ticks()};
    previous_tick_ended_at = progress.tick > 0 ? previous_tick_ended_at : 0;
    plan_turns();
    mark_due_jobs();
    model_call call = {.kind = CALL_TICK};
    begin_call(&call);
    neo_game_tick();
    reach_end();
    end_call();
    expect_new_worlds_started();
    previous_tick_ended_at = now();
}

void track_ticks(void) { neo_state_track(&previous_tick_ended_at, sizeof previous_tick_ended_at); }
