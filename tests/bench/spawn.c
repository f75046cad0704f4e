/* One tick creates objects with two small components each and the next destroys them, against calloc and free. */
#include "bench.h"

#include <stdlib.h>

typedef struct health {
    neo_component base;
    int points;
} health;
NEO_DEFINE(health);

typedef struct drift {
    neo_component base;
    neo_vec2 velocity;
} drift;
NEO_DEFINE(drift);

typedef struct plain_object {
    const char *name;
    neo_transform transform;
    int *points;
    neo_vec2 *velocity;
} plain_object;

static int object_count;
static neo_world world;
static neo_object *objects;
static plain_object **plain_objects;

static neo_vec2 position_of(int index) { return neo_v2((float)index, 1); }
static neo_vec2 velocity_of(int index) { return neo_v2(2, (float)index); }

static void create_objects(void) {
    for (int i = 0; i < object_count; i++) {
        objects[i] = neo_object_create(world, "spark", position_of(i));
        NEO_ADD(objects[i], health, .points = i);
        NEO_ADD(objects[i], drift, .velocity = velocity_of(i));
    }
}

static void destroy_objects(void) {
    for (int i = 0; i < object_count; i++)
        neo_object_destroy(objects[i]);
}

static void create_or_destroy(float dt, void *user) {
    if (neo_time_ticks() % 2 == 0)
        create_objects();
    else
        destroy_objects();
}

static void create_plain_objects(void) {
    for (int i = 0; i < object_count; i++) {
        plain_object *object = calloc(1, sizeof *object);
        int *points = calloc(1, sizeof *points);
        neo_vec2 *velocity = calloc(1, sizeof *velocity);
        if (!object || !points || !velocity)
            abort();
        *points = i;
        *velocity = velocity_of(i);
        *object = (plain_object){"spark", neo_transform_at(position_of(i)), points, velocity};
        plain_objects[i] = object;
    }
}

static void destroy_plain_objects(void) {
    for (int i = 0; i < object_count; i++) {
        free(plain_objects[i]->velocity);
        free(plain_objects[i]->points);
        free(plain_objects[i]);
    }
}

static void tick_twice(void *user) {
    neo_game_tick();
    neo_game_tick();
}

static void plain_cycle(void *user) {
    create_plain_objects();
    destroy_plain_objects();
}

static void open_scene(int count, const void *scene) {
    world = bench_start_game((neo_game_desc){.on_update = create_or_destroy});
    object_count = count;
    objects = bench_allocate(count, sizeof *objects);
    plain_objects = bench_allocate(count, sizeof(plain_object *));
}

static bool are_alike(neo_object object, const plain_object *plain) {
    const health *its_health = NEO_GET(object, health);
    const drift *its_drift = NEO_GET(object, drift);
    return its_health && its_health->points == *plain->points && its_drift &&
           neo_vec2_equals(its_drift->velocity, *plain->velocity) &&
           neo_vec2_equals(neo_object_transform(object)->position, plain->transform.position);
}

static void check_objects(void) {
    tick_twice(NULL); /* so that the check sees reused memory, as the timing does */
    neo_game_tick();
    create_plain_objects();
    for (int i = 0; i < object_count; i++)
        bench_require(are_alike(objects[i], plain_objects[i]), "object %d differs from the peer's", i);
    neo_game_tick();
    destroy_plain_objects();
    bench_require(neo_world_object_count(world) == 0, "%d objects are left", neo_world_object_count(world));
}

static bench_times time_cycles(void) {
    return bench_race((bench_side){.frame = tick_twice}, &(bench_side){.frame = plain_cycle}, 1, 4);
}

static void close_scene(void) {
    free(objects);
    free(plain_objects);
}

static const bench_row rows[] = {{"spawn", 100000, NULL}, {0}};

const bench_family bench_spawn = {
    .rows = rows, .open = open_scene, .check = check_objects, .time = time_cycles, .close = close_scene};
