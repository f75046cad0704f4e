/* What a collider's shape and a ray's length cost, each against libneo on the easy case: moving boxes that turn,
 * against the same upright; and the first hit of a long diagonal ray among static boxes, against a ray that ends just
 * past that hit. */
#include "motion.h"

#include <stdlib.h>

enum { RAYS = 1000 };

static struct {
    float side;
    int count;
    long enters;
    neo_world worlds[2]; /* the turning boxes and the upright ones, of which one is loaded */
    neo_vec2 starts[RAYS], ends[2][RAYS];
} scene;

typedef struct spinner {
    neo_component base;
    neo_vec2 velocity;
    float spin;
} spinner;

static void spin(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((spinner *)self)->velocity, neo_v2(0, 0), neo_v2(scene.side, scene.side),
               dt);
    self->transform->rotation += ((spinner *)self)->spin * dt;
}
static void count_contact(neo_component *self, const neo_collision *hit) { scene.enters++; }
NEO_DEFINE(spinner, .on_update = spin, .on_collision_enter = count_contact, .on_collision_exit = count_contact);

static neo_collider *add_box(neo_world world, neo_random *random) {
    neo_object object = neo_object_create(
        world, NULL, bench_random_point(random, neo_v2(0, 0), neo_v2(scene.side, scene.side), 1.0f / 64));
    return neo_collider_add_box(object, bench_random_point(random, neo_v2(8, 8), neo_v2(24, 24), 1.0f / 64));
}

static void build_spinners(neo_world world, void *turns) {
    neo_random random = neo_random_from_seed(1);
    for (int i = 0; i < scene.count; i++) {
        neo_object object = add_box(world, &random)->base.object;
        const neo_vec2 velocity = bench_random_velocity(&random, 1.0f / 64);
        const float angle = neo_random_float(&random, -NEO_TAU / 2, NEO_TAU / 2);
        NEO_ADD(object, spinner, .velocity = velocity, .spin = turns ? angle : 0);
        neo_object_transform(object)->rotation = turns ? angle : 0;
    }
}

static void open_spinners(int count, const void *row) {
    bench_start_game((neo_game_desc){0});
    scene.count = count;
    scene.side = 32 * sqrtf((float)count);
    scene.worlds[0] = neo_world_create("turning", build_spinners, &scene);
    scene.worlds[1] = neo_world_create("upright", build_spinners, NULL);
}

static void switch_to(void *world) {
    if (neo_world_is_loaded(*(neo_world *)world))
        return;
    neo_world other = scene.worlds[world == scene.worlds];
    if (neo_world_is_loaded(other))
        neo_world_unload(other);
    neo_world_load(*(neo_world *)world);
    for (int i = 0; i < 3; i++)
        neo_game_tick();
}

/* Boxes at random angles overlap about as often as upright ones do. */
static void check_spinners(void) {
    int pairs[2];
    for (int i = 0; i < 2; i++) {
        switch_to(&scene.worlds[i]);
        pairs[i] = neo_game_stats().pairs;
    }
    bench_require(pairs[0] > pairs[1] && pairs[0] < pairs[1] * 4 / 3, "%d turned pairs, and %d upright", pairs[0],
                  pairs[1]);
}

static bench_times time_spinners(void) {
    return bench_race((bench_side){switch_to, bench_tick, &scene.worlds[0]},
                      &(bench_side){switch_to, bench_tick, &scene.worlds[1]}, 1, 4);
}

static void open_rays(int count, const void *row) {
    neo_world world = bench_start_game((neo_game_desc){0});
    neo_random random = neo_random_from_seed(1);
    scene.side = 64 * sqrtf((float)count);
    for (int i = 0; i < count; i++)
        add_box(world, &random)->is_static = true;
    neo_game_tick();
    neo_game_tick();
    for (int i = 0; i < RAYS;) {
        const neo_vec2 way = neo_v2(i & 1 ? -1.0f : 1.0f, i & 2 ? -1.0f : 1.0f);
        const neo_vec2 inset = bench_random_point(&random, neo_v2(0, 0), neo_v2(scene.side / 8, scene.side / 8), 1);
        neo_hit hit;
        scene.starts[i] =
            neo_v2(way.x > 0 ? inset.x : scene.side - inset.x, way.y > 0 ? inset.y : scene.side - inset.y);
        scene.ends[0][i] = neo_vec2_add(scene.starts[i], neo_vec2_scale(way, scene.side));
        if (neo_cast_ray(scene.starts[i], scene.ends[0][i], NULL, &hit, 1) > 0 && hit.distance > 0)
            scene.ends[1][i++] = neo_vec2_add(hit.point, way);
    }
}

static void cast_all(void *ends) {
    for (int i = 0; i < RAYS; i++)
        neo_cast_ray_first(scene.starts[i], ((neo_vec2 *)ends)[i], NULL, &(neo_hit){0});
}

static void check_rays(void) {
    for (int i = 0; i < RAYS; i++) {
        neo_hit hits[2];
        bench_require(neo_cast_ray_first(scene.starts[i], scene.ends[0][i], NULL, &hits[0]) &&
                          neo_cast_ray(scene.starts[i], scene.ends[1][i], NULL, &hits[1], 1) > 0 &&
                          fabsf(hits[0].distance - hits[1].distance) < 0.01f,
                      "ray %d has two first hits", i);
    }
}

static bench_times time_rays(void) {
    return bench_race((bench_side){NULL, cast_all, scene.ends[0]}, &(bench_side){NULL, cast_all, scene.ends[1]}, 1, 8);
}

static void close_scene(void) {}

const bench_family bench_spinners = {.rows = (const bench_row[]){{"pairs-rotated", 100000, NULL}, {0}},
                                     .open = open_spinners,
                                     .check = check_spinners,
                                     .time = time_spinners,
                                     .close = close_scene};
const bench_family bench_rays = {.rows = (const bench_row[]){{"ray-first", 10000, NULL}, {0}},
                                 .open = open_rays,
                                 .check = check_rays,
                                 .time = time_rays,
                                 .close = close_scene};
