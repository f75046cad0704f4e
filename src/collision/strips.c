#include "collision/strips.h"

enum { HEIGHT_SAMPLES = 63, BOXES_PER_STRIP = 16, MOST_ENTRIES_PER_BOX = 4, VECTOR_PADDING = 8 };
/* Taller strips hold fewer copies of each box, but test it against more others. */
#define STRIP_HEIGHT_IN_BOXES 3.0f

static float typical_height(const neo__box *boxes, const neo__words *members) {
    uint64_t samples[HEIGHT_SAMPLES];
    uint64_t scratch[HEIGHT_SAMPLES];
    uint32_t count = members->count < HEIGHT_SAMPLES ? members->count : HEIGHT_SAMPLES;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = neo__low_half(members->items[(uint64_t)i * members->count / count]);
        samples[i] = neo__word(neo__float_order(boxes[id].bottom - boxes[id].top), id);
    }
    neo__sort_by_high_half(samples, scratch, count);
    neo__box median = count ? boxes[neo__low_half(samples[count / 2])] : (neo__box){0};
    return median.bottom - median.top > 1e-6f ? median.bottom - median.top : 1;
}

/* Leaves each strip's size in the start of the one after next, and returns the total. */
static size_t count_entries(neo__strips *strips, const neo__box *boxes, const neo__words *members, size_t most) {
    uint32_t *sizes = strips->starts.items + 2;
    memset(strips->starts.items, 0, ((size_t)strips->mask + 3) * sizeof *sizes);
    size_t total = 0;
    for (uint32_t i = 0; i < members->count && total <= most; i++) {
        neo__box box = boxes[neo__low_half(members->items[i])];
        uint32_t first = (uint32_t)neo__strip_at(strips, box.top);
        uint32_t spanned = neo__strips_spanned(strips, box);
        /* Whether a box reaches into a second strip is a toss-up, so that much is done without a branch. */
        sizes[first & strips->mask]++;
        sizes[(first + 1) & strips->mask] += spanned > 1;
        for (uint32_t strip = first + 2; strip < first + spanned; strip++)
            sizes[strip & strips->mask]++;
        total += spanned;
    }
    return total;
}

static bool reserve_entries(neo__strips *strips, size_t count) {
    size_t padded = count + VECTOR_PADDING;
    if (!NEO__RESERVE(strips->left, padded) || !NEO__RESERVE(strips->top, padded) ||
        !NEO__RESERVE(strips->right, padded) || !NEO__RESERVE(strips->bottom, padded) ||
        !NEO__RESERVE(strips->ids, padded))
        return false;
    for (size_t i = count; i < padded; i++)
        strips->left.items[i] = strips->top.items[i] = strips->bottom.items[i] = 0;
    strips->ids.count = (uint32_t)count;
    return true;
}

static bool lay_out(neo__strips *strips, const neo__box *boxes, const neo__words *members) {
    uint32_t count = 1;
    while (count * BOXES_PER_STRIP < members->count)
        count *= 2;
    if (!NEO__RESERVE(strips->starts, count + 2))
        return false;
    strips->mask = count - 1;
    strips->strips_per_pixel = 1 / (typical_height(boxes, members) * STRIP_HEIGHT_IN_BOXES);
    /* Many boxes far taller than the typical one would each fill every strip, so then the strips are made coarser. */
    size_t most = (size_t)members->count * MOST_ENTRIES_PER_BOX;
    size_t total = count_entries(strips, boxes, members, most);
    while (total > most) {
        strips->mask /= 2;
        strips->strips_per_pixel /= 2;
        total = count_entries(strips, boxes, members, most);
    }
    return reserve_entries(strips, total);
}

static void fill(neo__strips *strips, const neo__box *boxes, const neo__words *members) {
    /* Each cursor ends at the start of the next strip, which is the entry of `starts` that it is kept in. */
    uint32_t *cursors = strips->starts.items + 1;
    uint32_t *ids = strips->ids.items;
    const uint32_t mask = strips->mask;
    const uint32_t padding = strips->ids.count;
    for (uint32_t strip = 1; strip <= mask; strip++)
        cursors[strip] += cursors[strip - 1];
    for (uint32_t i = 0; i < members->count; i++) {
        uint32_t id = neo__low_half(members->items[i]);
        neo__box box = boxes[id];
        uint32_t first = (uint32_t)neo__strip_at(strips, box.top);
        uint32_t spanned = neo__strips_spanned(strips, box);
        ids[cursors[first & mask]++] = id;
        /* As when counting: a box with no second strip is written to the padding, where it does no harm. */
        uint32_t *second = &cursors[(first + 1) & mask];
        uint32_t reaches = spanned > 1;
        ids[padding + reaches * (*second - padding)] = id;
        *second += reaches;
        for (uint32_t strip = first + 2; strip < first + spanned; strip++)
            ids[cursors[strip & mask]++] = id;
    }
    for (uint32_t entry = 0; entry < strips->ids.count; entry++) {
        neo__box box = boxes[strips->ids.items[entry]];
        strips->left.items[entry] = box.left;
        strips->top.items[entry] = box.top;
        strips->right.items[entry] = box.right;
        strips->bottom.items[entry] = box.bottom;
    }
}

bool neo__strips_build(neo__strips *strips, const neo__box *boxes, neo__words *members, neo__words *scratch) {
    if (!NEO__RESERVE(*scratch, members->count) || !lay_out(strips, boxes, members))
        return false;
    for (uint32_t i = 0; i < members->count; i++) {
        uint32_t id = neo__low_half(members->items[i]);
        members->items[i] = neo__word(neo__float_order(boxes[id].left), id);
    }
    neo__sort_by_high_half(members->items, scratch->items, members->count);
    fill(strips, boxes, members);
    return true;
}

bool neo__strips_prepare_search(neo__strips *strips) {
    if (!NEO__RESERVE(strips->reach, strips->ids.count) ||
        !NEO__RESERVE(strips->block_reach, strips->ids.count / NEO__STRIP_BLOCK + 1))
        return false;
    for (uint32_t strip = 0; strip <= strips->mask; strip++) {
        float reach = -INFINITY;
        for (uint32_t entry = strips->starts.items[strip]; entry < strips->starts.items[strip + 1]; entry++) {
            float right = strips->right.items[entry];
            float *block = &strips->block_reach.items[entry / NEO__STRIP_BLOCK];
            *block = entry % NEO__STRIP_BLOCK == 0 ? right : neo_max(*block, right);
            strips->reach.items[entry] = reach = neo_max(reach, right);
        }
    }
    return true;
}

void neo__strips_free(neo__strips *strips) {
    neo__floats *arrays[] = {&strips->left,   &strips->top,         &strips->right,
                             &strips->bottom, &strips->block_reach, &strips->reach};
    for (size_t i = 0; i < sizeof arrays / sizeof(neo__floats *); i++)
        NEO__ARRAY_FREE(*arrays[i]);
    NEO__ARRAY_FREE(strips->starts);
    NEO__ARRAY_FREE(strips->ids);
}
