/* Bodies driven at random through closed rooms. The geometry that checks them is this file's own. */
#include "room.h"

enum { SIDE = 20, BODIES = 8, BOXES = 12 };

static neo_random dice;
static neo_tilemap *map;
static neo_collider *boxes[BOXES];
static neo_body *bodies[BODIES];

static float between(float low, float high) { return neo_random_float(&dice, low, high); }

static double overlap_depth(neo_rect a, neo_rect b) {
    return fmin(fmin((double)a.x + a.w - b.x, (double)b.x + b.w - a.x),
                fmin((double)a.y + a.h - b.y, (double)b.y + b.h - a.y));
}

static double depth_in_cell(neo_rect box, int column, int row) {
    const double heights[][2] = {{1, 1}, {0, 0}, {0, 0}, {0, 1}, {1, 0}, {0, .5}, {.5, 1}, {1, .5}, {.5, 0}};
    neo_tile tile = neo_tilemap_get(map, column, row);
    if (tile == NEO_NO_TILE || (tile & NEO_TILE_NUMBER) == 1 || (tile & NEO_TILE_NUMBER) == 2)
        return 0;
    neo_rect cell = neo_rect_from_center(neo_tilemap_cell_center(map, column, row), neo_v2(16, 16));
    const double *ends = heights[tile & NEO_TILE_NUMBER];
    double x = fmin(fmax((double)box.x + (ends[1] > ends[0] ? box.w : 0) - cell.x, 0), 16);
    double ground = 16 * ends[0] + (ends[1] - ends[0]) * x;
    double clearance = tile & NEO_TILE_FLIP_Y ? (double)box.y - cell.y : cell.y + 16.0 - box.y - box.h;
    return fmin(overlap_depth(box, cell), ground - clearance);
}

static double depth_in_solids(neo_rect box, int skipped_body) {
    double depth = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        depth = fmax(depth, depth_in_cell(box, i % SIDE, i / SIDE));
    for (int i = 0; i < BOXES; i++)
        depth = fmax(depth, boxes[i]->one_way ? 0 : overlap_depth(box, box_of(boxes[i])));
    for (int i = 0; i < BODIES; i++)
        depth = fmax(depth, bodies[i] && i != skipped_body ? overlap_depth(box, box_of(bodies[i])) : 0);
    return depth;
}

static neo_rect somewhere(neo_vec2 corner, float smallest, float largest) {
    neo_rect box = {corner.x + between(16, 16 * SIDE - 16 - largest), corner.y + between(16, 16 * SIDE - 16 - largest),
                    between(smallest, largest), between(smallest, largest)};
    /* Whole sizes wedge exactly into gaps. */
    return neo_random_chance(&dice, 0.5f) ? box
                                          : neo_rect_make(floorf(box.x), floorf(box.y), ceilf(box.w), ceilf(box.h));
}

static void build_room(neo_vec2 corner) {
    start_game((neo_game_desc){0});
    map = empty_room(SIDE, SIDE, corner);
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (i % SIDE % (SIDE - 1) == 0 || i / SIDE % (SIDE - 1) == 0)
            neo_tilemap_set(map, i % SIDE, i / SIDE, 0);
        else if (neo_random_chance(&dice, 0.2f))
            neo_tilemap_set(map, i % SIDE, i / SIDE,
                            neo_random_int(&dice, 0, 8) | (neo_random_chance(&dice, 0.3f) ? NEO_TILE_FLIP_Y : 0));
    }
    for (int i = 0; i < BOXES; i++) {
        neo_rect box = somewhere(corner, 0.2f, i % 2 ? 3 : 50);
        boxes[i] = block(box.x, box.y, box.w, box.h);
        boxes[i]->is_static = i % 3;
        boxes[i]->one_way = i % 5 == 0;
    }
    memset(bodies, 0, sizeof bodies);
}

static void add_bodies(neo_vec2 corner, bool in_the_clear) {
    for (int i = 0; i < BODIES; i++) {
        neo_rect box = somewhere(corner, 0.5f, 16);
        while (in_the_clear && depth_in_solids(neo_rect_grow(box, 0.1f), i) > 0)
            box = somewhere(corner, 0.5f, 16);
        bodies[i] = body_at(box.x, box.y, box.w, box.h);
        bodies[i]->use_gravity = i % 2;
        bodies[i]->bounce = i % 3 ? 0 : between(0, 1);
        if (i >= BODIES - 2)
            neo_mover_add(object_of(bodies[i]), i % 2 ? NEO_MOVER_PLATFORM : NEO_MOVER_TOP_DOWN);
    }
}

