#include "content/tiles.h"

#include <string.h>

static size_t chunk_count(const neo__tiles *tiles) { return (size_t)tiles->chunk_columns * (size_t)tiles->chunk_rows; }

neo__tiles *neo__tiles_create(const neo__tiles *shape) {
    neo__tiles *tiles = neo__alloc(NEO__SIM, sizeof *tiles);
    if (!tiles)
        return NULL;
    *tiles = *shape;
    memset(&tiles->animations, 0, sizeof tiles->animations);
    memset(&tiles->shapes, 0, sizeof tiles->shapes);
    tiles->chunk_columns = (tiles->columns + NEO__CHUNK_SIDE - 1) / NEO__CHUNK_SIDE;
    tiles->chunk_rows = (tiles->rows + NEO__CHUNK_SIDE - 1) / NEO__CHUNK_SIDE;
    tiles->chunks = neo__alloc_zeroed(NEO__SIM, chunk_count(tiles) * sizeof(neo__chunk *));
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
    neo__tiles *copy = neo__tiles_create(source);
    if (copy && copy_contents(copy, source))
        return copy;
    neo__tiles_destroy(copy);
    return NULL;
}

void neo__tiles_measure_sheet(neo__tiles *tiles, int width, int height) {
    int across = (width - tiles->margin + tiles->spacing) / (tiles->tile_width + tiles->spacing);
    int down = (height - tiles->margin + tiles->spacing) / (tiles->tile_height + tiles->spacing);
    tiles->sheet_columns = across > 0 ? across : 1;
    tiles->sheet_tiles = across > 0 && down > 0 ? across * down : 0;
}

bool neo__tiles_set(neo__tiles *tiles, int column, int row, neo_tile tile) {
    neo__chunk **chunk = neo__chunk_around(tiles, column, row);
    if (!*chunk && tile == NEO_NO_TILE)
        return true;
    if (!*chunk) {
        *chunk = neo__alloc(NEO__SIM, sizeof **chunk);
        if (!*chunk)
            return false;
        memset(*chunk, 0xFF, sizeof **chunk); /* every cell NEO_NO_TILE */
    }
    (*chunk)->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE] = tile;
    return true;
}

uint32_t neo__tiles_animation_place(const neo__tiles *tiles, int number) {
    uint32_t low = 0;
    uint32_t high = tiles->animations.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (tiles->animations.items[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
