/* Radix sorts, a merge for nearly sorted arrays, and binary search. None allocates, which qsort does not promise. The
 * radix sorts take 64-bit values whose high half is the key, and whose low half is usually an index. */
#ifndef NEO_BASE_CONTAINERS_SORT_H
#define NEO_BASE_CONTAINERS_SORT_H

#include "base/memory/memory.h"

#include <string.h>

typedef NEO__ARRAY(NEO__SIM, uint64_t) neo__u64_array;
typedef NEO__ARRAY(NEO__SCRATCH, uint64_t) neo__u64_scratch;

static inline uint64_t neo__pack_u64(uint32_t high, uint32_t low) { return (uint64_t)high << 32 | low; }
static inline uint32_t neo__high_half(uint64_t value) { return (uint32_t)(value >> 32); }
static inline uint32_t neo__low_half(uint64_t value) { return (uint32_t)value; }

/* Turns a float into an integer key that sorts in the same order. Both zeros give the same one. */
static inline uint32_t neo__float_order(float value) {
    uint32_t bits;
    value += 0.0f;
    memcpy(&bits, &value, sizeof bits);
    return bits ^ ((0U - (bits >> 31)) | UINT32_C(0x80000000));
}

/* Stable LSD radix sort, by the high half alone. `scratch` must have room for `count` values. */
void neo__sort_by_high_half(uint64_t *values, uint64_t *scratch, uint32_t count);

/* Does the same for high halves that come from neo__float_order, or are 0. It is quicker for a great many that are
 * spread out evenly, or that have few values. */
void neo__sort_by_float_order(uint64_t *values, uint64_t *scratch, uint32_t count);

/* Sorts by the whole value. It is quickest when few values share a high half. */
void neo__sort_u64(uint64_t *values, uint64_t *scratch, uint32_t count);

/* Binary search of anything sorted, as a statement. Sets the uint32_t `index` to that of the first item for which
 * `is_before`, an expression in `index`, is false, or to `count`. */
#define NEO__LOWER_BOUND(index, count, is_before)       \
    do {                                                \
        uint32_t low_ = 0;                              \
        for (uint32_t high_ = (count); low_ < high_;) { \
            (index) = low_ + (high_ - low_) / 2;        \
            if (is_before)                              \
                low_ = (index) + 1;                     \
            else                                        \
                high_ = (index);                        \
        }                                               \
        (index) = low_;                                 \
    } while (0)

/* Returns the index of the first sorted value that is not less than `wanted`, or `count` if there is none. */
static inline uint32_t neo__lower_bound(const uint64_t *sorted, uint32_t count, uint64_t wanted) {
    uint32_t index;
    NEO__LOWER_BOUND(index, count, sorted[index] < wanted);
    return index;
}

typedef bool neo__precedes(const void *a, const void *b);

/* Sorts items of at most 16 bytes, of which the first `sorted` are in order already. Linear when the rest are few.
 * Not stable. */
void neo__sort_tail(void *items, size_t item_size, uint32_t sorted, uint32_t count, neo__precedes *precedes);

#endif
