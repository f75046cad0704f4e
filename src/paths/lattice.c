#include "paths/lattice.h"

#include "base/containers/hashmap.h"

#include <stdlib.h>

static bool is_offset(neo__grid_kind kind) { return kind == NEO__GRID_HEXAGONAL || kind == NEO__GRID_STAGGERED; }

static neo__lattice shape_for(const neo__grid_layout *layout, neo_cell size) {
    neo__lattice shape = {.size = size, .kind = layout->kind, .width = size.column + 2, .height = size.row + 2};
    if (!is_offset(layout->kind))
        return shape;
    shape.staggers_x = layout->staggers_x;
    shape.first_is_staggered =
        neo__grid_is_staggered(layout, layout->staggers_x ? layout->first_cell.column : layout->first_cell.row);
    const int along = shape.staggers_x ? size.row : size.column;
    const int lines = shape.staggers_x ? size.column : size.row;
    shape.width = along + lines / 2 + 3;
    shape.height = layout->kind == NEO__GRID_HEXAGONAL ? lines + 2 : shape.width;
    return shape;
}

bool neo__lattice_suits(const neo__lattice *lattice, const neo__grid_layout *layout, neo_cell size) {
    const neo__lattice shape = shape_for(layout, size);
    return lattice->size.column == size.column && lattice->size.row == size.row && lattice->kind == shape.kind &&
           lattice->staggers_x == shape.staggers_x && lattice->first_is_staggered == shape.first_is_staggered;
}

/* In both of these, `doubled` is a cell's place along its line in half cells, from the first line's first cell. It is
 * odd exactly in the odd lines. */
neo__node_xy neo__node_of_cell(const neo__lattice *lattice, neo_cell cell) {
    if (!is_offset(lattice->kind))
        return (neo__node_xy){cell.column + 1, cell.row + 1};
    const neo_cell size = lattice->staggers_x ? (neo_cell){lattice->size.row, lattice->size.column} : lattice->size;
    const int line = lattice->staggers_x ? cell.column : cell.row;
    const int doubled =
        2 * (lattice->staggers_x ? cell.row : cell.column) + line % 2 * (lattice->first_is_staggered ? -1 : 1);
    if (lattice->kind == NEO__GRID_HEXAGONAL)
        return (neo__node_xy){(doubled - line) / 2 + size.row / 2 + 1, line + 1};
    return (neo__node_xy){(doubled + line) / 2 + 1, (line - doubled) / 2 + size.column};
}

neo_cell neo__cell_of_node(const neo__lattice *lattice, neo__node_xy node) {
    if (!is_offset(lattice->kind))
        return (neo_cell){node.x - 1, node.y - 1};
    const neo_cell size = lattice->staggers_x ? (neo_cell){lattice->size.row, lattice->size.column} : lattice->size;
    const bool is_hexagonal = lattice->kind == NEO__GRID_HEXAGONAL;
    const int line = is_hexagonal ? node.y - 1 : node.x - 1 + node.y - size.column;
    const int doubled = is_hexagonal ? 2 * (node.x - size.row / 2 - 1) + line : 2 * (node.x - 1) - line;
    const int place = (doubled - abs(line % 2) * (lattice->first_is_staggered ? -1 : 1)) / 2;
    return lattice->staggers_x ? (neo_cell){line, place} : (neo_cell){place, line};
}

static void flip_bit(const neo__bit_lines *lines, int line, int place) {
    lines->words[(size_t)line * (size_t)lines->stride + 1 + (size_t)place / 64] ^= (uint64_t)1 << place % 64;
}

/* Adds a node's weight to the counts and the digest, or with -1 takes it out of them. */
static void count_weight(neo__lattice *lattice, uint32_t index, uint32_t weight, int change) {
    if (weight == NEO__UNIT_WEIGHT)
        return;
    lattice->digest ^= neo__hash_mix(neo__hash_mix(NEO__HASH_START, index), weight);
    lattice->uneven += weight ? (uint32_t)change : 0;
    if (weight > 0 && weight < NEO__UNIT_WEIGHT)
        lattice->cheap[weight * NEO__CHEAP_CLASSES / NEO__UNIT_WEIGHT] += (uint32_t)change;
}

void neo__lattice_set(neo__lattice *lattice, neo_cell cell, uint32_t weight) {
    const neo__node_xy node = neo__node_of_cell(lattice, cell);
    const uint32_t index = neo__node_index(lattice, node);
    const uint32_t old = lattice->weights[index];
    if (weight == old)
        return;
    count_weight(lattice, index, old, -1);
    count_weight(lattice, index, weight, 1);
    lattice->weights[index] = weight;
    if (weight && old)
        return;
    flip_bit(&lattice->rows, node.y, node.x);
    flip_bit(&lattice->columns, node.x, node.y);
}

