#include "simulation.h"

#include "base/bus.h"
#include "base/memory/memory.h"

typedef struct region {
    const char *owner;
    const unsigned char *start;
    size_t size;
    unsigned char *copy;
} region;

static region *regions;
static size_t region_count;

/* Pools poison their free blocks, which are part of the state all the same. */
__attribute__((no_sanitize_address)) static unsigned char byte_at(const volatile unsigned char *address) {
    return *address;
}

static void copy_region(const char *owner, const void *start, size_t size) {
    region *added = &regions[region_count++];
    *added = (region){owner, start, size, malloc(size + 1)};
    for (size_t i = 0; i < size; i++)
        added->copy[i] = byte_at(added->start + i);
}

static size_t count_blocks(void) {
    size_t count = 0;
    for (void *block = neo__heap_next_block(NEO__SIM, NULL); block; block = neo__heap_next_block(NEO__SIM, block))
        count++;
    return count;
}

void copy_simulation(void) {
    regions = calloc(count_blocks() + NEO__BUS_COUNT, sizeof *regions);
    region_count = 0;
    for (void *block = neo__heap_next_block(NEO__SIM, NULL); block; block = neo__heap_next_block(NEO__SIM, block))
        copy_region(NULL, block, neo__block_size(block));
    for (int id = 0; id < NEO__BUS_COUNT; id++)
        if (neo__buses.all[id] && neo__buses.all[id]->sim_size > 0)
            copy_region(neo__buses.all[id]->name, neo__buses.all[id]->state, neo__buses.all[id]->sim_size);
}

static bool has_same_blocks(void) {
    size_t i = 0;
    for (void *block = neo__heap_next_block(NEO__SIM, NULL); block; block = neo__heap_next_block(NEO__SIM, block), i++)
        if (i == region_count || regions[i].start != block || regions[i].size != neo__block_size(block))
            return false;
    return i == region_count || regions[i].owner;
}

const char *simulation_change(void) {
    static char description[128];
    const char *change = has_same_blocks() ? NULL : "the simulation heap's list of blocks";
    for (const region *each = regions; each < regions + region_count; each++) {
        for (size_t i = 0; i < each->size && !change; i++) {
            if (byte_at(each->start + i) == each->copy[i])
                continue;
            (void)snprintf(description, sizeof description, "byte %zu of %zu in the %s %s, at %p", i, each->size,
                           each->owner ? each->owner : "simulation", each->owner ? "bus's state" : "heap",
                           (const void *)(each->start + i));
            change = description;
        }
        free(each->copy);
    }
    free(regions);
    return change;
}
