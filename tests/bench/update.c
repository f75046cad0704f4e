/* Objects with one component that moves and bounces, against a loop over a plain array. */
#include "motion.h"

#include <stdlib.h>

#define LOW neo_v2(0, 0)
#define HIGH neo_v2(1280, 720)
#define GRID (1.0f / 256)

typedef struct ball {
    neo_component base;
    neo_vec2 velocity;
} ball;

typedef struct plain_ball {
    neo_vec2 position, velocity;
} plain_ball;

static int ball_count;
static neo_object *objects;
static plain_ball *plain_balls;

static void move_ball(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((ball *)self)->velocity, LOW, HIGH, dt);
}
NEO_DEFINE(ball, .on_update = move_ball);

static void move_plain_balls(void *user) {
    for (int i = 0; i < ball_count; i++)
        bench_move(&plain_balls[i].position, &plain_balls[i].velocity, LOW, HIGH, BENCH_STEP);
}

static void open_scene(int count, const void *scene) {
    neo_world world = bench_start_game((neo_game_desc){0});
    neo_random random = neo_random_from_seed(1);
    ball_count = count;
    objects = bench_allocate(count, sizeof *objects);
    plain_balls = bench_allocate(count, sizeof *plain_balls);
    for (int i = 0; i < count; i++) {
        plain_balls[i].position = bench_random_point(&random, LOW, HIGH, GRID);
        plain_balls[i].velocity = bench_random_velocity(&random, GRID);
        objects[i] = neo_object_create(world, NULL, plain_balls[i].position);
        NEO_ADD(objects[i], ball, .velocity = plain_balls[i].velocity);
    }
}

static void check_positions(void) {
    for (int tick = 0; tick < 100; tick++) {
        neo_game_tick();
        move_plain_balls(NULL);
    }
    for (int i = 0; i < ball_count; i++)
        bench_require(neo_vec2_equals(neo_object_transform(objects[i])->position, plain_balls[i].position),
                      "ball %d is not where the peer's is", i);
}

static bench_times time_ticks(void) {
    return bench_race((bench_side){.frame = bench_tick}, &(bench_side){.frame = move_plain_balls}, 1, 50);
}

static void close_scene(void) {
    free(objects);
    free(plain_balls);
}

static const bench_row rows[] = {{"update", 100000, NULL}, {0}};

const bench_family bench_update = {
    .rows = rows, .open = open_scene, .check = check_positions, .time = time_ticks, .close = close_scene};
