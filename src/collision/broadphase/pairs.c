/* Finding the pairs of proxies that touch. The moving set is swept against itself, and then queries the static set and
 * the filter groups. Each candidate goes through the collision filter, and through the narrow phase if it needs that.
 * The sweep contacts are added, and the pairs are sorted by id, so that their order does not depend on the broad
 * phase. */

#include "collision/broadphase/broad_phase.h"

#include "collision/contacts/contacts.h"
#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"

static NEO__ALWAYS_INLINE void add_pair(uint32_t a, uint32_t b) {
    if (!neo__collision.out_of_memory && !NEO__PUSH(neo__collision.pairs, neo__pack_u64(a > b ? b : a, a > b ? a : b)))
        neo__collision.out_of_memory = true;
}

/* The broad phase has the swept AABB of a fast proxy, so the true ones may be apart. */
static NEO__NEVER_INLINE void test_fast_pair(uint32_t a, uint32_t b, bool is_shaped) {
    if (neo__aabbs_overlap(*neo__proxy_aabb(a), *neo__proxy_aabb(b)) && (!is_shaped || neo__proxies_overlap(a, b)))
        add_pair(a, b);
    else
        neo__try_crossing(a < b ? a : b, a < b ? b : a);
}

static NEO__ALWAYS_INLINE void test_pair(uint32_t a, uint32_t b) {
    uint32_t first = neo__proxy_flags(a);
    uint32_t second = neo__proxy_flags(b);
    bool is_shaped = (first | second) & NEO__PROXY_NARROW_PHASE;
    if (!neo__proxies_should_collide(a, b) || first & second & NEO__PROXY_STATIC)
        return;
    if ((first | second) & NEO__PROXY_FAST)
        test_fast_pair(a, b, is_shaped);
    else if (!is_shaped || (first | second) & NEO__PROXY_FRAMED || neo__proxies_overlap(a, b))
        add_pair(a, b);
}

/* Runs the narrow phase on the pairs from `first` on that have a frame. Frames are rarely in the cache, so test_pair
 * puts these off until they can be prefetched. */
static void drop_framed_misses(uint32_t first) {
    enum { AHEAD = 12 };
    uint64_t *pairs = neo__collision.pairs.items;
    const uint32_t count = neo__collision.pairs.count;
    uint32_t kept = first;
    for (uint32_t i = first; i < count; i++) {
        const uint64_t later = pairs[i + AHEAD < count ? i + AHEAD : i];
        neo__prefetch_frame(neo__high_half(later));
        neo__prefetch_frame(neo__low_half(later));
        const uint32_t a = neo__high_half(pairs[i]);
        const uint32_t b = neo__low_half(pairs[i]);
        pairs[kept] = pairs[i];
        kept += ((neo__proxy_flags(a) | neo__proxy_flags(b)) & (NEO__PROXY_FRAMED | NEO__PROXY_FAST)) !=
                    NEO__PROXY_FRAMED ||
                neo__proxies_overlap(a, b);
    }
    neo__collision.pairs.count = kept;
}

/* The result of testing `entry` against the eight entries from `first`, with a bit for each that it may overlap. */
typedef struct candidate {
    uint32_t entry, first, hits;
} candidate;

static void confirm_candidates(const neo__sap_bands *bands, uint32_t band, const candidate *candidates,
                               uint32_t count) {
    uint32_t end = bands->starts.items[band + 1];
    for (const candidate *next = candidates; next < candidates + count; next++) {
        neo__aabb aabb = neo__entry_aabb(bands, next->entry);
        for (unsigned hits = next->hits; hits; hits &= hits - 1) {
            uint32_t other = next->first + neo__lowest_bit(hits);
            if (other < end && bands->right.items[other] > aabb.left &&
                neo__band_owns_pair(bands, band, aabb.top, bands->top.items[other]))
                test_pair(bands->ids.items[next->entry], bands->ids.items[other]);
        }
    }
}

/* Sweeps one band for overlapping pairs. Which AABBs have a hit cannot be predicted, so the sweep only records
 * candidates, with no branch, and they are confirmed in batches. */
