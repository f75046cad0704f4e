/* Boxes tend to be spread along a strip, so dealing them into buckets by position leaves next to nothing to sort. */
#include "collision/strip_order.h"

#include "base/simd.h"

enum { FEWEST_DEALT = 12, MOST_DEALT = 2048, BUCKETS_PER_BOX = 2, MOST_MOVES_PER_BOX = 8 };

/* Of at least four. */
static void find_range(const float *values, uint32_t count, float *low, float *high) {
    neo__f4 least = neo__f4_load(values + count - 4);
    neo__f4 most = least;
    for (uint32_t i = 0; i + 4 <= count; i += 4) {
        least = neo__f4_min(least, neo__f4_load(values + i));
        most = neo__f4_max(most, neo__f4_load(values + i));
    }
    float lanes[2][4];
    neo__f4_store(lanes[0], least);
    neo__f4_store(lanes[1], most);
    *low = neo_min(neo_min(lanes[0][0], lanes[0][1]), neo_min(lanes[0][2], lanes[0][3]));
    *high = neo_max(neo_max(lanes[1][0], lanes[1][1]), neo_max(lanes[1][2], lanes[1][3]));
}

/* False if the boxes have no spread to go by. */
static bool deal(const uint64_t *from, uint64_t *to, const float *lefts, uint32_t count) {
    uint16_t buckets[MOST_DEALT];
    uint16_t places[MOST_DEALT * BUCKETS_PER_BOX + 1];
    const uint32_t last = count * BUCKETS_PER_BOX - 1;
    float low;
    float high;
    find_range(lefts, count, &low, &high);
    if (!(high - low > 1e-6f && high - low < 1e30f))
        return false;
    const float per_pixel = (float)last / (high - low);
    memset(places, 0, (last + 2) * sizeof *places);
    for (uint32_t i = 0; i < count; i++)
        buckets[i] = (uint16_t)(int)((lefts[i] - low) * per_pixel);
    for (uint32_t i = 0; i < count; i++)
        places[buckets[i] + 1]++;
    for (uint32_t bucket = 0, sum = 0; bucket <= last; bucket++) {
        sum += places[bucket];
        places[bucket] = (uint16_t)sum;
    }
    for (uint32_t i = 0; i < count; i++)
        buckets[i] = places[buckets[i]]++;
    for (uint32_t i = 0; i < count; i++)
        to[buckets[i]] = from[i];
    return true;
}

/* Gives up, with the words in some order, if they are far from sorted. */
static bool finish_by_insertion(uint64_t *words, uint32_t count) {
    uint32_t moves = 0;
    for (uint32_t i = 1; i < count && moves <= count * MOST_MOVES_PER_BOX; i++) {
        uint64_t word = words[i];
        if (words[i - 1] <= word)
            continue;
        uint32_t at = i;
        for (; at > 0 && words[at - 1] > word; at--)
            words[at] = words[at - 1];
        words[at] = word;
        moves += i - at;
    }
    return moves <= count * MOST_MOVES_PER_BOX;
}

void neo__order_by_left_edge(uint32_t *ids, uint32_t count, const neo__box *boxes, uint64_t *scratch) {
    float lefts[MOST_DEALT];
    uint64_t *words = scratch;
    uint64_t *spare = scratch + count;
    bool is_dealt = count >= FEWEST_DEALT && count <= MOST_DEALT;
    for (uint32_t i = 0; i < count && is_dealt; i++)
        lefts[i] = boxes[ids[i]].left;
    for (uint32_t i = 0; i < count; i++)
        words[i] = neo__word(neo__float_order(is_dealt ? lefts[i] : boxes[ids[i]].left), ids[i]);
    is_dealt = is_dealt && deal(words, spare, lefts, count);
    if (is_dealt) {
        spare = words;
        words += count;
    }
    if (!is_dealt || !finish_by_insertion(words, count))
        neo__sort_by_high_half(words, spare, count);
    for (uint32_t i = 0; i < count; i++)
        ids[i] = neo__low_half(words[i]);
}
