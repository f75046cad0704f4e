/* Keeping a hosted nav current. Colliders' fields and transforms are written freely, so a nav keeps a list of the
 * static ones as it last saw them, and *looks* again at its first query in each part of a tick. Only the cells under
 * what has changed are then *redrawn*: their weights are worked out afresh, and the walls drawn over them. */
#include "paths/paths_bus.h"

#include "collision/proxies.h"
#include "collision/shapes/child_shapes.h"
#include "content/tiles.h"

#include <string.h>

/* Past this many changed obstacles it is cheaper to redraw everything once. */
enum { MOST_PATCHES = 32 };
/* A wall must reach this share of a cell's size into it, so that rounding at a shared edge blocks nothing. */
#define MARGIN (1.0f / 64)

/* An inclusive rectangle of cells. */
typedef struct cell_range {
    neo_cell first, last;
} cell_range;

static const neo_tilemap *ground_of(const neo__nav *nav) {
    const neo_tilemap *map =
        nav->host->desc.columns
            ? NULL
            : (neo_tilemap *)neo__first_of_type(neo__owner_of(&nav->host->base), NEO_TYPE(neo_tilemap));
    return map && map->tiles_ && map->tiles_->columns <= NEO__LONGEST_NAV_SIDE &&
                   map->tiles_->rows <= NEO__LONGEST_NAV_SIDE
               ? map
               : NULL;
}

static neo__grid_layout layout_of(const neo_nav_desc *desc) {
    const neo_cell size = {desc->columns, desc->rows};
    neo__grid_layout layout = neo__grid_orthogonal(size, desc->cell_size);
    if (desc->is_hexagonal) {
        layout.kind = NEO__GRID_HEXAGONAL;
        layout.pitch.y *= 0.75f;
        neo__grid_set_extent(&layout, (neo_cell){0}, size);
    }
    return layout;
}

/* A nav whose tilemap has gone keeps the grid that it had. One whose tilemap has been reloaded at another size starts
 * again, without the costs of its single cells. */
bool neo__nav_take_shape(neo__nav *nav) {
    const neo_nav_desc *desc = &nav->host->desc;
    const neo_tilemap *map = ground_of(nav);
    if (!map && (desc->columns == 0 || nav->lattice.weights))
        return true;
    const neo__grid_layout layout = map ? map->tiles_->layout : layout_of(desc);
    const neo_cell size =
        map ? (neo_cell){map->tiles_->columns, map->tiles_->rows} : (neo_cell){desc->columns, desc->rows};
    neo__lattice lattice;
    if (!neo__lattice_suits(&nav->lattice, &layout, size)) {
        if (!neo__lattice_create(&lattice, &layout, size))
            return false;
        for (int i = 0; nav->own_weights && i < nav->lattice.size.column * nav->lattice.size.row; i++)
            neo__set_own_weight(nav, (neo_cell){i % nav->lattice.size.column, i / nav->lattice.size.column},
                                NEO__UNIT_WEIGHT);
        neo__free(nav->own_weights);
        nav->own_weights = NULL;
        neo__lattice_free(&nav->lattice);
        nav->lattice = lattice;
        nav->needs_redrawing = true;
    }
    nav->layout = layout;
    return true;
}

/* ---- Redrawing ---- */

static int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }

/* Returns at least the cells of `within` that an AABB of the world touches. The range may be empty. */
static cell_range cells_under(const neo__nav *nav, neo__aabb aabb, cell_range within) {
    const int slack = nav->layout.kind != NEO__GRID_ORTHOGONAL;
    cell_range range = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (int i = 0; i < 4; i++) {
        const neo_cell cell =
            neo__nav_cell_at(nav, neo_v2(i & 1 ? aabb.right : aabb.left, i & 2 ? aabb.bottom : aabb.top));
        range.first = (neo_cell){clamp(cell.column - slack, within.first.column, range.first.column),
                                 clamp(cell.row - slack, within.first.row, range.first.row)};
        range.last = (neo_cell){cell.column + slack > range.last.column ? cell.column + slack : range.last.column,
                                cell.row + slack > range.last.row ? cell.row + slack : range.last.row};
    }
    range.last = (neo_cell){clamp(range.last.column, INT32_MIN, within.last.column),
                            clamp(range.last.row, INT32_MIN, within.last.row)};
    return range;
}