static void sweep_band(const neo__sap_bands *bands, uint32_t band) {
    enum { BATCH = 256 };
    candidate candidates[BATCH];
    uint32_t count = 0;
    uint32_t end = bands->starts.items[band + 1];
    for (uint32_t entry = bands->starts.items[band]; entry + 1 < end; entry++) {
        neo__aabb aabb = neo__entry_aabb(bands, entry);
        uint32_t first = entry + 1;
        do {
            unsigned hits = neo__overlap4(bands, first, aabb) | neo__overlap4(bands, first + 4, aabb) << 4;
            candidates[count] = (candidate){entry, first, hits};
            count += hits != 0;
            if (count == BATCH) {
                confirm_candidates(bands, band, candidates, count);
                count = 0;
            }
            first += 8;
        } while (first < end && bands->left.items[first] < aabb.right);
    }
    confirm_candidates(bands, band, candidates, count);
}

static void test_pair_with(uint32_t id, void *querier) { test_pair(*(uint32_t *)querier, id); }

static void query_from(uint32_t id, neo__aabb aabb, const neo__filter_group *filter_groups,
                       const neo__filter_group *end) {
    if (!(neo__proxy_flags(id) & NEO__PROXY_STATIC))
        neo__broad_phase_query_statics(aabb, test_pair_with, &id);
    for (const neo__filter_group *filter_group = filter_groups; filter_group < end; filter_group++)
        if (filter_group->count > 0 && filter_group->layers & neo__proxy_at(id)->mask &&
            filter_group->masks & neo__proxy_at(id)->layer)
            neo__sap_query(&filter_group->bands, filter_group->blocks.items, aabb, test_pair_with, &id);
}

/* Queries the static set, and the filter groups from `first_filter_group` on, for each AABB of a set. They go band by
 * band, so that one query reads much the same memory as the last. */
static void query_for(const neo__sap_bands *queriers, int first_filter_group) {
    bool has_filter_groups = false;
    for (int i = first_filter_group; i < NEO__FILTER_GROUPS; i++)
        has_filter_groups |= neo__collision.broad_phase.filter_groups[i].count > 0;
    for (uint32_t band = 0; band <= queriers->mask && (has_filter_groups || neo__collision.broad_phase.indexed > 0);
         band++) {
        for (uint32_t entry = queriers->starts.items[band]; entry < queriers->starts.items[band + 1]; entry++) {
            neo__aabb aabb = neo__entry_aabb(queriers, entry);
            if (neo__band_owns_pair(queriers, band, aabb.top, aabb.top))
                query_from(queriers->ids.items[entry], aabb,
                           neo__collision.broad_phase.filter_groups + first_filter_group,
                           neo__collision.broad_phase.filter_groups + NEO__FILTER_GROUPS);
        }
    }
}

static void add_sweep_contacts(void) {
    for (uint32_t i = 0; i < neo__collision.sweep_contacts.count; i++) {
        uint32_t a = neo__high_half(neo__collision.sweep_contacts.items[i].pair);
        uint32_t b = neo__low_half(neo__collision.sweep_contacts.items[i].pair);
        if (!(neo__proxy_flags(a) & neo__proxy_flags(b) & NEO__PROXY_STATIC))
            add_pair(a, b);
    }
}

/* Filters the pairs from `first` on: it keeps only the frozen ones, or only the others. */
static void keep_pairs(uint32_t first, bool frozen) {
    uint32_t kept = first;
    for (uint32_t i = first; i < neo__collision.pairs.count; i++) {
        uint32_t a = neo__high_half(neo__collision.pairs.items[i]);
        uint32_t b = neo__low_half(neo__collision.pairs.items[i]);
        if (neo__proxy_at(a)->collider && neo__proxy_at(b)->collider && neo__proxies_are_frozen(a, b) == frozen)
            neo__collision.pairs.items[kept++] = neo__collision.pairs.items[i];
    }
    neo__collision.pairs.count = kept;
}

/* Sorts the pairs, and drops the duplicates that sweep contacts may have made. */
static void sort_pairs(void) {
    uint64_t *pairs = neo__collision.pairs.items;
    neo__sort_u64(pairs, neo__collision.sort_buffer.items, neo__collision.pairs.count);
    if (neo__collision.sweep_contacts.count == 0)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++)
        if (kept == 0 || pairs[kept - 1] != pairs[i])
            pairs[kept++] = pairs[i];
    neo__collision.pairs.count = kept;
}

