/* A grid of costs beside a nav, and the slow and obvious answers about it. Its geometry comes from the cells' centres
 * in the world, so it knows nothing of the library's own coordinates. */
#ifndef NEO_TESTS_PATHS_BRUTE_FORCE_H
#define NEO_TESTS_PATHS_BRUTE_FORCE_H

#include "support.h"

enum { MOST_CELLS = 150 * 12 };
typedef enum grid_kind { SQUARES, HEXAGONS, DIAMONDS } grid_kind;

typedef struct grid {
    neo_nav nav;
    grid_kind kind;
    int columns, rows;
    float side; /* the distance between the centres of two cells that share an edge */
    float costs[MOST_CELLS];
    neo_vec2 centers[MOST_CELLS];
} grid;

static grid the;

static inline neo_cell cell_at(int index) { return (neo_cell){index % the.columns, index / the.columns}; }
static inline int index_of(neo_cell cell) { return cell.row * the.columns + cell.column; }

static inline void fill_grid(neo_nav nav, grid_kind kind, float side, neo_random *random, float walls, bool is_uneven) {
    the = (grid){nav, kind, neo_nav_size(nav).column, neo_nav_size(nav).row, .side = side};
    for (int i = 0; i < the.columns * the.rows; i++) {
        the.costs[i] = is_uneven ? (float)neo_random_int(random, 1, 40) / 8 : 1;
        the.costs[i] *= (float)(neo_random_float(random, 0, 1) >= walls);
        the.centers[i] = neo_nav_cell_center(nav, cell_at(i).column, cell_at(i).row);
        assert_true(neo_nav_set_cost(nav, cell_at(i).column, cell_at(i).row, the.costs[i]));
    }
}

static inline float cost_near(neo_vec2 point) {
    const neo_cell cell = neo_nav_cell_at(the.nav, point);
    const bool is_inside = cell.column >= 0 && cell.row >= 0 && cell.column < the.columns && cell.row < the.rows;
    return is_inside ? the.costs[index_of(cell)] : 0;
}

/* The way to a neighbour: the first of the hexagons is along x or y, and diamonds' are diagonal. */
static inline neo_vec2 axis(int which) {
    const neo_vec2 second = neo_vec2_subtract(the.centers[1], the.centers[0]);
    const float first = the.kind == DIAMONDS ? NEO_TAU / 8 : the.kind == HEXAGONS ? neo_vec2_angle(second) : 0;
    return neo_vec2_scale(neo_vec2_from_angle(first + (float)which * NEO_TAU / (the.kind == HEXAGONS ? 6.0f : 4.0f)),
                          the.side);
}

static inline bool fits(neo_vec2 center, int size) {
    const int before = the.kind == HEXAGONS ? size / 2 : (size - 1) / 2;
    for (int a = -before; a <= size / 2; a++)
        for (int b = -before; b <= size / 2; b++)
            if ((the.kind != HEXAGONS || abs(a + b) <= before) &&
                cost_near(neo_vec2_add(
                    center, neo_vec2_add(neo_vec2_scale(axis(0), (float)a), neo_vec2_scale(axis(1), (float)b)))) == 0)
                return false;
    return true;
}

/* Returns the cost of one step, or -1 if it is none. */
static inline double step_cost(int from, int to, const neo_path_desc *desc) {
    const neo_vec2 way = neo_vec2_subtract(the.centers[to], the.centers[from]);
    const float length = neo_vec2_length(way) / the.side;
    const int size = desc->size ? desc->size : 1;
    const bool is_diagonal = fabsf(length - 1.414f) < 0.05f && the.kind != HEXAGONS && !desc->no_diagonals;
    if (!(is_diagonal || fabsf(length - 1) < 0.05f) || !fits(the.centers[from], size) || !fits(the.centers[to], size))
        return -1;
    const neo_vec2 middle = neo_vec2_lerp(the.centers[from], the.centers[to], 0.5f);
    const neo_vec2 aside = neo_v2(way.y / 2, -way.x / 2);
    if (is_diagonal && !(fits(neo_vec2_add(middle, aside), size) && fits(neo_vec2_subtract(middle, aside), size)))
        return -1;
    return (is_diagonal ? sqrt(2) : 1) * (double)the.costs[to];
}

/* Fills in the cost from every cell to a goal, or infinity, by Bellman and Ford's relaxation. */
static inline void costs_to(int goal, const neo_path_desc *desc, double *costs) {
    static struct edge {
        int from, to;
        double cost;
    } edges[8 * MOST_CELLS];
    int count = 0;
    for (int from = 0; from < the.columns * the.rows; from++) {
        costs[from] = from == goal && fits(the.centers[goal], desc->size ? desc->size : 1) ? 0 : INFINITY;
        for (int near = 0; near < 25; near++) {
            const neo_cell to = {cell_at(from).column + near % 5 - 2, cell_at(from).row + near / 5 - 2};
            const bool is_inside = to.column >= 0 && to.row >= 0 && to.column < the.columns && to.row < the.rows;
            const double cost = is_inside ? step_cost(from, index_of(to), desc) : -1;
            if (cost >= 0)
                edges[count++] = (struct edge){from, index_of(to), cost};
        }
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (const struct edge *edge = edges; edge < edges + count; edge++) {
            has_changed |= costs[edge->to] + edge->cost < costs[edge->from];
            costs[edge->from] = fmin(costs[edge->from], costs[edge->to] + edge->cost);
        }
    }
}

/* Asserts that paths and flows from random cells to a random goal are legal and cheapest. Returns how many there were.
 */
static inline int check_paths(neo_random *random, const neo_path_desc *desc) {
    static double costs[MOST_CELLS];
    static neo_cell path[MOST_CELLS];
    const int goal = neo_random_int(random, 0, the.columns * the.rows - 1);
    int found = 0;
    costs_to(goal, desc, costs);
    for (int round = 0; round < 20; round++) {
        const int from = neo_random_int(random, 0, the.columns * the.rows - 1);
        const int count = neo_nav_find_path(the.nav, cell_at(from), cell_at(goal), desc, path, MOST_CELLS);
        neo_cell next;
        const float flow = neo_nav_flow(the.nav, cell_at(from), cell_at(goal), desc, &next);
        assert_true((count > 0) == isfinite(costs[from]) && (count > 0) == (flow >= 0));
        if (count == 0)
            continue;
        double total = 0;
        for (int i = 1; i < count; i++) {
            assert_true(step_cost(index_of(path[i - 1]), index_of(path[i]), desc) > 0);
            total += step_cost(index_of(path[i - 1]), index_of(path[i]), desc);
        }
        assert_true(index_of(path[0]) == from && index_of(path[count - 1]) == goal);
        assert_near(total, costs[from]);
        assert_near(flow, costs[from]);
        assert_near(from == goal ? 0 : step_cost(from, index_of(next), desc) + costs[index_of(next)], costs[from]);
        found++;
    }
    return found;
}

#endif
