/* Histories. A history has one whole copy of the simulation, as a *piece* for each region, and a *delta* for each tick.
 * A delta is a list of edits: a run of bytes to swap with a piece's, or a piece that comes or goes. Applying it turns
 * the copy, and the delta itself, into their opposites, so the same delta serves for going back and going forward. */
#include "state/state_bus.h"

#include <string.h>

enum { DEFAULT_TICKS = 600, DEFAULT_BUDGET = 64 << 20 };
/* Regions are compared in spans, and those that differ in words. A shorter gap than an edit's header is bridged. */
enum { WORD = 8, SPAN = 512, BRIDGED_GAP = 16, LONGEST_RUN = 1 << 30 };

typedef struct piece {
    neo__region region;
    uint64_t seen;    /* the number of the latest recording that found its region */
    uint32_t toggles; /* how many edits make it come or go; it is freed once it is absent and there are none */
    bool is_present;
    _Alignas(WORD) unsigned char bytes[];
} piece;

/* An edit's header. Its bytes follow, padded to a word. With none, the piece comes or goes. */
typedef struct edit {
    _Alignas(WORD) piece *piece;
    uint32_t offset, size;
} edit;

typedef struct delta {
    neo__holds holds; /* of the state on its far side from the copy */
    size_t size;
    _Alignas(WORD) unsigned char edits[];
} delta;

/* What the game has asked of a history, which outlasts a clearing. */
typedef struct history_settings {
    neo_history_desc limits;
    NEO__ARRAY(NEO__ASSET, uint64_t) excluded; /* the numbers of tracked variables */
    bool is_paused;
} history_settings;

typedef struct history_record {
    history_settings settings;
    neo__hashmap pieces; /* by key_of */
    neo__holds holds;    /* of the copy; its pin set is NULL while there is no copy */
    NEO__ARRAY(NEO__ASSET, delta *) deltas;
    uint32_t first, cursor;                      /* deltas from `first` up to `cursor` go back, and the rest forward */
    NEO__ARRAY(NEO__ASSET, unsigned char) edits; /* the delta that is being made */
    size_t bytes;                                /* of the pieces and the deltas */
    uint64_t recordings;
    bool was_rewound; /* by this tick's request, so that the tick is not recorded */
} history_record;

static neo__table *const histories = &neo__state_bus.histories;

static size_t padded(size_t size) { return (size + WORD - 1) / WORD * WORD; }

/* A pinned block has its address to itself. A variable that is tracked again at another size is another piece. */
static uint64_t key_of(neo__region region) {
    return region.owner == NEO__HEAP_BLOCK ? neo__key_of(region.address) : (region.size << 24 ^ region.owner) << 1 | 1;
}

static edit *next_edit(edit *at) { return (edit *)((unsigned char *)(at + 1) + padded(at->size)); }

#define EACH_EDIT(at, change)                                                                             \
    for (edit * (at) = (edit *)(change)->edits; (unsigned char *)(at) < (change)->edits + (change)->size; \
         (at) = next_edit(at))

static void free_piece(void *value) {
    piece *freed = value;
    if (freed->region.owner == NEO__HEAP_BLOCK)
        neo__block_unpin(freed->region.address);
    neo__free(freed);
}

static void drop_delta(history_record *history, delta *dropped) {
    EACH_EDIT(at, dropped) {
        if (at->size > 0 || --at->piece->toggles > 0 || at->piece->is_present)
            continue;
        history->bytes -= neo__block_size(at->piece);
        neo__hashmap_remove(&history->pieces, key_of(at->piece->region));
        free_piece(at->piece);
    }
    history->bytes -= neo__block_size(dropped);
    neo__holds_release(&dropped->holds);
    neo__free(dropped);
}

static void clear(history_record *history) {
    NEO__ASSERT(history->deltas.items || history->deltas.count == 0);
    for (uint32_t i = history->first; i < history->deltas.count; i++) {
        neo__holds_release(&history->deltas.items[i]->holds);
        neo__free(history->deltas.items[i]);
    }
    neo__hashmap_clear(&history->pieces, free_piece);
    neo__holds_release(&history->holds);
    NEO__ARRAY_FREE(history->deltas);
    NEO__ARRAY_FREE(history->edits);
    *history = (history_record){.settings = history->settings};
}

static size_t bytes_of(const history_record *history) {
    return history->bytes + history->edits.capacity + history->deltas.capacity * sizeof(delta *) +
           history->pieces.capacity * sizeof(neo__hashmap_entry);
}

