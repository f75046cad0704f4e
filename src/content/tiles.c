/* Creating, copying and editing tile storage. tiles.h describes it. */
#include "content/tiles.h"

#include "assets/image/texture.h"
#include "base/containers/sort.h"

#include <string.h>

static size_t chunk_count(const neo__tiles *tiles) { return (size_t)tiles->chunk_columns * (size_t)tiles->chunk_rows; }

neo__tiles *neo__tiles_create(neo__heap heap, const neo__tiles *settings) {
    NEO__ASSERT(settings->columns > 0 && settings->rows > 0);
    neo__tiles *tiles = neo__alloc(heap, sizeof *tiles);
    if (!tiles)
        return NULL;
    *tiles = *settings;
    tiles->heap = heap;
    memset(&tiles->animations, 0, sizeof tiles->animations);
    memset(&tiles->shapes, 0, sizeof tiles->shapes);
    tiles->chunk_columns = (tiles->columns + NEO__CHUNK_SIDE - 1) / NEO__CHUNK_SIDE;
    tiles->chunk_rows = (tiles->rows + NEO__CHUNK_SIDE - 1) / NEO__CHUNK_SIDE;
    tiles->chunks = neo__alloc_zeroed(heap, chunk_count(tiles) * sizeof(neo__chunk *));
    if (tiles->chunks)
        return tiles;
    neo__free(tiles);
    return NULL;
}

void neo__tiles_destroy(neo__tiles *tiles) {
    if (!tiles)
        return;
    for (size_t i = 0; i < chunk_count(tiles); i++)
        neo__free(tiles->chunks[i]);
    neo__free(tiles->chunks);
    NEO__ARRAY_FREE(tiles->animations);
    NEO__ARRAY_FREE(tiles->shapes);
    neo__free(tiles);
}

static bool copy_contents(neo__tiles *copy, const neo__tiles *source) {
    for (uint32_t i = 0; i < source->animations.count; i++)
        if (!NEO__PUSH(copy->animations, source->animations.items[i]))
            return false;
    for (uint32_t i = 0; i < source->shapes.count; i++)
        if (!NEO__PUSH(copy->shapes, source->shapes.items[i]))
            return false;
    for (size_t i = 0; i < chunk_count(source); i++) {
        if (!source->chunks[i])
            continue;
        copy->chunks[i] = neo__alloc(NEO__SIM, sizeof(neo__chunk));
        if (!copy->chunks[i])
            return false;
        *copy->chunks[i] = *source->chunks[i];
    }
    return true;
}

neo__tiles *neo__tiles_copy(const neo__tiles *source) {
    neo__tiles *copy = neo__tiles_create(NEO__SIM, source);
    if (copy && copy_contents(copy, source))
        return copy;
    neo__tiles_destroy(copy);
    return NULL;
}

bool neo__tiles_set(neo__tiles *tiles, int column, int row, neo_tile tile) {
    neo__chunk **chunk = neo__chunk_around(tiles, column, row);
    if (!*chunk && tile == NEO_NO_TILE)
        return true;
    if (!*chunk) {
        *chunk = neo__alloc(tiles->heap, sizeof **chunk);
        if (!*chunk)
            return false;
        memset(*chunk, 0xFF, sizeof **chunk); /* sets every cell to NEO_NO_TILE */
    }
    (*chunk)->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE] = tile;
    tiles->recent[tiles->revision++ % NEO__RECENT_EDITS] = (neo_cell){column, row};
    return true;
}

neo__tileset neo__tiles_sheet(const neo__tiles *tiles, neo_texture texture) {
    NEO__ASSERT(neo__tiles_are_plain(tiles));
    neo__tileset sheet = {.texture = texture,
                          .tile_width = tiles->tile_width,
                          .tile_height = tiles->tile_height,
                          .margin = tiles->margin,
                          .spacing = tiles->spacing,
                          .columns = tiles->sheet_columns,
                          .count = tiles->sheet_tiles,
                          .sizing = NEO__TILE_FILLS_CELL};
    /* The texture may have replaced one that failed to load. */
    if (sheet.count == 0 && neo_texture_is_loaded(texture)) {
        const neo__image *image = &neo__find_texture(texture)->image;
        neo__tileset_measure(&sheet, image->width, image->height);
    }
    return sheet;
}

/* Finds a tile number's animation. Sets `*index` to where it is in the list, or else to where it would go. */
static bool find_animation(const neo__tiles *tiles, int number, uint32_t *index) {
    NEO__LOWER_BOUND(*index, tiles->animations.count, tiles->animations.items[*index].number < number);
    return *index < tiles->animations.count && tiles->animations.items[*index].number == number;
}

neo_animation neo__tiles_animation(const neo__tiles *tiles, int number) {
    uint32_t index;
    return find_animation(tiles, number, &index) ? tiles->animations.items[index].animation : NEO_NULL(neo_animation);
}

bool neo__tiles_set_animation(neo__tiles *tiles, int number, neo_animation animation) {
    NEO__ASSERT(tiles->heap == NEO__SIM);
    uint32_t index;
    if (!find_animation(tiles, number, &index)) {
        if (!NEO__RESERVE_MORE(tiles->animations, 1))
            return false;
        neo__tile_animation *gap = tiles->animations.items + index;
        memmove(gap + 1, gap, (tiles->animations.count++ - index) * sizeof *gap);
    }
    tiles->animations.items[index] = (neo__tile_animation){number, animation};
    return true;
}

neo_tile_shape neo__tiles_palette_shape(const neo__tiles *tiles, int number) {
    const neo__palette *palette = neo__palette_find(tiles->palette);
    const neo__tile_info *info = palette ? neo__tile_info_of(neo__palette_lookup(palette, number)) : NULL;
    return info && info->has_shape ? info->shape : tiles->default_shape;
}
