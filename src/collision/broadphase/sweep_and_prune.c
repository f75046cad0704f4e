/* Building and querying the bands of sweep and prune. A build picks the band height from the median AABB, distributes
 * the ids into bands by a counting sort, and orders each band by left edge. Nothing is kept from the last build, so the
 * cost does not depend on how far things have moved. The sweep that finds the pairs is in pairs.c. */
#include "collision/broadphase/sweep_and_prune.h"

#include "base/compiler.h"
#include "base/math/simd.h"

enum {
    HEIGHT_SAMPLES = 63,
    AABBS_PER_BAND = 16,
    MAX_ENTRIES_PER_AABB = 4,
    RUN = 32,
    IDS_PER_LINE = 16,
    PADDING = NEO__BAND_BLOCK
};
/* The height of a band, in median AABBs. Taller bands hold fewer copies of each AABB, but test it against more
 * others. */
#define BAND_HEIGHT_IN_AABBS 4.0f

/* ---- Sorting one band by left edge ----
 *
 * AABBs tend to be spread along a band, so a bucket sort by position leaves next to nothing for an insertion sort. */

enum { MIN_BUCKET_SORTED = 12, MAX_BUCKET_SORTED = 2048, BUCKETS_PER_AABB = 2, MAX_MOVES_PER_AABB = 8 };

/* Finds the least and the greatest of at least four values. */
static void find_range(const float *values, uint32_t count, float *low, float *high) {
    NEO__ASSERT(count >= 4);
    neo__f4 least = neo__f4_load(values + count - 4);
    neo__f4 greatest = least;
    for (uint32_t i = 0; i + 4 <= count; i += 4) {
        least = neo__f4_min(least, neo__f4_load(values + i));
        greatest = neo__f4_max(greatest, neo__f4_load(values + i));
    }
    float lanes[2][4];
    neo__f4_store(lanes[0], least);
    neo__f4_store(lanes[1], greatest);
    *low = neo_min(neo_min(lanes[0][0], lanes[0][1]), neo_min(lanes[0][2], lanes[0][3]));
    *high = neo_max(neo_max(lanes[1][0], lanes[1][1]), neo_max(lanes[1][2], lanes[1][3]));
}

/* Sorts keys roughly, into buckets by left edge. Returns false if the edges have no spread to go by. */
static bool bucket_sort(const uint64_t *from, uint64_t *to, const float *lefts, uint32_t count) {
    uint16_t buckets[MAX_BUCKET_SORTED];
    uint16_t slots[MAX_BUCKET_SORTED * BUCKETS_PER_AABB + 1];
    const uint32_t last = count * BUCKETS_PER_AABB - 1;
    float low;
    float high;
    find_range(lefts, count, &low, &high);
    if (!(high - low > 1e-6f && high - low < 1e30f))
        return false;
    const float per_pixel = (float)last / (high - low);
    memset(slots, 0, (last + 2) * sizeof *slots);
    for (uint32_t i = 0; i < count; i++)
        buckets[i] = (uint16_t)(int)((lefts[i] - low) * per_pixel);
    for (uint32_t i = 0; i < count; i++)
        slots[buckets[i] + 1]++;
    for (uint32_t bucket = 0, sum = 0; bucket <= last; bucket++) {
        sum += slots[bucket];
        slots[bucket] = (uint16_t)sum;
    }
    for (uint32_t i = 0; i < count; i++)
        buckets[i] = slots[buckets[i]]++;
    for (uint32_t i = 0; i < count; i++)
        to[buckets[i]] = from[i];
    return true;
}

/* Sorts keys that are nearly in order. If they are far from it, it gives up with them in some order, and returns
 * false. */
static bool insertion_sort(uint64_t *keys, uint32_t count) {
    uint32_t moves = 0;
    for (uint32_t i = 1; i < count && moves <= count * MAX_MOVES_PER_AABB; i++) {
        uint64_t key = keys[i];
        if (keys[i - 1] <= key)
            continue;
        uint32_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
        moves += i - at;
    }
    return moves <= count * MAX_MOVES_PER_AABB;
}

/* Sorts one band's ids by their AABBs' left edges. `scratch` has room for twice `count` keys. */
static void order_by_left_edge(uint32_t *ids, uint32_t count, const neo__aabb *aabbs, uint64_t *scratch) {
    float lefts[MAX_BUCKET_SORTED];
    uint64_t *keys = scratch;
    uint64_t *spare = scratch + count;
    bool is_bucket_sorted = count >= MIN_BUCKET_SORTED && count <= MAX_BUCKET_SORTED;
    for (uint32_t i = 0; i < count && is_bucket_sorted; i++)
        lefts[i] = aabbs[ids[i]].left;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = neo__pack_u64(neo__float_order(is_bucket_sorted ? lefts[i] : aabbs[ids[i]].left), ids[i]);
    is_bucket_sorted = is_bucket_sorted && bucket_sort(keys, spare, lefts, count);
    if (is_bucket_sorted) {
        spare = keys;
        keys += count;
    }
    if (!is_bucket_sorted || !insertion_sort(keys, count))
        neo__sort_by_high_half(keys, spare, count);
    for (uint32_t i = 0; i < count; i++)
        ids[i] = neo__low_half(keys[i]);
}

