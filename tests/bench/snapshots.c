/* Taking and restoring a snapshot of moving sprites that collide, against two memcpy of as many bytes as it holds. */
#include "motion.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_CHECKED = 16 };

typedef struct wanderer {
    neo_component base;
    neo_vec2 velocity;
} wanderer;

static float side;
static size_t bytes;
static char *buffers[2];

static void drift(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((wanderer *)self)->velocity, neo_v2(0, 0), neo_v2(side, side), dt);
}
NEO_DEFINE(wanderer, .on_update = drift, .fields = NEO_FIELDS(wanderer, velocity));

static void open_scene(int count, const void *scene) {
    neo_world world = bench_start_game((neo_game_desc){0});
    neo_random random = neo_random_from_seed(1);
    side = 32 * sqrtf((float)count);
    for (int i = 0; i < count; i++) {
        neo_object object =
            neo_object_create(world, "thing", bench_random_point(&random, neo_v2(0, 0), neo_v2(side, side), 1));
        neo_sprite_add(object, neo_texture_white())->size = neo_v2(16, 16);
        neo_collider_add_box(object, neo_v2(16, 16));
        NEO_ADD(object, wanderer, .velocity = bench_random_velocity(&random, 1.0f / 64));
    }
    neo_game_tick();
    neo_snapshot snapshot = neo_snapshot_take();
    bytes = neo_snapshot_bytes(snapshot);
    neo_snapshot_destroy(snapshot);
    for (int i = 0; i < 2; i++)
        buffers[i] = memset(bench_allocate(1, bytes), i + 1, bytes);
}

static void take_and_restore(void *user) {
    neo_snapshot snapshot = neo_snapshot_take();
    neo_snapshot_restore(snapshot);
    neo_snapshot_destroy(snapshot);
}

static void copy_twice(void *user) {
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; /* or the compiler drops the second */
    copy(buffers[1], buffers[0], bytes);
    copy(buffers[0], buffers[1], bytes);
}

static uint32_t hash_after_ticks(void) {
    for (int i = 0; i < TICKS_CHECKED; i++)
        neo_game_tick();
    return neo_state_hash();
}

static void check_restore(void) {
    neo_snapshot snapshot = neo_snapshot_take();
    uint32_t start = neo_state_hash();
    uint32_t end = hash_after_ticks();
    bench_require(end != start && neo_snapshot_restore(snapshot) && hash_after_ticks() == end,
                  "the restored game went another way");
    neo_snapshot_destroy(snapshot);
}

static bench_times time_copies(void) {
    return bench_race((bench_side){NULL, take_and_restore, NULL}, &(bench_side){NULL, copy_twice, NULL}, 1, 8);
}

static void close_scene(void) {
    free(buffers[0]);
    free(buffers[1]);
}

static const bench_row rows[] = {{"snapshot", 10000, NULL}, {0}};

const bench_family bench_snapshots = {
    .rows = rows, .open = open_scene, .check = check_restore, .time = time_copies, .close = close_scene};
