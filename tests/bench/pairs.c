/* Moving boxes whose enters and exits are counted, against a Chipmunk space of sensors. A frame is a whole tick or
 * step, moving included. The peer runs with each of its indexes, and the fastest counts. */
#include "motion.h"

typedef struct pair_scene {
    bool is_mixed; /* nine in ten are static, all lie in clusters, and a few are huge */
} pair_scene;

static const bench_row rows[] = {
    {"pairs-10k", 10000, &(const pair_scene){.is_mixed = false}},
    {"pairs-100k", 100000, &(const pair_scene){.is_mixed = false}},
    {"pairs-mixed", 100000, &(const pair_scene){.is_mixed = true}},
    {0},
};

#ifndef BENCH_HAS_CHIPMUNK

const bench_family bench_pairs = {.rows = rows, .missing = "Chipmunk (libchipmunk-dev)"};

#else

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <stdlib.h>

enum { HUGE_COUNT = 20, BOXES_PER_CLUSTER = 2000, CLUSTER_RADIUS = 500 };
#define GRID (1.0f / 64)

typedef struct box {
    neo_vec2 position, velocity, size;
    bool is_static;
} box;

typedef struct tally {
    long enters, exits;
} tally;

typedef struct peer_box {
    cpShape *shape;
    cpBody *body; /* NULL for a static one */
} peer_box;

typedef struct peer {
    cpSpace *space;
    peer_box *boxes;
    tally heard;
} peer;

/* 0 stands for the tree; the others are cell sizes for the spatial hash. */
static const int peer_cell_sizes[] = {0, 24, 48};
enum { PEER_COUNT = sizeof peer_cell_sizes / sizeof *peer_cell_sizes };

static int box_count;
static float side;
static peer peers[PEER_COUNT];
static tally heard_by_both_sides;

static neo_vec2 random_in_square(neo_random *random, float low, float high) {
    return bench_random_point(random, neo_v2(low, low), neo_v2(high, high), GRID);
}

/* Chipmunk counts edges that only touch, and libneo does not. With these sizes, no two ever do. */
static neo_vec2 random_size(neo_random *random, float low, float high) {
    return neo_vec2_add(bench_snap(random_in_square(random, low, high), 2 * GRID), neo_v2(GRID / 4, GRID / 4));
}

/* Densest in the middle. */
static neo_vec2 random_in_cluster(neo_random *random, int cluster) {
    neo_random of_cluster = neo_random_from_seed(100 + (uint64_t)cluster);
    neo_vec2 point = random_in_square(&of_cluster, CLUSTER_RADIUS, side - CLUSTER_RADIUS);
    for (int i = 0; i < 2; i++)
        point = neo_vec2_add(point, random_in_square(random, -CLUSTER_RADIUS / 2.0f, CLUSTER_RADIUS / 2.0f));
    return point;
}

static box random_box(neo_random *random, int index, bool is_mixed) {
    box made = {.is_static = is_mixed && index % 10 != 0};
    int cluster_count = 1 + (box_count - 1) / BOXES_PER_CLUSTER;
    made.position = is_mixed ? random_in_cluster(random, neo_random_int(random, 1, cluster_count))
                             : random_in_square(random, 0, side);
    made.velocity = bench_random_velocity(random, GRID);
    made.size = is_mixed && index < HUGE_COUNT ? random_size(random, side / 10, side / 5) : random_size(random, 8, 24);
    return made;
}

static void count_enter(neo_component *self, const neo_collision *hit) { heard_by_both_sides.enters++; }
static void count_exit(neo_component *self, const neo_collision *hit) { heard_by_both_sides.exits++; }

typedef struct moving_box {
    neo_component base;
    neo_vec2 velocity;
} moving_box;

static void move_box(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((moving_box *)self)->velocity, neo_v2(0, 0), neo_v2(side, side), dt);
}
NEO_DEFINE(moving_box, .on_update = move_box, .on_collision_enter = count_enter, .on_collision_exit = count_exit);

typedef struct still_box {
    neo_component base;
} still_box;
NEO_DEFINE(still_box, .on_collision_enter = count_enter, .on_collision_exit = count_exit);

static void add_to_world(neo_world world, box added) {
    neo_object object = neo_object_create(world, NULL, added.position);
    neo_collider_add_box(object, added.size)->is_static = added.is_static;
    if (added.is_static)
        NEO_ADD(object, still_box);
    else
        NEO_ADD(object, moving_box, .velocity = added.velocity);
}

/* Returning false spares Chipmunk the rest of its work on the pair; it still reports the exit. */
static cpBool count_begin(cpArbiter *arbiter, cpSpace *space, cpDataPointer heard) {
    ((tally *)heard)->enters++;
    return cpFalse;
}

static void count_separate(cpArbiter *arbiter, cpSpace *space, cpDataPointer heard) { ((tally *)heard)->exits++; }