/* Returns the box that a wall must overlap to block a cell. For a diamond or a hexagon, that is its middle. */
static neo__aabb box_of(const neo__nav *nav, neo_cell cell) {
    const float share = nav->layout.kind == NEO__GRID_ORTHOGONAL ? 0.5f - MARGIN : 0.24f;
    const neo_vec2 half = neo_vec2_scale(neo_vec2_abs(neo_vec2_multiply(nav->layout.tile, nav->pose.scale)), share);
    const neo_vec2 center = neo__nav_cell_center(nav, cell);
    return neo__aabb_between(neo_vec2_subtract(center, half), neo_vec2_add(center, half));
}

typedef struct patch {
    neo__nav *nav;
    cell_range cells;
} patch;

static bool draw_wall(const neo__shape *shape, void *context) {
    const patch *drawn = context;
    const cell_range range = cells_under(drawn->nav, shape->aabb, drawn->cells);
    for (int row = range.first.row; row <= range.last.row && !shape->one_way; row++) {
        for (int column = range.first.column; column <= range.last.column; column++) {
            if (neo__shapes_overlap(shape, &(neo__shape){.aabb = box_of(drawn->nav, (neo_cell){column, row})}))
                neo__lattice_set(&drawn->nav->lattice, (neo_cell){column, row}, 0);
        }
    }
    return true;
}

static uint32_t weight_of(const neo__nav *nav, const neo_tilemap *ground, neo_cell cell) {
    const neo_tile tile = ground ? neo__tiles_get(ground->tiles_, cell.column, cell.row) : NEO_NO_TILE;
    const uint32_t index = tile == NEO_NO_TILE ? 0 : (uint32_t)(tile & NEO_TILE_NUMBER) + 1;
    const uint64_t own =
        nav->own_weights ? nav->own_weights[cell.row * nav->lattice.size.column + cell.column] : NEO__UNIT_WEIGHT;
    const uint64_t product =
        own * (index < nav->tile_weights.count ? nav->tile_weights.items[index] : NEO__UNIT_WEIGHT);
    const uint64_t weight = (product + NEO__UNIT_WEIGHT - 1) / NEO__UNIT_WEIGHT;
    const uint32_t heaviest = NEO__HIGHEST_COST * NEO__UNIT_WEIGHT;
    return weight < heaviest ? (uint32_t)weight : heaviest;
}

static void redraw(neo__nav *nav, cell_range cells) {
    if (cells.last.column < cells.first.column || cells.last.row < cells.first.row)
        return;
    const neo_tilemap *ground = ground_of(nav);
    for (int row = cells.first.row; row <= cells.last.row; row++)
        for (int column = cells.first.column; column <= cells.last.column; column++)
            neo__lattice_set(&nav->lattice, (neo_cell){column, row}, weight_of(nav, ground, (neo_cell){column, row}));
    neo_vec2 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = neo__nav_cell_center(
            nav, (neo_cell){i & 1 ? cells.last.column : cells.first.column, i & 2 ? cells.last.row : cells.first.row});
    const neo_vec2 cell = neo_vec2_abs(neo_vec2_multiply(nav->layout.tile, nav->pose.scale));
    const neo__aabb area =
        neo__aabb_of(neo_rect_grow(neo__rect_of(neo__aabb_around(corners, 4)), neo_max(cell.x, cell.y)));
    for (uint32_t i = 0; i < nav->obstacles.count && neo__aabb_is_finite(area); i++) {
        const neo__obstacle *each = &nav->obstacles.items[i];
        const neo__aabb shared = neo__aabb_intersection(each->at.aabb, area);
        const neo_collider *collider = shared.left <= shared.right && shared.top <= shared.bottom
                                           ? (neo_collider *)neo_component_resolve(each->collider)
                                           : NULL;
        if (collider)
            neo__visit_child_shapes(
                collider->proxy_, each->at.aabb, neo__frame_of(&each->at),
                &(neo__shape_search){neo__aabb_d_of(shared), {0, 0}, draw_wall, &(patch){nav, cells}});
    }
}

