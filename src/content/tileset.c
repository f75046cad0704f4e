/* The table of palettes, and the lookups from a global id to a tile's tileset, info and image. All are binary searches
 * that write nothing, so both ticks and draws use them. */
#include "content/tileset.h"

#include "base/base.h"
#include "base/containers/sort.h"
#include "content/content_bus.h"

neo__palette_handle neo__palette_add(const neo__palette *palette) {
    uint32_t index = neo__resource_add((neo__resource_kind){.table = &neo__content.palettes});
    if (!index)
        return (neo__palette_handle){0};
    *NEO__TABLE_AT(neo__palette, neo__content.palettes, index) = *palette;
    return NEO__HANDLE(neo__palette_handle, neo__content.palettes, index);
}

void neo__palette_replace(neo__palette_handle handle, const neo__palette *palette) {
    *(neo__palette *)NEO__FIND(neo__content.palettes, handle) = *palette;
}

void neo__palette_remove(neo__palette_handle handle) {
    if (neo__palette_find(handle))
        neo__resource_destroy(&neo__content.palettes, handle.index);
}

const neo__palette *neo__palette_find(neo__palette_handle handle) { return NEO__FIND(neo__content.palettes, handle); }

void neo__palette_validate(const neo__palette *palette) {
    NEO__ASSERT(palette);
    for (uint32_t i = 0; i < palette->range_count; i++) {
        const neo__tileset *tileset = palette->ranges[i].tileset;
        NEO__ASSERT(i == 0 || palette->ranges[i - 1].first_gid <= palette->ranges[i].first_gid);
        for (uint32_t j = 1; j < tileset->info_count; j++)
            NEO__ASSERT(tileset->infos[j - 1].id <= tileset->infos[j].id);
    }
}

neo__tile_ref neo__palette_lookup(const neo__palette *palette, neo_tile tile) {
    int gid = tile & palette->gid_mask;
    uint32_t after;
    NEO__LOWER_BOUND(after, palette->range_count, palette->ranges[after].first_gid <= gid);
    if (after == 0)
        return (neo__tile_ref){0};
    const neo__tileset_range *range = &palette->ranges[after - 1];
    return (neo__tile_ref){range->tileset, gid - range->first_gid};
}

void neo__tileset_measure(neo__tileset *tileset, int width, int height) {
    NEO__ASSERT(tileset->tile_width > 0 && tileset->tile_height > 0);
    int columns = (width - tileset->margin + tileset->spacing) / (tileset->tile_width + tileset->spacing);
    int rows = (height - tileset->margin + tileset->spacing) / (tileset->tile_height + tileset->spacing);
    tileset->columns = columns > 0 ? columns : 1;
    tileset->count = columns > 0 && rows > 0 ? columns * rows : 0;
}

neo_vec2 neo__tileset_fit(const neo__tileset *tileset, neo_vec2 image_size, neo_vec2 box) {
    return tileset->keeps_aspect ? neo_vec2_scale(image_size, neo_min(box.x / image_size.x, box.y / image_size.y))
                                 : box;
}

const neo__tile_info *neo__tile_info_of(neo__tile_ref tile) {
    const neo__tileset *tileset = tile.tileset;
    if (!tileset)
        return NULL;
    uint32_t index;
    NEO__LOWER_BOUND(index, tileset->info_count, tileset->infos[index].id < tile.id);
    return index < tileset->info_count && tileset->infos[index].id == tile.id ? &tileset->infos[index] : NULL;
}

/* Returns the id of the tile that a looping animation shows at that time. */
static int frame_at(const neo__tile_info *info, double seconds) {
    uint32_t last = (uint32_t)info->frame_count - 1;
    double time = fmod(seconds + NEO__DUE_WITHIN, info->frames[last].ends_at); /* no wrap if that is infinite */
    uint32_t frame;
    NEO__LOWER_BOUND(frame, last, info->frames[frame].ends_at <= time);
    return info->frames[frame].id;
}

neo__tile_image neo__tile_image_at(neo__tile_ref tile, double seconds) {
    const neo__tileset *set = tile.tileset;
    const neo__tile_info *info = neo__tile_info_of(tile);
    if (info && info->frame_count > 0) {
        tile.id = frame_at(info, seconds);
        info = neo__tile_info_of(tile);
    }
    if (!set || tile.id >= set->count)
        return info ? info->image : (neo__tile_image){0};
    int column = tile.id % set->columns;
    int row = tile.id / set->columns;
    return (neo__tile_image){set->texture,
                             {(float)set->margin + (float)column * (float)(set->tile_width + set->spacing),
                              (float)set->margin + (float)row * (float)(set->tile_height + set->spacing),
                              (float)set->tile_width, (float)set->tile_height}};
}
