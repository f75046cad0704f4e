/* The lattice that searches run on: a plain array of weights, with a border of walls.
 *
 * An orthogonal or isometric grid's cells map straight onto it. Offset coordinates are sheared: a hexagonal grid's
 * into axial coordinates, and a staggered grid's into those of its diamonds. So a node's neighbours are always at the
 * same offsets, whatever its row. Nodes that are no cell are walls. All costs are integers, so ties are exact. */
#ifndef NEO_PATHS_LATTICE_H
#define NEO_PATHS_LATTICE_H

#include "base/compiler.h"
#include "base/memory/memory.h"
#include "content/grid_layout.h"

#include <neo/nav.h>

/* The weight of a cost of 1, and the lengths of steps. A step costs its length times the weight of the node entered. */
enum { NEO__UNIT_WEIGHT = 4096, NEO__STRAIGHT = 32768, NEO__DIAGONAL = 46341 };
enum { NEO__LONGEST_NAV_SIDE = 4096, NEO__HIGHEST_COST = 10000, NEO__WIDEST_WALKER = 32, NEO__CHEAP_CLASSES = 16 };

typedef struct neo__node_xy {
    int x, y;
} neo__node_xy;

/* A bit for each open node, in lines that have a spare word at each end. */
typedef struct neo__bit_lines {
    uint64_t *words;
    int stride;
} neo__bit_lines;

typedef struct neo__lattice {
    neo_cell size; /* of the grid */
    neo__grid_kind kind;
    bool staggers_x, first_is_staggered;
    int width, height;
    uint32_t *weights;            /* by node, row by row; 0 is a wall */
    neo__bit_lines rows, columns; /* both in the block of `rows.words` */
    uint32_t uneven;              /* the open nodes whose weight is not the unit */
    /* The open nodes that cost under 1, in sixteenths. The lowest that has any scales A*'s heuristic. */
    uint32_t cheap[NEO__CHEAP_CLASSES];
    uint64_t digest; /* of the shape and the weights, whatever order they were set in */
} neo__lattice;

/* Makes a lattice whose cells all cost 1. False without memory. */
bool neo__lattice_create(neo__lattice *out, const neo__grid_layout *layout, neo_cell size);
void neo__lattice_free(neo__lattice *lattice);
/* Returns whether the lattice is of that layout's shape. */
bool neo__lattice_suits(const neo__lattice *lattice, const neo__grid_layout *layout, neo_cell size);
/* These three take a cell that is in the grid, or its node. */
void neo__lattice_set(neo__lattice *lattice, neo_cell cell, uint32_t weight);
neo__node_xy neo__node_of_cell(const neo__lattice *lattice, neo_cell cell);
neo_cell neo__cell_of_node(const neo__lattice *lattice, neo__node_xy node);

static inline bool neo__lattice_has(const neo__lattice *lattice, neo_cell cell) {
    return (unsigned)cell.column < (unsigned)lattice->size.column && (unsigned)cell.row < (unsigned)lattice->size.row;
}
static inline neo_cell neo__clamp_cell(const neo__lattice *lattice, neo_cell cell) {
    const neo_cell last = {lattice->size.column - 1, lattice->size.row - 1};
    return (neo_cell){cell.column < 0             ? 0
                      : cell.column < last.column ? cell.column
                                                  : last.column,
                      cell.row < 0          ? 0
                      : cell.row < last.row ? cell.row
                                            : last.row};
}
static inline uint32_t neo__node_index(const neo__lattice *lattice, neo__node_xy node) {
    return (uint32_t)(node.y * lattice->width + node.x);
}
static inline neo__node_xy neo__node_at(const neo__lattice *lattice, uint32_t index) {
    return (neo__node_xy){(int)(index % (uint32_t)lattice->width), (int)(index / (uint32_t)lattice->width)};
}
static inline uint32_t neo__weight_at(const neo__lattice *lattice, neo__node_xy node) {
    return lattice->weights[neo__node_index(lattice, node)];
}
static inline const uint64_t *neo__bit_line(const neo__bit_lines *lines, int line) {
    return lines->words + (size_t)line * (size_t)lines->stride + 1;
}
static inline bool neo__same_node(neo__node_xy a, neo__node_xy b) { return a.x == b.x && a.y == b.y; }

/* ---- Walking on it ---- */

typedef struct neo__walker {
    const neo__lattice *lattice;
    int size;
    int directions; /* how many of `steps` it takes */
    const struct neo__step_to {
        int x, y;
        uint32_t length;
    } * steps;
} neo__walker;

/* The desc's size must be in range. */
neo__walker neo__walker_for(const neo__lattice *lattice, const neo_path_desc *desc);
/* Returns whether a walker that is wider than a cell has room at a node. */
bool neo__has_room(const neo__walker *walker, neo__node_xy node);

/* Returns whether a walker can stand at a node of the lattice. */
static inline bool neo__fits(const neo__walker *walker, neo__node_xy node) {
    return neo__weight_at(walker->lattice, node) && (walker->size == 1 || neo__has_room(walker, node));
}

/* Returns whether a walker can stand in a cell, which may be outside the grid. */
static inline bool neo__fits_in(const neo__walker *walker, neo_cell cell) {
    return neo__lattice_has(walker->lattice, cell) && neo__fits(walker, neo__node_of_cell(walker->lattice, cell));
}

/* Returns whether a walker can take one of its steps from a node at which it fits. If so, it can also step back. */
static inline bool neo__can_step(const neo__walker *walker, neo__node_xy from, int direction) {
    const struct neo__step_to *step = &walker->steps[direction];
    return neo__fits(walker, (neo__node_xy){from.x + step->x, from.y + step->y}) &&
           (step->length == NEO__STRAIGHT || (neo__fits(walker, (neo__node_xy){from.x + step->x, from.y}) &&
                                              neo__fits(walker, (neo__node_xy){from.x, from.y + step->y})));
}

/* Returns the length of the shortest way between two nodes, if there were no walls. */
uint64_t neo__open_distance(const neo__walker *walker, neo__node_xy from, neo__node_xy to);

#endif
