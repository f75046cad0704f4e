#include "collision/strips.h"

#include "base/compiler.h"
#include "collision/strip_order.h"

enum {
    HEIGHT_SAMPLES = 63,
    BOXES_PER_STRIP = 16,
    MOST_ENTRIES_PER_BOX = 4,
    RUN = 32,
    IDS_PER_LINE = 16,
    PADDING = NEO__STRIP_BLOCK
};
/* Taller strips hold fewer copies of each box, but test it against more others. */
#define STRIP_HEIGHT_IN_BOXES 4.0f

static float typical_height(const neo__box *boxes, const neo__ids *members) {
    uint64_t samples[HEIGHT_SAMPLES];
    uint64_t scratch[HEIGHT_SAMPLES];
    uint32_t count = members->count < HEIGHT_SAMPLES ? members->count : HEIGHT_SAMPLES;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = members->items[(uint64_t)i * members->count / count];
        samples[i] = neo__word(neo__float_order(boxes[id].bottom - boxes[id].top), id);
    }
    neo__sort_by_high_half(samples, scratch, count);
    neo__box median = count ? boxes[neo__low_half(samples[count / 2])] : (neo__box){0};
    return median.bottom - median.top > 1e-6f ? median.bottom - median.top : 1;
}

/* The strips that a run of members reach into. Worked out apart from what is done with them, as vector code. */
typedef struct reaches {
    uint32_t count;
    float tops[RUN], bottoms[RUN];
    uint32_t first[RUN], spanned[RUN];
} reaches;

static NEO__ALWAYS_INLINE void find_reaches(const neo__strips *strips, const neo__box *boxes, const neo__ids *members,
                                            uint32_t from, reaches *out) {
    float *tops = out->tops;
    float *bottoms = out->bottoms;
    const neo__strips layout = {.strips_per_pixel = strips->strips_per_pixel, .mask = strips->mask};
    out->count = members->count - from < RUN ? members->count - from : RUN;
    for (uint32_t i = 0; i < out->count; i++) {
        tops[i] = boxes[members->items[from + i]].top;
        bottoms[i] = boxes[members->items[from + i]].bottom;
    }
    for (uint32_t i = 0; i < RUN; i++) {
        out->first[i] = (uint32_t)neo__strip_at(&layout, tops[i]);
        out->spanned[i] = neo__strips_spanned(&layout, (neo__box){0, tops[i], 0, bottoms[i]});
    }
}

/* Leaves each strip's size in the start of the one after next, and returns the total. */
static size_t count_entries(neo__strips *strips, const neo__box *boxes, const neo__ids *members, size_t most) {
    uint32_t *sizes = strips->starts.items + 2;
    const uint32_t mask = strips->mask;
    memset(strips->starts.items, 0, ((size_t)mask + 3) * sizeof *sizes);
    size_t total = 0;
    reaches run = {0};
    for (uint32_t from = 0; from < members->count && total <= most; from += RUN) {
        find_reaches(strips, boxes, members, from, &run);
        for (uint32_t i = 0; i < run.count; i++) {
            uint32_t first = run.first[i];
            uint32_t spanned = run.spanned[i];
            /* Whether a box reaches into a second strip is a toss-up, so that much is done without a branch. */
            sizes[first & mask]++;
            sizes[(first + 1) & mask] += spanned > 1;
            for (uint32_t beyond = 2; beyond < spanned; beyond++)
                sizes[(first + beyond) & mask]++;
            total += spanned;
        }
    }
    return total;
}

static bool reserve_entries(neo__strips *strips, size_t count) {
    size_t padded = count + PADDING;
    if (!NEO__RESERVE(strips->left, padded) || !NEO__RESERVE(strips->top, padded) ||
        !NEO__RESERVE(strips->right, padded) || !NEO__RESERVE(strips->bottom, padded) ||
        !NEO__RESERVE(strips->ids, padded))
        return false;
    for (size_t i = count; i < padded; i++)
        strips->left.items[i] = strips->top.items[i] = strips->right.items[i] = strips->bottom.items[i] = 0;
    strips->ids.count = (uint32_t)count;
    return true;
}

