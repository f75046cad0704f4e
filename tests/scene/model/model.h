/* A plain model of the scene, which runs beside the library. An operation tells the model what it is about to ask, each
 * hook checks that the model allows it, and when the call returns the model checks that no hook is still owed.
 *
 *     state.c       the model's worlds, objects and components
 *     calls.c       the calls under way, and the teardown that each one allows
 *     compare.c     what the library reports, against the model
 *     objects.c, moves.c, components.c, worlds.c, jobs.c, machines.c, draw.c
 *                   the operations on each, and their hooks
 *     tick.c        the order of one tick
 *     play.c        picks operations at random */
#ifndef NEO_TESTS_MODEL_H
#define NEO_TESTS_MODEL_H

#include "support.h"

enum { WORLDS = 3, NAMES = 3, TYPES = 3, CROWD = 20, COMPONENTS_EACH = 4, JOBS = 8, CAPACITY = 512, ARENA = 1 << 15 };

typedef struct model_world {
    neo_world handle;
    bool loaded, paused, in_unload_hook, tearing_down;
    long loaded_at;
} model_world;

typedef enum model_life { ALIVE, DYING, GONE } model_life;

typedef struct model_object {
    neo_object handle;
    model_life life;
    neo_destroy_reason reason;
    model_world *world;
    struct model_object *parent, *latest_copy;
    struct model_component *components[CAPACITY / 16];
    int component_count, name, order;
    unsigned tags;
    bool active;
    long linked_at, moved_at, destroyed_at;
} model_object;

typedef struct model_component {
    neo_component *real; /* NULL until its first hook */
    model_object *object;
    const neo_component_type *type;
    const struct model_component *raw_copy_of; /* set until its on_clone */
    const model_world *attached_to;
    int order;
    bool enabled, awoken, started, removed, destroyed;
} model_component;

typedef enum call_kind {
    CALL_OTHER,
    CALL_ADD,
    CALL_CLONE,
    CALL_MOVE,
    CALL_DESTROY_IMMEDIATE,
    CALL_LOAD,
    CALL_UNLOAD,
    CALL_UNLOAD_ALL,
    CALL_TICK,
    CALL_DRAW,
    CALL_SHUTDOWN
} call_kind;

/* A library call that has not returned yet. */
typedef struct model_call {
    call_kind kind;
    model_object *object, *parent;
    model_world *world;
    model_component **components; /* those that a move detaches, or a clone makes */
    int component_count, next_component, first_copy;
    long began_at;
    bool took_effect, succeeded;
    struct model_call *outer;
} model_call;

typedef enum hook_kind {
    HOOK_AWAKE,
    HOOK_DETACHED,
    HOOK_DESTROY,
    HOOK_COLLISION_EXIT,
    LAST_TEARDOWN_HOOK = HOOK_COLLISION_EXIT,
    HOOK_ATTACHED,
    HOOK_CLONE,
    HOOK_START,
    HOOK_UPDATE,
    HOOK_LATE_UPDATE,
    HOOK_COLLISION_ENTER,
    HOOK_COLLISION_STAY,
    HOOK_BUILDER,
    HOOK_UNLOAD,
    HOOK_PREFAB,
    HOOK_TIMER,
    HOOK_TWEEN,
    HOOK_EVENT,
    HOOK_MACHINE,
    HOOK_GAME_UPDATE,
    HOOK_DRAW,
    HOOK_DRAW_BEHIND,
    HOOK_DRAW_FRONT,
    HOOK_GAME_DRAW,
    HOOK_KINDS
} hook_kind;

typedef enum tick_step {
    STEP_INPUT,
    STEP_GAME,
    STEP_UPDATE,
    STEP_COLLISIONS,
    STEP_TIMERS,
    STEP_TWEENS,
    STEP_EVENTS,
    STEP_LATE_UPDATE,
    STEP_CHANGES
} tick_step;