void neo__pairs_begin(void) {
    neo__collision.pairs_by_later.count = 0;
    if (neo__any_world_is_paused())
        keep_pairs(0, true);
    else
        neo__collision.pairs.count = 0;
}

void neo__pairs_follow_new_ids(void) {
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++)
        neo__collision.pairs.items[i] =
            neo__pack_u64(neo__proxy_at(neo__high_half(neo__collision.pairs.items[i]))->collider->proxy_,
                          neo__proxy_at(neo__low_half(neo__collision.pairs.items[i]))->collider->proxy_);
}

bool neo__pairs_find(void) {
    uint32_t frozen = neo__collision.pairs.count;
    neo__collision.pairs_by_later.count = 0;

    for (uint32_t band = 0; band <= neo__collision.broad_phase.moving.mask; band++)
        sweep_band(&neo__collision.broad_phase.moving, band);
    query_for(&neo__collision.broad_phase.moving, 0);
    for (int i = 0; i < NEO__FILTER_GROUPS; i++)
        if (neo__collision.broad_phase.filter_groups[i].count > 0)
            query_for(&neo__collision.broad_phase.filter_groups[i].bands, i + 1);
    if (neo__collision.proxies.any_framed)
        drop_framed_misses(frozen);
    add_sweep_contacts();
    if (neo__any_world_is_paused())
        keep_pairs(frozen, false);
    if (neo__collision.out_of_memory || !NEO__RESERVE(neo__collision.sort_buffer, neo__collision.pairs.count)) {
        neo__collision.pairs.count = frozen;
        return false;
    }
    sort_pairs();
    return true;
}

static void visit_low_halves(const uint64_t *sorted, uint32_t count, uint32_t high_half, neo__id_visitor *visit,
                             void *context) {
    uint32_t first = neo__lower_bound(sorted, count, neo__pack_u64(high_half, 0));
    for (uint32_t i = first; i < count && neo__high_half(sorted[i]) == high_half; i++)
        visit(neo__low_half(sorted[i]), context);
}

/* Fills the cache of pairs that is sorted by their later ids, if it is empty. Returns false without memory. */
static bool sort_by_later(void) {
    if (neo__collision.pairs_by_later.count == neo__collision.pairs.count)
        return true;
    if (!NEO__RESERVE(neo__collision.pairs_by_later, neo__collision.pairs.count) ||
        !NEO__RESERVE(neo__collision.sort_buffer, neo__collision.pairs.count))
        return false;
    neo__collision.pairs_by_later.count = neo__collision.pairs.count;
    for (uint32_t i = 0; i < neo__collision.pairs_by_later.count; i++)
        neo__collision.pairs_by_later.items[i] =
            neo__pack_u64(neo__low_half(neo__collision.pairs.items[i]), neo__high_half(neo__collision.pairs.items[i]));
    neo__sort_by_high_half(neo__collision.pairs_by_later.items, neo__collision.sort_buffer.items,
                           neo__collision.pairs_by_later.count);
    return true;
}

void neo__visit_partners(uint32_t id, neo__id_visitor *visit, void *context) {
    if (sort_by_later())
        visit_low_halves(neo__collision.pairs_by_later.items, neo__collision.pairs_by_later.count, id, visit, context);
    else
        for (uint32_t i = 0; i < neo__collision.pairs.count; i++)
            if (neo__low_half(neo__collision.pairs.items[i]) == id)
                visit(neo__high_half(neo__collision.pairs.items[i]), context);
    visit_low_halves(neo__collision.pairs.items, neo__collision.pairs.count, id, visit, context);
}

void neo__pairs_validate(void) {
    const uint64_t *pairs = neo__collision.pairs.items;
    for (uint32_t i = 0; i < neo__collision.pairs.count; i++) {
        NEO__ASSERT(i == 0 || pairs[i - 1] < pairs[i]);
        NEO__ASSERT(neo__high_half(pairs[i]) < neo__low_half(pairs[i]) &&
                    neo__low_half(pairs[i]) < neo__collision.proxies.refreshed);
    }
    NEO__ASSERT(neo__collision.pairs_by_later.count == 0 ||
                neo__collision.pairs_by_later.count == neo__collision.pairs.count);
}
