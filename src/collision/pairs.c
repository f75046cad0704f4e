#include "collision/pairs.h"

#include "collision/lanes.h"
#include "collision/proxies.h"

neo__words neo__pairs;

static struct {
    neo__strips moving, statics;
    neo__words members, scratch;
    uint32_t indexed; /* how many boxes the index of statics was built with */
    uint64_t wasted;  /* boxes handled since then that a fresh index would have spared */
    bool has_groups, out_of_memory;
} broad;

static void consider(uint32_t a, uint32_t b) {
    const neo__proxy *first = neo__proxy_at(a);
    const neo__proxy *second = neo__proxy_at(b);
    if (!(first->layer & second->mask) || !(second->layer & first->mask) || first->object == second->object ||
        first->flags & second->flags & NEO__PROXY_STATIC)
        return;
    if (broad.has_groups && neo__proxy_world(a)->collision_group != neo__proxy_world(b)->collision_group)
        return;
    /* The later id goes on top for now, because it is sorted by first. */
    if (!broad.out_of_memory && !NEO__PUSH(neo__pairs, neo__word(a > b ? a : b, a > b ? b : a)))
        broad.out_of_memory = true;
}

static neo__box entry_box(const neo__strips *strips, uint32_t entry) {
    return (neo__box){strips->left.items[entry], strips->top.items[entry], strips->right.items[entry],
                      strips->bottom.items[entry]};
}

static bool is_pair(const neo__strips *strips, uint32_t strip, uint32_t entry, neo__box box) {
    return strips->right.items[entry] > box.left &&
           neo__strip_owns_pair(strips, strip, box.top, strips->top.items[entry]);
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
            if (other < end && is_pair(strips, strip, other, box))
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

/* The first entry of the strip that, or something before which, reaches past `x`. */
static uint32_t first_reaching(const neo__strips *strips, uint32_t strip, float x) {
    uint32_t low = strips->starts.items[strip];
    for (uint32_t count = strips->starts.items[strip + 1] - low; count > 0;) {
        uint32_t half = count / 2;
        bool falls_short = strips->reach.items[low + half] <= x;
        low += falls_short ? count - half : 0;
        count = half;
    }
    return low;
}

static void search_strip(const neo__strips *strips, uint32_t strip, uint32_t id, neo__box box) {
    uint32_t end = strips->starts.items[strip + 1];
    for (uint32_t first = first_reaching(strips, strip, box.left);
         first < end && strips->left.items[first] < box.right;) {
        /* One wide box makes the search start early. Blocks of narrow ones after it are passed over whole. */
        if (strips->block_reach.items[first / NEO__STRIP_BLOCK] <= box.left) {
            first = (first / NEO__STRIP_BLOCK + 1) * NEO__STRIP_BLOCK;
            continue;
        }
        for (unsigned hits = neo__test_lanes(strips, first, box); hits; hits &= hits - 1) {
            uint32_t other = first + neo__lowest_bit(hits);
            if (other < end && is_pair(strips, strip, other, box) &&
                neo__proxy_at(strips->ids.items[other])->flags & NEO__PROXY_INDEXED)
                consider(id, strips->ids.items[other]);
        }
        first += 4;
    }
}

static void search_statics(uint32_t id) {
    const neo__strips *strips = &broad.statics;
    neo__box box = neo__proxies.boxes.items[id];
    uint32_t first = (uint32_t)neo__strip_at(strips, box.top);
    for (uint32_t strip = first, end = first + neo__strips_spanned(strips, box); strip < end; strip++)
        search_strip(strips, strip & strips->mask, id, box);
}

/* Lists the proxies whose flags, under `mask`, are `wanted`. There must be room. */
static void list_members(uint32_t mask, uint32_t wanted) {
    uint32_t count = 0;
    for (uint32_t id = 0; id < neo__proxies.all.count; id++) {
        broad.members.items[count] = id;
        count += (neo__proxy_at(id)->flags & mask) == wanted;
    }
    broad.members.count = count;
}

static bool index_statics(void) {
    list_members(NEO__PROXY_STILL, NEO__PROXY_STILL);
    bool built = neo__strips_build(&broad.statics, neo__proxies.boxes.items, &broad.members, &broad.scratch) &&
                 neo__strips_prepare_search(&broad.statics);
    for (uint32_t i = 0; i < broad.members.count; i++)
        neo__set_flag(&neo__proxy_at(neo__low_half(broad.members.items[i]))->flags, NEO__PROXY_INDEXED, built);
    broad.indexed = built ? broad.members.count : 0;
    broad.wasted = 0;
    return built;
}

/* A static that is new or has moved is handled like a moving one, until that has cost as much as a new index. */
static bool list_moving(void) {
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    uint32_t still_indexed = neo__proxies.present - broad.members.count;
    broad.wasted += (broad.indexed - still_indexed) / 8;
    for (uint32_t i = 0; i < broad.members.count; i++)
        broad.wasted += (neo__proxy_at(neo__low_half(broad.members.items[i]))->flags & NEO__PROXY_STILL) != 0;
    if (broad.wasted <= broad.indexed)
        return true;
    if (!index_statics())
        return false;
    list_members(NEO__PROXY_PRESENT | NEO__PROXY_INDEXED, NEO__PROXY_PRESENT);
    return true;
}

static bool sort_pairs(void) {
    if (!NEO__RESERVE(broad.scratch, neo__pairs.count))
        return false;
    neo__sort_by_high_half(neo__pairs.items, broad.scratch.items, neo__pairs.count);
    for (uint32_t i = 0; i < neo__pairs.count; i++)
        neo__pairs.items[i] = neo__word(neo__low_half(neo__pairs.items[i]), neo__high_half(neo__pairs.items[i]));
    neo__sort_by_high_half(neo__pairs.items, broad.scratch.items, neo__pairs.count);
    return true;
}

static bool find_unsorted(void) {
    if (!NEO__RESERVE(broad.members, neo__proxies.all.count + 1) || !list_moving() ||
        !neo__strips_build(&broad.moving, neo__proxies.boxes.items, &broad.members, &broad.scratch))
        return false;
    for (uint32_t strip = 0; strip <= broad.moving.mask; strip++)
        sweep_strip(&broad.moving, strip);
    for (uint32_t i = 0; broad.indexed > 0 && i < broad.members.count; i++) {
        uint32_t id = neo__low_half(broad.members.items[i]);
        if (!(neo__proxy_at(id)->flags & NEO__PROXY_STATIC))
            search_statics(id);
    }
    return !broad.out_of_memory;
}

bool neo__pairs_find(void) {
    neo__pairs.count = 0;
    broad.out_of_memory = broad.has_groups = false;
    for (uint32_t i = 0; i < neo__scene.loaded.count; i++)
        broad.has_groups |= neo__scene.loaded.items[i]->collision_group != NULL;
    if (neo__proxies.present == 0 || (find_unsorted() && sort_pairs()))
        return true;
    neo__pairs.count = 0;
    return false;
}

void neo__pairs_forget(void) { neo__pairs.count = broad.indexed = 0; }

void neo__pairs_shutdown(void) {
    neo__strips_free(&broad.moving);
    neo__strips_free(&broad.statics);
    NEO__ARRAY_FREE(broad.members);
    NEO__ARRAY_FREE(broad.scratch);
    NEO__ARRAY_FREE(neo__pairs);
    broad.indexed = 0;
    broad.wasted = 0;
}
