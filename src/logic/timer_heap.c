#include "logic/timer_heap.h"

/* Not a half, on which ticks of 1/128 s would land, so that a rounding error would decide. */
#define ROUNDING 0.618034

/* Apart from the timers, which are several times the size: a heap is walked in no order, so it has to fit the cache. */
typedef struct node {
    double rank; /* the due time in whole microseconds, so that rounding errors do not decide a tie */
    uint64_t number;
    uint32_t child, sibling;
    uint32_t before; /* its previous sibling, or its parent if it is the first */
} node;

neo__table neo__timers = NEO__TABLE(NEO__SIM, neo__timer, "timer");
static NEO__ARRAY(NEO__SIM, node) nodes; /* by the timer's index */

static node *node_at(uint32_t index) { return &nodes.items[index]; }

static bool fires_before(const node *a, const node *b) {
    return a->rank != b->rank ? a->rank < b->rank : a->number < b->number;
}

/* Joins two heaps and returns the root, whose `sibling` and `before` are left for the caller to set. */
static uint32_t meld(uint32_t a, uint32_t b) {
    if (!a || !b)
        return a ? a : b;
    uint32_t root = fires_before(node_at(a), node_at(b)) ? a : b;
    uint32_t other = root == a ? b : a;
    uint32_t first = node_at(root)->child;
    node_at(other)->sibling = first;
    node_at(other)->before = root;
    if (first)
        node_at(first)->before = other;
    node_at(root)->child = other;
    return root;
}

/* In pairs from the front and then in turn from the back, which is what keeps the heap shallow. */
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

bool neo__timer_heap_reserve(uint32_t index) { return NEO__RESERVE(nodes, index + 1); }

void neo__timer_heap_insert(uint32_t *heap, neo__timer *timer) {
    *node_at(timer->handle.index) = (node){.rank = floor(timer->due.now * 1e6 + ROUNDING), .number = timer->number};
    timer->heap = heap;
    *heap = meld(*heap, timer->handle.index);
}

void neo__timer_heap_remove(neo__timer *timer) {
    uint32_t *heap = timer->heap;
    uint32_t index = timer->handle.index;
    const node *leaving = node_at(index);
    timer->heap = NULL;
    if (*heap == index) {
        *heap = meld_siblings(leaving->child);
        return;
    }
    node *before = node_at(leaving->before);
    *(before->child == index ? &before->child : &before->sibling) = leaving->sibling;
    if (leaving->sibling)
        node_at(leaving->sibling)->before = leaving->before;
    *heap = meld(*heap, meld_siblings(leaving->child));
}

void neo__timer_heap_shutdown(void) {
    neo__table_clear(&neo__timers);
    NEO__ARRAY_FREE(nodes);
}
