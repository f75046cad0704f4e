#include "collision/broadphase/spatial_hash.h"

#include "base/compiler.h"

#include <string.h>

/* The levels' cells grow fourfold from FINEST_CELL pixels. The last level is one cell, for whatever is too large for
 * the others. */
enum { FINEST_CELL = 32, GROWTH_BITS = 2, CELL_BITS = 28 };
#define NONE UINT32_MAX

typedef struct neo__hash_link {
    uint64_t cell;
    uint32_t next, previous; /* its neighbours in its bucket's list, or NONE */
} neo__hash_link;

bool neo__spatial_hash_begin(neo__spatial_hash *hash, uint32_t ids, uint32_t expected) {
    hash->all.count = hash->used_levels = 0;
    memset(hash->largest, 0, sizeof hash->largest);
    uint32_t buckets = 1;
    while (buckets / 2 < expected)
        buckets *= 2;
    if (!NEO__RESERVE(hash->buckets, buckets))
        return false;
    hash->buckets.count = buckets;
    return NEO__RESERVE(hash->all, ids) && NEO__RESERVE(hash->links, ids);
}

static double cell_size(unsigned level) { return FINEST_CELL << level * GROWTH_BITS; }

/* Returns the column or row at a coordinate. It is clamped, so that any coordinate has one. */
static uint32_t line_at(unsigned level, double coordinate) {
    const double middle = 1 << (CELL_BITS - 1);
    if (level == NEO__HASH_LEVELS - 1)
        return 0;
    return (uint32_t)neo__dmin(neo__dmax(coordinate / cell_size(level) + middle, 0), 2 * middle - 1);
}

static uint64_t cell_at(unsigned level, uint32_t column, uint32_t row) {
    return ((uint64_t)level << CELL_BITS | row) << CELL_BITS | column;
}

static uint32_t *bucket_of(const neo__spatial_hash *hash, uint64_t cell) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    return &hash->buckets.items[(uint64_t)neo__high_half(cell * golden) * hash->buckets.count >> 32];
}

static void add_member(neo__spatial_hash *hash, uint32_t id) {
    if (hash->all.count == 0) /* cleared only now, because most ticks insert nothing */
        memset(hash->buckets.items, 0xff, hash->buckets.count * sizeof *hash->buckets.items);
    NEO__ASSERT(hash->all.count < hash->all.capacity);
    hash->all.items[hash->all.count++] = id;
}

static void unlink_from_bucket(neo__spatial_hash *hash, const neo__hash_link *own) {
    *(own->previous == NONE ? bucket_of(hash, own->cell) : &hash->links.items[own->previous].next) = own->next;
    if (own->next != NONE)
        hash->links.items[own->next].previous = own->previous;
}

static void link_into_bucket(neo__spatial_hash *hash, uint32_t id, uint64_t cell) {
    uint32_t *first = bucket_of(hash, cell);
    hash->links.items[id] = (neo__hash_link){cell, *first, NONE};
    if (*first != NONE)
        hash->links.items[*first].previous = id;
    *first = id;
}

void neo__spatial_hash_insert(neo__spatial_hash *hash, uint32_t id, neo__aabb at, bool is_member) {
    if (is_member)
        unlink_from_bucket(hash, &hash->links.items[id]);
    else
        add_member(hash, id);
    neo__aabb_d aabb = neo__aabb_d_of(at);
    neo__dvec size = {aabb.right - aabb.left, aabb.bottom - aabb.top};
    unsigned level = 0;
    while (level < NEO__HASH_LEVELS - 1 && cell_size(level) < neo__dmax(size.x, size.y))
        level++;
    neo__dvec *largest = &hash->largest[level];
    *largest = (neo__dvec){neo__dmax(largest->x, size.x), neo__dmax(largest->y, size.y)};
    hash->used_levels |= 1U << level;
    link_into_bucket(hash, id, cell_at(level, line_at(level, aabb.left), line_at(level, aabb.top)));
}

typedef struct span {
    uint32_t left, top, right, bottom; /* the columns and rows, inclusive */
} span;

/* Returns the cells that may hold the corner of an AABB that overlaps `area`. */
static span span_for(const neo__spatial_hash *hash, unsigned level, neo__aabb_d area) {
    neo__dvec size = hash->largest[level];
    return (span){line_at(level, area.left - size.x), line_at(level, area.top - size.y), line_at(level, area.right),
                  line_at(level, area.bottom)};
}

static void visit_span(const neo__spatial_hash *hash, unsigned level, span cells, neo__id_visitor *visit,
                       void *context) {
    for (uint32_t row = cells.top; row <= cells.bottom; row++) {
        for (uint32_t column = cells.left; column <= cells.right; column++) {
            uint64_t cell = cell_at(level, column, row);
            for (uint32_t id = *bucket_of(hash, cell); id != NONE; id = hash->links.items[id].next)
                if (hash->links.items[id].cell == cell)
                    visit(id, context);
        }
    }
}

void neo__spatial_hash_query(const neo__spatial_hash *hash, neo__aabb area, neo__id_visitor *visit, void *context) {
    span spans[NEO__HASH_LEVELS];
    uint64_t cells = 0;
    for (unsigned levels = hash->used_levels; levels; levels &= levels - 1) {
        unsigned level = neo__lowest_bit(levels);
        spans[level] = span_for(hash, level, neo__aabb_d_of(area));
        cells += (uint64_t)(spans[level].right - spans[level].left + 1) * (spans[level].bottom - spans[level].top + 1);
    }
    if (cells > hash->all.count) {
        for (uint32_t i = 0; i < hash->all.count; i++)
            visit(hash->all.items[i], context);
        return;
    }
    for (unsigned levels = hash->used_levels; levels; levels &= levels - 1)
        visit_span(hash, neo__lowest_bit(levels), spans[neo__lowest_bit(levels)], visit, context);
}

void neo__spatial_hash_free(neo__spatial_hash *hash) {
    NEO__ARRAY_FREE(hash->all);
    NEO__ARRAY_FREE(hash->buckets);
    NEO__ARRAY_FREE(hash->links);
}
