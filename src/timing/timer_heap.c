#include "timing/timer_heap.h"

neo__table neo__timers = NEO__TABLE(neo__timer, "timer");

static bool fires_before(const neo__timer *a, const neo__timer *b) {
    return a->rank != b->rank ? a->rank < b->rank : a->number < b->number;
}

/* Joins two heaps and returns the root, whose `sibling` and `before` are left for the caller to set. */
static uint32_t meld(uint32_t a, uint32_t b) {
    if (!a || !b)
        return a ? a : b;
    bool a_wins = fires_before(neo__timer_at(a), neo__timer_at(b));
    neo__timer *root = neo__timer_at(a_wins ? a : b);
    neo__timer *other = neo__timer_at(a_wins ? b : a);
    other->sibling = root->child;
    other->before = root->handle.index;
    if (root->child)
        neo__timer_at(root->child)->before = other->handle.index;
    root->child = other->handle.index;
    return root->handle.index;
}

/* In pairs from the front and then in turn from the back, which is what keeps the heap shallow. */
static uint32_t meld_siblings(uint32_t first) {
    uint32_t pairs = 0;
    while (first) {
        uint32_t second = neo__timer_at(first)->sibling;
        uint32_t rest = second ? neo__timer_at(second)->sibling : 0;
        uint32_t pair = meld(first, second);
        neo__timer_at(pair)->sibling = pairs;
        pairs = pair;
        first = rest;
    }
    uint32_t root = 0;
    while (pairs) {
        uint32_t rest = neo__timer_at(pairs)->sibling;
        root = meld(root, pairs);
        pairs = rest;
    }
    return root;
}

void neo__heap_insert(uint32_t *heap, neo__timer *timer) {
    timer->rank = floor(timer->due.now * 1e6 + 0.5);
    timer->heap = heap;
    timer->child = 0;
    *heap = meld(*heap, timer->handle.index);
}

void neo__heap_remove(neo__timer *timer) {
    uint32_t *heap = timer->heap;
    uint32_t index = timer->handle.index;
    timer->heap = NULL;
    if (*heap == index) {
        *heap = meld_siblings(timer->child);
        return;
    }
    neo__timer *before = neo__timer_at(timer->before);
    *(before->child == index ? &before->child : &before->sibling) = timer->sibling;
    if (timer->sibling)
        neo__timer_at(timer->sibling)->before = timer->before;
    *heap = meld(*heap, meld_siblings(timer->child));
}
