/* Snapshots: whole copies of the simulation, and the public calls on them. state_bus.h says how they work. */
#include "state/state_bus.h"

/* Each region's copy starts on a word. */
static size_t padded(size_t size) { return (size + 7) / 8 * 8; }

static unsigned char *bytes_of(const neo__state_image *image) {
    return (unsigned char *)(image->regions + image->region_count);
}

neo__state_image *neo__state_image_take(void) {
    uint32_t count = 0;
    size_t bytes = 0;
    for (neo__region region = {0}; neo__next_region(&region); count++)
        bytes += padded(region.size);
    neo__state_image *image = neo__alloc(NEO__ASSET, sizeof *image + count * sizeof(neo__region) + bytes);
    if (!image || !neo__holds_take(&image->holds)) {
        neo__free(image);
        return NULL;
    }
    image->bytes = bytes;
    image->region_count = count;
    unsigned char *copy = bytes_of(image);
    neo__region *listed = image->regions;
    for (neo__region region = {0}; neo__next_region(&region); copy += padded(region.size)) {
        *listed++ = region;
        if (region.owner == NEO__HEAP_BLOCK)
            neo__block_pin(region.address);
        neo__region_read(copy, region.address, region.size);
    }
    return image;
}

void neo__state_image_restore(const neo__state_image *image) {
    neo__restore_begin();
    const unsigned char *copy = bytes_of(image) + image->bytes;
    /* From the back, so that the heap's blocks come to be in their old order. */
    for (uint32_t i = image->region_count; i-- > 0;) {
        copy -= padded(image->regions[i].size);
        neo__restore_region(image->regions[i], copy);
    }
    neo__restore_end(&image->holds);
}

void neo__state_image_free(neo__state_image *image) {
    if (!image)
        return;
    for (uint32_t i = 0; i < image->region_count && image->regions[i].owner == NEO__HEAP_BLOCK; i++)
        neo__block_unpin(image->regions[i].address);
    neo__holds_release(&image->holds);
    neo__free(image);
}

const void *neo__state_image_region(const neo__state_image *image, const void *address, neo__region *out) {
    const unsigned char *copy = bytes_of(image);
    for (uint32_t i = 0; i < image->region_count; copy += padded(image->regions[i++].size)) {
        *out = image->regions[i];
        if ((uintptr_t)address - (uintptr_t)out->address < out->size)
            return copy;
    }
    *out = (neo__region){0};
    return NULL;
}

const void *neo__state_image_find(const neo__state_image *image, const void *address) {
    neo__region region;
    const char *copy = neo__state_image_region(image, address, &region);
    return copy ? copy + ((uintptr_t)address - (uintptr_t)region.address) : NULL;
}

/* ---- The public calls ---- */

typedef struct snapshot_record {
    neo__state_image *image; /* NULL while it waits to be taken */
    uint32_t requests;       /* that wait for the tick's end and need it, even if it has been destroyed */
} snapshot_record;

static neo__table *const snapshots = &neo__state_bus.snapshots;

static snapshot_record *record_at(uint32_t index) { return neo__table_at(snapshots, index); }

static void release_if_unused(uint32_t index) {
    if (record_at(index)->requests > 0 || neo__table_is_used(snapshots, index))
        return;
    neo__state_image_free(record_at(index)->image);
    neo__table_recycle(snapshots, index);
}

static void destroy(uint32_t index) {
    neo__table_invalidate(snapshots, index);
    release_if_unused(index);
}

static void destroy_all(void) {
    for (uint32_t index = 1; index < snapshots->generations.count; index++) {
        NEO__UNPOISON(record_at(index), sizeof(snapshot_record));
        if (neo__table_is_used(snapshots, index) || record_at(index)->requests > 0)
            neo__state_image_free(record_at(index)->image);
    }
    neo__table_clear(snapshots);
}