static void drive(neo_body *body) {
    const float speeds[] = {1, 100, 1000, 10000, 100000};
    if (neo_random_chance(&dice, 0.7f))
        return;
    neo_vec2 way = neo_random_direction(&dice);
    way = neo_random_chance(&dice, 0.4f) ? neo_vec2_normalize(neo_vec2_round(way)) : way;
    body->velocity = neo_vec2_scale(way, speeds[neo_random_int(&dice, 0, 4)]);
}

static int rounds(int usual) {
    const char *factor = getenv("NEO_TEST_EFFORT");
    return usual * (factor ? (int)strtol(factor, NULL, 10) : 1);
}

static void no_body_ends_inside_a_solid_or_outside_the_room(void **state) {
    const neo_vec2 corners[] = {{0, 0}, {-160, -160}, {1000.3f, -777.7f}, {100000, -50000}};
    double travelled = 0;
    for (int seed = 0; seed < rounds(40); seed++) {
        dice = neo_random_from_seed((uint64_t)seed);
        build_room(corners[seed % 4]);
        add_bodies(corners[seed % 4], true);
        /* The tolerance is two of the smallest steps that a float can take there. */
        double tolerance = (fabsf(corners[seed % 4].x) + 16 * SIDE) * 2.4e-7;
        for (int step = 0; step < 150; step++) {
            neo_vec2 before = bodies[0]->base.transform->position;
            for (int i = 0; i < BODIES; i++)
                drive(bodies[i]);
            tick(1);
            travelled += neo_vec2_distance(before, bodies[0]->base.transform->position);
            for (int i = 0; i < BODIES; i++) {
                double depth = depth_in_solids(box_of(bodies[i]), i);
                if (depth > tolerance || !neo_rect_encloses(neo_tilemap_bounds(map), box_of(bodies[i])))
                    fail_msg("seed %d, step %d: body %d is %g deep, or outside", seed, step, i, depth);
            }
        }
    }
    assert_true(travelled > 20000);
}

/* A crushed body is inside its crusher, but never inside a tile. */
static void moving_solids_press_no_body_through_a_wall(void **state) {
    int crushes = 0;
    for (int seed = 0; seed < rounds(40); seed++) {
        dice = neo_random_from_seed((uint64_t)seed);
        build_room(neo_v2(0, 0));
        add_bodies(neo_v2(0, 0), true);
        neo_vec2 goals[BOXES] = {0};
        for (int step = 0; step < 150; step++) {
            for (int i = 0; i < BOXES; i++) {
                goals[i] = step % 25 ? goals[i] : neo_v2(between(0, 16 * SIDE), between(0, 16 * SIDE));
                neo_vec2 *position = &boxes[i]->base.transform->position;
                *position = neo_vec2_move_towards(*position, goals[i], (float)(i + 1) * (float)(1 + seed % 3));
                drive(bodies[i % BODIES]);
            }
            tick(1);
            for (int i = 0; i < BODIES * SIDE * SIDE; i++)
                if (depth_in_cell(box_of(bodies[i / (SIDE * SIDE)]), i % SIDE, i / SIDE % SIDE) > 1e-3 ||
                    !neo_rect_encloses(neo_tilemap_bounds(map), box_of(bodies[i / (SIDE * SIDE)])))
                    fail_msg("seed %d, step %d: body %d is in a tile, or outside", seed, step, i / (SIDE * SIDE));
            crushes += neo_body_is_crushed(bodies[0]);
        }
    }
    assert_true(crushes > 10);
}

static void a_body_that_starts_inside_ends_outside(void **state) {
    int buried = 0;
    for (int seed = 0; seed < rounds(100); seed++) {
        dice = neo_random_from_seed((uint64_t)seed);
        build_room(neo_v2(0, 0));
        neo_rect box = somewhere(neo_v2(0, 0), 1, 30);
        buried += depth_in_solids(box, 0) > 0;
        bodies[0] = body_at(box.x, box.y, box.w, box.h);
        tick(1);
        assert_within(depth_in_solids(box_of(bodies[0]), 0), 0, 1e-3);
    }
    assert_true(buried > 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(no_body_ends_inside_a_solid_or_outside_the_room),
        GAME_TEST(moving_solids_press_no_body_through_a_wall),
        GAME_TEST(a_body_that_starts_inside_ends_outside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
