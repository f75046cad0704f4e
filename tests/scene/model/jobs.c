/* Timers, tweens and subscriptions: callbacks that run once, unless their owner dies first. */
#include "model.h"

typedef struct job {
    hook_kind kind;
    model_object *owner;
    neo_subscription subscription;
    long made_at;
    float value;
    bool done, due;
} job;

/* Jobs are never reused within a game, so that a second or late call is recognised. */
static job arena[ARENA];
static int jobs_made;
static job *waiting[JOBS];

void forget_jobs(void) {
    jobs_made = 0;
    for (int i = 0; i < JOBS; i++)
        waiting[i] = NULL;
}

static bool survives(const model_object *owner) { return !owner || owner->life == ALIVE; }

static bool is_waiting(const job *task) { return task && !task->done && survives(task->owner); }

static bool is_held(const job *task) { return task->owner && !is_running(task->owner); }

static void finish(job *task, neo_object owner) {
    EXPECT(is_waiting(task) && neo_object_equals(owner, handle_of(task->owner)));
    task->done = true;
    act_in_hook(task->kind, task->owner);
}

static void on_timer(neo_timer timer, neo_object owner, void *user) {
    reach_step(STEP_TIMERS);
    EXPECT(!is_held(user));
    finish(user, owner);
}

static void on_tween(neo_tween tween, neo_object owner, void *user) {
    reach_step(STEP_TWEENS);
    EXPECT(!is_held(user));
    finish(user, owner);
}

static void expect_heard_before(long time) {
    for (int i = 0; i < JOBS; i++)
        EXPECT(!is_waiting(waiting[i]) || waiting[i]->kind != HOOK_EVENT || waiting[i]->made_at >= time);
}

static void on_event(const neo_event *event, neo_object owner, void *user) {
    job *task = user;
    if (model.call->kind == CALL_TICK)
        reach_step(STEP_EVENTS);
    else
        EXPECT(task->made_at < model.call->began_at);
    expect_heard_before(task->made_at);
    neo_subscription_destroy(task->subscription);
    finish(task, owner);
}

static bool start_in_library(job *task) {
    neo_object owner = handle_of(task->owner);
    if (task->kind == HOOK_TIMER)
        return !neo_timer_is_null(neo_timer_after(owner, STEP / 2, on_timer, task));
    if (task->kind == HOOK_TWEEN) {
        neo_tween_desc desc = {.seconds = STEP / 2, .owner = owner, .on_finished = on_tween, .user = task};
        return !neo_tween_is_null(neo_tween_float(&task->value, 1, &desc));
    }
    neo_subscription_desc desc = {.event = "ping", .on_event = on_event, .owner = owner, .user = task};
    task->subscription = neo_subscription_create(&desc);
    return !neo_subscription_is_null(task->subscription);
}

void start_job(void) {
    static const hook_kind kinds[] = {HOOK_TIMER, HOOK_TWEEN, HOOK_EVENT};
    job **slot = &waiting[roll(JOBS)];
    if (is_waiting(*slot))
        return;
    EXPECT(jobs_made < ARENA);
    job *task = *slot = &arena[jobs_made++];
    *task = (job){.kind = kinds[roll(COUNT_OF(kinds))], .made_at = now()};
    task->owner = roll(4) ? pick_object() : NULL;
    neo_error_clear();
    EXPECT_RESULT(start_in_library(task), survives(task->owner));
}

void publish_event(void) {
    if (roll(2)) {
        EXPECT(neo_event_post("ping", NULL, 0));
        return;
    }
    model_call call = {.kind = CALL_OTHER};
    begin_call(&call);
    EXPECT(neo_event_publish("ping", NULL, 0));
    expect_heard_before(call.began_at);
    end_call();
}

/* A timer or tween is shorter than a tick, so it must finish in any tick that its owner runs right through. */
void mark_due_jobs(void) {
    for (int i = 0; i < JOBS; i++)
        if (waiting[i])
            waiting[i]->due = waiting[i]->kind != HOOK_EVENT && !is_held(waiting[i]);
}

void excuse_held_jobs(void) {
    for (int i = 0; i < JOBS; i++)
        if (waiting[i] && waiting[i]->due && is_held(waiting[i]))
            waiting[i]->due = false;
}

/* As with updates, an owner that changed world may sit out the rest of that tick. */
void expect_due_jobs_done(long tick_began_at) {
    for (int i = 0; i < JOBS; i++)
        if (is_waiting(waiting[i]) && waiting[i]->due)
            EXPECT(waiting[i]->owner && waiting[i]->owner->moved_at > tick_began_at);
}

void track_jobs(void) {
    static int most;
    most = jobs_made > most ? jobs_made : most;
    neo_state_track(arena, (size_t)(most + 1) * sizeof *arena);
    neo_state_track(&jobs_made, sizeof jobs_made);
    neo_state_track(waiting, sizeof waiting);
}
