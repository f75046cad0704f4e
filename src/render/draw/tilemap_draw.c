/* The tile renderer, for plain tilemaps and for the layers of loaded maps.
 *
 * It finds the range of cells that can reach into the view, walks it in the grid layout's drawing order, skipping the
 * chunks that do not exist, and emits a quad for each tile. A tile number is resolved to its texture, source rectangle
 * and size through the palette, and kept in a small direct-mapped cache that lasts for one draw. */
#include "render/draw/tilemap_draw.h"

#include "assets/animation.h"
#include "content/tiles.h"
#include "render/quad.h"

#include <limits.h>
#include <stdlib.h>

enum { CACHE_SIZE = 128 };

/* How a tile number is drawn in this frame. */
typedef struct resolved_tile {
    neo__quad quad;     /* all but its edges */
    uint32_t batch;     /* the same for tiles that have the same key; 0 if there is nothing to draw */
    bool fills_cell;    /* it covers exactly its cell, and the next three are not set */
    neo_vec2 offset;    /* from the cell's corner */
    neo_vec2 box, size; /* an image of `size` is centred in `box`, which stands on the cell's bottom left */
} resolved_tile;

typedef struct tile_pass {
    const neo_tilemap *map;
    const neo__tiles *tiles;
    const neo__palette *palette;
    bool shows_placeholder; /* the sheet failed to load, so every tile is the whole checkerboard */
    neo__pose pose;
    neo__f4 tile_size, scale; /* each twice */
    neo__batch_key latest_key;
    uint32_t latest_batch;       /* the number of that key */
    uint32_t open_batch;         /* the one that the draw list has open, or 0 */
    int cached_gids[CACHE_SIZE]; /* -1 for an empty entry */
    resolved_tile *cache;
} tile_pass;

typedef struct cell_range {
    int left, top, right, bottom; /* the last two are exclusive */
} cell_range;

static int min_int(int a, int b) { return a < b ? a : b; }
static int max_int(int a, int b) { return a > b ? a : b; }

static NEO__NEVER_INLINE void resolve(tile_pass *pass, int gid, resolved_tile *out) {
    const neo__tiles *tiles = pass->tiles;
    neo__tile_ref tile = neo__palette_lookup(pass->palette, gid);
    neo__tile_image image = neo__tile_image_at(tile, tiles->clock.now);
    const neo__animation *animation = neo__find_animation(neo__tiles_animation(tiles, gid));
    if (animation)
        image.source = animation->frames[neo__frame_at_time(animation, tiles->clock.now)].source;
    neo__texture *texture = neo__find_texture(image.texture);
    out->batch = pass->open_batch = 0;
    if (!texture)
        return;
    neo__aabb source =
        pass->shows_placeholder ? texture->bounds : neo__aabb_intersection(neo__aabb_of(image.source), texture->bounds);
    if (!(source.left < source.right && source.top < source.bottom) ||
        !neo__quad_bind(&out->quad, &(neo__draw_state){texture, pass->map->color, pass->map->filter, pass->map->blend},
                        0))
        return;
    out->quad.instance.source = neo__rect_of(source);
    neo__instance_place(&out->quad.instance, &pass->pose, (neo__aabb){0});
    pass->latest_batch += pass->latest_batch == 0 || !neo__batch_keys_equal(&out->quad.key, &pass->latest_key);
    pass->latest_key = out->quad.key;
    out->batch = pass->latest_batch;
    out->fills_cell = tile.tileset->sizing == NEO__TILE_FILLS_CELL;
    if (out->fills_cell)
        return;
    neo_vec2 image_size = neo_rect_size(image.source);
    out->box = tile.tileset->sizing == NEO__TILE_GRID_SIZE ? tiles->layout.tile : image_size;
    out->size = neo__tileset_fit(tile.tileset, image_size, out->box);
    out->offset = neo_vec2_multiply(tile.tileset->offset, neo_vec2_divide(out->size, image_size));
}

/* Swaps the left edge and the right. */
static NEO__ALWAYS_INLINE neo__f4 mirror_x(neo__f4 edges) { return NEO__F4_PICK(edges, 2, 1, edges, 0, 3); }