void neo__nav_redraw_cell(neo__nav *nav, neo_cell cell) { redraw(nav, (cell_range){cell, cell}); }

static cell_range all_of(const neo__nav *nav) {
    return (cell_range){{0, 0}, {nav->lattice.size.column - 1, nav->lattice.size.row - 1}};
}

static void redraw_under(neo__nav *nav, neo__aabb aabb) {
    if (!nav->needs_redrawing)
        redraw(nav, cells_under(nav, aabb, all_of(nav)));
}

/* ---- Looking ---- */

static neo__tiles_seen as_seen(const neo_tilemap *map) {
    return map ? (neo__tiles_seen){neo__record_of(&map->base)->serial, map->tiles_->revision} : (neo__tiles_seen){0};
}

/* Returns whether a tilemap still lists all its edits since it was seen. */
static bool lists_its_edits(neo__tiles_seen now, neo__tiles_seen seen) {
    return now.serial == seen.serial && now.revision - seen.revision <= NEO__RECENT_EDITS;
}

static void follow_ground(neo__nav *nav) {
    const neo_tilemap *map = ground_of(nav);
    const neo__tiles_seen now = as_seen(map);
    nav->needs_redrawing |= !lists_its_edits(now, nav->ground);
    for (uint64_t edit = nav->ground.revision; map && !nav->needs_redrawing && edit < now.revision; edit++)
        neo__nav_redraw_cell(nav, map->tiles_->recent[edit % NEO__RECENT_EDITS]);
    nav->ground = now;
}

/* Redraws under the cells of a tile collider that have been edited. */
static void follow_tiles(neo__nav *nav, neo__obstacle *obstacle) {
    const neo_collider *collider = (neo_collider *)neo_component_resolve(obstacle->collider);
    const neo_tilemap *map = collider ? neo__tilemap_of(collider) : NULL;
    const neo__tiles_seen now = as_seen(map);
    const neo__tiles_seen seen = obstacle->tiles;
    obstacle->tiles = now;
    if (!map || !lists_its_edits(now, seen)) {
        redraw_under(nav, obstacle->at.aabb);
        return;
    }
    for (uint64_t edit = seen.revision; edit < now.revision; edit++)
        redraw_under(nav, neo__cell_aabb(map, &obstacle->at.frame, map->tiles_->recent[edit % NEO__RECENT_EDITS]));
}

/* Reads a collider as an obstacle. False if it is none of this nav's. */
static bool read_obstacle(const neo__nav *nav, uint32_t id, neo__obstacle *out) {
    /* The flags spare reading the many that the latest pass saw to be moving. */
    if ((neo__proxy_flags(id) & (NEO__PROXY_PRESENT | NEO__PROXY_STATIC)) == NEO__PROXY_PRESENT ||
        neo__proxy_is_leaving(id))
        return false;
    const neo_collider *collider = neo__proxy_at(id)->collider;
    const neo__world *own = neo__world_at(neo__owner_of(&nav->host->base)->world);
    if (!collider->is_static || collider->is_trigger || collider->one_way || !collider->base.enabled ||
        neo__node_of(&collider->base)->flags & NEO__NODE_ASLEEP ||
        !(collider->layer & neo__object_layer_of(&collider->base) & nav->host->desc.mask) ||
        neo__proxy_world(id)->collision_group != own->collision_group)
        return false;
    *out = (neo__obstacle){neo__record_of(&collider->base)->serial,
                           NEO__HANDLE(neo_component_ref, neo__scene.components, collider->base.record_),
                           .tiles = as_seen(collider->shape_ == NEO__SHAPE_TILES ? neo__tilemap_of(collider) : NULL)};
    return neo__place_now(collider, &out->at);
}

static bool is_in_same_place(const neo__placement *a, const neo__placement *b) {
    return a->aabb.left == b->aabb.left && a->aabb.top == b->aabb.top && a->aabb.right == b->aabb.right &&
           a->aabb.bottom == b->aabb.bottom && neo_vec2_equals(a->frame.x, b->frame.x) &&
           neo_vec2_equals(a->frame.y, b->frame.y);
}

