/* The snapshot check, which finds state that a game keeps where no snapshot reaches. Each tick runs as usual, then
 * again from a snapshot and muted, and the two results are compared. The game goes on from the first.
 *
 * They are compared by the hash, and then byte for byte in the game's tracked variables and in those of its blocks and
 * components that are older than the tick. A newer one may have stack garbage in its padding. */
#include "game/game.h"
#include "scene/scene.h"
#include "state/lines/walk.h"

#include <inttypes.h>

#define CALLER "NEO_CHECK_SNAPSHOTS"

enum { SHOWN = 160, CAUSE_SIZE = 700 };

typedef struct trial {
    neo__state_image *before, *after;
    neo__state_hash hash; /* of the first run */
    uint64_t components_before;
    char cause[CAUSE_SIZE];
} trial;

/* Whether a word is an address in a block that the simulation has had since the tick, which each run got afresh. */
static bool is_new_address(const trial *run, const void *word, bool is_first_run) {
    const char *address;
    memcpy(&address, word, sizeof address);
    if (neo__state_image_find(run->before, address))
        return false;
    if (is_first_run)
        return neo__state_image_find(run->after, address) != NULL;
    for (char *block = neo__heap_next_block(NEO__SIM, NULL); block; block = neo__heap_next_block(NEO__SIM, block))
        if ((uintptr_t)address - (uintptr_t)block < neo__block_size(block))
            return true;
    return false;
}

/* Returns the offset of the first byte from `start` on in which the runs differ, or `size`. */
static size_t first_difference(const trial *run, const unsigned char *first, const unsigned char *second, size_t start,
                               size_t size) {
    for (size_t at = start; first && at < size; at++) {
        if (first[at] == second[at])
            continue;
        size_t word = at - (uintptr_t)(second + at) % sizeof(void *);
        if (word > at || word + sizeof(void *) > size || !is_new_address(run, first + word, true) ||
            !is_new_address(run, second + word, false))
            return at;
        at = word + sizeof(void *) - 1;
    }
    return size;
}

static bool compare_variables(trial *run) {
    for (uint32_t i = 0; i < neo__state_bus.tracked.count; i++) {
        const neo__tracked *variable = &neo__state_bus.tracked.items[i];
        /* One variable may lie inside, or across the end of, another. */
        neo__region region;
        neo__state_image_region(run->after, variable->memory, &region);
        bool is_whole = (char *)variable->memory + variable->size <= (char *)region.address + region.size;
        const unsigned char *first = is_whole ? neo__state_image_find(run->after, variable->memory) : NULL;
        size_t at = first_difference(run, first, variable->memory, 0, variable->size);
        if (at == variable->size)
            continue;
        (void)snprintf(run->cause, CAUSE_SIZE, "byte %zu of %zu in tracked variable number %" PRIu32 " %s", at,
                       variable->size, i + 1, neo__name_text(variable->name));
        return false;
    }
    return true;
}

static bool compare_blocks(trial *run) {
    for (void *block = NULL; (block = neo__heap_next_block(NEO__SIM, block));) {
        if (!neo__block_is_unowned(block) || !neo__state_image_find(run->before, block))
            continue;
        const size_t size = neo__block_size(block);
        const size_t at = first_difference(run, neo__state_image_find(run->after, block), block, 0, size);
        if (at == size)
            continue;
        (void)snprintf(run->cause, CAUSE_SIZE, "byte %zu of %zu in a block from neo_state_alloc", at, size);
        return false;
    }
    return true;
}

