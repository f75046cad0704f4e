/* Each is in one cell, by its top-left corner, of the finest of several grids whose cells are as large as it is. The
 * cells of all the grids share one hash table. */
#include "movement/solver/overflow_grid.h"

#include "base/compiler.h"
#include "collision/proxies.h"
#include "collision/shapes/shape.h"

/* The last grid is a single cell, for whatever is too large for the others. */
enum { GRIDS = 8, FINEST_CELL = 32, GROWTH_BITS = 2, CELL_BITS = 28 };
#define NONE UINT32_MAX

typedef struct listing {
    uint64_t cell;
    uint32_t next, previous; /* in its bucket */
} listing;

static struct {
    neo__ids all, buckets;
    NEO__ARRAY(NEO__SIM, listing) links; /* by proxy */
    neo__dvec largest[GRIDS];            /* the width and height of what each grid holds */
    unsigned used_grids;                 /* a bit for each */
    uint32_t layers, masks;              /* of them all */
} strays;

bool neo__overflow_grid_begin(uint32_t expected) {
    strays.all.count = strays.used_grids = strays.layers = strays.masks = 0;
    memset(strays.largest, 0, sizeof strays.largest);
    uint32_t buckets = 1;
    while (buckets / 2 < expected)
        buckets *= 2;
    if (!NEO__RESERVE(strays.buckets, buckets))
        return false;
    strays.buckets.count = buckets;
    return NEO__RESERVE(strays.all, neo__proxies.all.count) && NEO__RESERVE(strays.links, neo__proxies.all.count);
}

static double cell_size(unsigned grid) { return FINEST_CELL << grid * GROWTH_BITS; }

/* A column or a row. Clamped, so that any coordinate has one. */
static uint32_t line_at(unsigned grid, double coordinate) {
    const double middle = 1 << (CELL_BITS - 1);
    if (grid == GRIDS - 1)
        return 0;
    return (uint32_t)neo__dmin(neo__dmax(coordinate / cell_size(grid) + middle, 0), 2 * middle - 1);
}

static uint64_t cell_at(unsigned grid, uint32_t column, uint32_t row) {
    return ((uint64_t)grid << CELL_BITS | row) << CELL_BITS | column;
}

static uint32_t *bucket_of(uint64_t cell) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    return &strays.buckets.items[(uint64_t)neo__high_half(cell * golden) * strays.buckets.count >> 32];
}

static void enlist(uint32_t id) {
    const neo__proxy *proxy = neo__proxy_at(id);
    if (strays.all.count == 0) /* most ticks have none, and are spared this */
        memset(strays.buckets.items, 0xff, strays.buckets.count * sizeof *strays.buckets.items);
    neo__proxy_change(id, NEO__PROXY_OVERFLOWED, 0);
    strays.all.items[strays.all.count++] = id;
    strays.layers |= proxy->layer;
    strays.masks |= proxy->mask;
}

static void take_out(const listing *own) {
    *(own->previous == NONE ? bucket_of(own->cell) : &strays.links.items[own->previous].next) = own->next;
    if (own->next != NONE)
        strays.links.items[own->next].previous = own->previous;
}

static void put_in(uint32_t id, uint64_t cell) {
    uint32_t *first = bucket_of(cell);
    strays.links.items[id] = (listing){cell, *first, NONE};
    if (*first != NONE)
        strays.links.items[*first].previous = id;
    *first = id;
}

void neo__overflow_grid_insert(uint32_t id) {
    if (neo__proxy_flags(id) & NEO__PROXY_OVERFLOWED)
        take_out(&strays.links.items[id]);
    else
        enlist(id);
    neo__aabb_d box = neo__aabb_d_of(neo__proxies.boxes.items[id]);
    neo__dvec size = {box.right - box.left, box.bottom - box.top};
    unsigned grid = 0;
    while (grid < GRIDS - 1 && cell_size(grid) < neo__dmax(size.x, size.y))
        grid++;
    neo__dvec *largest = &strays.largest[grid];
    *largest = (neo__dvec){neo__dmax(largest->x, size.x), neo__dmax(largest->y, size.y)};
    strays.used_grids |= 1U << grid;
    put_in(id, cell_at(grid, line_at(grid, box.left), line_at(grid, box.top)));
}

typedef struct span {
    uint32_t left, top, right, bottom; /* all included */
} span;

/* The cells that may hold the corner of something that overlaps. */
static span span_for(unsigned grid, neo__aabb_d area) {
    neo__dvec size = strays.largest[grid];
    return (span){line_at(grid, area.left - size.x), line_at(grid, area.top - size.y), line_at(grid, area.right),
                  line_at(grid, area.bottom)};
}

static void visit_span(unsigned grid, span cells, neo__id_visitor *visit, void *context) {
    for (uint32_t row = cells.top; row <= cells.bottom; row++) {
        for (uint32_t column = cells.left; column <= cells.right; column++) {
            uint64_t cell = cell_at(grid, column, row);
            for (uint32_t id = *bucket_of(cell); id != NONE; id = strays.links.items[id].next)
                if (strays.links.items[id].cell == cell)
                    visit(id, context);
        }
    }
}

void neo__overflow_grid_visit(uint32_t seeker, neo__aabb area, neo__id_visitor *visit, void *context) {
    if (!(neo__proxy_at(seeker)->mask & strays.layers && neo__proxy_at(seeker)->layer & strays.masks))
        return;
    span spans[GRIDS];
    uint64_t cells = 0;
    for (unsigned grids = strays.used_grids; grids; grids &= grids - 1) {
        unsigned grid = neo__lowest_bit(grids);
        spans[grid] = span_for(grid, neo__aabb_d_of(area));
        cells += (uint64_t)(spans[grid].right - spans[grid].left + 1) * (spans[grid].bottom - spans[grid].top + 1);
    }
    if (cells > strays.all.count) {
        for (uint32_t i = 0; i < strays.all.count; i++)
            visit(strays.all.items[i], context);
        return;
    }
    for (unsigned grids = strays.used_grids; grids; grids &= grids - 1)
        visit_span(neo__lowest_bit(grids), spans[neo__lowest_bit(grids)], visit, context);
}

void neo__overflow_grid_shutdown(void) {
    NEO__ARRAY_FREE(strays.all);
    NEO__ARRAY_FREE(strays.buckets);
    NEO__ARRAY_FREE(strays.links);
}
