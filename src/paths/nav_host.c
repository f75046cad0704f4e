/* The hidden component that puts a nav on an object, and the costs that the game gives such a nav. Those are all that
 * is hashed and saved of it, since its walls come from the world. */
#include "paths/paths_bus.h"

#include "base/containers/hashmap.h"
#include "content/tiles.h"
#include "scene/component/component.h"
#include "scene/fields.h"

#include <neo/object.h>

#include <string.h>

static size_t cell_count(const neo__nav *nav) {
    return (size_t)nav->lattice.size.column * (size_t)nav->lattice.size.row;
}

/* Sets a weight that the digest covers. `place` tells it from all the others. */
static void set_weight(neo__nav *nav, uint32_t *slot, uint64_t place, uint32_t weight) {
    const uint32_t weights[] = {*slot, weight};
    for (int i = 0; i < 2; i++)
        nav->own_digest ^=
            weights[i] == NEO__UNIT_WEIGHT ? 0 : neo__hash_mix(neo__hash_mix(NEO__HASH_START, place), weights[i]);
    *slot = weight;
}

bool neo__set_own_weight(neo__nav *nav, neo_cell cell, uint32_t weight) {
    if (!nav->own_weights) {
        nav->own_weights = neo__alloc(NEO__SIM, cell_count(nav) * sizeof *nav->own_weights);
        if (!nav->own_weights)
            return false;
        for (size_t i = 0; i < cell_count(nav); i++)
            nav->own_weights[i] = NEO__UNIT_WEIGHT;
    }
    const size_t index = (size_t)cell.row * (size_t)nav->lattice.size.column + (size_t)cell.column;
    set_weight(nav, &nav->own_weights[index], index, weight);
    return true;
}

bool neo__set_tile_weight(neo__nav *nav, int number, uint32_t weight) {
    const uint32_t index = (uint32_t)(number + 1);
    if (!NEO__RESERVE(nav->tile_weights, (size_t)index + 1))
        return false;
    while (nav->tile_weights.count <= index)
        nav->tile_weights.items[nav->tile_weights.count++] = NEO__UNIT_WEIGHT;
    nav->needs_redrawing |= nav->tile_weights.items[index] != weight;
    set_weight(nav, &nav->tile_weights.items[index], (uint64_t)1 << 32 | index, weight);
    return true;
}

bool neo__nav_copy_costs(neo__nav *nav, const neo__nav *original) {
    const neo_cell size = original->lattice.size;
    nav->layout = original->layout;
    nav->needs_redrawing = true;
    bool has_memory = size.column == 0 || neo__lattice_create(&nav->lattice, &nav->layout, size);
    for (int i = 0; has_memory && original->own_weights && i < size.column * size.row; i++)
        has_memory = neo__set_own_weight(nav, (neo_cell){i % size.column, i / size.column}, original->own_weights[i]);
    for (uint32_t i = 0; has_memory && i < original->tile_weights.count; i++)
        has_memory = neo__set_tile_weight(nav, (int)i - 1, original->tile_weights.items[i]);
    return has_memory;
}

/* ---- Its lines ---- */

typedef struct cost_line {
    neo_cell cell;
    int tile;
    uint32_t weight;
    uint64_t digest;
} cost_line;

static neo__nav *nav_of(const neo_component *host) {
    return NEO__FIND(neo__paths.navs, ((const neo__nav_host *)host)->nav);
}

static const char *check(const neo_component *self) {
    const neo_nav_desc *desc = &((const neo__nav_host *)self)->desc;
    const bool has_size = desc->columns > 0 && desc->columns <= NEO__LONGEST_NAV_SIDE && desc->rows > 0 &&
                          desc->rows <= NEO__LONGEST_NAV_SIDE && desc->cell_size.x > 0 && desc->cell_size.y > 0 &&
                          neo_vec2_is_finite(desc->cell_size);
    return has_size || (desc->columns == 0 && desc->rows == 0) ? NULL
                                                               : "its size, or that of its cells, is out of range";
}

static const char *check_weight(const cost_line *line) {
    return line->weight <= NEO__HIGHEST_COST * NEO__UNIT_WEIGHT ? NULL : "the cost is too high";
}

static const char *read_cell_cost(neo_component *self, const void *item) {
    const cost_line *line = item;
    if (check(self) || check_weight(line))
        return check(self) ? check(self) : check_weight(line);
    if (!neo__nav_take_shape(nav_of(self)))
        return neo__no_memory;
    if (!neo__lattice_has(&nav_of(self)->lattice, line->cell))
        return "the cell is outside the nav";
    return neo__set_own_weight(nav_of(self), line->cell, line->weight) ? NULL : neo__no_memory;
}

static const char *read_tile_cost(neo_component *self, const void *item) {
    const cost_line *line = item;
    if (line->tile < NEO_NO_TILE || line->tile >= NEO__COSTED_TILES || check_weight(line))
        return "the tile or its cost is out of range";
    return neo__set_tile_weight(nav_of(self), line->tile, line->weight) ? NULL : neo__no_memory;
}