static bool compare_components(trial *run) {
    const char *block = NULL; /* components come in runs from one block, so its copy is remembered */
    neo__region region = {0};
    NEO__EACH_SLOT (index, neo__scene.components) {
        const neo_component *component = neo__component_at(index);
        const neo_component_type *type = component->type;
        if (neo__record_at(index)->serial > run->components_before || neo__is_built_in(type))
            continue;
        if ((uintptr_t)component - (uintptr_t)region.address >= region.size)
            block = neo__state_image_region(run->after, component, &region);
        const char *first = block ? block + ((const char *)component - (const char *)region.address) : NULL;
        size_t at = first_difference(run, (const unsigned char *)first, (const unsigned char *)component,
                                     sizeof *component, type->size);
        if (at == type->size)
            continue;
        (void)snprintf(run->cause, CAUSE_SIZE, "byte %zu of the %s on \"%s\"", at, neo__type_name(type),
                       neo__name_text(neo__owner_of(component)->name));
        return false;
    }
    return true;
}

/* Describes the first place at which two dumps differ: its line's label, and the rest of that line in each. */
static void describe_difference(trial *run, const char *first, const char *second) {
    size_t at = 0;
    while (first[at] && first[at] == second[at])
        at++;
    size_t line = at;
    while (line > 0 && first[line - 1] != '\n')
        line--;
    while (at > line && first[at - 1] != ' ')
        at--;
    int used = 0;
    const char *const texts[] = {first + line, first + at, second + at};
    const char *const leads[] = {"", "... was ", " the first time, and "};
    for (int i = 0; i < 3; i++) {
        size_t length = i == 0 ? at - line : strcspn(texts[i], "\n");
        used += snprintf(run->cause + used, CAUSE_SIZE - (size_t)used, "%s%.*s", leads[i],
                         length < SHOWN ? (int)length : SHOWN, texts[i]);
    }
    (void)snprintf(run->cause + used, CAUSE_SIZE - (size_t)used, " the second");
}

/* Compares the second run, which has just ended, with the first, and leaves the first's state in place. False with the
 * cause if they differ, or with none without memory. */
static bool compare(trial *run) {
    neo__state_hash hash;
    neo__text dumps[2] = {0};
    bool is_hashed = neo__hash_state(CALLER, &hash);
    bool is_same = is_hashed && hash.whole == run->hash.whole && compare_variables(run) && compare_blocks(run) &&
                   compare_components(run);
    bool is_dumped = is_hashed && hash.whole != run->hash.whole && neo__dump_state(CALLER, &dumps[1]);
    neo__state_image_restore(run->after);
    if (is_dumped && neo__dump_state(CALLER, &dumps[0]))
        describe_difference(run, dumps[0].bytes.items, dumps[1].bytes.items);
    NEO__ARRAY_FREE(dumps[0].bytes);
    NEO__ARRAY_FREE(dumps[1].bytes);
    return is_same;
}

static bool run_again(trial *run, double step) {
    run->after = neo__hash_state(CALLER, &run->hash) ? neo__state_image_take() : NULL;
    if (!run->after)
        return false;
    const neo_error error = neo_error_last();
    neo__status.is_muted = true;
    neo__state_image_restore(run->before);
    neo__game_run_phases(step);
    bool is_same = compare(run);
    neo__status.is_muted = false;
    if (error == NEO_OK)
        neo_error_clear();
    return is_same;
}

void neo__run_tick_twice(double step) {
    neo__state_join(CALLER);
    trial run = {.before = neo__state_image_take(), .components_before = neo__scene.components_added};
    neo__status.has_left_marks = false;
    neo__game_run_phases(step);
    /* A tick that has made a texture, say, would make another. */
    bool is_repeatable = !neo__status.has_left_marks && !neo__game.failed;
    if (!run.before || (is_repeatable && !run_again(&run, step))) {
        if (run.cause[0])
            neo__fail(CALLER, NEO_ERROR_STATE,
                      "tick %" PRIu64 " differs when it is run again from a snapshot: %s. Is a variable of the game's "
                      "not given to neo_state_track?",
                      neo__base.ticks_run - 1, run.cause);
        else
            neo__fail_memory(CALLER);
        neo__game_note_failure(neo_error_message());
        neo__game.quitting = true;
    }
    neo__state_image_free(run.before);
    neo__state_image_free(run.after);
}
