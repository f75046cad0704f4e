#include "assets/atlas/region_cache.h"

#include "base/error.h"
#include "base/memory/pool.h"

/* About a quarter of a page, counting each patch as at least 16 x 16. */
enum { TEXELS_BETWEEN_SWEEPS = 1 << 20, LEAST_TEXELS = 256 };

static neo__pool pool = {.heap = NEO__ASSET, .block_size = sizeof(neo__cached_region)};
static int64_t texels_added;

static void free_patch(void *value) {
    neo__cached_region *patch = value;
    neo__atlas_release(&patch->region);
    neo__pool_give_back(&pool, patch);
}

neo__cached_region *neo__cached_region_add(neo__hashmap *patches, uint64_t key, const neo__image *image,
                                           neo__pixel_rect part, int variant) {
    neo__cached_region *patch = neo__hashmap_get(patches, key);
    uint32_t wanted_sheet = patch ? patch->region.page : 0;
    patch = patch ? patch : neo__pool_take(&pool);
    if (patch)
        *patch = (neo__cached_region){.region.page = wanted_sheet, .has_ink = part.w > 0, .drawn_lately = true};
    bool listed = patch && neo__hashmap_put(NEO__ASSET, patches, key, patch);
    if (!listed)
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a glyph or a sprite is skipped");
    if (listed && (part.w == 0 || neo__atlas_place(&patch->region, image, part, variant))) {
        texels_added += part.w * part.h + LEAST_TEXELS;
        return patch;
    }
    neo__hashmap_remove(patches, key);
    if (patch)
        free_patch(patch);
    return NULL;
}

void neo__cached_regions_clear(neo__hashmap *patches) { neo__hashmap_clear(patches, free_patch); }

bool neo__cached_regions_sweep_is_due(void) {
    if (texels_added < TEXELS_BETWEEN_SWEEPS)
        return false;
    texels_added = 0;
    return true;
}

static bool free_if_unused(void *value, void *context) {
    (void)context;
    if (((neo__cached_region *)value)->drawn_lately)
        return false;
    free_patch(value);
    return true;
}

void neo__cached_regions_sweep(neo__hashmap *patches) {
    neo__hashmap_remove_if(patches, free_if_unused, NULL);
    for (uint32_t i = 0; i < patches->capacity; i++)
        if (patches->entries[i].key)
            ((neo__cached_region *)patches->entries[i].value)->drawn_lately = false;
}

void neo__cached_regions_shutdown(void) {
    neo__pool_clear(&pool);
    texels_added = 0;
}
