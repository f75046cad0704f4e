/* Searches between random cells of a square map of rooms, against A* with a binary heap and flat arrays. The rooms are
 * 16 cells wide, and most of their walls have a door. Both sides give every cell of each path. */
#include "bench.h"

#include <stdlib.h>

enum { SIDE = 512, ROOM = 16, CELLS = SIDE * SIDE, STRAIGHT = 1000, DIAGONAL = 1414 };

typedef struct entry {
    uint32_t estimate, cost;
    int cell;
} entry;

static struct {
    neo_nav nav;
    int count;
    neo_cell (*ends)[2];
    neo_cell path[CELLS];
    bool is_open[CELLS];
    uint32_t costs[CELLS], stamps[CELLS], stamp;
    int parents[CELLS];
    entry heap[4 * CELLS];
    int heap_size;
} scene;

static bool precedes(entry a, entry b) {
    return a.estimate < b.estimate || (a.estimate == b.estimate && a.cost > b.cost);
}

static void push(entry added) {
    int at = scene.heap_size++;
    for (; at > 0 && precedes(added, scene.heap[(at - 1) / 2]); at = (at - 1) / 2)
        scene.heap[at] = scene.heap[(at - 1) / 2];
    scene.heap[at] = added;
}

static entry pop(void) {
    const entry first = scene.heap[0];
    const entry last = scene.heap[--scene.heap_size];
    int at = 0;
    for (int child = 1; child < scene.heap_size; at = child, child = 2 * child + 1) {
        child += child + 1 < scene.heap_size && precedes(scene.heap[child + 1], scene.heap[child]);
        if (!precedes(scene.heap[child], last))
            break;
        scene.heap[at] = scene.heap[child];
    }
    scene.heap[at] = last;
    return first;
}

static void reach(int cell, int parent, uint32_t cost, neo_cell goal) {
    if (scene.stamps[cell] == scene.stamp && scene.costs[cell] <= cost)
        return;
    const int across = abs(cell % SIDE - goal.column);
    const int down = abs(cell / SIDE - goal.row);
    scene.stamps[cell] = scene.stamp;
    scene.costs[cell] = cost;
    scene.parents[cell] = parent;
    push((entry){
        cost + (uint32_t)(STRAIGHT * (across + down) - (2 * STRAIGHT - DIAGONAL) * (across < down ? across : down)),
        cost, cell});
}

/* The map's edge is all wall, so no step leaves it. The path comes out backwards. */
static int a_star(neo_cell from, neo_cell to) {
    static const int sides[] = {1, SIDE, -1, -SIDE, 1};
    scene.stamp++;
    scene.heap_size = 0;
    reach(from.row * SIDE + from.column, -1, 0, to);
    while (scene.heap_size > 0) {
        const entry next = pop();
        int count = 0;
        for (int cell = next.cell == to.row * SIDE + to.column ? next.cell : -1; cell >= 0; cell = scene.parents[cell])
            scene.path[count++] = (neo_cell){cell % SIDE, cell / SIDE};
        if (count > 0)
            return count;
        for (int i = 0; i < 4 && next.cost == scene.costs[next.cell]; i++) {
            if (!scene.is_open[next.cell + sides[i]])
                continue;
            reach(next.cell + sides[i], next.cell, next.cost + STRAIGHT, to);
            if (scene.is_open[next.cell + sides[i + 1]] && scene.is_open[next.cell + sides[i] + sides[i + 1]])
                reach(next.cell + sides[i] + sides[i + 1], next.cell, next.cost + DIAGONAL, to);
        }
    }
    return 0;
}

static void open_scene(int count, const void *unused) {
    neo_random random = neo_random_from_seed(1);
    bench_start_game((neo_game_desc){0});
    for (int i = 0; i < CELLS; i++)
        scene.is_open[i] = i % ROOM != 0 && i / SIDE % ROOM != 0 && i % SIDE < SIDE - 1 && i / SIDE < SIDE - 1;
    for (int line = ROOM; line < SIDE; line += ROOM) {
        for (int room = 0; room < SIDE; room += ROOM) {
            scene.is_open[line * SIDE + room + neo_random_int(&random, 1, ROOM - 2)] =
                neo_random_int(&random, 0, 4) > 0;
            const int row = room + neo_random_int(&random, 1, ROOM - 2);
            scene.is_open[row * SIDE + line] = neo_random_int(&random, 0, 4) > 0;
        }
    }
    scene.nav = neo_nav_create(SIDE, SIDE);
    for (int i = 0; i < CELLS; i++)
        neo_nav_set_cost(scene.nav, i % SIDE, i / SIDE, scene.is_open[i]);
    scene.count = count;
    scene.ends = bench_allocate(count, sizeof *scene.ends);
    for (int i = 0; i < 2 * count;) {
        const int cell = neo_random_int(&random, 0, CELLS - 1);
        scene.ends[i / 2][i % 2] = (neo_cell){cell % SIDE, cell / SIDE};
        i += scene.is_open[cell];
    }
}

static int find_path(int i) {
    return neo_nav_find_path(scene.nav, scene.ends[i][0], scene.ends[i][1], NULL, scene.path, CELLS);
}

static void search_with_neo(void *user) {
    for (int i = 0; i < scene.count; i++)
        find_path(i);
}

static void search_with_peer(void *user) {
    for (int i = 0; i < scene.count; i++)
        a_star(scene.ends[i][0], scene.ends[i][1]);
}

static double length_of(int count) {
    double length = count > 0 ? 0 : -1;
    for (int i = 1; i < count; i++)
        length += hypot(scene.path[i].column - scene.path[i - 1].column, scene.path[i].row - scene.path[i - 1].row);
    return length;
}

static void check_lengths(void) {
    for (int i = 0; i < scene.count; i++) {
        const double own = length_of(find_path(i));
        const double peers = length_of(a_star(scene.ends[i][0], scene.ends[i][1]));
        bench_require(fabs(own - peers) < 0.05, "path %d is %g long, and the peer's %g", i, own, peers);
    }
}

static bench_times time_searches(void) {
    return bench_race((bench_side){NULL, search_with_neo, NULL}, &(bench_side){NULL, search_with_peer, NULL}, 1, 1);
}

static void close_scene(void) { free(scene.ends); }

static const bench_row rows[] = {{"path", 1000, NULL}, {0}};

const bench_family bench_paths = {.rows = rows,
                                  .most_checked = 100,
                                  .open = open_scene,
                                  .check = check_lengths,
                                  .time = time_searches,
                                  .close = close_scene};