/* Adds a tile's instance with the given edges, which are in the map's scale, and returns it. */
static NEO__ALWAYS_INLINE neo__instance *emit_quad(tile_pass *pass, const resolved_tile *resolved, neo__f4 edges,
                                                   neo_tile tile) {
    if (NEO__UNLIKELY(resolved->batch != pass->open_batch)) {
        neo__gfx_batch(NEO__DRAW_QUADS, &resolved->quad.key);
        pass->open_batch = resolved->batch;
    }
    neo__instance *out = neo__gfx_reserve(1);
    neo__gfx.instances.count++;
    *out = resolved->quad.instance;
    if (tile > NEO_TILE_NUMBER) {
        edges = tile & NEO_TILE_FLIP_X ? mirror_x(edges) : edges;
        edges = tile & NEO_TILE_FLIP_Y ? neo__f4_swap_halves(mirror_x(edges)) : edges;
        out->image.flags |= tile & NEO_TILE_FLIP_DIAGONAL ? NEO__TRANSPOSE : 0;
    }
    neo__f4_store(&out->edges, edges);
    return out;
}

/* Draws a tile that has a size and an offset of its own. */
static NEO__NEVER_INLINE void draw_sized_tile(tile_pass *pass, const resolved_tile *resolved, neo_cell cell,
                                              neo_tile tile) {
    const neo__grid_layout *layout = &pass->tiles->layout;
    bool is_hexagonal = layout->kind == NEO__GRID_HEXAGONAL;
    neo_vec2 box = resolved->box;
    neo_vec2 size = resolved->size;
    if (tile & NEO_TILE_FLIP_DIAGONAL && !is_hexagonal) {
        box = neo_v2(box.y, box.x);
        size = neo_v2(size.y, size.x);
    }
    neo_vec2 corner = neo_vec2_add(neo__grid_cell_corner(layout, cell), resolved->offset);
    float left = corner.x + (box.x - size.x) / 2;
    float bottom = corner.y + layout->tile.y - (box.y - size.y) / 2;
    neo__aabb local = {left, bottom - size.y, left + size.x, bottom};
    neo__pose pose = pass->pose;
    /* On a hexagonal grid two of the flags are rotations about the tile's centre: by 60 and by 120 degrees. */
    if (is_hexagonal && tile & (NEO_TILE_FLIP_DIAGONAL | NEO__TILE_THIRD_TURN)) {
        neo_rect rect = neo__rect_of(local);
        pose.origin = neo__pose_point(&pass->pose, neo_rect_center(rect));
        pose.rotation +=
            (tile & NEO_TILE_FLIP_DIAGONAL ? NEO_TAU / 6 : 0) + (tile & NEO__TILE_THIRD_TURN ? NEO_TAU / 3 : 0);
        pose.rot = neo__rot_of(pose.rotation);
        local = (neo__aabb){-rect.w / 2, -rect.h / 2, rect.w / 2, rect.h / 2};
        tile &= ~NEO_TILE_FLIP_DIAGONAL;
    }
    if (!neo__is_in_view(&pose, local))
        return;
    neo__instance *instance =
        emit_quad(pass, resolved, neo__f4_multiply(neo__f4_load(&local), neo__f4_twice(&pose.scale)), tile);
    instance->origin = pose.origin;
    instance->angle = neo__angle_of(&pose);
}

static NEO__ALWAYS_INLINE const resolved_tile *look_up(tile_pass *pass, neo_tile tile) {
    int gid = tile & pass->palette->gid_mask;
    unsigned entry = (unsigned)gid % CACHE_SIZE;
    resolved_tile *resolved = &pass->cache[entry];
    if (pass->cached_gids[entry] != gid) {
        pass->cached_gids[entry] = gid;
        resolve(pass, gid, resolved);
    }
    return resolved;
}

static NEO__ALWAYS_INLINE void draw_cell(tile_pass *pass, const neo__chunk *chunk, int column, int row) {
    neo_tile tile = chunk->cells[(unsigned)row % NEO__CHUNK_SIDE][(unsigned)column % NEO__CHUNK_SIDE];
    if (tile == NEO_NO_TILE)
        return;
    const resolved_tile *resolved = look_up(pass, tile);
    if (!resolved->batch)
        return;
    if (!resolved->fills_cell) {
        draw_sized_tile(pass, resolved, (neo_cell){column, row}, tile);
        return;
    }
    /* Each edge comes from its own index, so that neighbours share it to the bit and leave no seam. */
    neo__f4 cell =
        neo__f4_add(neo__f4_make((float)column, (float)row, (float)column, (float)row), neo__f4_make(0, 0, 1, 1));
    emit_quad(pass, resolved, neo__f4_multiply(neo__f4_multiply(cell, pass->tile_size), pass->scale), tile);
}

/* Returns how many cells there are from this one to the edge of its chunk, itself included. */
static int cells_to_chunk_edge(int index, bool backwards) {
    return backwards ? index % NEO__CHUNK_SIDE + 1 : NEO__CHUNK_SIDE - index % NEO__CHUNK_SIDE;
}