static const neo_field cost_fields[] = {NEO__FIELD(cost_line, cell),
                                        NEO__FIELD(cost_line, tile),
                                        NEO__FIELD(cost_line, weight),
                                        NEO__FIELD(cost_line, digest),
                                        {0}};
static const neo__line_kind cell_cost_kind = {"cost", cost_fields, sizeof(cost_line), read_cell_cost};
static const neo__line_kind tile_cost_kind = {"tile_cost", cost_fields, sizeof(cost_line), read_tile_cost};

/* The hash takes a digest, so that it costs nothing for each cell. */
static void walk_costs(const neo_component *self, neo__state_walk *walk) {
    const neo__nav *nav = nav_of(self);
    if (!walk->is_saving) {
        walk->emit(walk, &cell_cost_kind, &(cost_line){.digest = nav->own_digest});
        return;
    }
    const int columns = nav->lattice.size.column;
    for (int i = 0; nav->own_weights && i < (int)cell_count(nav); i++)
        if (nav->own_weights[i] != NEO__UNIT_WEIGHT)
            walk->emit(walk, &cell_cost_kind, &(cost_line){{i % columns, i / columns}, .weight = nav->own_weights[i]});
    for (uint32_t i = 0; i < nav->tile_weights.count; i++)
        if (nav->tile_weights.items[i] != NEO__UNIT_WEIGHT)
            walk->emit(walk, &tile_cost_kind, &(cost_line){.tile = (int)i - 1, .weight = nav->tile_weights.items[i]});
}

static const neo_field fields[] = {NEO__NAMED(neo__nav_host, "columns", desc.columns, NEO__FIELD_READ_ONLY),
                                   NEO__NAMED(neo__nav_host, "rows", desc.rows, NEO__FIELD_READ_ONLY),
                                   NEO__NAMED(neo__nav_host, "cell_size", desc.cell_size, NEO__FIELD_READ_ONLY),
                                   NEO__NAMED(neo__nav_host, "is_hexagonal", desc.is_hexagonal, NEO__FIELD_READ_ONLY),
                                   NEO__NAMED(neo__nav_host, "mask", desc.mask, 0),
                                   {0}};
static const neo__parts parts = {.part = NEO__PART_BUILT_INS,
                                 .walk = walk_costs,
                                 .kinds = (const neo__line_kind *const[]){&cell_cost_kind, &tile_cost_kind, NULL},
                                 .check = check};

const neo_component_type neo__nav_host_type = {
    .name = "neo_nav", .size = sizeof(neo__nav_host), .fields = fields, .parts_ = &parts};

/* ---- The public calls ---- */

static bool require_grid(const char *caller, const neo__object *object, const neo_nav_desc *desc) {
    if (desc->columns || desc->rows)
        return neo__require_nav_size(caller, desc->columns, desc->rows) &&
               ((desc->cell_size.x > 0 && desc->cell_size.y > 0 && neo_vec2_is_finite(desc->cell_size)) ||
                neo__fail(caller, NEO_ERROR_ARGUMENT, "cell_size is %g x %g; it must be more than 0 each way",
                          (double)desc->cell_size.x, (double)desc->cell_size.y));
    const neo_tilemap *map = (neo_tilemap *)neo__first_of_type(object, NEO_TYPE(neo_tilemap));
    if (!map || !map->tiles_)
        return neo__fail(caller, NEO_ERROR_ARGUMENT,
                         "\"%s\" has no tilemap, so the desc needs columns, rows and cell_size",
                         neo__name_text(object->name));
    return neo__require_nav_size(caller, map->tiles_->columns, map->tiles_->rows);
}

neo_nav neo_nav_add(neo_object object, const neo_nav_desc *desc) {
    neo__nav_host initial = {.desc = desc ? *desc : (neo_nav_desc){0}};
    const neo__object *record = neo__require_changeable(__func__, object);
    if (!record || !require_grid(__func__, record, &initial.desc))
        return NEO_NULL(neo_nav);
    initial.desc.mask = initial.desc.mask ? initial.desc.mask : NEO_ALL_LAYERS;
    neo__paths_join();
    neo__nav_host *host = neo__add_component(__func__, object, &neo__nav_host_type, &initial);
    if (host && neo__require_nav(__func__, host->nav))
        return host->nav;
    if (host)
        neo_component_remove(&host->base);
    return NEO_NULL(neo_nav);
}

neo_nav neo_nav_of(neo_object object) {
    const neo__object *record = neo__require_object(__func__, object);
    const neo__nav_host *host = record ? (neo__nav_host *)neo__first_of_type(record, &neo__nav_host_type) : NULL;
    return host ? host->nav : NEO_NULL(neo_nav);
}
