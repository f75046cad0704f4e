#include "paths/paths_bus.h"

#include "base/containers/hashmap.h"
#include "scene/fields.h"

neo__paths_state neo__paths = {.navs = NEO__TABLE(NEO__SIM, neo__nav, "nav")};

neo_nav neo__nav_add(void) {
    const uint32_t index = neo__table_add(&neo__paths.navs);
    return index ? NEO__HANDLE(neo_nav, neo__paths.navs, index) : NEO_NULL(neo_nav);
}

void neo__nav_remove(neo_nav nav) {
    neo__nav *record = NEO__FIND(neo__paths.navs, nav);
    neo__lattice_free(&record->lattice);
    neo__free(record->own_weights);
    NEO__ARRAY_FREE(record->tile_weights);
    NEO__ARRAY_FREE(record->obstacles);
    NEO__ARRAY_FREE(record->tilemaps);
    neo__table_remove(&neo__paths.navs, nav.index);
}

static bool concerns(const neo_component_type *type) { return type == &neo__nav_host_type; }

/* A clone starts with its original's handle, and gets a nav of its own with the same costs. */
static bool add_host(neo_component *component) {
    neo__nav_host *host = (neo__nav_host *)component;
    const neo__nav *original = NEO__FIND(neo__paths.navs, host->nav);
    host->nav = neo__nav_add();
    neo__nav *nav = NEO__FIND(neo__paths.navs, host->nav);
    if (!nav)
        return false;
    nav->host = host;
    if (!original || neo__nav_copy_costs(nav, original))
        return true;
    neo__nav_remove(host->nav);
    return false;
}

static void remove_host(neo_component *component) { neo__nav_remove(((neo__nav_host *)component)->nav); }

static void next_moment(void) { neo__paths.moment++; }

/* A draw hook cannot bring a nav up to date, so that is done as each tick ends. */
static void look_at_all(void) {
    next_moment();
    NEO__EACH_SLOT (index, neo__paths.navs) {
        neo__nav *nav = neo__table_at(&neo__paths.navs, index);
        if (nav->host && !neo__nav_look(nav))
            neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a nav is out of date");
    }
    next_moment();
}

/* Hosted navs are walked with their components. The others' order in the table must not count. */
static void walk(neo__state_walk *state) {
    typedef struct navs_fields {
        uint64_t digest;
    } navs_fields;
    static const neo_field fields[] = {NEO__FIELD(navs_fields, digest), {0}};
    static const neo__line_kind line = {"navs", fields, sizeof(navs_fields), NULL};
    navs_fields all = {0};
    NEO__EACH_SLOT (index, neo__paths.navs) {
        const neo__nav *nav = neo__table_at(&neo__paths.navs, index);
        all.digest += nav->host ? 0 : neo__hash_mix(1, nav->lattice.digest);
    }
    state->part = NEO__PART_BUILT_INS;
    if (all.digest)
        state->emit(state, &line, &all);
}

static void blank(void) {
    neo__paths.navs = (neo__table)NEO__TABLE(NEO__SIM, neo__nav, "nav");
    neo__paths.moment = 0;
}

static void shut_down(void) {
    NEO__EACH_SLOT (index, neo__paths.navs) {
        neo__nav_remove(NEO__HANDLE(neo_nav, neo__paths.navs, index));
    }
    neo__table_clear(&neo__paths.navs);
    NEO__ARRAY_FREE(neo__paths.search.visits);
    NEO__ARRAY_FREE(neo__paths.search.open);
    NEO__ARRAY_FREE(neo__paths.search.path);
    NEO__ARRAY_FREE(neo__paths.found);
    for (int i = 0; i < NEO__FLOW_FIELDS; i++) {
        NEO__ARRAY_FREE(neo__paths.flows.fields[i].costs);
        NEO__ARRAY_FREE(neo__paths.flows.fields[i].open);
    }
    neo__paths = (neo__paths_state){.navs = neo__paths.navs};
}

void neo__paths_join(void) {
    static const neo__bus bus = {.name = "paths",
                                 .state = &neo__paths,
                                 .sim_size = offsetof(neo__paths_state, search),
                                 .shutdown = shut_down,
                                 .phases = {[NEO__PHASE_BEGIN] = next_moment,
                                            [NEO__PHASE_COLLISION] = next_moment,
                                            [NEO__PHASE_SET_UP_NEW] = look_at_all},
                                 .concerns = concerns,
                                 .component_added = add_host,
                                 .component_removed = remove_host,
                                 .blank = blank,
                                 .walk = walk};
    neo__bus_join(NEO__BUS_PATHS, &bus);
}