typedef struct patch_list {
    neo__aabb areas[MOST_PATCHES];
    uint32_t count; /* which may pass the limit */
} patch_list;

static void note_patch(patch_list *patches, neo__aabb area) {
    if (patches->count++ < MOST_PATCHES)
        patches->areas[patches->count - 1] = area;
}

/* Merges the obstacles that were found with the old ones from `first` on, and lists the places that differ. */
static void compare(const neo__nav *nav, uint32_t first, patch_list *patches) {
    uint32_t at = first;
    for (uint32_t i = 0; i < neo__paths.found.count; i++) {
        neo__obstacle *now = &neo__paths.found.items[i];
        while (at < nav->obstacles.count && nav->obstacles.items[at].serial < now->serial)
            note_patch(patches, nav->obstacles.items[at++].at.aabb);
        const neo__obstacle *old = at < nav->obstacles.count ? &nav->obstacles.items[at] : NULL;
        if (old && old->serial == now->serial && is_in_same_place(&old->at, &now->at)) {
            now->tiles = old->tiles;
            at++;
        } else {
            note_patch(patches, now->at.aabb);
        }
    }
    while (at < nav->obstacles.count)
        note_patch(patches, nav->obstacles.items[at++].at.aabb);
}

/* Within one moment it reads only the colliders that have been added, unless one has been removed. */
static bool follow_colliders(neo__nav *nav) {
    const neo__proxy_set *proxies = &neo__collision.proxies;
    const bool reads_all = nav->looked_at != neo__paths.moment || nav->holes_seen != proxies->holes ||
                           nav->proxies_seen > proxies->all.count;
    const uint32_t kept = reads_all ? 0 : nav->obstacles.count;
    neo__paths.found.count = 0;
    for (uint32_t id = reads_all ? 0 : nav->proxies_seen; id < proxies->all.count; id++) {
        neo__obstacle obstacle;
        if (read_obstacle(nav, id, &obstacle) && !NEO__PUSH(neo__paths.found, obstacle))
            return false;
    }
    if (!NEO__RESERVE(nav->obstacles, (size_t)kept + neo__paths.found.count) ||
        !NEO__RESERVE(nav->tilemaps, (size_t)nav->tilemaps.count + neo__paths.found.count))
        return false;
    patch_list patches = {.count = 0};
    compare(nav, kept, &patches);
    nav->obstacles.count = kept;
    nav->tilemaps.count = reads_all ? 0 : nav->tilemaps.count;
    for (uint32_t i = 0; i < neo__paths.found.count; i++) {
        if (neo__paths.found.items[i].tiles.serial)
            nav->tilemaps.items[nav->tilemaps.count++] = nav->obstacles.count;
        nav->obstacles.items[nav->obstacles.count++] = neo__paths.found.items[i];
    }
    nav->needs_redrawing |= patches.count > MOST_PATCHES;
    for (uint32_t i = 0; i < patches.count && !nav->needs_redrawing; i++)
        redraw_under(nav, patches.areas[i]);
    nav->looked_at = neo__paths.moment;
    nav->proxies_seen = proxies->all.count;
    nav->holes_seen = proxies->holes;
    return true;
}

bool neo__nav_look(neo__nav *nav) {
    const neo__pose pose = neo__pose_of(neo__owner_of(&nav->host->base));
    if (!neo_vec2_equals(pose.origin, nav->pose.origin) || !neo_vec2_equals(pose.scale, nav->pose.scale) ||
        pose.rotation != nav->pose.rotation) {
        nav->pose = pose;
        nav->needs_redrawing = true;
    }
    if (!neo__nav_take_shape(nav) || !follow_colliders(nav))
        return false;
    follow_ground(nav);
    for (uint32_t i = 0; i < nav->tilemaps.count; i++)
        follow_tiles(nav, &nav->obstacles.items[nav->tilemaps.items[i]]);
    if (nav->needs_redrawing)
        redraw(nav, all_of(nav));
    nav->needs_redrawing = false;
    return true;
}