/* ---- Recording ---- */

/* Adds an edit that has a piece's bytes as they are, and then brings those up to date. */
static bool add_edit(history_record *history, piece *edited, size_t offset, size_t size) {
    if (!NEO__RESERVE_MORE(history->edits, sizeof(edit) + padded(size)))
        return false;
    NEO__ASSERT(history->edits.items);
    edit *added = (edit *)(history->edits.items + history->edits.count);
    *added = (edit){edited, (uint32_t)offset, (uint32_t)size};
    memcpy(added + 1, edited->bytes + offset, size);
    history->edits.count += (uint32_t)(sizeof(edit) + padded(size));
    neo__region_read(edited->bytes + offset, (const char *)edited->region.address + offset, size);
    return true;
}

static bool toggle(history_record *history, piece *toggled) {
    toggled->is_present = !toggled->is_present;
    toggled->toggles++;
    return add_edit(history, toggled, 0, 0);
}

/* Adds edits for the words of a span that differ. `run` is the one that is open, from its start to its end. */
static bool compare_words(history_record *history, piece *old, const unsigned char *now, size_t from, size_t size,
                          size_t run[2]) {
    for (size_t at = 0; at < size; at += WORD) {
        size_t length = size - at < WORD ? size - at : WORD;
        if (length == WORD ? memcmp(old->bytes + from + at, now + at, WORD) == 0
                           : memcmp(old->bytes + from + at, now + at, length) == 0)
            continue;
        bool is_open = run[1] > run[0];
        bool joins = is_open && from + at - run[1] <= BRIDGED_GAP && run[1] - run[0] < LONGEST_RUN;
        if (is_open && !joins && !add_edit(history, old, run[0], run[1] - run[0]))
            return false;
        run[0] = joins ? run[0] : from + at;
        run[1] = from + at + length;
    }
    return true;
}

static bool compare_piece(history_record *history, piece *old) {
    size_t run[2] = {0, 0};
    for (size_t from = 0; from < old->region.size; from += SPAN) {
        size_t size = old->region.size - from < SPAN ? old->region.size - from : SPAN;
        const unsigned char *now = (const unsigned char *)old->region.address + from;
        _Alignas(WORD) unsigned char unpoisoned[SPAN];
        if (NEO__IS_POISONING) {
            neo__region_read(unpoisoned, now, size);
            now = unpoisoned;
        }
        if (memcmp(old->bytes + from, now, size) != 0 && !compare_words(history, old, now, from, size, run))
            return false;
    }
    return run[1] == run[0] || add_edit(history, old, run[0], run[1] - run[0]);
}

static piece *add_piece(history_record *history, neo__region region) {
    piece *added = region.size <= UINT32_MAX ? neo__alloc(NEO__ASSET, sizeof *added + region.size) : NULL;
    if (!added || !neo__hashmap_put(NEO__ASSET, &history->pieces, key_of(region), added)) {
        neo__free(added);
        return NULL;
    }
    *added = (piece){.region = region};
    if (region.owner == NEO__HEAP_BLOCK)
        neo__block_pin(region.address);
    neo__region_read(added->bytes, region.address, region.size);
    history->bytes += neo__block_size(added);
    return added;
}

/* Brings the copy up to date, and lists the edits that undo that. The first copy has nothing to go back to. */
static bool update_pieces(history_record *history, bool is_first) {
    uint64_t recording = ++history->recordings;
    history->edits.count = 0;
    for (neo__region region = {0}; neo__next_region(&region);) {
        piece *known = neo__hashmap_get(&history->pieces, key_of(region));
        piece *each = known ? known : add_piece(history, region);
        if (!each || (known && !compare_piece(history, each)))
            return false;
        each->seen = recording;
        each->is_present |= is_first;
        if (!each->is_present && !toggle(history, each))
            return false;
    }
    for (uint32_t i = 0; i < history->pieces.capacity; i++) {
        piece *each = history->pieces.entries[i].value;
        if (each && each->is_present && each->seen != recording && !toggle(history, each))
            return false;
    }
    return true;
}

