/* The public calls on a nav: its costs, its place in the world, and the queries. */
#include "paths/paths_bus.h"

#include "scene/component/component.h"

bool neo__require_nav_size(const char *caller, int columns, int rows) {
    return (columns > 0 && rows > 0 && columns <= NEO__LONGEST_NAV_SIDE && rows <= NEO__LONGEST_NAV_SIDE) ||
           neo__fail(caller, columns > 0 && rows > 0 ? NEO_ERROR_LIMIT : NEO_ERROR_ARGUMENT,
                     "a nav may have 1 to %d cells each way, not %d x %d", NEO__LONGEST_NAV_SIDE, columns, rows);
}

neo__nav *neo__require_nav(const char *caller, neo_nav nav) {
    neo__nav *record = neo__require_not_logging(caller) ? NEO__REQUIRE(neo__paths.navs, caller, nav) : NULL;
    return record && (!record->host || neo__status.drawing || neo__nav_look(record) || neo__fail_memory(caller))
               ? record
               : NULL;
}

neo_nav neo_nav_create(int columns, int rows) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) ||
        !neo__require_nav_size(__func__, columns, rows))
        return NEO_NULL(neo_nav);
    neo__paths_join();
    const neo_nav nav = neo__nav_add();
    neo__nav *record = NEO__FIND(neo__paths.navs, nav);
    if (record) {
        record->layout = neo__grid_orthogonal((neo_cell){columns, rows}, neo_v2(1, 1));
        record->pose = (neo__pose){.scale = {1, 1}, .rot = {1, 0}};
        if (neo__lattice_create(&record->lattice, &record->layout, (neo_cell){columns, rows}))
            return nav;
        neo__nav_remove(nav);
    }
    neo__fail_memory(__func__);
    return NEO_NULL(neo_nav);
}

void neo_nav_destroy(neo_nav nav) {
    const neo__nav *record = NEO__REQUIRE(neo__paths.navs, __func__, nav);
    if (!record || !neo__require_unlocked(__func__))
        return;
    if (record->host)
        neo_component_remove(&record->host->base);
    else
        neo__nav_remove(nav);
}

bool neo_nav_is_alive(neo_nav nav) { return NEO__FIND(neo__paths.navs, nav) != NULL; }

/* ---- Costs ---- */

static bool require_cost(const char *caller, float cost) {
    return neo__require_unlocked(caller) &&
           ((cost >= 0 && cost <= NEO__HIGHEST_COST) ||
            neo__fail(caller, NEO_ERROR_ARGUMENT, "the cost is %g; it must be from 0, for a wall, to %d", (double)cost,
                      NEO__HIGHEST_COST));
}

/* No cost is so low as to round to a wall. */
static uint32_t weight_for(float cost) {
    const uint32_t weight = (uint32_t)lround((double)cost * NEO__UNIT_WEIGHT);
    return weight > 0 ? weight : cost > 0;
}

bool neo_nav_set_cost(neo_nav nav, int column, int row, float cost) {
    neo__nav *record = neo__require_nav(__func__, nav);
    const neo_cell cell = {column, row};
    if (!record || !require_cost(__func__, cost))
        return false;
    if (!neo__lattice_has(&record->lattice, cell))
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "the cell (%d, %d) is outside the nav, which is %d x %d", column,
                         row, record->lattice.size.column, record->lattice.size.row);
    if (!record->host)
        neo__lattice_set(&record->lattice, cell, weight_for(cost));
    else if (neo__set_own_weight(record, cell, weight_for(cost)))
        neo__nav_redraw_cell(record, cell);
    else
        return neo__fail_memory(__func__);
    return true;
}

bool neo_nav_set_tile_cost(neo_nav nav, int number, float cost) {
    /* It is not brought up to date first, so that a run of these calls redraws it only once. */
    neo__nav *record = NEO__REQUIRE(neo__paths.navs, __func__, nav);
    if (!record || !require_cost(__func__, cost))
        return false;
    if (!record->host || record->host->desc.columns)
        return neo__fail(__func__, NEO_ERROR_STATE, "the nav was not made from a tilemap");
    if (number < NEO_NO_TILE || number >= NEO__COSTED_TILES)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%d is not NEO_NO_TILE or a tile number under %d", number,
                         NEO__COSTED_TILES);
    return neo__set_tile_weight(record, number, weight_for(cost)) || neo__fail_memory(__func__);
}

float neo_nav_cost(neo_nav nav, int column, int row) {
    const neo__nav *record = neo__require_nav(__func__, nav);
    const neo_cell cell = {column, row};
    return record && neo__lattice_has(&record->lattice, cell)
               ? (float)neo__weight_at(&record->lattice, neo__node_of_cell(&record->lattice, cell)) / NEO__UNIT_WEIGHT
               : 0;
}