/* ---- Building the bands ---- */

static float median_height(const neo__aabb *aabbs, const neo__id_scratch *members) {
    uint64_t samples[HEIGHT_SAMPLES];
    uint64_t scratch[HEIGHT_SAMPLES];
    uint32_t count = members->count < HEIGHT_SAMPLES ? members->count : HEIGHT_SAMPLES;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t id = members->items[(uint64_t)i * members->count / count];
        samples[i] = neo__pack_u64(neo__float_order(aabbs[id].bottom - aabbs[id].top), id);
    }
    neo__sort_by_high_half(samples, scratch, count);
    neo__aabb median = count ? aabbs[neo__low_half(samples[count / 2])] : (neo__aabb){0};
    return median.bottom - median.top > 1e-6f ? median.bottom - median.top : 1;
}

/* The bands that a run of members reach into. They are found in a loop of their own, so that it is vectorised. */
typedef struct band_spans {
    uint32_t count;
    float tops[RUN], bottoms[RUN];
    uint32_t first[RUN], spanned[RUN];
} band_spans;

static NEO__ALWAYS_INLINE void find_band_spans(const neo__sap_bands *bands, const neo__aabb *aabbs,
                                               const neo__id_scratch *members, uint32_t from, band_spans *out) {
    float *tops = out->tops;
    float *bottoms = out->bottoms;
    const neo__sap_bands layout = {.bands_per_pixel = bands->bands_per_pixel, .mask = bands->mask};
    out->count = members->count - from < RUN ? members->count - from : RUN;
    for (uint32_t i = 0; i < out->count; i++) {
        tops[i] = aabbs[members->items[from + i]].top;
        bottoms[i] = aabbs[members->items[from + i]].bottom;
    }
    for (uint32_t i = 0; i < RUN; i++) {
        out->first[i] = (uint32_t)neo__band_at(&layout, tops[i]);
        out->spanned[i] = neo__bands_spanned(&layout, (neo__aabb){0, tops[i], 0, bottoms[i]});
    }
}

/* Counts the entries, and stops early once there are over `limit`. It leaves each band's size two places on in
 * `starts`, and returns the total. */
static size_t count_entries(neo__sap_bands *bands, const neo__aabb *aabbs, const neo__id_scratch *members,
                            size_t limit) {
    uint32_t *sizes = bands->starts.items + 2;
    const uint32_t mask = bands->mask;
    memset(bands->starts.items, 0, ((size_t)mask + 3) * sizeof *sizes);
    size_t total = 0;
    band_spans run = {0};
    for (uint32_t from = 0; from < members->count && total <= limit; from += RUN) {
        find_band_spans(bands, aabbs, members, from, &run);
        for (uint32_t i = 0; i < run.count; i++) {
            uint32_t first = run.first[i];
            uint32_t spanned = run.spanned[i];
            /* Whether an AABB reaches into a second band is unpredictable, so that much is done without a branch. */
            sizes[first & mask]++;
            sizes[(first + 1) & mask] += spanned > 1;
            for (uint32_t beyond = 2; beyond < spanned; beyond++)
                sizes[(first + beyond) & mask]++;
            total += spanned;
        }
    }
    return total;
}

static bool reserve_entries(neo__sap_bands *bands, size_t count) {
    size_t padded = count + PADDING;
    if (!NEO__RESERVE(bands->left, padded) || !NEO__RESERVE(bands->top, padded) ||
        !NEO__RESERVE(bands->right, padded) || !NEO__RESERVE(bands->bottom, padded) ||
        !NEO__RESERVE(bands->ids, padded))
        return false;
    for (size_t i = count; i < padded; i++)
        bands->left.items[i] = bands->top.items[i] = bands->right.items[i] = bands->bottom.items[i] = 0;
    bands->ids.count = (uint32_t)count;
    return true;
}