/* Chipmunk calls this once a step, after it has moved the body. */
static void bounce_body(cpBody *body, cpVect gravity, cpFloat damping, cpFloat dt) {
    cpVect position = cpBodyGetPosition(body);
    if (position.x >= 0 && position.x <= side && position.y >= 0 && position.y <= side)
        return;
    cpVect velocity = cpBodyGetVelocity(body);
    cpBodySetVelocity(body, cpv(bench_rebound((float)position.x, (float)velocity.x, 0, side),
                                bench_rebound((float)position.y, (float)velocity.y, 0, side)));
}

static peer_box add_to_space(cpSpace *space, box added) {
    cpVect position = cpv(added.position.x, added.position.y);
    cpBody *body = cpSpaceGetStaticBody(space);
    if (!added.is_static) {
        body = cpSpaceAddBody(space, cpBodyNewKinematic());
        cpBodySetPosition(body, position);
        cpBodySetVelocity(body, cpv(added.velocity.x, added.velocity.y));
        cpBodySetVelocityUpdateFunc(body, bounce_body);
    }
    cpBB bounds = cpBBNewForExtents(added.is_static ? position : cpvzero, added.size.x / 2, added.size.y / 2);
    cpShape *shape = cpBoxShapeNew2(body, bounds, 0);
    cpShapeSetSensor(shape, cpTrue);
    return (peer_box){cpSpaceAddShape(space, shape), added.is_static ? NULL : body};
}

static void open_peer(peer *opened, int cell_size, const box *boxes) {
    opened->space = cpSpaceNew();
    opened->boxes = bench_allocate(box_count, sizeof *opened->boxes);
    cpSpaceSetIterations(opened->space, 1); /* sensors leave nothing to solve */
    if (cell_size)
        cpSpaceUseSpatialHash(opened->space, cell_size, 10 * box_count); /* the size that its manual advises */
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(opened->space, 0, 0);
    handler->beginFunc = count_begin;
    handler->separateFunc = count_separate;
    handler->userData = &opened->heard;
    for (int i = 0; i < box_count; i++)
        opened->boxes[i] = add_to_space(opened->space, boxes[i]);
    if (!cell_size)
        cpBBTreeOptimize(opened->space->staticShapes);
}

static void step_peer(void *stepped) { cpSpaceStep(((peer *)stepped)->space, BENCH_STEP); }

static void close_peer(peer *closed) {
    cpSpaceFree(closed->space);
    for (int i = 0; i < box_count; i++) {
        cpShapeFree(closed->boxes[i].shape);
        cpBodyFree(closed->boxes[i].body);
    }
    free(closed->boxes);
}

static void open_scene(int count, const void *scene) {
    neo_world world = bench_start_game((neo_game_desc){0});
    neo_random random = neo_random_from_seed(1);
    box_count = count;
    side = 32 * sqrtf((float)count);
    box *boxes = bench_allocate(count, sizeof *boxes);
    for (int i = 0; i < count; i++) {
        boxes[i] = random_box(&random, i, ((const pair_scene *)scene)->is_mixed);
        add_to_world(world, boxes[i]);
    }
    for (int i = 0; i < PEER_COUNT; i++)
        open_peer(&peers[i], peer_cell_sizes[i], boxes);
    free(boxes);
}

static void require_same_counts(tally theirs) {
    tally ours = heard_by_both_sides;
    bench_require(ours.enters == 2 * theirs.enters && ours.exits == 2 * theirs.exits,
                  "libneo's boxes heard %ld enters and %ld exits, and the peer's %ld and %ld", ours.enters, ours.exits,
                  2 * theirs.enters, 2 * theirs.exits);
    int pairs = neo_game_stats().pairs;
    bench_require(pairs == theirs.enters - theirs.exits, "libneo has %d pairs, and the peer %ld", pairs,
                  theirs.enters - theirs.exits);
}

static void check_counts(void) {
    for (int tick = 0; tick < 8; tick++) {
        neo_game_tick();
        for (int i = 0; i < PEER_COUNT; i++) {
            step_peer(&peers[i]);
            require_same_counts(peers[i].heard);
        }
    }
    bench_require(heard_by_both_sides.exits > 0, "no pair ever parted, so the counts prove nothing");
}

static bench_times time_ticks(void) {
    bench_side sides[PEER_COUNT];
    for (int i = 0; i < PEER_COUNT; i++)
        sides[i] = (bench_side){.frame = step_peer, .user = &peers[i]};
    return bench_race((bench_side){.frame = bench_tick}, sides, PEER_COUNT, 4);
}

static void close_scene(void) {
    for (int i = 0; i < PEER_COUNT; i++)
        close_peer(&peers[i]);
}

const bench_family bench_pairs = {
    .rows = rows, .open = open_scene, .check = check_counts, .time = time_ticks, .close = close_scene};

#endif