/* Draws `count` cells in a line, from `cell` on and `step` apart. Tiny cells, or one huge tile, can put a billion cells
 * in view, so it goes a chunk at a time and steps over those that do not exist. */
static void draw_line(tile_pass *pass, neo_cell cell, neo_cell step, int count) {
    while (count > 0) {
        int run = (cells_to_chunk_edge(cell.column, step.column < 0) - 1) / abs(step.column) + 1;
        run = min_int(step.row ? min_int(run, cells_to_chunk_edge(cell.row, step.row < 0)) : run, count);
        const neo__chunk *chunk = *neo__chunk_around(pass->tiles, cell.column, cell.row);
        for (int i = 0; chunk && i < run; i++)
            draw_cell(pass, chunk, cell.column + i * step.column, cell.row + i * step.row);
        neo__render.tile_visits += chunk ? (uint64_t)run : 1;
        cell = (neo_cell){cell.column + run * step.column, cell.row + run * step.row};
        count -= run;
    }
}

/* Draws an isometric grid from back to front. Each line across the screen is a diagonal of cells. */
static void draw_diagonals(tile_pass *pass, cell_range range) {
    for (int sum = range.left + range.top; sum < range.right + range.bottom - 1; sum++) {
        int first = max_int(sum - range.bottom + 1, range.left);
        int end = min_int(sum - range.top + 1, range.right);
        draw_line(pass, (neo_cell){first, sum - first}, (neo_cell){1, -1}, end - first);
    }
}

static void draw_rows(tile_pass *pass, cell_range range) {
    const neo__grid_layout *layout = &pass->tiles->layout;
    int width = range.right - range.left;
    for (int i = range.top; i < range.bottom; i++) {
        int row = layout->upwards ? range.top + range.bottom - 1 - i : i;
        if (layout->staggers_x) {
            /* The columns that stand higher are further back, so they go first. */
            int skip = neo__grid_is_staggered(layout, range.left + layout->first_cell.column);
            draw_line(pass, (neo_cell){range.left + skip, row}, (neo_cell){2, 0}, (width - skip + 1) / 2);
            draw_line(pass, (neo_cell){range.left + 1 - skip, row}, (neo_cell){2, 0}, (width + skip) / 2);
        } else if (layout->leftwards) {
            draw_line(pass, (neo_cell){range.right - 1, row}, (neo_cell){-1, 0}, width);
        } else {
            draw_line(pass, (neo_cell){range.left, row}, (neo_cell){1, 0}, width);
        }
    }
}

/* Draws chunk by chunk, which is quickest, for tiles that cannot overlap and so may go in any order. */
static void draw_chunks(tile_pass *pass, cell_range range) {
    for (int top = range.top, bottom; top < range.bottom; top = bottom) {
        bottom = min_int(top + cells_to_chunk_edge(top, false), range.bottom);
        for (int left = range.left, right; left < range.right; left = right) {
            right = min_int(left + cells_to_chunk_edge(left, false), range.right);
            neo__render.tile_visits++;
            if (*neo__chunk_around(pass->tiles, left, top))
                draw_rows(pass, (cell_range){left, top, right, bottom});
        }
    }
}

static void draw_loose_tile(tile_pass *pass, const neo__loose_tiles *loose, const neo__loose_tile *each,
                            neo__aabb view) {
    const resolved_tile *resolved = look_up(pass, each->tile);
    if (!resolved->batch || !neo__tiles_contain(pass->tiles, each->cell.column, each->cell.row) ||
        neo__tiles_get(pass->tiles, each->cell.column, each->cell.row) !=
            neo__tiles_get(loose->layer, each->cell.column, each->cell.row))
        return;
    const neo_rect source = resolved->quad.instance.source;
    const neo__aabb local = {each->corner.x, each->corner.y, each->corner.x + source.w, each->corner.y + source.h};
    if (!neo__aabbs_overlap(local, view))
        return;
    neo__instance *instance =
        emit_quad(pass, resolved, neo__f4_multiply(neo__f4_load(&local), pass->scale), each->tile);
    instance->color.a = (uint8_t)((instance->color.a * each->alpha + 127) / 255);
}

static NEO__NEVER_INLINE void draw_loose_tiles(tile_pass *pass) {
    const neo__loose_tiles *loose = pass->palette->loose;
    while (loose && loose->layer->layer_key != pass->tiles->layer_key)
        loose = loose->next;
    const neo__aabb view = neo__visible_from(&pass->pose);
    for (uint32_t first = 0; loose && first < loose->count; first += NEO__LOOSE_RUN, neo__render.tile_visits++) {
        if (!neo__aabbs_overlap(loose->run_bounds[first / NEO__LOOSE_RUN], view))
            continue;
        for (uint32_t i = first; i < first + NEO__LOOSE_RUN && i < loose->count; i++)
            draw_loose_tile(pass, loose, &loose->items[i], view);
    }
}