/* Chooses the number and the height of the bands, and makes room for their entries. */
static bool lay_out(neo__sap_bands *bands, const neo__aabb *aabbs, const neo__id_scratch *members) {
    uint32_t count = 1;
    while (count * AABBS_PER_BAND < members->count)
        count *= 2;
    if (!NEO__RESERVE(bands->starts, count + 2))
        return false;
    bands->mask = count - 1;
    bands->bands_per_pixel = 1 / (median_height(aabbs, members) * BAND_HEIGHT_IN_AABBS);
    /* Many AABBs far taller than the median would each fill every band, so then the bands are made coarser. */
    size_t limit = (size_t)members->count * MAX_ENTRIES_PER_AABB;
    size_t total = count_entries(bands, aabbs, members, limit);
    while (total > limit) {
        bands->mask /= 2;
        bands->bands_per_pixel /= 2;
        total = count_entries(bands, aabbs, members, limit);
    }
    return reserve_entries(bands, total);
}

/* Puts each member's id in its bands, and returns the size of the fullest band. */
static uint32_t distribute_ids(neo__sap_bands *bands, const neo__aabb *aabbs, const neo__id_scratch *members) {
    /* Each cursor ends at the start of the next band, which is the entry of `starts` that it is kept in. */
    uint32_t *cursors = bands->starts.items + 1;
    uint32_t *ids = bands->ids.items;
    const uint32_t mask = bands->mask;
    const uint32_t padding = bands->ids.count;
    uint32_t fullest = cursors[mask + 1];
    for (uint32_t band = 1; band <= mask; band++) {
        fullest = cursors[band] > fullest ? cursors[band] : fullest;
        cursors[band] += cursors[band - 1];
    }
    band_spans run = {0};
    for (uint32_t from = 0; from < members->count; from += RUN) {
        uint32_t slots[RUN][2];
        find_band_spans(bands, aabbs, members, from, &run);
        for (uint32_t i = 0; i < run.count; i++) {
            slots[i][0] = cursors[run.first[i] & mask]++;
            /* This avoids a branch too: an AABB with no second band is written to the padding, where it does no
             * harm. */
            uint32_t *second = &cursors[(run.first[i] + 1) & mask];
            uint32_t has_second = run.spanned[i] > 1;
            slots[i][1] = padding + has_second * (*second - padding);
            *second += has_second;
            for (uint32_t beyond = 2; beyond < run.spanned[i]; beyond++)
                ids[cursors[(run.first[i] + beyond) & mask]++] = members->items[from + i];
        }
        for (uint32_t i = 0; i < run.count; i++) {
            ids[slots[i][0]] = ids[slots[i][1]] = members->items[from + i];
            NEO__PREFETCH(&ids[slots[i][0] + IDS_PER_LINE]);
        }
    }
    return fullest;
}

/* Copies one band's AABBs into its entries, and prefetches about as many of the next band's. */
static void copy_edges(neo__sap_bands *bands, const neo__aabb *aabbs, uint32_t start, uint32_t end) {
    const uint32_t *ids = bands->ids.items;
    float *left = bands->left.items;
    float *top = bands->top.items;
    float *right = bands->right.items;
    float *bottom = bands->bottom.items;
    for (size_t entry = start; entry < end; entry++) {
        if (entry + (end - start) < bands->ids.count)
            NEO__PREFETCH(&aabbs[ids[entry + (end - start)]]);
        neo__aabb aabb = aabbs[ids[entry]];
        left[entry] = aabb.left;
        top[entry] = aabb.top;
        right[entry] = aabb.right;
        bottom[entry] = aabb.bottom;
    }
}

bool neo__sap_build(neo__sap_bands *bands, const neo__aabb *aabbs, const neo__id_scratch *members,
                    neo__u64_scratch *scratch) {
    if (!lay_out(bands, aabbs, members) || !NEO__RESERVE(*scratch, 2 * (size_t)distribute_ids(bands, aabbs, members)))
        return false;
    for (uint32_t band = 0; band <= bands->mask; band++) {
        uint32_t start = bands->starts.items[band];
        uint32_t end = bands->starts.items[band + 1];
        if (end - start > 1)
            order_by_left_edge(bands->ids.items + start, end - start, aabbs, scratch->items);
        copy_edges(bands, aabbs, start, end);
    }
    return true;
}

void neo__sap_prepare_queries(const neo__sap_bands *bands, neo__band_block *blocks) {
    for (uint32_t band = 0; band <= bands->mask; band++) {
        float max_right = -INFINITY;
        for (uint32_t entry = bands->starts.items[band]; entry < bands->starts.items[band + 1]; entry++) {
            float right = bands->right.items[entry];
            neo__band_block *block = &blocks[entry / NEO__BAND_BLOCK];
            if (entry % NEO__BAND_BLOCK == 0)
                *block = (neo__band_block){.left = bands->left.items[entry], .max_right = right};
            block->max_right = neo_max(block->max_right, right);
            block->running_max_right = max_right = neo_max(max_right, right);
        }
    }
}

