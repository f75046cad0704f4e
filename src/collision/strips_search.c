/* Finding the boxes in a set of strips that overlap a given one. */
#include "base/compiler.h"
#include "collision/lanes.h"

/* The first entry of the strip that, or something before which, reaches past `x`. */
static uint32_t first_reaching(const neo__strips *strips, uint32_t strip, float x) {
    uint32_t low = strips->starts.items[strip];
    for (uint32_t count = strips->starts.items[strip + 1] - low; count > 0;) {
        uint32_t half = count / 2;
        uint32_t falls_short = strips->reach.items[low + half] <= x;
        low += (0U - falls_short) & (count - half); /* a toss-up, so without a branch */
        count = half;
    }
    return low;
}

static void search_strip(const neo__strips *strips, uint32_t strip, neo__box box, neo__id_visitor *visit,
                         void *context) {
    uint32_t end = strips->starts.items[strip + 1];
    for (uint32_t first = first_reaching(strips, strip, box.left);
         first < end && strips->left.items[first] < box.right;) {
        /* One wide box makes the search start early. Blocks of narrow ones after it are passed over whole. */
        if (strips->block_reach.items[first / NEO__STRIP_BLOCK] <= box.left) {
            first = (first / NEO__STRIP_BLOCK + 1) * NEO__STRIP_BLOCK;
            continue;
        }
        unsigned hits = neo__test_lanes(strips, first, box) & neo__lanes_reaching(strips, first, box);
        for (; hits; hits &= hits - 1) {
            uint32_t entry = first + neo__lowest_bit(hits);
            if (entry < end && neo__strip_owns_pair(strips, strip, box.top, strips->top.items[entry]))
                visit(strips->ids.items[entry], context);
        }
        first += 4;
    }
}

void neo__strips_search(const neo__strips *strips, neo__box box, neo__id_visitor *visit, void *context) {
    uint32_t first = (uint32_t)neo__strip_at(strips, box.top);
    for (uint32_t strip = first, end = first + neo__strips_spanned(strips, box); strip < end; strip++)
        search_strip(strips, strip & strips->mask, box, visit, context);
}
