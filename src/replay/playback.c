/* Playback walks a recording's entries, which the replay reader has put in order of tick. As a tick begins, its events
 * go in the input queue; as it ends, its hash is compared with the state's. */
#include "replay/playback.h"

#include "base/base.h"
#include "base/error.h"
#include "input/queue.h"
#include "platform/window.h"
#include "replay/replay_bus.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static neo__playback_state *const playback = &neo__replay.playback;

/* Returns the count of ticks at which a recording ends. One that a crash cut short goes on through the tick that
 * crashed. */
static uint64_t end_tick_of(const neo__recording *recording) {
    if (recording->entries.count == 0)
        return 1;
    const neo__replay_entry *last = &recording->entries.items[recording->entries.count - 1];
    return last->tick + (last->kind == NEO__REPLAY_ENTRY_END ? 0 : last->kind == NEO__REPLAY_ENTRY_HASH ? 2 : 1);
}

const neo__recording *neo__playback_open(const char *caller, const char *path, double step) {
    NEO__ASSERT(!playback->path);
    if (!neo__recording_read(caller, path, &playback->recording))
        return NULL;
    playback->end_tick = end_tick_of(&playback->recording);
    playback->step = step;
    playback->path = neo__text_copy(NEO__ASSET, path);
    return playback->path || neo__fail_memory(caller) ? &playback->recording : NULL;
}

/* Returns the entry at an index, or NULL if there is none or it belongs to a tick after `tick`. */
static const neo__replay_entry *entry_at(uint32_t index, uint64_t tick) {
    bool is_due = index < playback->recording.entries.count && playback->recording.entries.items[index].tick <= tick;
    return is_due ? &playback->recording.entries.items[index] : NULL;
}

double neo__playback_begin_tick(double step) {
    for (uint32_t i = playback->first_entry; entry_at(i, neo__base.ticks_run); i++) {
        const neo__replay_entry *entry = entry_at(i, neo__base.ticks_run);
        /* The recorder notes how devices catch up after a restore. A hand-written file stands for the devices. */
        if (entry->kind == NEO__REPLAY_ENTRY_EVENT && !playback->recording.release[0])
            neo__live_devices_note(&entry->event, true);
        if (entry->kind == NEO__REPLAY_ENTRY_EVENT)
            neo__input_enqueue("neo_game_tick", entry->event);
        if (entry->kind == NEO__REPLAY_ENTRY_WINDOW) {
            neo__window_pin(entry->geometry);
            playback->next_resize = i; /* earlier resizes were made between ticks, and are not repeated */
        }
        if (entry->kind == NEO__REPLAY_ENTRY_STEP)
            playback->step = entry->step;
    }
    return playback->path ? playback->step : step;
}

void neo__playback_apply_resize(void) {
    playback->next_resize =
        playback->next_resize > playback->first_entry ? playback->next_resize : playback->first_entry;
    while (entry_at(playback->next_resize, neo__base.ticks_run)) {
        const neo__replay_entry *entry = entry_at(playback->next_resize++, neo__base.ticks_run);
        if (entry->kind == NEO__REPLAY_ENTRY_RESIZED) {
            neo__window_pin(entry->geometry);
            return;
        }
    }
    if (playback->path) /* a recording that a person typed has no "resized" lines */
        neo__window_pin(neo__platform.real_geometry);
}

static const char *string_at(uint32_t offset) {
    NEO__ASSERT(offset < playback->recording.strings.count);
    return playback->recording.strings.items + offset;
}

bool neo__playback_next_save_line(const char *name, uint32_t *cursor, neo__save_line *out) {
    bool wants_opening = *cursor == 0;
    uint64_t last_tick = wants_opening ? neo__base.ticks_run : UINT64_MAX;
    for (uint32_t i = wants_opening ? playback->first_entry : *cursor; entry_at(i, last_tick); i++) {
        neo__replay_entry *entry = &playback->recording.entries.items[i];
        if (entry->kind != NEO__REPLAY_ENTRY_SAVE || entry->save.is_used ||
            strcmp(string_at(entry->save.tokens[0]), name) != 0)
            continue;
        if (!wants_opening && entry->save.verb <= NEO__SAVE_FILE)
            return false;
        if (wants_opening && entry->save.verb > NEO__SAVE_FILE)
            continue;
        entry->save.is_used = true;
        *cursor = i + 1;
        *out = (neo__save_line){entry->save.verb,
                                {name, string_at(entry->save.tokens[1]),
                                 entry->save.verb == NEO__SAVE_VALUE ? string_at(entry->save.tokens[2]) : NULL}};
        return true;
    }
    return false;
}