/* Makes the edits and the copy's old holds into the newest delta. */
static bool add_delta(history_record *history) {
    NEO__ASSERT(history->deltas.items || history->first == 0);
    if (history->first > history->deltas.count / 2) {
        history->deltas.count -= history->first;
        memmove(history->deltas.items, history->deltas.items + history->first, history->deltas.count * sizeof(delta *));
        history->first = 0;
    }
    delta *added =
        NEO__RESERVE_MORE(history->deltas, 1) ? neo__alloc(NEO__ASSET, sizeof *added + history->edits.count) : NULL;
    if (!added)
        return false;
    NEO__ASSERT(history->deltas.items);
    *added = (delta){history->holds, history->edits.count};
    if (added->size > 0)
        memcpy(added->edits, history->edits.items, added->size);
    history->holds = (neo__holds){0};
    history->deltas.items[history->deltas.count++] = added;
    history->cursor = history->deltas.count;
    history->bytes += neo__block_size(added);
    return true;
}

static void record(history_record *history) {
    enum { KEPT_BUFFER = 64 << 10 };
    NEO__ASSERT(history->deltas.items || history->deltas.count == 0);
    while (history->deltas.count > history->cursor)
        drop_delta(history, history->deltas.items[--history->deltas.count]);
    bool is_first = !history->holds.pin_set;
    if (!update_pieces(history, is_first) || !(is_first || add_delta(history)) || !neo__holds_take(&history->holds)) {
        clear(history);
        neo__warn("neo_game_tick", NEO_ERROR_MEMORY, "out of memory; a history starts again");
        return;
    }
    if (history->edits.capacity > KEPT_BUFFER && history->edits.capacity > history->settings.limits.budget / 8)
        NEO__ARRAY_FREE(history->edits);
    while (history->first < history->cursor &&
           (history->cursor - history->first > (uint32_t)history->settings.limits.ticks ||
            bytes_of(history) > history->settings.limits.budget))
        drop_delta(history, history->deltas.items[history->first++]);
    if (history->cursor == history->first && !is_first)
        neo__warn("neo_game_tick", NEO_ERROR_LIMIT,
                  "a history's budget of %zu bytes leaves no room for a tick, beside its copy of the state, of %zu",
                  history->settings.limits.budget, bytes_of(history));
}

static void record_all(void) {
    NEO__EACH_SLOT (index, *histories) {
        history_record *history = neo__table_at(histories, index);
        if (!history->was_rewound && !history->settings.is_paused)
            record(history);
        history->was_rewound = false;
    }
}

/* ---- Going back and forward ---- */

static void swap_bytes(unsigned char *a, unsigned char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = a[i];
        a[i] = b[i];
        b[i] = byte;
    }
}

static void apply(history_record *history, delta *change) {
    EACH_EDIT(at, change) {
        at->piece->is_present ^= at->size == 0;
        swap_bytes(at->piece->bytes + at->offset, (unsigned char *)(at + 1), at->size);
    }
    neo__holds holds = history->holds;
    history->holds = change->holds;
    change->holds = holds;
}

static bool is_excluded(const history_record *history, uint64_t owner) {
    for (uint32_t i = 0; i < history->settings.excluded.count; i++)
        if (history->settings.excluded.items[i] == owner)
            return true;
    return false;
}

static void seek(history_record *history, int ticks) {
    if (!history->holds.pin_set)
        return;
    for (; ticks < 0 && history->cursor > history->first; ticks++)
        apply(history, history->deltas.items[--history->cursor]);
    for (; ticks > 0 && history->cursor < history->deltas.count; ticks--)
        apply(history, history->deltas.items[history->cursor++]);
    neo__restore_begin();
    for (uint32_t i = 0; i < history->pieces.capacity; i++) {
        const piece *each = history->pieces.entries[i].value;
        if (each && each->is_present && !is_excluded(history, each->region.owner))
            neo__restore_region(each->region, each->bytes);
    }
    neo__restore_end(&history->holds);
}

int neo__history_ticks_ahead(neo_history history) {
    const history_record *found = NEO__FIND(*histories, history);
    return found ? (int)(found->deltas.count - found->cursor) : 0;
}

void neo__history_seek(neo_history history, int ticks) {
    history_record *found = NEO__FIND(*histories, history);
    if (found)
        seek(found, ticks);
}

/* ---- The public calls ---- */

static void free_history(history_record *history) {
    clear(history);
    NEO__ARRAY_FREE(history->settings.excluded);
}

static void destroy_all(void) {
    NEO__EACH_SLOT (index, *histories) {
        free_history(neo__table_at(histories, index));
    }
    neo__table_clear(histories);
}

static history_record *require_history(const char *caller, neo_history history) {
    history_record *found = NEO__FIND(*histories, history);
    if (!found)
        neo__report_stale(caller, "history", history.index, history.generation);
    return found;
}