void neo__sap_validate(const neo__sap_bands *bands) {
    NEO__ASSERT((bands->mask & (bands->mask + 1)) == 0);
    NEO__ASSERT(bands->starts.items[0] == 0 && bands->starts.items[bands->mask + 1] == bands->ids.count);
    NEO__ASSERT(bands->ids.count + PADDING <= bands->left.capacity);
    for (uint32_t band = 0; band <= bands->mask; band++) {
        uint32_t start = bands->starts.items[band];
        uint32_t end = bands->starts.items[band + 1];
        NEO__ASSERT(start <= end);
        for (uint32_t entry = start; entry < end; entry++) {
            neo__aabb aabb = neo__entry_aabb(bands, entry);
            NEO__ASSERT(entry == start || bands->left.items[entry - 1] <= aabb.left);
            NEO__ASSERT(((band - (uint32_t)neo__band_at(bands, aabb.top)) & bands->mask) <
                        neo__bands_spanned(bands, aabb));
        }
    }
}

void neo__sap_free(neo__sap_bands *bands) {
    NEO__ARRAY_FREE(bands->left);
    NEO__ARRAY_FREE(bands->top);
    NEO__ARRAY_FREE(bands->right);
    NEO__ARRAY_FREE(bands->bottom);

    NEO__ARRAY_FREE(bands->starts);
    NEO__ARRAY_FREE(bands->ids);
}

/* ---- Querying the bands, a block of entries at a time ---- */

/* Returns the first block of a band in which, or before which, an entry reaches past `x`. This lower bound is not
 * NEO__LOWER_BOUND because it is the hot path of every query, and must not branch. */
static uint32_t first_block_past(const neo__band_block *blocks, uint32_t start, uint32_t end, float x) {
    uint32_t low = start / NEO__BAND_BLOCK;
    for (uint32_t count = end / NEO__BAND_BLOCK - low; count > 0;) {
        uint32_t half = count / 2;
        uint32_t falls_short = blocks[low + half].running_max_right <= x;
        low += (0U - falls_short) & (count - half);
        count = half;
    }
    return low;
}

/* Returns a bit for each of a block's entries that overlaps the AABB. It also prefetches the next block, which the next
 * query is likely to need. */
static unsigned test_block(const neo__sap_bands *bands, uint32_t first, neo__aabb aabb) {
    unsigned hits = 0;
    NEO__PREFETCH(bands->ids.items + first);
    NEO__PREFETCH(bands->left.items + first + NEO__BAND_BLOCK);
    NEO__PREFETCH(bands->top.items + first + NEO__BAND_BLOCK);
    NEO__PREFETCH(bands->right.items + first + NEO__BAND_BLOCK);
    NEO__PREFETCH(bands->bottom.items + first + NEO__BAND_BLOCK);
    NEO__PREFETCH(bands->ids.items + first + NEO__BAND_BLOCK);
    for (uint32_t lane = 0; lane < NEO__BAND_BLOCK; lane += 4)
        hits |= (neo__overlap4(bands, first + lane, aabb) & neo__overlap4_right(bands, first + lane, aabb)) << lane;
    return hits;
}

static void query_band(const neo__sap_bands *bands, const neo__band_block *blocks, uint32_t band, neo__aabb aabb,
                       neo__id_visitor *visit, void *context) {
    uint32_t start = bands->starts.items[band];
    uint32_t end = bands->starts.items[band + 1];
    for (uint32_t block = first_block_past(blocks, start, end, aabb.left); block * NEO__BAND_BLOCK < end; block++) {
        uint32_t first = block * NEO__BAND_BLOCK;
        if (first >= start && blocks[block].left >= aabb.right)
            return;
        /* One wide AABB makes the query start early, so blocks of narrow ones after it are skipped whole. */
        if (blocks[block].max_right <= aabb.left)
            continue;
        for (unsigned hits = test_block(bands, first, aabb); hits; hits &= hits - 1) {
            uint32_t entry = first + neo__lowest_bit(hits);
            if (entry - start < end - start && neo__band_owns_pair(bands, band, aabb.top, bands->top.items[entry]))
                visit(bands->ids.items[entry], context);
        }
    }
}

void neo__sap_query(const neo__sap_bands *bands, const neo__band_block *blocks, neo__aabb aabb, neo__id_visitor *visit,
                    void *context) {
    uint32_t first = (uint32_t)neo__band_at(bands, aabb.top);
    for (uint32_t band = first, end = first + neo__bands_spanned(bands, aabb); band < end; band++)
        query_band(bands, blocks, band & bands->mask, aabb, visit, context);
}