/* Compares two release numbers. Returns a negative number if the first is the earlier, 0 if they are equal, and else a
 * positive one. */
static int compare_releases(const char *first, const char *second) {
    while (*first || *second) {
        char *first_end;
        char *second_end;
        unsigned long a = strtoul(first, &first_end, 10);
        unsigned long b = strtoul(second, &second_end, 10);
        if (a != b)
            return a < b ? -1 : 1;
        first = first_end + (*first_end == '.');
        second = second_end + (*second_end == '.');
    }
    return 0;
}

/* Reports a divergence. If another release made the recording, that may be all that is wrong. Returns false. */
static bool report_divergence(const char *caller, uint64_t tick, const char *how) {
    const char *release = playback->recording.release;
    int order = release[0] ? compare_releases(release, NEO__RELEASE) : 0;
    char advice[320] = "";
    if (order != 0)
        (void)snprintf(advice, sizeof advice,
                       ". %s release of libneo made it (%s; this is %s), and a result may have been mended in between. "
                       "To renew it, delete its hash lines and replay it with NEO_RECORD set to a new file",
                       order < 0 ? "An earlier" : "A later", release, NEO__RELEASE);
    return neo__fail(caller, NEO_ERROR_STATE, "the replay of %s diverged at tick %" PRIu64 ": %s%s", playback->path,
                     tick, how, advice);
}

static bool check_hash(const neo__replay_entry *entry) {
    if (entry->hash.version > NEO__HASH_VERSION) {
        if (!playback->has_warned_of_hashes)
            neo__warn("neo_game_tick", NEO_ERROR_FORMAT,
                      "%s has hashes of version %" PRIu32 ", which need a newer libneo; they are not checked",
                      playback->path, entry->hash.version);
        playback->has_warned_of_hashes = true;
        return true;
    }
    neo__state_hash hash = {0};
    if (entry->hash.version == 1)
        hash.whole = neo__state_hash_v1();
    else if (!neo__hash_state("neo_game_tick", &hash))
        return false;
    if (hash.whole == entry->hash.value.whole)
        return true;
    char how[400];
    int used = snprintf(how, sizeof how, "the state's hash is %08" PRIx32 ", not %08" PRIx32, hash.whole,
                        entry->hash.value.whole);
    const char *lead = ". It differs in ";
    for (int part = 0; entry->hash.has_parts && part < NEO__STATE_PARTS; part++) {
        if (hash.parts[part] == entry->hash.value.parts[part])
            continue;
        used += snprintf(how + used, sizeof how - (size_t)used, "%s%s", lead, neo__part_names[part]);
        lead = "; ";
    }
    return report_divergence("neo_game_tick", entry->tick, how);
}

bool neo__playback_end_tick(void) {
    NEO__ASSERT(neo__base.ticks_run > 0);
    bool matches = true;
    for (; entry_at(playback->first_entry, neo__base.ticks_run - 1); playback->first_entry++) {
        const neo__replay_entry *entry = entry_at(playback->first_entry, neo__base.ticks_run - 1);
        matches = matches && (entry->kind != NEO__REPLAY_ENTRY_HASH || check_hash(entry));
    }
    if (!matches)
        playback->first_entry = playback->recording.entries.count; /* only the first divergence is worth reporting */
    return matches;
}

bool neo__playback_is_over(void) { return playback->path && neo__base.ticks_run >= playback->end_tick; }

bool neo__playback_accepts_quit(void) {
    for (uint32_t i = playback->first_entry; i < playback->recording.entries.count; i++)
        if (playback->recording.entries.items[i].kind == NEO__REPLAY_ENTRY_HASH)
            return report_divergence("neo_game_run", neo__base.ticks_run,
                                     "the game quit, but the recorded one went on");
    return true;
}

void neo__playback_close(void) {
    neo__free(playback->path);
    neo__recording_free(&playback->recording);
    *playback = (neo__playback_state){0};
}