/* Returns the cells whose tiles may be in view, with `border` more on each side. A tile that has a size of its own is
 * then culled by itself. */
static cell_range cells_in_view(const tile_pass *pass, int border) {
    const neo__tiles *tiles = pass->tiles;
    const neo__aabb view = neo__visible_from(&pass->pose);
    /* A cell that reaches less than a quarter of a pixel into the view covers no pixel's centre. */
    const neo_vec2 margin =
        neo_vec2_divide(neo_v2(0.25f, 0.25f), neo_vec2_scale(neo_vec2_abs(pass->pose.scale), neo__render.view.scale));
    const neo_vec2 reach =
        neo_vec2_subtract(pass->palette->overhang, neo_vec2_min(margin, neo_vec2_scale(tiles->layout.tile, 0.001f)));
    cell_range range = {INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    for (int i = 0; i < 4; i++) {
        neo_cell cell = neo__grid_cell_at(&tiles->layout, neo_v2(i & 1 ? view.right + reach.x : view.left - reach.x,
                                                                 i & 2 ? view.bottom + reach.y : view.top - reach.y));
        range =
            (cell_range){min_int(range.left, cell.column - border), min_int(range.top, cell.row - border),
                         max_int(range.right, cell.column + border + 1), max_int(range.bottom, cell.row + border + 1)};
    }
    return (cell_range){max_int(range.left, 0), max_int(range.top, 0), min_int(range.right, tiles->columns),
                        min_int(range.bottom, tiles->rows)};
}

bool neo__parallax_pose(const neo_component *component, neo_vec2 parallax, neo_vec2 origin, neo__pose *out) {
    neo_vec2 lag =
        neo_vec2_multiply(neo_vec2_subtract(neo__render.view.focus, origin), neo_vec2_subtract(neo_v2(1, 1), parallax));
    *out = neo__pass_pose(component);
    out->origin = neo__snapped(neo_vec2_add(out->origin, lag));
    return (neo_vec2_is_finite(out->origin) && neo_vec2_is_finite(out->scale) && neo_vec2_is_finite(out->rot)) ||
           neo__refuse_unbounded();
}

static void draw_with_palette(const neo_tilemap *map, const neo__palette *palette, bool shows_placeholder) {
    resolved_tile cache[CACHE_SIZE];
    tile_pass pass = {map, map->tiles_, palette, shows_placeholder, .cache = cache};
    if (!neo__parallax_pose(&map->base, map->parallax, pass.tiles->parallax_origin, &pass.pose))
        return;
    pass.tile_size = neo__f4_twice(&pass.tiles->layout.tile);
    pass.scale = neo__f4_twice(&pass.pose.scale);
    memset(pass.cached_gids, 0xFF, sizeof pass.cached_gids);
    neo__grid_kind kind = pass.tiles->layout.kind;
    bool may_overlap = kind != NEO__GRID_ORTHOGONAL || !neo_vec2_equals(palette->overhang, neo_v2(0, 0));
    cell_range range = cells_in_view(&pass, may_overlap);
    if (range.left >= range.right || range.top >= range.bottom)
        range = (cell_range){0};
    if (!may_overlap)
        draw_chunks(&pass, range);
    else if (kind == NEO__GRID_ISOMETRIC)
        draw_diagonals(&pass, range);
    else
        draw_rows(&pass, range);
    if (palette->loose)
        draw_loose_tiles(&pass);
}

void neo__tilemap_draw(neo_component *component) {
    const neo_tilemap *map = (neo_tilemap *)component;
    if (!map->tiles_)
        return;
    neo__render.paint.value = map->material_value;
    const neo__palette *palette = neo__palette_find(map->tiles_->palette);
    if (palette) {
        draw_with_palette(map, palette, false);
    } else if (neo__tiles_are_plain(map->tiles_) && neo__find_texture(map->texture)) {
        neo__tileset sheet = neo__tiles_sheet(map->tiles_, map->texture);
        sheet.count = INT_MAX; /* the game may have changed the texture, so its bounds decide which tiles there are */
        neo__palette one_sheet = {&(neo__tileset_range){0, &sheet}, 1, .gid_mask = NEO_TILE_NUMBER};
        draw_with_palette(map, &one_sheet, !neo_texture_is_loaded(map->texture));
    }
}
