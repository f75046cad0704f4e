/* Moving boxes whose enters and exits are counted, against a uniform grid that is written for just this scene. The grid
 * knows the world's size and the largest box, and calls no hooks, so it shows what the generality of libneo costs. */
#include "motion.h"

#include <stdlib.h>
#include <string.h>

enum { CELL = 32, MOST_PARTNERS = 12 }; /* a cell is larger than any box */

typedef struct plain_box {
    neo_vec2 position, velocity, half_size;
} plain_box;

/* The boxes with a higher index that one overlaps. */
typedef struct partners {
    int count, ids[MOST_PARTNERS];
} partners;

typedef struct tally {
    long enters, exits;
} tally;

static int box_count, columns;
static float side;
static plain_box *boxes;
static partners *now, *before;
static int *cell_starts, *by_cell;
static tally ours, theirs;

typedef struct grid_box {
    neo_component base;
    neo_vec2 velocity;
} grid_box;

static void move_box(neo_component *self, float dt) {
    bench_move(&self->transform->position, &((grid_box *)self)->velocity, neo_v2(0, 0), neo_v2(side, side), dt);
}
static void count_enter(neo_component *self, const neo_collision *hit) { ours.enters++; }
static void count_exit(neo_component *self, const neo_collision *hit) { ours.exits++; }
NEO_DEFINE(grid_box, .on_update = move_box, .on_collision_enter = count_enter, .on_collision_exit = count_exit);

/* There is a border of empty cells, so that every box's cell has all its neighbours. */
static int cell_of(const plain_box *box) {
    return (int)(box->position.y / CELL + 2) * columns + (int)(box->position.x / CELL + 2);
}

/* A counting sort. */
static void sort_into_cells(void) {
    memset(cell_starts, 0, ((size_t)columns * (size_t)columns + 1) * sizeof *cell_starts);
    for (int i = 0; i < box_count; i++)
        cell_starts[cell_of(&boxes[i])]++;
    for (int cell = 1; cell <= columns * columns; cell++)
        cell_starts[cell] += cell_starts[cell - 1];
    for (int i = 0; i < box_count; i++)
        by_cell[--cell_starts[cell_of(&boxes[i])]] = i;
}

static void test_against(int id, int first, int end) {
    for (int place = first; place < end; place++) {
        int other = by_cell[place];
        neo_vec2 gap = neo_vec2_abs(neo_vec2_subtract(boxes[id].position, boxes[other].position));
        neo_vec2 reach = neo_vec2_add(boxes[id].half_size, boxes[other].half_size);
        if (gap.x >= reach.x || gap.y >= reach.y)
            continue;
        partners *list = &now[id < other ? id : other];
        if (list->count == MOST_PARTNERS)
            bench_require(false, "a box overlaps more than %d others", MOST_PARTNERS);
        list->ids[list->count++] = id < other ? other : id;
    }
}

static void count_changes(void) {
    for (int i = 0; i < box_count; i++) {
        int kept = 0;
        for (int a = 0; a < now[i].count; a++)
            for (int b = 0; b < before[i].count; b++)
                kept += now[i].ids[a] == before[i].ids[b];
        theirs.enters += now[i].count - kept;
        theirs.exits += before[i].count - kept;
        before[i].count = 0;
    }
    partners *emptied = before;
    before = now;
    now = emptied;
}

static void step_grid(void *user) {
    for (int i = 0; i < box_count; i++)
        bench_move(&boxes[i].position, &boxes[i].velocity, neo_v2(0, 0), neo_v2(side, side), BENCH_STEP);
    sort_into_cells();
    for (int place = 0; place < box_count; place++) {
        int cell = cell_of(&boxes[by_cell[place]]);
        test_against(by_cell[place], place + 1, cell_starts[cell + 2]);
        test_against(by_cell[place], cell_starts[cell + columns - 1], cell_starts[cell + columns + 2]);
    }
    count_changes();
}

static void open_scene(int count, const void *scene) {
    neo_world world = bench_start_game((neo_game_desc){0});
    neo_random random = neo_random_from_seed(1);
    box_count = count;
    side = 32 * sqrtf((float)count);
    columns = (int)(side / CELL) + 6;
    boxes = bench_allocate(count, sizeof *boxes);
    now = bench_allocate(count, sizeof *now);
    before = bench_allocate(count, sizeof *before);
    by_cell = bench_allocate(count, sizeof *by_cell);
    cell_starts = bench_allocate(columns * columns + 1, sizeof *cell_starts);
    for (plain_box *box = boxes; box < boxes + count; box++) {
        box->position = bench_random_point(&random, neo_v2(0, 0), neo_v2(side, side), 1.0f / 64);
        box->velocity = bench_random_velocity(&random, 1.0f / 64);
        box->half_size = bench_random_point(&random, neo_v2(4, 4), neo_v2(12, 12), 1.0f / 64);
        neo_object object = neo_object_create(world, NULL, box->position);
        neo_collider_add_box(object, neo_vec2_scale(box->half_size, 2));
        NEO_ADD(object, grid_box, .velocity = box->velocity);
    }
}

static void check_counts(void) {
    for (int tick = 0; tick < 8; tick++) {
        neo_game_tick();
        step_grid(NULL);
        bench_require(ours.enters == 2 * theirs.enters && ours.exits == 2 * theirs.exits,
                      "libneo's boxes heard %ld enters and %ld exits, and the grid's %ld and %ld", ours.enters,
                      ours.exits, 2 * theirs.enters, 2 * theirs.exits);
    }
    bench_require(ours.exits > 0, "no pair ever parted, so the counts prove nothing");
}

static bench_times time_ticks(void) {
    return bench_race((bench_side){.frame = bench_tick}, &(bench_side){.frame = step_grid}, 1, 4);
}

static void close_scene(void) {
    free(boxes);
    free(now);
    free(before);
    free(by_cell);
    free(cell_starts);
}

static const bench_row rows[] = {{"pairs-grid", 100000, NULL}, {0}};

const bench_family bench_grid = {
    .rows = rows, .open = open_scene, .check = check_counts, .time = time_ticks, .close = close_scene};
