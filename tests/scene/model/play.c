/* Picks operations at random, from outside and from inside hooks. */
#include "model.h"

#include "base/bus.h"

enum { DEEPEST_HOOK = 5, OPERATIONS_PER_CALL = 60 };

typedef struct operation {
    void (*run)(void);
    int weight;
    bool adds_objects;
} operation;

static const operation operations[] = {
    {create_object, 24, true},
    {instantiate_object, 24, true},
    {clone_object, 12, true},
    {destroy_object, 8, false},
    {destroy_object_immediately, 6, false},
    {reparent_object, 16, false},
    {move_object, 12, false},
    {detach_children, 2, false},
    {add_component, 24, false},
    {remove_component, 12, false},
    {activate_object, 10, false},
    {enable_component, 10, false},
    {reorder_object, 8, false},
    {reorder_component, 8, false},
    {tag_object, 10, false},
    {pause_world, 5, false},
    {load_world, 12, false},
    {unload_world, 3, false},
    {unload_all_worlds, 1, false},
    {change_world, 2, false},
    {start_job, 16, false},
    {publish_event, 6, false},
    {run_machine, 3, false},
};

long operations_in_hook[HOOK_KINDS];

/* Calm games grow deep trees and long contacts; wild ones nest hooks within hooks. */
static int calmness;
static long call_limit;
static neo_snapshot snapshots[3];

int roll(int sides) { return neo_random_int(&model.random, 0, sides - 1); }

model_world *pick_world(void) { return &model.worlds[roll(WORLDS)]; }

/* Picks an object. A hook favours its own object and that one's parent, where a change is most likely to do harm. */
model_object *pick_object(void) {
    if (model.subject && roll(2))
        return model.subject->parent && roll(3) == 0 ? model.subject->parent : model.subject;
    return model.object_count ? model.objects[roll(model.object_count)] : NULL;
}

static bool is_crowded(void) {
    int living = 0;
    for (int i = 0; i < model.object_count; i++)
        living += model.objects[i]->life == ALIVE;
    return living >= CROWD || model.object_count >= CAPACITY / 2;
}

static const operation *pick_operation(void) {
    static int total_weight;
    if (total_weight == 0)
        for (int i = 0; i < COUNT_OF(operations); i++)
            total_weight += operations[i].weight;
    int left = roll(total_weight);
    int place = 0;
    while (place + 1 < COUNT_OF(operations) && left >= operations[place].weight)
        left -= operations[place++].weight;
    return &operations[place];
}

static void operate(void) {
    const operation *picked = pick_operation();
    while (picked->adds_objects && is_crowded())
        picked = pick_operation();
    model.operations++;
    picked->run();
    excuse_held_jobs();
    if (roll(8) == 0)
        compare_scene();
}

/* An enter or a stay that does not come from the tick itself is the rest of an event, which a teardown sends before its
 * exits. */
static bool is_part_of_teardown(hook_kind hook) {
    if (hook == HOOK_COLLISION_ENTER || hook == HOOK_COLLISION_STAY)
        return model.call->kind != CALL_TICK;
    return hook <= LAST_TEARDOWN_HOOK;
}

void act_in_hook(hook_kind hook, model_object *subject) {
    excuse_held_jobs();
    if (model.hook_depth == DEEPEST_HOOK || model.operations >= call_limit || roll(calmness) != 0)
        return;
    model_object *outer_subject = model.subject;
    model.subject = subject;
    model.hook_depth++;
    bool in_teardown = is_part_of_teardown(hook);
    model.teardown_depth += in_teardown;
    for (int left = 1 + roll(3); left > 0; left--) {
        operations_in_hook[hook]++;
        operate();
    }
    model.teardown_depth -= in_teardown;
    model.hook_depth--;
    model.subject = outer_subject;
}

static void on_game_draw(void *user) { try_changes_while_drawing(HOOK_GAME_DRAW); }

/* Takes a snapshot, or restores one. The model goes back with the game, and then plays on differently. */
static void use_snapshot(void) {
    neo_snapshot *picked = &snapshots[roll(COUNT_OF(snapshots))];
    if (neo_snapshot_is_alive(*picked) && roll(2)) {
        const neo_random random = model.random;
        const long made = model.operations;
        EXPECT(neo_snapshot_restore(*picked));
        model.random = random;
        model.operations = made;
        compare_scene();
        return;
    }
    if (neo_snapshot_is_alive(*picked))
        neo_snapshot_destroy(*picked);
    track_scene();
    track_worlds();
    track_jobs();
    track_ticks();
    *picked = neo_snapshot_take();
}

static void start(uint64_t seed) {
    model = (model_state){.seed = seed, .random = neo_random_from_seed(seed)};
    calmness = 2 << roll(4);
    neo_game_desc desc = test_desc((neo_game_desc){.on_update = on_game_update, .on_draw = on_game_draw});
    EXPECT(neo_game_init(&desc));
    model.texture = plain_texture(2, 2, NEO_WHITE);
    forget_jobs();
    create_worlds();
}

static void make_outermost_call(void) {
    call_limit = model.operations + OPERATIONS_PER_CALL;
    if (roll(200) == 0)
        draw_scene();
    else if (roll(100) == 0)
        use_snapshot();
    else if (roll(5) == 0)
        run_tick();
    else
        operate();
    compare_at_rest();
    neo__buses_validate();
}

/* Plays one game. Returns how many operations it made, which is a few more than `at_least`. Ticks and draws are not
 * counted. */
long play_game(uint64_t seed, long at_least) {
    start(seed);
    while (model.operations < at_least)
        make_outermost_call();
    compare_scene();
    call_limit = model.operations + OPERATIONS_PER_CALL;
    shut_down();
    /* Refused operations are part of the game, and each one logs a line. */
    logged.complaints = 0;
    EXPECT(memory.bytes == 0);
    return model.operations;
}
