/* Finding the boxes in a set of strips that overlap a given one, a block of entries at a time. */
#include "base/compiler.h"
#include "collision/lanes.h"

/* The first block of the strip in which, or before which, something reaches past `x`. */
static uint32_t first_reaching(const neo__strips *strips, uint32_t start, uint32_t end, float x) {
    uint32_t low = start / NEO__STRIP_BLOCK;
    for (uint32_t count = end / NEO__STRIP_BLOCK - low; count > 0;) {
        uint32_t half = count / 2;
        uint32_t falls_short = strips->blocks.items[low + half].reach_so_far <= x;
        low += (0U - falls_short) & (count - half); /* a toss-up, so without a branch */
        count = half;
    }
    return low;
}

/* A bit for each of a block's entries that overlaps the box. Also fetches the next block, for the next search. */
static unsigned test_block(const neo__strips *strips, uint32_t first, neo__box box) {
    unsigned hits = 0;
    NEO__PREFETCH(strips->ids.items + first);
    NEO__PREFETCH(strips->left.items + first + NEO__STRIP_BLOCK);
    NEO__PREFETCH(strips->top.items + first + NEO__STRIP_BLOCK);
    NEO__PREFETCH(strips->right.items + first + NEO__STRIP_BLOCK);
    NEO__PREFETCH(strips->bottom.items + first + NEO__STRIP_BLOCK);
    NEO__PREFETCH(strips->ids.items + first + NEO__STRIP_BLOCK);
    for (uint32_t lane = 0; lane < NEO__STRIP_BLOCK; lane += 4)
        hits |= (neo__test_lanes(strips, first + lane, box) & neo__lanes_reaching(strips, first + lane, box)) << lane;
    return hits;
}

static void search_strip(const neo__strips *strips, uint32_t strip, neo__box box, neo__id_visitor *visit,
                         void *context) {
    uint32_t start = strips->starts.items[strip];
    uint32_t end = strips->starts.items[strip + 1];
    for (uint32_t block = first_reaching(strips, start, end, box.left); block * NEO__STRIP_BLOCK < end; block++) {
        uint32_t first = block * NEO__STRIP_BLOCK;
        if (first >= start && strips->blocks.items[block].left >= box.right)
            return;
        /* One wide box makes the search start early. Blocks of narrow ones after it are passed over whole. */
        if (strips->blocks.items[block].reach <= box.left)
            continue;
        for (unsigned hits = test_block(strips, first, box); hits; hits &= hits - 1) {
            uint32_t entry = first + neo__lowest_bit(hits);
            if (entry - start < end - start && neo__strip_owns_pair(strips, strip, box.top, strips->top.items[entry]))
                visit(strips->ids.items[entry], context);
        }
    }
}

void neo__strips_search(const neo__strips *strips, neo__box box, neo__id_visitor *visit, void *context) {
    uint32_t first = (uint32_t)neo__strip_at(strips, box.top);
    for (uint32_t strip = first, end = first + neo__strips_spanned(strips, box); strip < end; strip++)
        search_strip(strips, strip & strips->mask, box, visit, context);
}
