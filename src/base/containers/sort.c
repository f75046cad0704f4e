#include "base/containers/sort.h"

#include "base/compiler.h"

enum { WIDEST_DIGIT = 11, FEW_VALUES = 96, AT_ONCE = 4 };
enum { LARGEST_ITEM = 16, MERGE_BYTES = 8192, MOST_MERGES = 16 };

static void insertion_sort(uint64_t *values, uint32_t count) {
    for (uint32_t i = 1; i < count; i++) {
        uint64_t value = values[i];
        uint32_t at = i;
        for (; at > 0 && neo__high_half(values[at - 1]) > neo__high_half(value); at--)
            values[at] = values[at - 1];
        values[at] = value;
    }
}

static void sort_by_digit(const uint64_t *from, uint64_t *to, uint32_t count, unsigned shift, unsigned bits) {
    uint32_t places[1 << WIDEST_DIGIT];
    uint32_t mask = (1U << bits) - 1;
    memset(places, 0, (mask + 1) * sizeof *places);
    for (uint32_t i = 0; i < count; i++)
        places[from[i] >> shift & mask]++;
    for (uint32_t value = 0, start = 0; value <= mask; value++) {
        uint32_t size = places[value];
        places[value] = start;
        start += size;
    }
    /* A few places are found before any is written to, because a load may have to wait for the address of every
     * store ahead of it. */
    uint32_t i = 0;
    for (; i + AT_ONCE <= count; i += AT_ONCE) {
        uint64_t values[AT_ONCE];
        uint32_t found[AT_ONCE];
        memcpy(values, from + i, sizeof values);
        for (int k = 0; k < AT_ONCE; k++)
            found[k] = places[values[k] >> shift & mask]++;
        for (int k = 0; k < AT_ONCE; k++)
            to[found[k]] = values[k];
    }
    for (; i < count; i++)
        to[places[from[i] >> shift & mask]++] = from[i];
}

/* Returns the bits in which the keys differ, or none if they are in order already. */
static uint32_t bits_to_sort_by(const uint64_t *values, uint32_t count) {
    uint32_t differing = 0;
    bool descends = false;
    for (uint32_t i = 1; i < count; i++) {
        differing |= neo__high_half(values[i - 1] ^ values[i]);
        descends |= neo__high_half(values[i - 1]) > neo__high_half(values[i]);
    }
    return descends ? differing : 0;
}

void neo__sort_by_high_half(uint64_t *values, uint64_t *scratch, uint32_t count) {
    if (count <= FEW_VALUES) {
        insertion_sort(values, count);
        return;
    }
    uint32_t differing = bits_to_sort_by(values, count);
    if (!differing)
        return;
    unsigned lowest = neo__lowest_bit(differing);
    unsigned span = 32 - lowest;
    while (!(differing >> (lowest + span - 1)))
        span--;
    unsigned passes = span > 2 * WIDEST_DIGIT ? 3 : span > WIDEST_DIGIT ? 2 : 1;
    unsigned bits = (span + passes - 1) / passes;
    for (unsigned pass = 0; pass < passes; pass++)
        sort_by_digit(pass % 2 ? scratch : values, pass % 2 ? values : scratch, count, 32 + lowest + pass * bits, bits);
    if (passes % 2)
        memcpy(values, scratch, count * sizeof *values);
}

/* ---- Floats ---- */

enum { BUCKETS = 1 << WIDEST_DIGIT };

/* Maps floats linearly onto two digits, in which few then tie; a float's own bits would need three. */
typedef struct quantiser {
    float low, scale;
} quantiser;

