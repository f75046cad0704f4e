/* A* search. Nodes carry the number of the search that reached them, so no search has to clear them, and its cost
 * follows the nodes that it visits and not the grid's size. Among equal paths the node nearer the goal goes first. */
#include "paths/search.h"

#include <stdlib.h>
#include <string.h>

static bool begin(neo__search_arrays *arrays, const neo__lattice *lattice) {
    const uint32_t count = (uint32_t)(lattice->width * lattice->height);
    if (!NEO__RESERVE(arrays->visits, count))
        return false;
    arrays->stamp += 2;
    if (arrays->stamp == 0) {
        arrays->visits.count = 0;
        arrays->stamp = 2;
    }
    if (arrays->visits.count < count) {
        memset(arrays->visits.items + arrays->visits.count, 0, (count - arrays->visits.count) * sizeof(neo__visit));
        arrays->visits.count = count;
    }
    arrays->open.count = 0;
    return true;
}

static uint32_t least_weight(const neo__lattice *lattice) {
    uint32_t share = 0;
    while (share < NEO__CHEAP_CLASSES && lattice->cheap[share] == 0)
        share++;
    return share * (NEO__UNIT_WEIGHT / NEO__CHEAP_CLASSES);
}

void neo__reach(neo__search *search, uint32_t parent, neo__node_xy node, uint64_t cost) {
    const uint32_t index = neo__node_index(search->walker.lattice, node);
    neo__visit *visit = &search->arrays->visits.items[index];
    if (visit->stamp >= search->arrays->stamp && visit->cost <= cost)
        return;
    *visit = (neo__visit){cost, parent, search->arrays->stamp};
    const uint64_t distance = neo__open_distance(&search->walker, node, search->goal);
    search->out_of_memory |= !neo__open_list_push(
        &search->arrays->open, (neo__open_node){cost + distance * search->least_weight, distance << 32 | index});
}

static void open_neighbours(neo__search *search, uint32_t index) {
    const neo__walker *walker = &search->walker;
    const neo__node_xy node = neo__node_at(walker->lattice, index);
    const uint64_t cost = search->arrays->visits.items[index].cost;
    for (int i = 0; i < walker->directions; i++) {
        const neo__node_xy next = {node.x + walker->steps[i].x, node.y + walker->steps[i].y};
        if (neo__can_step(walker, node, i))
            neo__reach(search, index, next,
                       cost + (uint64_t)walker->steps[i].length * neo__weight_at(walker->lattice, next));
    }
}

static int sign(int value) { return (value > 0) - (value < 0); }

/* Walks back from the last node, and so takes the straight part of each jump before its diagonal part. */
static bool trace(neo__search_arrays *arrays, const neo__lattice *lattice, uint32_t last) {
    neo__node_path *path = &arrays->path;
    neo__node_xy node = neo__node_at(lattice, last);
    if (!NEO__PUSH(*path, node))
        return false;
    for (uint32_t index = last; arrays->visits.items[index].parent != index;) {
        index = arrays->visits.items[index].parent;
        for (const neo__node_xy parent = neo__node_at(lattice, index); !neo__same_node(node, parent);) {
            const int across = parent.x - node.x;
            const int down = parent.y - node.y;
            node.x += abs(across) >= abs(down) ? sign(across) : 0;
            node.y += abs(down) >= abs(across) ? sign(down) : 0;
            if (!NEO__PUSH(*path, node))
                return false;
        }
    }
    for (uint32_t i = 0; i < path->count / 2; i++)
        NEO__SWAP(neo__node_xy, path->items[i], path->items[path->count - 1 - i]);
    return true;
}

static bool run(neo__search search, neo__node_xy from, bool jumps, bool takes_nearest) {
    neo__search_arrays *arrays = search.arrays;
    const neo__lattice *lattice = search.walker.lattice;
    if (!begin(arrays, lattice))
        return false;
    uint64_t nearest = UINT64_MAX;
    neo__reach(&search, neo__node_index(lattice, from), from, 0);
    while (arrays->open.count > 0 && !search.out_of_memory && nearest >> 32 != 0) {
        const uint64_t tie = neo__open_list_pop(&arrays->open).tie;
        neo__visit *visit = &arrays->visits.items[(uint32_t)tie];
        if (visit->stamp != arrays->stamp)
            continue;
        visit->stamp++;
        /* Of two that are as near, the first is the cheaper. */
        nearest = tie >> 32 < nearest >> 32 ? tie : nearest;
        if (tie >> 32 != 0)
            (jumps ? neo__open_jump_points : open_neighbours)(&search, (uint32_t)tie);
    }
    return !search.out_of_memory &&
           ((nearest >> 32 != 0 && !takes_nearest) || trace(arrays, lattice, (uint32_t)nearest));
}

bool neo__a_star(neo__search_arrays *arrays, const neo__walker *walker, neo__node_xy from, neo__node_xy to,
                 bool or_nearest) {
    const neo__search search = {*walker, arrays, to, least_weight(walker->lattice), false};
    const bool jumps = walker->directions == 8 && walker->size == 1 && walker->lattice->uneven == 0;
    const bool may_arrive = neo__fits(walker, to);
    arrays->path.count = 0;
    if (jumps && may_arrive && !run(search, from, true, false))
        return false;
    /* The nearest node is seldom a jump point. */
    const bool is_settled = arrays->path.count > 0 || (!or_nearest && (jumps || !may_arrive));
    return is_settled || run(search, from, false, or_nearest);
}
