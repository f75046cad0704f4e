/* Jump point search (Harabor and Grastien), for a grid on which all open cells cost the same. Of the many equal paths
 * there, it follows only those that go diagonally first, so a path turns only just past a wall's corner. Such a node is
 * a *jump point*, and only those go on the open list. Rows and columns are scanned for them 64 nodes at a time. */
#include "paths/search.h"

#include <stdlib.h>

/* A scan along a row or a column. */
typedef struct scan {
    const neo__bit_lines *lines;
    int line, place, step;
    int goal; /* the goal's place, if it is on the line; otherwise -1 */
} scan;

/* Returns the place of the first wall or jump point. That is a node with an open one beside it, which has a wall behind
 * it. The border's walls end every scan. */
static int next_stop(scan along) {
    const uint64_t *line = neo__bit_line(along.lines, along.line);
    const uint64_t *sides[] = {line - along.lines->stride, line + along.lines->stride};
    int word = along.place / 64;
    uint64_t ahead = along.step > 0 ? ~(uint64_t)1 << along.place % 64 : ((uint64_t)1 << along.place % 64) - 1;
    for (;; word += along.step, ahead = UINT64_MAX) {
        uint64_t stops = ~line[word];
        for (int i = 0; i < 2; i++) {
            const uint64_t *side = sides[i] + word;
            stops |= side[0] & ~(along.step > 0 ? side[0] << 1 | side[-1] >> 63 : side[0] >> 1 | side[1] << 63);
        }
        if (stops & ahead)
            return word * 64 + (int)(along.step > 0 ? neo__lowest_bit(stops & ahead) : neo__highest_bit(stops & ahead));
    }
}

/* Returns how far off the goal or the next jump point is, or 0 if a wall comes first. */
static int jump_length(scan along) {
    const int stop = next_stop(along);
    const int length = (stop - along.place) * along.step;
    const int to_goal = (along.goal - along.place) * along.step;
    if (along.goal >= 0 && to_goal > 0 && to_goal <= length)
        return to_goal;
    return neo__bit_line(along.lines, along.line)[stop / 64] >> stop % 64 & 1 ? length : 0;
}

static void jump_straight(neo__search *search, uint32_t parent, neo__node_xy from, neo__node_xy step, uint64_t cost) {
    const neo__lattice *lattice = search->walker.lattice;
    const neo__node_xy goal = search->goal;
    const int length =
        jump_length(step.x ? (scan){&lattice->rows, from.y, from.x, step.x, goal.y == from.y ? goal.x : -1}
                           : (scan){&lattice->columns, from.x, from.y, step.y, goal.x == from.x ? goal.y : -1});
    if (length > 0)
        neo__reach(search, parent, (neo__node_xy){from.x + step.x * length, from.y + step.y * length},
                   cost + (uint64_t)length * NEO__STRAIGHT * NEO__UNIT_WEIGHT);
}

static bool is_open(const neo__search *search, int x, int y) {
    return neo__weight_at(search->walker.lattice, (neo__node_xy){x, y});
}

/* The diagonal's own nodes are not opened: what the scans from them find is opened directly. */
static void jump_diagonally(neo__search *search, uint32_t parent, neo__node_xy at, neo__node_xy step, uint64_t cost) {
    while (is_open(search, at.x + step.x, at.y) && is_open(search, at.x, at.y + step.y) &&
           is_open(search, at.x + step.x, at.y + step.y)) {
        at = (neo__node_xy){at.x + step.x, at.y + step.y};
        cost += (uint64_t)NEO__DIAGONAL * NEO__UNIT_WEIGHT;
        if (neo__same_node(at, search->goal)) {
            neo__reach(search, parent, at, cost);
            return;
        }
        jump_straight(search, parent, at, (neo__node_xy){step.x, 0}, cost);
        jump_straight(search, parent, at, (neo__node_xy){0, step.y}, cost);
    }
}

void neo__open_jump_points(neo__search *search, uint32_t index) {
    const neo__visit visit = search->arrays->visits.items[index];
    const neo__node_xy node = neo__node_at(search->walker.lattice, index);
    if (visit.parent == index) {
        for (int i = 0; i < search->walker.directions; i++) {
            const neo__node_xy step = {search->walker.steps[i].x, search->walker.steps[i].y};
            (step.x && step.y ? jump_diagonally : jump_straight)(search, index, node, step, visit.cost);
        }
        return;
    }
    /* Every jump point is arrived at in a straight line, along the longer side of the jump. */
    const neo__node_xy parent = neo__node_at(search->walker.lattice, visit.parent);
    const neo__node_xy step = abs(node.x - parent.x) > abs(node.y - parent.y)
                                  ? (neo__node_xy){node.x > parent.x ? 1 : -1, 0}
                                  : (neo__node_xy){0, node.y > parent.y ? 1 : -1};
    jump_straight(search, index, node, step, visit.cost);
    for (int turn = -1; turn <= 1; turn += 2) {
        const neo__node_xy side = {step.y * turn, step.x * turn};
        if (!is_open(search, node.x + side.x, node.y + side.y) ||
            is_open(search, node.x + side.x - step.x, node.y + side.y - step.y))
            continue;
        jump_straight(search, index, node, side, visit.cost);
        jump_diagonally(search, index, node, (neo__node_xy){step.x + side.x, step.y + side.y}, visit.cost);
    }
}
