#include "collision/pairs.h"

#include "collision/broad.h"
#include "collision/lanes.h"
#include "collision/pieces.h"
#include "collision/proxies.h"
#include "collision/touches.h"

neo__words neo__pairs;
static bool out_of_memory;

/* The later id goes on top for now, because it is sorted by first. */
static void add_pair(uint32_t a, uint32_t b) {
    if (!out_of_memory && !NEO__PUSH(neo__pairs, neo__word(a > b ? a : b, a > b ? b : a)))
        out_of_memory = true;
}

static void consider(uint32_t a, uint32_t b) {
    uint32_t first = neo__proxy_at(a)->flags;
    uint32_t second = neo__proxy_at(b)->flags;
    neo__overlap overlap;
    if (neo__proxies_may_meet(a, b) && !(first & second & NEO__PROXY_STATIC) &&
        (!((first | second) & NEO__PROXY_SHAPED) || neo__shapes_overlap(a, b, &overlap)))
        add_pair(a, b);
}

static neo__box entry_box(const neo__strips *strips, uint32_t entry) {
    return (neo__box){strips->left.items[entry], strips->top.items[entry], strips->right.items[entry],
                      strips->bottom.items[entry]};
}

/* Eight entries from `first` that were tested against `entry`, with a bit for each that it may overlap. */
typedef struct sighting {
    uint32_t entry, first, hits;
} sighting;

static void follow_up(const neo__strips *strips, uint32_t strip, const sighting *sightings, uint32_t count) {
    uint32_t end = strips->starts.items[strip + 1];
    for (const sighting *seen = sightings; seen < sightings + count; seen++) {
        neo__box box = entry_box(strips, seen->entry);
        for (unsigned hits = seen->hits; hits; hits &= hits - 1) {
            uint32_t other = seen->first + neo__lowest_bit(hits);
            if (other < end && neo__is_new_overlap(strips, strip, other, box))
                consider(strips->ids.items[seen->entry], strips->ids.items[other]);
        }
    }
}

/* Which boxes have a hit cannot be predicted, so the sweep only notes them, with no branch, and they are followed up in
 * batches. */
static void sweep_strip(const neo__strips *strips, uint32_t strip) {
    enum { BATCH = 256 };
    sighting sightings[BATCH];
    uint32_t count = 0;
    uint32_t end = strips->starts.items[strip + 1];
    for (uint32_t entry = strips->starts.items[strip]; entry + 1 < end; entry++) {
        neo__box box = entry_box(strips, entry);
        uint32_t first = entry + 1;
        do {
            unsigned hits = neo__test_lanes(strips, first, box) | neo__test_lanes(strips, first + 4, box) << 4;
            sightings[count] = (sighting){entry, first, hits};
            count += hits != 0;
            if (count == BATCH) {
                follow_up(strips, strip, sightings, count);
                count = 0;
            }
            first += 8;
        } while (first < end && strips->left.items[first] < box.right);
    }
    follow_up(strips, strip, sightings, count);
}

static void consider_with(uint32_t id, void *searcher) { consider(*(uint32_t *)searcher, id); }

/* Each member looks among the statics, and in the crowds from `first_crowd` on that it could meet. */
static void search_for(const neo__words *members, int first_crowd) {
    bool has_crowds = false;
    for (int i = first_crowd; i < NEO__CROWDS; i++)
        has_crowds |= neo__broad.crowds[i].members.count > 0;
    for (uint32_t place = 0; place < members->count && (has_crowds || neo__broad.indexed > 0); place++) {
        uint32_t id = neo__low_half(members->items[place]);
        const neo__proxy *proxy = neo__proxy_at(id);
        if (!(proxy->flags & NEO__PROXY_STATIC))
            neo__broad_visit_statics(neo__proxies.boxes.items[id], consider_with, &id);
        for (const neo__crowd *crowd = neo__broad.crowds + first_crowd; crowd < neo__broad.crowds + NEO__CROWDS;
             crowd++)
            if (crowd->members.count > 0 && crowd->layers & proxy->mask && crowd->masks & proxy->layer)
                neo__strips_search(&crowd->strips, neo__proxies.boxes.items[id], consider_with, &id);
    }
}

static void add_touches(void) {
    for (uint32_t i = 0; i < neo__touches.count; i++) {
        uint32_t a = neo__high_half(neo__touches.items[i].pair);
        uint32_t b = neo__low_half(neo__touches.items[i].pair);
        if (!(neo__proxy_at(a)->flags & neo__proxy_at(b)->flags & NEO__PROXY_STATIC))
            add_pair(a, b);
    }
}

static void sort_pairs(void) {
    uint64_t *pairs = neo__pairs.items;
    neo__sort_by_high_half(pairs, neo__broad.scratch.items, neo__pairs.count);
    for (uint32_t i = 0; i < neo__pairs.count; i++)
        pairs[i] = neo__word(neo__low_half(pairs[i]), neo__high_half(pairs[i]));
    neo__sort_by_high_half(pairs, neo__broad.scratch.items, neo__pairs.count);
    if (neo__touches.count == 0)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__pairs.count; i++)
        if (kept == 0 || pairs[kept - 1] != pairs[i])
            pairs[kept++] = pairs[i];
    neo__pairs.count = kept;
}

bool neo__pairs_find(void) {
    neo__pairs.count = 0;
    out_of_memory = false;
    for (uint32_t strip = 0; strip <= neo__broad.moving.mask; strip++)
        sweep_strip(&neo__broad.moving, strip);
    search_for(&neo__broad.members, 0);
    for (int i = 0; i < NEO__CROWDS; i++)
        search_for(&neo__broad.crowds[i].members, i + 1);
    add_touches();
    if (out_of_memory || !NEO__RESERVE(neo__broad.scratch, neo__pairs.count)) {
        neo__pairs.count = 0;
        return false;
    }
    sort_pairs();
    return true;
}

void neo__pairs_shutdown(void) { NEO__ARRAY_FREE(neo__pairs); }
