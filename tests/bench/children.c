/* Destroying every other child of a parent by its index, from the last down, against the same from the first up. */
#include "bench.h"

static neo_world world;
static neo_object parent;
static int children;

static void build_family(void *user) {
    if (neo_object_is_alive(parent))
        neo_object_destroy(parent);
    parent = neo_object_create(world, "parent", neo_v2(0, 0));
    for (int i = 0; i < children; i++)
        neo_object_create_child(parent, "child", neo_v2((float)i, 0));
}

static void thin_backwards(void *user) {
    for (int i = children - 1; i >= 0; i -= 2)
        neo_object_destroy(neo_object_child(parent, i));
}

static void thin_forwards(void *user) {
    for (int i = 1; i <= children / 2; i++)
        neo_object_destroy(neo_object_child(parent, i));
}

static const bench_side sides[] = {{build_family, thin_backwards, NULL}, {build_family, thin_forwards, NULL}};

static void open_scene(int count, const void *scene) {
    world = bench_start_game((neo_game_desc){0});
    children = count;
}

static void check_survivors(void) {
    for (int side = 0; side < 2; side++) {
        bench_advance(sides[side]);
        bench_require(neo_object_child_count(parent) == children / 2, "the wrong number is left");
        for (int i = 0; i < children / 2; i++)
            bench_require(neo_object_transform(neo_object_child(parent, i))->position.x == (float)(2 * i),
                          "child %d is the wrong one", i);
    }
}

static bench_times time_walks(void) { return bench_race(sides[0], &sides[1], 1, 1); }

static void close_scene(void) {}

static const bench_row rows[] = {{"children-backwards", 100000, NULL}, {0}};

const bench_family bench_children = {
    .rows = rows, .open = open_scene, .check = check_survivors, .time = time_walks, .close = close_scene};