static NEO__ALWAYS_INLINE float float_of(uint64_t value) {
    uint32_t bits = neo__high_half(value);
    bits ^= (0U - (~bits >> 31)) | UINT32_C(0x80000000);
    float number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

static NEO__ALWAYS_INLINE uint32_t quantised(quantiser by, uint64_t value) {
    float above = float_of(value) - by.low;
    return (uint32_t)(int32_t)((above > 0 ? above : 0) * by.scale); /* a key of 0 is a NaN, and comes first */
}

/* Turns counts into the places where buckets start, and returns how many buckets have any. */
static uint32_t start_buckets(uint32_t *places) {
    uint32_t used = 0;
    for (uint32_t bucket = 0, start = 0; bucket < BUCKETS; bucket++) {
        uint32_t size = places[bucket];
        places[bucket] = start;
        start += size;
        used += size > 0;
    }
    return used;
}

static void scatter(const uint64_t *from, uint64_t *to, uint32_t count, quantiser by, unsigned shift,
                    uint32_t *places) {
    uint32_t i = 0;
    for (; i + AT_ONCE <= count; i += AT_ONCE) { /* for the reason that sort_by_digit gives */
        uint32_t found[AT_ONCE];
        NEO__UNROLL
        for (uint32_t k = 0; k < AT_ONCE; k++)
            found[k] = places[quantised(by, from[i + k]) >> shift & (BUCKETS - 1)]++;
        NEO__UNROLL
        for (uint32_t k = 0; k < AT_ONCE; k++)
            to[found[k]] = from[i + k];
    }
    for (; i < count; i++)
        to[places[quantised(by, from[i]) >> shift & (BUCKETS - 1)]++] = from[i];
}

/* Does an insertion sort from one array to another, or to itself, but stops moving values when that has taken linear
 * time. Returns whether they are sorted. */
static bool finish_sort(const uint64_t *from, uint64_t *to, uint32_t count) {
    int64_t moves_left = 2 * (int64_t)count;
    for (uint32_t i = 0, highest = 0; i < count; i++) {
        const uint64_t value = from[i];
        uint32_t at = i;
        if (NEO__UNLIKELY(neo__high_half(value) < highest))
            for (; at > 0 && neo__high_half(to[at - 1]) > neo__high_half(value) && moves_left-- > 0; at--)
                to[at] = to[at - 1];
        else
            highest = neo__high_half(value);
        to[at] = value;
    }
    return moves_left >= 0;
}

void neo__sort_by_float_order(uint64_t *values, uint64_t *scratch, uint32_t count) {
    uint32_t below_low = UINT32_MAX; /* which passes over keys of 0 */
    uint32_t high = 0;
    for (uint32_t i = 0; count > BUCKETS && i < count; i++) {
        const uint32_t key = neo__high_half(values[i]);
        below_low = key - 1 < below_low ? key - 1 : below_low;
        high = key > high ? key : high;
    }
    const float low = float_of(neo__pack_u64(below_low + 1, 0));
    const float range = float_of(neo__pack_u64(high, 0)) - low;
    if (!(range > 1e-6f && range < 1e30f)) {
        neo__sort_by_high_half(values, scratch, count);
        return;
    }
    const quantiser by = {low, (BUCKETS * BUCKETS - 4) / range};
    uint32_t places[2][BUCKETS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t digits = quantised(by, values[i]);
        places[0][digits & (BUCKETS - 1)]++;
        places[1][digits >> WIDEST_DIGIT]++;
    }
    /* If there are few values, the high digit alone is likely to part them. */
    const uint32_t low_digits = start_buckets(places[0]);
    const bool are_few = start_buckets(places[1]) >= low_digits && low_digits < BUCKETS / 8;
    scatter(values, scratch, count, by, are_few ? WIDEST_DIGIT : 0, places[are_few]);
    if (!are_few)
        scatter(scratch, values, count, by, WIDEST_DIGIT, places[1]);
    if (!finish_sort(are_few ? scratch : values, values, count))
        neo__sort_by_high_half(values, scratch, count);
}

static void swap_halves(uint64_t *values, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        values[i] = neo__pack_u64(neo__low_half(values[i]), neo__high_half(values[i]));
}

void neo__sort_u64(uint64_t *values, uint64_t *scratch, uint32_t count) {
    neo__sort_by_high_half(values, scratch, count);
    for (uint32_t i = 1; i < count; i++) {
        if (values[i - 1] <= values[i])
            continue;
        uint32_t start = i - 1;
        while (start > 0 && neo__high_half(values[start - 1]) == neo__high_half(values[i]))
            start--;
        while (i + 1 < count && neo__high_half(values[i + 1]) == neo__high_half(values[start]))
            i++;
        swap_halves(values + start, i + 1 - start);
        neo__sort_by_high_half(values + start, scratch, i + 1 - start);
        swap_halves(values + start, i + 1 - start);
    }
}

typedef struct sequence {
    char *items;
    size_t item_size;
    neo__precedes *precedes;
} sequence;

static char *item_at(sequence list, size_t index) { return list.items + index * list.item_size; }

static void swap_items(sequence list, size_t a, size_t b) {
    char held[LARGEST_ITEM];
    memcpy(held, item_at(list, a), list.item_size);
    memcpy(item_at(list, a), item_at(list, b), list.item_size);
    memcpy(item_at(list, b), held, list.item_size);
}

static void sift_down(sequence list, size_t parent, size_t count) {
    for (size_t child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
        if (child + 1 < count && list.precedes(item_at(list, child), item_at(list, child + 1)))
            child++;
        if (!list.precedes(item_at(list, parent), item_at(list, child)))
            return;
        swap_items(list, parent, child);
        parent = child;
    }
}

static void heap_sort(sequence list, size_t count) {
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(list, parent, count);
    while (count-- > 1) {
        swap_items(list, 0, count);
        sift_down(list, 0, count);
    }
}

/* Merges the `extra` items after the sorted part into it, from the back. */
static void merge_in(sequence list, size_t sorted, size_t extra) {
    uint64_t buffer[MERGE_BYTES / sizeof(uint64_t)];
    sequence waiting = {(char *)buffer, list.item_size, list.precedes};
    memcpy(buffer, item_at(list, sorted), extra * list.item_size);
    heap_sort(waiting, extra);
    for (; extra > 0; extra--) {
        const char *item = item_at(waiting, extra - 1);
        uint32_t place;
        NEO__LOWER_BOUND(place, (uint32_t)sorted, !list.precedes(item, item_at(list, place)));
        memmove(item_at(list, place + extra), item_at(list, place), (sorted - place) * list.item_size);
        memcpy(item_at(list, place + extra - 1), item, list.item_size);
        sorted = place;
    }
}

void neo__sort_tail(void *items, size_t item_size, uint32_t sorted, uint32_t count, neo__precedes *precedes) {
    NEO__ASSERT(item_size <= LARGEST_ITEM && sorted <= count);
    sequence list = {items, item_size, precedes};
    size_t batch = MERGE_BYTES / item_size;
    if (count - sorted > batch * MOST_MERGES) {
        heap_sort(list, count);
        return;
    }
    for (size_t done = sorted; done < count; done += batch)
        merge_in(list, done, count - done < batch ? count - done : batch);
}
