/* The searches over a lattice. Each is a pure function of the weights and writes only scratch memory, so nothing here
 * is simulation state, and a draw hook may search. */
#ifndef NEO_PATHS_SEARCH_H
#define NEO_PATHS_SEARCH_H

#include "paths/lattice.h"

/* ---- open_list.c: a binary heap, whose order is total so that ties break the same way everywhere ---- */

typedef struct neo__open_node {
    uint64_t cost;
    uint64_t tie; /* the node's index in the low half, under whatever else is to settle ties */
} neo__open_node;

typedef NEO__ARRAY(NEO__SCRATCH, neo__open_node) neo__open_list;

/* False without memory. */
bool neo__open_list_push(neo__open_list *list, neo__open_node node);
neo__open_node neo__open_list_pop(neo__open_list *list);

/* ---- a_star.c ---- */

typedef struct neo__visit {
    uint64_t cost; /* of the best way to the node so far */
    uint32_t parent;
    uint32_t stamp; /* twice the number of the search that reached it, plus one once it is closed */
} neo__visit;

typedef NEO__ARRAY(NEO__SCRATCH, neo__node_xy) neo__node_path;

/* The arrays that are kept from one search to the next. */
typedef struct neo__search_arrays {
    NEO__ARRAY(NEO__SCRATCH, neo__visit) visits;
    neo__open_list open;
    neo__node_path path;
    uint32_t stamp;
} neo__search_arrays;

typedef struct neo__search {
    neo__walker walker;
    neo__search_arrays *arrays;
    neo__node_xy goal;
    uint32_t least_weight; /* no open node weighs less */
    bool out_of_memory;
} neo__search;

/* Puts every node of a cheapest path in `arrays->path`, which is left empty if there is none. The walker must fit at
 * `from`. False without memory. */
bool neo__a_star(neo__search_arrays *arrays, const neo__walker *walker, neo__node_xy from, neo__node_xy to,
                 bool or_nearest);
/* Opens a node, unless it has been reached as cheaply before. The way from `parent` is diagonal, and then straight. */
void neo__reach(neo__search *search, uint32_t parent, neo__node_xy node, uint64_t cost);

/* ---- jump_points.c ---- */

/* Opens the jump points that follow a node, in place of its neighbours. The walker must be one cell wide with eight
 * directions, and every open node must have the unit weight. */
void neo__open_jump_points(neo__search *search, uint32_t index);

/* ---- line_of_sight.c ---- */

/* Returns whether the line between two nodes touches no wall but those two. */
bool neo__is_in_sight(const neo__lattice *lattice, neo__node_xy from, neo__node_xy to);
/* Cuts a path down to its corners. With `pulls_taut`, corners go too wherever the walker can go straight. */
void neo__smooth_path(const neo__walker *walker, neo__node_path *path, bool pulls_taut);

/* ---- flow_field.c ---- */

enum { NEO__FLOW_FIELDS = 8 };

/* Dijkstra's search outwards from a goal, which goes only as far as has been asked about. */
typedef struct neo__flow_field {
    uint64_t key; /* a hash of the weights, the walker and the goal; 0 for none */
    uint64_t last_use;
    NEO__ARRAY(NEO__SCRATCH, uint64_t) costs; /* from each node to the goal */
    neo__open_list open;
} neo__flow_field;

typedef struct neo__flow_cache {
    neo__flow_field fields[NEO__FLOW_FIELDS];
    uint64_t uses;
} neo__flow_cache;

#define NEO__NO_WAY UINT64_MAX

/* Gets the cost from one node to another, or NEO__NO_WAY, and the next node on the way. The walker must fit at both.
 * False without memory. */
bool neo__flow(neo__flow_cache *cache, const neo__walker *walker, neo__node_xy from, neo__node_xy to, uint64_t *cost,
               neo__node_xy *next);

#endif