/* ---- Cells and the world ---- */

neo_cell neo__nav_cell_at(const neo__nav *nav, neo_vec2 point) {
    const neo_vec2 local = neo__pose_inverse_point(&nav->pose, point);
    return nav->lattice.weights && neo_vec2_is_finite(local) ? neo__grid_cell_at(&nav->layout, local)
                                                             : (neo_cell){-1, -1};
}

neo_vec2 neo__nav_cell_center(const neo__nav *nav, neo_cell cell) {
    return neo__pose_point(&nav->pose, neo__grid_cell_center(&nav->layout, cell));
}

neo_cell neo_nav_size(neo_nav nav) {
    const neo__nav *record = neo__require_nav(__func__, nav);
    return record ? record->lattice.size : (neo_cell){0};
}

neo_cell neo_nav_cell_at(neo_nav nav, neo_vec2 point) {
    const neo__nav *record = neo__require_nav(__func__, nav);
    return record ? neo__nav_cell_at(record, point) : (neo_cell){0};
}

neo_vec2 neo_nav_cell_center(neo_nav nav, int column, int row) {
    const neo__nav *record = neo__require_nav(__func__, nav);
    return record ? neo__nav_cell_center(record, (neo_cell){column, row}) : neo_v2(0, 0);
}

/* ---- Queries ---- */

/* Checks a query's nav and desc. */
static bool require_walker(const char *caller, neo_nav nav, const neo_path_desc *desc, neo__walker *out) {
    const neo__nav *record = neo__require_nav(caller, nav);
    if (record)
        *out = neo__walker_for(&record->lattice, desc);
    return record && ((desc->size >= 0 && desc->size <= NEO__WIDEST_WALKER) ||
                      neo__fail(caller, NEO_ERROR_ARGUMENT, "size is %d; it must be from 1 to %d cells", desc->size,
                                NEO__WIDEST_WALKER));
}

int neo_nav_find_path(neo_nav nav, neo_cell from, neo_cell to, const neo_path_desc *desc, neo_cell *out, int capacity) {
    const neo_path_desc wanted = desc ? *desc : (neo_path_desc){0};
    neo__walker walker;
    if (!require_walker(__func__, nav, &wanted, &walker) || !neo__require_buffer(__func__, out, capacity))
        return 0;
    const neo__lattice *lattice = walker.lattice;
    to = wanted.or_nearest ? neo__clamp_cell(lattice, to) : to;
    if (!neo__fits_in(&walker, from) || !neo__lattice_has(lattice, to))
        return 0;
    if (!neo__a_star(&neo__paths.search, &walker, neo__node_of_cell(lattice, from), neo__node_of_cell(lattice, to),
                     wanted.or_nearest))
        return neo__fail_memory(__func__);
    neo__node_path *path = &neo__paths.search.path;
    if (wanted.smooth)
        neo__smooth_path(&walker, path, true);
    for (int i = 0; i < (int)path->count && i < capacity; i++)
        out[i] = neo__cell_of_node(lattice, path->items[i]);
    return (int)path->count;
}

float neo_nav_flow(neo_nav nav, neo_cell from, neo_cell to, const neo_path_desc *desc, neo_cell *next) {
    neo__walker walker;
    uint64_t cost = NEO__NO_WAY;
    neo__node_xy node = {0};
    if (require_walker(__func__, nav, desc ? desc : &(neo_path_desc){0}, &walker) && neo__fits_in(&walker, from) &&
        neo__fits_in(&walker, to) &&
        !neo__flow(&neo__paths.flows, &walker, neo__node_of_cell(walker.lattice, from),
                   neo__node_of_cell(walker.lattice, to), &cost, &node))
        neo__fail_memory(__func__);
    if (next)
        *next = cost == NEO__NO_WAY ? from : neo__cell_of_node(walker.lattice, node);
    return cost == NEO__NO_WAY ? -1 : (float)((double)cost / ((double)NEO__STRAIGHT * NEO__UNIT_WEIGHT));
}

bool neo_nav_has_line_of_sight(neo_nav nav, neo_cell from, neo_cell to) {
    const neo__nav *record = neo__require_nav(__func__, nav);
    const neo__lattice *lattice = record ? &record->lattice : NULL;
    return lattice && neo__lattice_has(lattice, from) && neo__lattice_has(lattice, to) &&
           neo__is_in_sight(lattice, neo__node_of_cell(lattice, from), neo__node_of_cell(lattice, to));
}
