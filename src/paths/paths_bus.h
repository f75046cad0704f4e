/* The paths bus: navs, and the arrays that searches share. It joins at a game's first nav, so that one with none does
 * not link it.
 *
 * A nav is a lattice (lattice.h), the costs that the game has set, and perhaps a *host*: the hidden component that puts
 * it on an object. A hosted nav's weights are derived from the world, and obstacles.c keeps them current. */
#ifndef NEO_PATHS_PATHS_BUS_H
#define NEO_PATHS_PATHS_BUS_H

#include "base/bus.h"
#include "base/containers/table.h"
#include "collision/shapes/placement.h"
#include "paths/search.h"
#include "scene/hierarchy/pose.h"

typedef struct neo__nav_host {
    neo_component base;
    neo_nav nav;
    neo_nav_desc desc;
} neo__nav_host;

extern const neo_component_type neo__nav_host_type;

/* A tilemap as it was when last looked at. All zero stands for none. */
typedef struct neo__tiles_seen {
    uint64_t serial, revision;
} neo__tiles_seen;

/* A static collider, as it was when its walls were drawn on a nav. */
typedef struct neo__obstacle {
    uint64_t serial; /* its component's, which orders them */
    neo_component_ref collider;
    neo__placement at; /* its frame is set even if it needs none */
    neo__tiles_seen tiles;
} neo__obstacle;

typedef struct neo__nav {
    neo__lattice lattice; /* all zero until a host from a save has been looked at */
    neo__grid_layout layout;
    neo__pose pose;

    /* The rest is for a hosted nav. */
    neo__nav_host *host;
    uint32_t *own_weights;                       /* by cell, row by row; NULL while all are the unit */
    NEO__ARRAY(NEO__SIM, uint32_t) tile_weights; /* by tile number plus one */
    uint64_t own_digest;                         /* of those two, for the state hash */
    NEO__ARRAY(NEO__SIM, neo__obstacle) obstacles;
    NEO__ARRAY(NEO__SIM, uint32_t) tilemaps; /* which of those are tile colliders */
    neo__tiles_seen ground;
    uint64_t looked_at;                /* the bus's `moment` at the latest look */
    uint32_t proxies_seen, holes_seen; /* the collider bus's counts then */
    bool needs_redrawing;
} neo__nav;

typedef struct neo__paths_state {
    neo__table navs;
    uint64_t moment; /* goes up a few times in each tick, to make navs look at the colliders again */

    /* Not simulation, from here on. */
    neo__search_arrays search;
    neo__flow_cache flows;
    NEO__ARRAY(NEO__SCRATCH, neo__obstacle) found;
} neo__paths_state;

NEO__HIDDEN extern neo__paths_state neo__paths;

void neo__paths_join(void);
/* Adds an empty record, and returns its handle, or null without memory. */
neo_nav neo__nav_add(void);
void neo__nav_remove(neo_nav nav);

/* ---- nav.c ---- */

/* Returns a nav, up to date, or NULL after reporting why not. */
neo__nav *neo__require_nav(const char *caller, neo_nav nav);
/* Checks the size of a grid. */
bool neo__require_nav_size(const char *caller, int columns, int rows);
neo_cell neo__nav_cell_at(const neo__nav *nav, neo_vec2 point);
neo_vec2 neo__nav_cell_center(const neo__nav *nav, neo_cell cell);

/* ---- nav_host.c ---- */

/* These set a hosted nav's weights, of a cell that is in it and of a tile number. False without memory. */
bool neo__set_own_weight(neo__nav *nav, neo_cell cell, uint32_t weight);
bool neo__set_tile_weight(neo__nav *nav, int number, uint32_t weight);
/* Gives a new nav the grid and the costs of another. False without memory. */
bool neo__nav_copy_costs(neo__nav *nav, const neo__nav *original);

enum { NEO__COSTED_TILES = 1 << 20 };

/* ---- obstacles.c ---- */

/* Gives a hosted nav the shape of its grid. False without memory. */
bool neo__nav_take_shape(neo__nav *nav);
/* Brings a hosted nav up to date with its world. False without memory, and then it tries again at the next call. */
bool neo__nav_look(neo__nav *nav);
/* Works out one cell's weight afresh. */
void neo__nav_redraw_cell(neo__nav *nav, neo_cell cell);

#endif
