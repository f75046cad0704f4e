/* Straight lines over a lattice, for line of sight and for smoothing a path by string pulling.
 *
 * A line touches a cell if the cell's centre is no further from it than the cell's own corners reach. That distance
 * is a cross product, so all of this is exact, and the same in both directions. A walker is a cell wide, and so sweeps
 * the cells that are less than twice as far off. */
#include "paths/search.h"

#include <stdlib.h>

static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

/* Returns six times the cross product of a line with the furthest corner of a cell that is on it. */
static int64_t reach_of(const neo__lattice *lattice, int64_t x, int64_t y) {
    return lattice->kind == NEO__GRID_HEXAGONAL ? 2 * larger(llabs(x - y), larger(llabs(x + 2 * y), llabs(2 * x + y)))
                                                : 3 * (llabs(x) + llabs(y));
}

/* Returns whether a walker fits at all the nodes between two, and none weighs more than `heaviest`. Without
 * `is_swept`, only those that the line itself touches count. */
static bool is_clear(const neo__walker *walker, neo__node_xy from, neo__node_xy to, bool is_swept, uint32_t heaviest) {
    const int64_t reach = reach_of(walker->lattice, to.x - from.x, to.y - from.y);
    const int64_t limit = is_swept ? 2 * reach - 1 : reach;
    const bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    const int64_t length = abs(is_steep ? to.y - from.y : to.x - from.x);
    const int64_t rise = abs(is_steep ? to.x - from.x : to.y - from.y);
    const neo__node_xy step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    int64_t lowest = 0;
    for (int64_t along = 0; along <= length && length > 0; along++) {
        while (6 * (along * rise - lowest * length) > limit)
            lowest++;
        for (int64_t aside = lowest; aside <= rise && 6 * (aside * length - along * rise) <= limit; aside++) {
            const neo__node_xy node = {from.x + step.x * (int)(is_steep ? aside : along),
                                       from.y + step.y * (int)(is_steep ? along : aside)};
            if (!neo__same_node(node, from) && !neo__same_node(node, to) &&
                (!neo__fits(walker, node) || neo__weight_at(walker->lattice, node) > heaviest))
                return false;
        }
    }
    return true;
}

bool neo__is_in_sight(const neo__lattice *lattice, neo__node_xy from, neo__node_xy to) {
    const neo__walker eye = neo__walker_for(lattice, &(neo_path_desc){0});
    return is_clear(&eye, from, to, false, UINT32_MAX);
}

static bool is_corner(const neo__node_path *path, uint32_t i) {
    const neo__node_xy *node = &path->items[i];
    return i + 1 == path->count || node[1].x - node->x != node->x - node[-1].x ||
           node[1].y - node->y != node->y - node[-1].y;
}

/* Corners are kept in the path's own front, which `i` is always past. So whether a node is one is asked before. */
void neo__smooth_path(const neo__walker *walker, neo__node_path *path, bool pulls_taut) {
    uint32_t kept = 1;
    neo__node_xy corner = {0};
    bool has_corner = false;
    uint32_t lightest = UINT32_MAX; /* of the nodes after the last one that was kept */
    uint32_t lightest_of_leg = UINT32_MAX;
    for (uint32_t i = 1; i < path->count; i++) {
        const neo__node_xy node = path->items[i];
        const uint32_t weight = neo__weight_at(walker->lattice, node);
        lightest = weight < lightest ? weight : lightest;
        lightest_of_leg = weight < lightest_of_leg ? weight : lightest_of_leg;
        if (!is_corner(path, i))
            continue;
        if (has_corner && !(pulls_taut && is_clear(walker, path->items[kept - 1], node, true, lightest))) {
            path->items[kept++] = corner;
            lightest = lightest_of_leg;
        }
        corner = node;
        has_corner = true;
        lightest_of_leg = UINT32_MAX;
    }
    if (has_corner) {
        path->items[kept] = corner;
        path->count = kept + 1;
    }
}