/* Checks a call that changes a history, which no restore undoes. */
static history_record *require_changeable(const char *caller, neo_history history) {
    history_record *found = require_history(caller, history);
    if (!found || !neo__require_unlocked(caller) || neo__status.is_muted)
        return NULL;
    neo__status.has_left_marks = true;
    return found;
}

neo_history neo_history_create(const neo_history_desc *desc) {
    neo_history_desc limits = desc ? *desc : (neo_history_desc){0};
    if (!neo__state_join(__func__) || !neo__require_unlocked(__func__) ||
        !(limits.ticks >= 0 || neo__fail(__func__, NEO_ERROR_ARGUMENT, "ticks is %d, which is negative", limits.ticks)))
        return NEO_NULL(neo_history);
    if (!histories->record_size)
        *histories = (neo__table)NEO__TABLE(NEO__ASSET, history_record, "history");
    neo__state_bus.record_histories = record_all;
    neo__state_bus.destroy_histories = destroy_all;
    neo__status.has_left_marks = true;
    uint32_t index = neo__table_add(histories);
    if (!index) {
        neo__fail_memory(__func__);
        return NEO_NULL(neo_history);
    }
    history_record *history = neo__table_at(histories, index);
    history->settings.limits =
        (neo_history_desc){limits.ticks ? limits.ticks : DEFAULT_TICKS, limits.budget ? limits.budget : DEFAULT_BUDGET};
    if (!neo__in_callback())
        record(history);
    return NEO__HANDLE(neo_history, *histories, index);
}

void neo_history_destroy(neo_history history) {
    history_record *found = require_changeable(__func__, history);
    if (!found)
        return;
    free_history(found);
    neo__table_remove(histories, history.index);
}

void neo_history_clear(neo_history history) {
    history_record *found = require_changeable(__func__, history);
    if (!found)
        return;
    clear(found);
    if (!neo__in_callback())
        record(found);
}

bool neo_history_exclude(neo_history history, void *memory) {
    history_record *found = require_history(__func__, history);
    if (!found || !neo__require_unlocked(__func__))
        return false;
    const neo__tracked *variable = neo__tracked_around(memory);
    if (!variable || variable->memory != memory)
        return neo__fail(__func__, NEO_ERROR_ARGUMENT, "%s",
                         variable ? "the address is a part of a tracked variable, and only a whole one can be excluded"
                                  : "the address is not that of a tracked variable");
    if (is_excluded(found, variable->number))
        return true;
    if (!NEO__RESERVE_MORE(found->settings.excluded, 1))
        return neo__fail_memory(__func__);
    NEO__ASSERT(found->settings.excluded.items);
    found->settings.excluded.items[found->settings.excluded.count++] = variable->number;
    neo__status.has_left_marks = true;
    return true;
}

void neo_history_set_paused(neo_history history, bool paused) {
    history_record *found = require_history(__func__, history);
    if (found && found->settings.is_paused != paused && require_changeable(__func__, history))
        found->settings.is_paused = paused;
}

bool neo_history_is_paused(neo_history history) {
    const history_record *found = require_history(__func__, history);
    return found && found->settings.is_paused;
}

int neo_history_length(neo_history history) {
    const history_record *found = require_history(__func__, history);
    return found ? (int)(found->cursor - found->first) : 0;
}

size_t neo_history_bytes(neo_history history) {
    const history_record *found = require_history(__func__, history);
    return found ? bytes_of(found) : 0;
}

static void rewind_after_tick(const neo__request *request) {
    history_record *history = NEO__FIND(*histories, *request);
    if (!history || !history->holds.pin_set)
        return;
    seek(history, -request->ticks);
    history->was_rewound = true;
}

static bool require_rewind(const char *caller, neo_history history, int ticks) {
    return require_history(caller, history) &&
           (ticks >= 0 || neo__fail(caller, NEO_ERROR_ARGUMENT, "cannot go back %d ticks", ticks));
}

bool neo_history_rewind(neo_history history, int ticks) {
    if (!require_rewind(__func__, history, ticks) || !neo__require_between_ticks(__func__, "neo_history_rewind_later"))
        return false;
    neo__history_seek(history, -ticks);
    return true;
}

bool neo_history_rewind_later(neo_history history, int ticks) {
    if (!require_rewind(__func__, history, ticks))
        return false;
    return neo__in_callback() ? neo__defer(__func__, (neo__request){rewind_after_tick, history.index,
                                                                    history.generation, .ticks = ticks})
                              : neo_history_rewind(history, ticks);
}