static bool lay_out(neo__strips *strips, const neo__box *boxes, const neo__ids *members) {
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

/* Returns the size of the fullest strip. */
static uint32_t deal_ids(neo__strips *strips, const neo__box *boxes, const neo__ids *members) {
    /* Each cursor ends at the start of the next strip, which is the entry of `starts` that it is kept in. */
    uint32_t *cursors = strips->starts.items + 1;
    uint32_t *ids = strips->ids.items;
    const uint32_t mask = strips->mask;
    const uint32_t padding = strips->ids.count;
    uint32_t fullest = cursors[mask + 1];
    for (uint32_t strip = 1; strip <= mask; strip++) {
        fullest = cursors[strip] > fullest ? cursors[strip] : fullest;
        cursors[strip] += cursors[strip - 1];
    }
    reaches run = {0};
    for (uint32_t from = 0; from < members->count; from += RUN) {
        uint32_t places[RUN][2];
        find_reaches(strips, boxes, members, from, &run);
        for (uint32_t i = 0; i < run.count; i++) {
            places[i][0] = cursors[run.first[i] & mask]++;
            /* As when counting: a box with no second strip is written to the padding, where it does no harm. */
            uint32_t *second = &cursors[(run.first[i] + 1) & mask];
            uint32_t has_second = run.spanned[i] > 1;
            places[i][1] = padding + has_second * (*second - padding);
            *second += has_second;
            for (uint32_t beyond = 2; beyond < run.spanned[i]; beyond++)
                ids[cursors[(run.first[i] + beyond) & mask]++] = members->items[from + i];
        }
        for (uint32_t i = 0; i < run.count; i++) {
            ids[places[i][0]] = ids[places[i][1]] = members->items[from + i];
            NEO__PREFETCH(&ids[places[i][0] + IDS_PER_LINE]);
        }
    }
    return fullest;
}

/* Also fetches about as many of the boxes that come next. */
static void copy_edges(neo__strips *strips, const neo__box *boxes, uint32_t start, uint32_t end) {
    const uint32_t *ids = strips->ids.items;
    float *left = strips->left.items;
    float *top = strips->top.items;
    float *right = strips->right.items;
    float *bottom = strips->bottom.items;
    for (size_t entry = start; entry < end; entry++) {
        if (entry + (end - start) < strips->ids.count)
            NEO__PREFETCH(&boxes[ids[entry + (end - start)]]);
        neo__box box = boxes[ids[entry]];
        left[entry] = box.left;
        top[entry] = box.top;
        right[entry] = box.right;
        bottom[entry] = box.bottom;
    }
}

bool neo__strips_build(neo__strips *strips, const neo__box *boxes, const neo__ids *members, neo__words *scratch) {
    if (!lay_out(strips, boxes, members) || !NEO__RESERVE(*scratch, 2 * (size_t)deal_ids(strips, boxes, members)))
        return false;
    for (uint32_t strip = 0; strip <= strips->mask; strip++) {
        uint32_t start = strips->starts.items[strip];
        uint32_t end = strips->starts.items[strip + 1];
        if (end - start > 1)
            neo__order_by_left_edge(strips->ids.items + start, end - start, boxes, scratch->items);
        copy_edges(strips, boxes, start, end);
    }
    return true;
}

bool neo__strips_prepare_search(neo__strips *strips) {
    if (!NEO__RESERVE(strips->blocks, strips->ids.count / NEO__STRIP_BLOCK + 1))
        return false;
    for (uint32_t strip = 0; strip <= strips->mask; strip++) {
        float reach = -INFINITY;
        for (uint32_t entry = strips->starts.items[strip]; entry < strips->starts.items[strip + 1]; entry++) {
            float right = strips->right.items[entry];
            neo__strip_block *block = &strips->blocks.items[entry / NEO__STRIP_BLOCK];
            if (entry % NEO__STRIP_BLOCK == 0)
                *block = (neo__strip_block){.left = strips->left.items[entry], .reach = right};
            block->reach = neo_max(block->reach, right);
            block->reach_so_far = reach = neo_max(reach, right);
        }
    }
    return true;
}

void neo__strips_free(neo__strips *strips) {
    NEO__ARRAY_FREE(strips->left);
    NEO__ARRAY_FREE(strips->top);
    NEO__ARRAY_FREE(strips->right);
    NEO__ARRAY_FREE(strips->bottom);
    NEO__ARRAY_FREE(strips->blocks);
    NEO__ARRAY_FREE(strips->starts);
    NEO__ARRAY_FREE(strips->ids);
}
