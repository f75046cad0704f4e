/* The inspector's profile: the time that each bus, and each component type's updates, take in a tick. The figures are
 * means, renewed twice a second so that they can be read. */
#include "game/inspector/panels.h"

#include "platform/clock.h"

#include <stdlib.h>

enum { TICKS_IN_A_MEAN = 30 };

/* NULL without memory, or in a muted tick, which is then not counted. */
static neo__timing *timing_of(neo__timings *list, const void *of, const char *name) {
    if (neo__status.is_muted)
        return NULL;
    for (uint32_t i = 0; i < list->count; i++)
        if (list->items[i].of == of)
            return &list->items[i];
    return NEO__PUSH(*list, (neo__timing){.of = of, .name = name}) ? &list->items[list->count - 1] : NULL;
}

static int slowest_first(const void *a, const void *b) {
    double first = ((const neo__timing *)a)->shown;
    double second = ((const neo__timing *)b)->shown;
    return (first < second) - (first > second);
}

static void renew(neo__timings *list, uint64_t ticks) {
    for (uint32_t i = 0; i < list->count; i++) {
        list->items[i].shown = list->items[i].seconds / (double)ticks;
        list->items[i].seconds = 0;
    }
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, slowest_first);
}

static void run_timed(neo__bus_id id, neo__phase phase) {
    const neo__bus *bus = neo__buses.all[id];
    const double start = neo__wall_seconds();
    bus->phases[phase]();
    neo__timing *timing = timing_of(&neo__inspector.buses, bus, bus->name);
    if (timing)
        timing->seconds += neo__wall_seconds() - start;
    const uint64_t ticks = neo__base.ticks_run - neo__inspector.timed_from;
    if (phase != NEO__PHASE_BETWEEN_TICKS || ticks == 0 || (ticks < TICKS_IN_A_MEAN && !neo__inspector.is_paused))
        return;
    neo__inspector.timed_from = neo__base.ticks_run;
    renew(&neo__inspector.buses, ticks);
    renew(&neo__inspector.types, ticks);
}

static void note_updating(const neo_component_type *type) {
    const double now = neo__wall_seconds();
    if (neo__inspector.updating)
        neo__inspector.updating->seconds += now - neo__inspector.updating_since;
    neo__inspector.updating = type ? timing_of(&neo__inspector.types, type, neo__type_name(type)) : NULL;
    neo__inspector.updating_since = now;
}

void neo__profile_start(void) {
    neo__buses.run_timed = run_timed;
    neo__scene.note_updating = note_updating;
}

static void draw_timings(neo__rows *rows, const char *heading, const neo__timings *list) {
    neo_rect row;
    if (neo__next_row(rows, &row))
        neo__draw_label(row, NEO__ACCENT, heading);
    for (uint32_t i = 0; i < list->count; i++) {
        if (!neo__next_row(rows, &row))
            continue;
        neo__draw_label(neo_rect_make(row.x, row.y, row.w - 36, row.h), NEO__QUIET, list->items[i].name);
        neo_draw_textf(neo_v2(row.x + row.w, row.y - 1), NEO_WHITE, &(neo_draw_text_desc){.anchor = {1, 0}}, "%.3f",
                       list->items[i].shown * 1000);
    }
}

void neo__draw_profile(neo_rect area) {
    neo__rows rows = {area, &neo__inspector.profile_scroll, 0};
    draw_timings(&rows, "Components, ms", &neo__inspector.types);
    draw_timings(&rows, "Buses, ms", &neo__inspector.buses);
    neo__end_rows(&rows);
}