bool neo__lattice_create(neo__lattice *out, const neo__grid_layout *layout, neo_cell size) {
    neo__lattice made = shape_for(layout, size);
    made.rows.stride = (made.width + 63) / 64 + 2;
    made.columns.stride = (made.height + 63) / 64 + 2;
    const size_t row_words = (size_t)made.rows.stride * (size_t)made.height;
    made.weights = neo__alloc_zeroed(NEO__SIM, (size_t)made.width * (size_t)made.height * sizeof *made.weights);
    made.rows.words =
        neo__alloc_zeroed(NEO__SIM, (row_words + (size_t)made.columns.stride * (size_t)made.width) * sizeof(uint64_t));
    if (!made.weights || !made.rows.words) {
        neo__lattice_free(&made);
        return false;
    }
    made.columns.words = made.rows.words + row_words;
    for (int row = 0; row < size.row; row++)
        for (int column = 0; column < size.column; column++)
            neo__lattice_set(&made, (neo_cell){column, row}, NEO__UNIT_WEIGHT);
    made.digest = neo__hash_mix(neo__hash_mix(1, (uint64_t)size.column << 32 | (uint32_t)size.row),
                                4 * (uint64_t)made.kind + 2 * (uint64_t)made.staggers_x + made.first_is_staggered);
    *out = made;
    return true;
}

void neo__lattice_free(neo__lattice *lattice) {
    neo__free(lattice->weights);
    neo__free(lattice->rows.words);
    *lattice = (neo__lattice){0};
}

/* ---- Walking on it ---- */

neo__walker neo__walker_for(const neo__lattice *lattice, const neo_path_desc *desc) {
    static const struct neo__step_to square[] = {{1, 0, NEO__STRAIGHT},   {0, 1, NEO__STRAIGHT}, {-1, 0, NEO__STRAIGHT},
                                                 {0, -1, NEO__STRAIGHT},  {1, 1, NEO__DIAGONAL}, {-1, 1, NEO__DIAGONAL},
                                                 {-1, -1, NEO__DIAGONAL}, {1, -1, NEO__DIAGONAL}};
    static const struct neo__step_to axial[] = {{1, 0, NEO__STRAIGHT},  {0, 1, NEO__STRAIGHT},  {-1, 1, NEO__STRAIGHT},
                                                {-1, 0, NEO__STRAIGHT}, {0, -1, NEO__STRAIGHT}, {1, -1, NEO__STRAIGHT}};
    const int size = desc->size > 0 ? desc->size : 1;
    return lattice->kind == NEO__GRID_HEXAGONAL ? (neo__walker){lattice, size, 6, axial}
                                                : (neo__walker){lattice, size, desc->no_diagonals ? 4 : 8, square};
}

/* Tests a run of under 64 nodes of a row at once. */
static bool is_run_open(const neo__lattice *lattice, int y, int first, int last) {
    if (y < 0 || y >= lattice->height || first < 0 || last >= lattice->width)
        return false;
    const uint64_t *words = neo__bit_line(&lattice->rows, y) + first / 64;
    const uint64_t bits = words[0] >> first % 64 | words[1] << 1 << (63 - first % 64);
    return (~bits & (((uint64_t)2 << (last - first)) - 1)) == 0;
}

bool neo__has_room(const neo__walker *walker, neo__node_xy node) {
    const bool is_hexagon = walker->directions == 6;
    const int after = walker->size / 2;
    const int before = is_hexagon ? after : (walker->size - 1) / 2;
    for (int down = -before; down <= after; down++) {
        const int shear = is_hexagon ? down : 0;
        if (!is_run_open(walker->lattice, node.y + down, node.x - before - (shear < 0 ? shear : 0),
                         node.x + after - (shear > 0 ? shear : 0)))
            return false;
    }
    return true;
}

uint64_t neo__open_distance(const neo__walker *walker, neo__node_xy from, neo__node_xy to) {
    const uint64_t across = (uint64_t)llabs((long long)to.x - from.x);
    const uint64_t down = (uint64_t)llabs((long long)to.y - from.y);
    if (walker->directions == 6)
        return (across + down + (uint64_t)llabs((long long)to.x - from.x + to.y - from.y)) / 2 * NEO__STRAIGHT;
    const uint64_t diagonals = walker->directions == 4 ? 0 : across < down ? across : down;
    return (across + down - 2 * diagonals) * NEO__STRAIGHT + diagonals * NEO__DIAGONAL;
}