typedef struct model_state {
    neo_random random;
    uint64_t seed;
    neo_texture texture;
    long operations, clock; /* the clock only orders things: each reading is later than the last */
    model_world worlds[WORLDS];
    model_object *objects[CAPACITY]; /* in creation order; the gone are dropped between outermost calls */
    int object_count, objects_made, components_made;
    model_call *call;
    model_object *subject; /* whose hook is running */
    int hook_depth, teardown_depth;
    bool shutting_down;
} model_state;

extern model_state model;
extern long operations_in_hook[HOOK_KINDS];
extern const char *const names[NAMES];
extern const neo_component_type probe_types[TYPES];

#define EXPECT(condition) ((condition) ? (void)0 : report_failure(#condition, __FILE__, __LINE__))
/* Checks that a call did as predicted, and set an error if it failed. */
#define EXPECT_RESULT(succeeded, predicted) EXPECT((succeeded) == (predicted) && ((predicted) || neo_error_last()))

/* state.c */
void report_seed(void);
/* These put the model's own variables in snapshots. */
void track_scene(void);
void track_worlds(void);
void track_jobs(void);
void track_ticks(void);
_Noreturn void report_failure(const char *condition, const char *file, int line);
long now(void);
model_object *new_object(model_world *home, model_object *parent, int name);
model_component *new_component(model_object *object, const neo_component_type *type);
neo_object handle_of(const model_object *object);
bool is_within(const model_object *object, const model_object *root);
bool is_active(const model_object *object);
bool is_running(const model_object *object);
bool is_findable(const model_component *component);
bool is_readable(const model_object *object);
bool accepts_objects(model_world *home);
model_object *child_after(const model_object *parent, const model_object *previous);
model_object *next_in_subtree(const model_object *object, const model_object *root);
int list_loaded(model_world **out);
void mark_dying(model_object *object, neo_destroy_reason reason, long time);

/* calls.c */
void begin_call(model_call *call);
void end_call(void);
void enter_hook(void);
void expect_gone(model_object *object);
void expect_flushed_up_to(long time);
void expect_teardown_turn(const model_component *component);

/* compare.c */
void compare_scene(void);
void compare_at_rest(void);

/* objects.c */
void create_object(void);
void instantiate_object(void);
void clone_object(void);
void bind_clone(model_call *call);
void expect_copied(const model_call *call, int count);
void destroy_object(void);
void destroy_object_immediately(void);
void activate_object(void);
void reorder_object(void);
void tag_object(void);

/* moves.c */
void reparent_object(void);
void move_object(void);
void detach_children(void);
bool is_detached_for_move(const model_component *component);
void decide_move(model_call *call);
void complete_move(model_call *call);

/* components.c */
void add_component_to(model_object *object);
void add_component(void);
void remove_component(void);
void enable_component(void);
void reorder_component(void);

/* worlds.c */
void create_worlds(void);
void load_world(void);
void unload_world(void);
void unload_all_worlds(void);
void pause_world(void);
void change_world(void);
void expect_changes_done(void);
void shut_down(void);

/* jobs.c */
void forget_jobs(void);
void start_job(void);
void publish_event(void);
void mark_due_jobs(void);
void excuse_held_jobs(void);
void expect_due_jobs_done(long tick_began_at);

/* machines.c */
void run_machine(void);

/* draw.c */
void draw_scene(void);
void try_changes_while_drawing(hook_kind hook);

/* tick.c */
void run_tick(void);
void on_game_update(float dt, void *user);
void reach_step(tick_step step);
void reach_collisions(void);
void note_teardown_hook(hook_kind hook);
void run_start(model_component *component);
void run_update(model_component *component, tick_step step);

/* play.c */
int roll(int sides);
model_world *pick_world(void);
model_object *pick_object(void);
void act_in_hook(hook_kind hook, model_object *subject);
long play_game(uint64_t seed, long at_least);

#endif