static void take(const neo__request *request) {
    snapshot_record *record = record_at(request->index);
    record->image = neo__state_image_take();
    record->requests--;
    if (!record->image && neo__table_is_used(snapshots, request->index))
        neo__table_invalidate(snapshots, request->index);
    bool has_failed = !record->image;
    release_if_unused(request->index);
    if (has_failed)
        neo__fail_memory("neo_snapshot_take");
}

static void restore(const neo__request *request) {
    snapshot_record *record = record_at(request->index);
    if (record->image)
        neo__state_image_restore(record->image);
    record->requests--;
    release_if_unused(request->index);
}

static bool request(const char *caller, void (*carry_out)(const neo__request *request), neo_snapshot snapshot) {
    if (neo__status.is_muted)
        return true;
    record_at(snapshot.index)->requests++;
    if (neo__defer(caller, (neo__request){carry_out, snapshot.index, .generation = snapshot.generation}))
        return true;
    record_at(snapshot.index)->requests--;
    return false;
}

/* Returns the handle that the same call got when the tick really ran. */
static neo_snapshot repeat_take(void) {
    while (neo__state_bus.requests_repeated < neo__state_bus.requests.count) {
        const neo__request *earlier = &neo__state_bus.requests.items[neo__state_bus.requests_repeated++];
        if (earlier->carry_out == take)
            return (neo_snapshot){earlier->index, earlier->generation};
    }
    return NEO_NULL(neo_snapshot);
}

static neo_snapshot create(const char *caller) {
    if (neo__status.is_muted)
        return repeat_take();
    if (!snapshots->record_size)
        *snapshots = (neo__table)NEO__TABLE(NEO__ASSET, snapshot_record, "snapshot");
    neo__state_bus.destroy_snapshots = destroy_all;
    uint32_t index = neo__table_add(snapshots);
    if (!index) {
        neo__fail_memory(caller);
        return NEO_NULL(neo_snapshot);
    }
    neo_snapshot snapshot = NEO__HANDLE(neo_snapshot, *snapshots, index);
    if (!request(caller, take, snapshot))
        destroy(index);
    return neo_snapshot_is_alive(snapshot) ? snapshot : NEO_NULL(neo_snapshot);
}

static bool require_snapshot(const char *caller, neo_snapshot snapshot) {
    if (!neo_snapshot_is_alive(snapshot))
        neo__report_stale(caller, "snapshot", snapshot.index, snapshot.generation);
    return neo_snapshot_is_alive(snapshot);
}

neo_snapshot neo_snapshot_take(void) {
    return neo__state_join(__func__) && neo__require_between_ticks(__func__, "neo_snapshot_take_later")
               ? create(__func__)
               : NEO_NULL(neo_snapshot);
}

neo_snapshot neo_snapshot_take_later(void) {
    return neo__state_join(__func__) ? create(__func__) : NEO_NULL(neo_snapshot);
}

bool neo_snapshot_restore(neo_snapshot snapshot) {
    return require_snapshot(__func__, snapshot) && neo__require_between_ticks(__func__, "neo_snapshot_restore_later") &&
           (record_at(snapshot.index)->image ||
            neo__fail(__func__, NEO_ERROR_STATE, "the snapshot is not taken until the next tick ends")) &&
           request(__func__, restore, snapshot);
}

bool neo_snapshot_restore_later(neo_snapshot snapshot) {
    return neo__in_callback() ? require_snapshot(__func__, snapshot) && request(__func__, restore, snapshot)
                              : require_snapshot(__func__, snapshot) && neo_snapshot_restore(snapshot);
}

void neo_snapshot_destroy(neo_snapshot snapshot) {
    if (require_snapshot(__func__, snapshot) && neo__require_unlocked(__func__) && !neo__status.is_muted)
        destroy(snapshot.index);
}

bool neo_snapshot_is_alive(neo_snapshot snapshot) { return NEO__FIND(*snapshots, snapshot) != NULL; }

size_t neo_snapshot_bytes(neo_snapshot snapshot) {
    return require_snapshot(__func__, snapshot) && record_at(snapshot.index)->image
               ? record_at(snapshot.index)->image->bytes
               : 0;
}
