/* One part of a world's life with 100,000 moving sprites that collide, against ten times its cost with 10,000. So a
 * ratio of 0.67 means fifteen times as long. Each size has a game of its own, and every sprite is in view. */
#include "motion.h"

#include <neo/save.h>

enum { WIDTH = 1280, HEIGHT = 720, GROWTH = 10 };

typedef struct phase {
    void (*ready)(void);
    void (*run)(void *user);
    int calls; /* in each timed go */
} phase;

typedef struct roamer {
    neo_component base;
    neo_vec2 velocity;
} roamer;

static const phase *chosen;
static int counts[2];
static const int *running;
static neo_world world;
static neo_texture texture;
static float side;

static void roam(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((roamer *)self)->velocity, neo_v2(0, 0), neo_v2(side, side), dt);
}
NEO_DEFINE(roamer, .on_update = roam, .fields = NEO_FIELDS(roamer, velocity));

static void build(neo_world built, void *user) {
    neo_random random = neo_random_from_seed(1);
    neo_camera_set_zoom(neo_camera_add(neo_object_create(built, "camera", neo_v2(side / 2, side / 2))),
                        HEIGHT / (side + 64));
    for (int i = 0; i < *running; i++) {
        neo_object object =
            neo_object_create(built, "thing", bench_random_point(&random, neo_v2(0, 0), neo_v2(side, side), 1));
        neo_sprite_add(object, texture)->size = neo_v2(16, 16);
        neo_collider_add_box(object, neo_v2(16, 16));
        NEO_ADD(object, roamer, .velocity = bench_random_velocity(&random, 1.0f / 64));
    }
}

static void load(void *user) { neo_world_load(world); }
static void unload(void *user) { neo_world_unload(world); }

static void be_loaded(void) {
    if (!neo_world_is_loaded(world))
        load(NULL);
    neo_game_tick();
}

static void be_unloaded(void) {
    if (neo_world_is_loaded(world))
        unload(NULL);
    neo_game_tick();
}

#ifdef NEO_HAS_DATA
static void save(void *user) {
    bench_require(neo_save_set_world(neo_save_open("bench", "growth"), "world", world), "the world was not saved");
}

static void restore(void *user) {
    bench_require(neo_save_restore_world(neo_save_open("bench", "growth"), "world", world),
                  "the world was not restored");
}

static void be_saveable(void) {
    be_loaded();
    neo_component_register(NEO_TYPE(roamer));
    neo_state_describe("texture", &texture, sizeof texture,
                       (neo_field[]){{"handle", NEO_FIELD_TEXTURE, .size = sizeof texture}, {0}});
}

static void be_saved(void) {
    be_saveable();
    save(NULL);
}
#endif

static void prepare(void *count) {
    if (running != count) {
        running = count;
        side = 32 * sqrtf((float)*running);
        neo_game_shutdown();
        bench_start_game((neo_game_desc){.width = WIDTH, .height = HEIGHT, .renderer = NEO_RENDERER_OPENGL});
        texture = neo_texture_create(1, 1, (neo_color[]){NEO_RED});
        world = neo_world_create("growing", build, NULL);
    }
    chosen->ready();
}

static void check_counts(void) {
    for (int i = 0; i < 2; i++) {
        bench_advance((bench_side){prepare, chosen->run, &counts[i]});
        bench_require(neo_world_is_loaded(world) == (chosen->run != unload), "the world is in the wrong state");
        be_loaded();
        neo_game_draw();
        neo_stats stats = neo_game_stats();
        bench_require(stats.quads == counts[i] && stats.colliders == counts[i], "%d quads and %d colliders of %d",
                      stats.quads, stats.colliders, counts[i]);
    }
}

static bench_times time_phase(void) {
    bench_times times = bench_race((bench_side){prepare, chosen->run, &counts[0]},
                                   &(bench_side){prepare, chosen->run, &counts[1]}, 1, chosen->calls);
    times.peer *= GROWTH;
    return times;
}

static void open_scene(int count, const void *wanted) {
    chosen = wanted;
    counts[0] = count;
    counts[1] = count / GROWTH;
}

static void close_scene(void) {}

static const bench_row rows[] = {{"growth-load", 100000, &(const phase){be_unloaded, load, 4}},
                                 {"growth-tick", 100000, &(const phase){be_loaded, bench_tick, 4}},
                                 {"growth-draw", 100000, &(const phase){be_loaded, bench_draw, 4}},
                                 {"growth-unload", 100000, &(const phase){be_loaded, unload, 4}},
#ifdef NEO_HAS_DATA
                                 {"growth-save", 100000, &(const phase){be_saveable, save, 1}},
                                 {"growth-restore", 100000, &(const phase){be_saved, restore, 1}},
#endif
                                 {0}};

const bench_family bench_growth = {
    .rows = rows, .open = open_scene, .check = check_counts, .time = time_phase, .close = close_scene};
