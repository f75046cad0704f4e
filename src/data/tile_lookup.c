/* From a global id to what is known of the tile. */
#include "data/map.h"

neo__table neo__maps = NEO__TABLE(neo__map_record, "map");

neo__tile_ref neo__tile_of(const neo__map_record *map, int number) {
    int gid = number & NEO__LAST_GID;
    int low = 0;
    for (int high = map->tileset_count; low < high;) {
        int middle = (low + high) / 2;
        if (map->tilesets[middle].first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? (neo__tile_ref){map->tilesets[low - 1].tileset, gid - map->tilesets[low - 1].first_gid}
                   : (neo__tile_ref){0};
}

const neo__tile_notes *neo__notes_of(neo__tile_ref tile) {
    for (int low = 0, high = tile.tileset ? tile.tileset->note_count : 0; low < high;) {
        int middle = (low + high) / 2;
        const neo__tile_notes *notes = &tile.tileset->notes[middle];
        if (notes->id == tile.id)
            return notes;
        if (notes->id < tile.id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const neo_properties *neo__properties_of(neo__tile_ref tile) {
    const neo__tile_notes *notes = neo__notes_of(tile);
    if (notes && notes->properties.count > 0)
        return &notes->properties;
    return tile.tileset && tile.tileset->properties.count > 0 ? &tile.tileset->properties : NULL;
}

static int frame_at(const neo__tile_notes *notes, double seconds) {
    double length = notes->frames[notes->frame_count - 1].ends_at;
    double time = fmod(seconds + NEO__DUE_WITHIN, length); /* an infinite length leaves it as it is */
    int low = 0;
    for (int high = notes->frame_count - 1; low < high;) {
        int middle = (low + high) / 2;
        if (notes->frames[middle].ends_at <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return notes->frames[low].id;
}

neo__picture neo__picture_of(neo__tile_ref tile, double seconds) {
    const neo__tileset *set = tile.tileset;
    const neo__tile_notes *notes = neo__notes_of(tile);
    if (notes && notes->frame_count > 0) {
        tile.id = frame_at(notes, seconds);
        notes = neo__notes_of(tile);
    }
    if (!set || tile.id >= set->count)
        return notes ? notes->picture : (neo__picture){0};
    int x = set->margin + tile.id % set->columns * (set->tile_width + set->spacing);
    int y = set->margin + tile.id / set->columns * (set->tile_height + set->spacing);
    return (neo__picture){set->texture, {(float)x, (float)y, (float)set->tile_width, (float)set->tile_height}};
}
