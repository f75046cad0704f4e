/* The overflow grid: a hierarchical spatial hash of the proxies that have left their fat AABBs while bodies move.
 * Unlike the broad phase, it takes changes one at a time. Each proxy is in one cell, by its top-left corner, on the
 * finest level whose cells are as large as it is. The cells of all the levels share one hash table. */
#include "movement/solver/neighbours.h"

/* The levels' cells grow fourfold from FINEST_CELL pixels. The last level is one cell, for whatever is too large for
 * the others. */
enum { FINEST_CELL = 32, GROWTH_BITS = 2, CELL_BITS = 28 };
#define NONE UINT32_MAX

typedef struct neo__overflow_link {
    uint64_t cell;
    uint32_t next, previous; /* its neighbours in its bucket's list, or NONE */
} neo__overflow_link;

bool neo__overflow_grid_begin(uint32_t expected) {
    neo__movement.overflow.all.count = neo__movement.overflow.used_levels = neo__movement.overflow.layers =
        neo__movement.overflow.masks = 0;
    memset(neo__movement.overflow.largest, 0, sizeof neo__movement.overflow.largest);
    uint32_t buckets = 1;
    while (buckets / 2 < expected)
        buckets *= 2;
    if (!NEO__RESERVE(neo__movement.overflow.buckets, buckets))
        return false;
    neo__movement.overflow.buckets.count = buckets;
    return NEO__RESERVE(neo__movement.overflow.all, neo__collision.proxies.all.count) &&
           NEO__RESERVE(neo__movement.overflow.links, neo__collision.proxies.all.count);
}

static double cell_size(unsigned level) { return FINEST_CELL << level * GROWTH_BITS; }

/* Returns the column or row at a coordinate. It is clamped, so that any coordinate has one. */
static uint32_t line_at(unsigned level, double coordinate) {
    const double middle = 1 << (CELL_BITS - 1);
    if (level == NEO__OVERFLOW_LEVELS - 1)
        return 0;
    return (uint32_t)neo__dmin(neo__dmax(coordinate / cell_size(level) + middle, 0), 2 * middle - 1);
}

static uint64_t cell_at(unsigned level, uint32_t column, uint32_t row) {
    return ((uint64_t)level << CELL_BITS | row) << CELL_BITS | column;
}

static uint32_t *bucket_of(uint64_t cell) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    return &neo__movement.overflow.buckets
                .items[(uint64_t)neo__high_half(cell * golden) * neo__movement.overflow.buckets.count >> 32];
}

static void add_member(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    if (neo__movement.overflow.all.count == 0) /* cleared only now, because most ticks insert nothing */
        memset(neo__movement.overflow.buckets.items, 0xff,
               neo__movement.overflow.buckets.count * sizeof *neo__movement.overflow.buckets.items);
    neo__proxy_change_flags(id, NEO__PROXY_OVERFLOWED, 0);
    NEO__ASSERT(neo__movement.overflow.all.count < neo__movement.overflow.all.capacity);
    neo__movement.overflow.all.items[neo__movement.overflow.all.count++] = id;
    neo__movement.overflow.layers |= proxy->layer;
    neo__movement.overflow.masks |= proxy->mask;
}

static void unlink_from_bucket(const neo__overflow_link *own) {
    *(own->previous == NONE ? bucket_of(own->cell) : &neo__movement.overflow.links.items[own->previous].next) =
        own->next;
    if (own->next != NONE)
        neo__movement.overflow.links.items[own->next].previous = own->previous;
}

static void link_into_bucket(uint32_t id, uint64_t cell) {
    uint32_t *first = bucket_of(cell);
    neo__movement.overflow.links.items[id] = (neo__overflow_link){cell, *first, NONE};
    if (*first != NONE)
        neo__movement.overflow.links.items[*first].previous = id;
    *first = id;
}

void neo__overflow_grid_insert(uint32_t id) {
    if (neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED)
        unlink_from_bucket(&neo__movement.overflow.links.items[id]);
    else
        add_member(id);
    neo__aabb_d aabb = neo__aabb_d_of(*neo__proxy_aabb(id));
    neo__dvec size = {aabb.right - aabb.left, aabb.bottom - aabb.top};
    unsigned level = 0;
    while (level < NEO__OVERFLOW_LEVELS - 1 && cell_size(level) < neo__dmax(size.x, size.y))
        level++;
    neo__dvec *largest = &neo__movement.overflow.largest[level];
    *largest = (neo__dvec){neo__dmax(largest->x, size.x), neo__dmax(largest->y, size.y)};
    neo__movement.overflow.used_levels |= 1U << level;
    link_into_bucket(id, cell_at(level, line_at(level, aabb.left), line_at(level, aabb.top)));
}

typedef struct span {
    uint32_t left, top, right, bottom; /* the columns and rows, inclusive */
} span;

/* Returns the cells that may hold the corner of a proxy that overlaps `area`. */
static span span_for(unsigned level, neo__aabb_d area) {
    neo__dvec size = neo__movement.overflow.largest[level];
    return (span){line_at(level, area.left - size.x), line_at(level, area.top - size.y), line_at(level, area.right),
                  line_at(level, area.bottom)};
}

static void visit_span(unsigned level, span cells, neo__id_visitor *visit, void *context) {
    for (uint32_t row = cells.top; row <= cells.bottom; row++) {
        for (uint32_t column = cells.left; column <= cells.right; column++) {
            uint64_t cell = cell_at(level, column, row);
            for (uint32_t id = *bucket_of(cell); id != NONE; id = neo__movement.overflow.links.items[id].next)
                if (neo__movement.overflow.links.items[id].cell == cell)
                    visit(id, context);
        }
    }
}

void neo__overflow_grid_query(uint32_t querier, neo__aabb area, neo__id_visitor *visit, void *context) {
    if (!(neo__proxy_at(querier)->mask & neo__movement.overflow.layers &&
          neo__proxy_at(querier)->layer & neo__movement.overflow.masks))
        return;
    span spans[NEO__OVERFLOW_LEVELS];
    uint64_t cells = 0;
    for (unsigned levels = neo__movement.overflow.used_levels; levels; levels &= levels - 1) {
        unsigned level = neo__lowest_bit(levels);
        spans[level] = span_for(level, neo__aabb_d_of(area));
        cells += (uint64_t)(spans[level].right - spans[level].left + 1) * (spans[level].bottom - spans[level].top + 1);
    }
    if (cells > neo__movement.overflow.all.count) {
        for (uint32_t i = 0; i < neo__movement.overflow.all.count; i++)
            visit(neo__movement.overflow.all.items[i], context);
        return;
    }
    for (unsigned levels = neo__movement.overflow.used_levels; levels; levels &= levels - 1)
        visit_span(neo__lowest_bit(levels), spans[neo__lowest_bit(levels)], visit, context);
}

void neo__overflow_grid_shutdown(void) {
    NEO__ARRAY_FREE(neo__movement.overflow.all);
    NEO__ARRAY_FREE(neo__movement.overflow.buckets);
    NEO__ARRAY_FREE(neo__movement.overflow.links);
}
