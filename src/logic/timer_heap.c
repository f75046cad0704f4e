/* The pairing heaps that timers wait in. Every timer has its node from its creation, so pausing it, resuming it or
 * moving it between worlds never needs memory. */
#include "logic/logic_bus.h"

/* What is added to a due time before it is floored to microseconds. It is not a half, on which ticks of 1/128 s would
 * land, so that a rounding error would decide. */
#define ROUNDING 0.618034

static neo__timer_node *node_at(uint32_t index) { return &neo__logic.timer_nodes.items[index]; }

/* Joins two heaps and returns the root, whose `sibling` and `before` are left for the caller to set. */
static uint32_t meld(uint32_t a, uint32_t b) {
    if (!a || !b)
        return a ? a : b;
    uint32_t root = neo__fires_before(node_at(a), node_at(b)) ? a : b;
    uint32_t other = root == a ? b : a;
    uint32_t first = node_at(root)->child;
    node_at(other)->sibling = first;
    node_at(other)->before = root;
    if (first)
        node_at(first)->before = other;
    node_at(root)->child = other;
    return root;
}

/* Joins a list of heaps by two-pass pairing: in pairs from the front, and then in turn from the back. */
static uint32_t meld_siblings(uint32_t first) {
    uint32_t pairs = 0;
    while (first) {
        uint32_t second = node_at(first)->sibling;
        uint32_t rest = second ? node_at(second)->sibling : 0;
        uint32_t pair = meld(first, second);
        node_at(pair)->sibling = pairs;
        pairs = pair;
        first = rest;
    }
    uint32_t root = 0;
    while (pairs) {
        uint32_t rest = node_at(pairs)->sibling;
        root = meld(root, pairs);
        pairs = rest;
    }
    return root;
}

void neo__timer_heap_insert(uint32_t *heap, neo__timer *timer) {
    NEO__ASSERT(!timer->heap && timer->handle.index < neo__logic.timer_nodes.capacity);
    *node_at(timer->handle.index) =
        (neo__timer_node){.rank = floor(timer->due.now * 1e6 + ROUNDING), .number = timer->owned.number};
    timer->heap = heap;
    *heap = meld(*heap, timer->handle.index);
}

void neo__timer_heap_remove(neo__timer *timer) {
    NEO__ASSERT(timer->heap);
    uint32_t *heap = timer->heap;
    uint32_t index = timer->handle.index;
    const neo__timer_node *leaving = node_at(index);
    timer->heap = NULL;
    if (*heap == index) {
        *heap = meld_siblings(leaving->child);
        return;
    }
    neo__timer_node *before = node_at(leaving->before);
    *(before->child == index ? &before->child : &before->sibling) = leaving->sibling;
    if (leaving->sibling)
        node_at(leaving->sibling)->before = leaving->before;
    *heap = meld(*heap, meld_siblings(leaving->child));
}
