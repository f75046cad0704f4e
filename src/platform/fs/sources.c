#include "platform/fs/sources.h"

#include "platform/fs/os.h"
#include "platform/sdl.h"

#include <math.h>

/* FAT keeps times to two seconds. A larger file is left to its stamp, since reading it twice would be felt. */
enum { UNTRUSTED_SECONDS = 3, LARGEST_COMPARED = 16 << 20 };

static uint64_t hash_contents(const char *path) {
    uint64_t size = 0;
    SDL_RWops *stream =
        neo__os_inspect(path, &size) == NEO__PATH_FILE && size <= LARGEST_COMPARED ? neo__os_open_stream(path) : NULL;
    if (!stream)
        return 0;
    uint64_t hash = NEO__HASH_START;
    uint8_t buffer[4096];
    for (size_t count; (count = SDL_RWread(stream, buffer, 1, sizeof buffer)) > 0;)
        for (size_t i = 0; i < count; i++)
            hash = neo__hash_byte(hash, buffer[i]);
    SDL_RWclose(stream);
    return hash | 1;
}

bool neo__sources_add(neo__sources *sources, neo__name *path) {
    for (uint32_t i = 0; i < sources->count; i++)
        if (sources->items[i].path == path)
            return true;
    if (!NEO__RESERVE_MORE(*sources, 1))
        return false;
    double age = HUGE_VAL;
    uint64_t stamp = neo__os_stamp(path->text, &age);
    sources->items[sources->count++] =
        (neo__source){.path = neo__name_retain(path),
                      .stamp = stamp,
                      .contents = fabs(age) < UNTRUSTED_SECONDS ? hash_contents(path->text) : 0};
    return true;
}

void neo__sources_free(neo__sources *sources) {
    for (uint32_t i = 0; i < sources->count; i++)
        neo__name_release(sources->items[i].path);
    NEO__ARRAY_FREE(*sources);
}

bool neo__source_has_changed(neo__source *source, bool waits) {
    double age = HUGE_VAL;
    uint64_t stamp = neo__os_stamp(source->path->text, &age);
    uint64_t contents = source->contents && stamp == source->stamp ? hash_contents(source->path->text) : 0;
    if (stamp == source->stamp && contents == source->contents) {
        source->contents = fabs(age) < UNTRUSTED_SECONDS ? contents : 0;
        return false;
    }
    uint64_t state = (stamp ^ contents << 1) | 1;
    bool is_settled = state == source->last_state;
    source->last_state = state;
    return is_settled || !waits;
}
