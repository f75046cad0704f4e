/* The palette swap. It is no shader: it draws a recoloured copy of each texture, kept in the atlas for as long as it is
 * drawn. So it is the same on both renderers, is right under the linear filter, and ends no batch. */
#include "render/materials/materials.h"

#include "assets/atlas/region_cache.h"
#include "assets/image/texture_regions.h"

enum { MOST_COLORS = 4096 };

static uint32_t rgb_of(neo_color color) { return (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b; }

static neo_color swapped(const neo__material *material, neo_color color) {
    const uint64_t *swaps = material->swaps.items;
    uint32_t at = neo__lower_bound(swaps, material->swaps.count, neo__pack_u64(rgb_of(color), 0));
    if (at == material->swaps.count || neo__high_half(swaps[at]) != rgb_of(color))
        return color;
    neo_color to = neo_color_from_hex(neo__low_half(swaps[at]));
    to.a = (uint8_t)((color.a * (neo__low_half(swaps[at]) >> 24) + 127) / 255);
    return to;
}

const neo__atlas_region *neo__recolor(neo_material material, neo__texture *texture) {
    const bool stands_alone = texture->repeats || texture->has_mipmaps;
    const uint64_t key = neo__pack_u64(material.generation, material.index * 2 + stands_alone);
    const neo__cached_region *cached = neo__cached_region_find(&texture->derived, key);
    if (cached)
        return &cached->region;
    neo__image image;
    if (!neo__image_allocate(&image, texture->image.width, texture->image.height)) {
        neo__warn("neo_game_draw", NEO_ERROR_MEMORY, "out of memory; a palette swap is skipped");
        return NULL;
    }
    neo__texture_read_back(texture);
    const neo__material *record = neo__find_material(material);
    const neo_color *from = texture->image.pixels;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++)
        image.pixels[i] =
            i > 0 && neo_color_equals(from[i], from[i - 1]) ? image.pixels[i - 1] : swapped(record, from[i]);
    cached = neo__cached_region_add(&texture->derived, key, &image, stands_alone ? NEO__STANDS_ALONE : 0);
    neo__image_free(&image);
    return cached ? &cached->region : NULL;
}

neo_material neo_material_create_palette_swap(const neo_color *from, const neo_color *to, int count) {
    neo_material handle = {0};
    if (!neo__require_game(__func__) || !neo__require_not_logging(__func__) ||
        !neo__require_pointer(__func__, from, "from") || !neo__require_pointer(__func__, to, "to"))
        return handle;
    if (count < 0 || count > MOST_COLORS) {
        neo__fail(__func__, count < 0 ? NEO_ERROR_ARGUMENT : NEO_ERROR_LIMIT,
                  "a palette cannot have %d colours; the limit is %d", count, MOST_COLORS);
        return handle;
    }
    neo__material *material = neo__material_create(__func__, NEO__PALETTE_SWAP, &handle);
    if (material && !NEO__RESERVE(material->swaps, 2 * count + 1)) {
        neo_material_destroy(handle);
        neo__fail_memory(__func__);
        return NEO_NULL(neo_material);
    }
    if (!material)
        return handle;
    for (int i = 0; i < count; i++)
        material->swaps.items[i] = neo__pack_u64(rgb_of(from[i]), (uint32_t)to[i].a << 24 | rgb_of(to[i]));
    material->swaps.count = (uint32_t)count;
    /* The sort is stable, so of two entries for one colour the first is found. */
    neo__sort_by_high_half(material->swaps.items, material->swaps.items + count, material->swaps.count);
    return handle;
}
