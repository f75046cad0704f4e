/* Cached regions. They come from a pool, because a region must not move while it is in the atlas. */
#include "assets/atlas/region_cache.h"

/* A sweep is due after about a quarter of a page has been added, counting each region as at least 16 x 16. */
enum { TEXELS_BETWEEN_SWEEPS = 1 << 20, LEAST_TEXELS = 256 };

static void free_region(void *value) {
    neo__cached_region *cached = value;
    neo__atlas_release(&cached->region);
    neo__assets.atlas->regions_freed++;
    neo__pool_give_back(&neo__assets.atlas->cached_regions, cached);
}

neo__cached_region *neo__cached_region_add(neo__hashmap *cache, uint64_t key, const neo__image *image,
                                           unsigned options) {
    neo__cached_region *cached = neo__pool_take(&neo__assets.atlas->cached_regions);
    if (cached)
        *cached = (neo__cached_region){.drawn_lately = true};
    bool is_listed = cached && neo__hashmap_put(NEO__ASSET, cache, key, cached);
    if (!is_listed)
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a glyph or a sprite is skipped");
    if (is_listed && (image->width == 0 || neo__atlas_place(&cached->region, image, options))) {
        neo__assets.atlas->texels_since_sweep += image->width * image->height + LEAST_TEXELS;
        return cached;
    }
    neo__hashmap_remove(cache, key);
    if (cached)
        free_region(cached);
    return NULL;
}

void neo__cached_regions_clear(neo__hashmap *cache) { neo__hashmap_clear(cache, free_region); }

bool neo__cached_regions_sweep_is_due(void) {
    if (neo__assets.atlas->texels_since_sweep < TEXELS_BETWEEN_SWEEPS)
        return false;
    neo__assets.atlas->texels_since_sweep = 0;
    return true;
}

static bool free_if_unused(void *value, void *context) {
    (void)context;
    if (((neo__cached_region *)value)->drawn_lately)
        return false;
    free_region(value);
    return true;
}

void neo__cached_regions_sweep(neo__hashmap *cache) {
    neo__hashmap_remove_if(cache, free_if_unused, NULL);
    for (uint32_t i = 0; i < cache->capacity; i++)
        if (cache->entries[i].key)
            ((neo__cached_region *)cache->entries[i].value)->drawn_lately = false;
}
