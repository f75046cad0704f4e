#include "addons/tiled/layer_tiles.h"

#include "addons/tiled/grid_layout.h"
#include "render/draw/tilemap_draw.h"
#include "render/quad.h"

static const neo__tiled_map *map_of(const neo__tiles *tiles) {
    return neo__find_tiled_map((neo_map){tiles->source_index, tiles->source_generation});
}

static neo_tile_shape shape_of(const neo__tiles *tiles, int number) {
    const neo__tiled_map *map = map_of(tiles);
    const neo__tile_info *info = map ? neo__tile_info_of(neo__tile_of(map, number)) : NULL;
    return info && info->has_shape ? info->shape : tiles->plain_shape;
}

static neo_vec2 corner_of(const neo__tiled_map *map, neo_cell cell) {
    neo_cell own = {cell.column + map->info.first_cell.column, cell.row + map->info.first_cell.row};
    return neo_vec2_subtract(neo__grid_layout_corner(&map->grid_layout, own), neo__tilemap_origin(map));
}

static neo_cell cell_under(const neo__tiled_map *map, neo_vec2 point) {
    neo_cell own = neo__grid_layout_cell_at(&map->grid_layout, neo_vec2_add(point, neo__tilemap_origin(map)));
    return (neo_cell){own.column - map->info.first_cell.column, own.row - map->info.first_cell.row};
}

static neo_cell cell_at(const neo__tiles *tiles, neo_vec2 point) {
    return map_of(tiles) ? cell_under(map_of(tiles), point) : (neo_cell){0};
}

static neo_vec2 cell_center(const neo__tiles *tiles, neo_cell cell) {
    enum { FARTHEST = 1 << 30 };
    const neo__tiled_map *map = map_of(tiles);
    bool is_sane = cell.column > -FARTHEST && cell.column < FARTHEST && cell.row > -FARTHEST && cell.row < FARTHEST;
    return map && is_sane ? neo_vec2_add(corner_of(map, cell), neo_vec2_scale(map->grid_layout.tile, 0.5f))
                          : neo_v2(0, 0);
}

static neo_vec2 size_of(const neo__tiles *tiles) {
    return map_of(tiles) ? neo_rect_size(map_of(tiles)->info.bounds) : neo_v2(0, 0);
}

typedef struct painter {
    const neo_tilemap *tilemap;
    const neo__tiled_map *map;
    neo__pose pose;
    int left, top, right, bottom; /* the cells to draw; the last two are just past the end */
    int number;                   /* of the latest tile, which the rest describes */
    const neo__tileset *set;
    neo_rect source;
    neo__draw_state draw_state;
} painter;

static void pick_up(painter *state, int number) {
    const neo_tilemap *tilemap = state->tilemap;
    neo__tile_ref tile = neo__tile_of(state->map, number);
    neo__tile_image image = neo__tile_image_at(tile, tilemap->tiles_->clock.now);
    neo__texture *texture = neo__find_texture(image.texture);
    state->number = number;
    state->set = texture ? tile.tileset : NULL;
    state->source = image.source;
    if (texture)
        state->draw_state = neo__draw_state_for(texture, tilemap->color, tilemap->filter, tilemap->blend);
}

/* On a hexagonal map the diagonal flag is a sixth of a turn, and the fourth flag a third. */
static void draw_turned(const painter *state, neo__aabb box, neo_tile tile) {
    neo_rect rect = neo__rect_of(box);
    neo__pose pose = state->pose;
    pose.origin = neo__pose_point(&state->pose, neo_rect_center(rect));
    pose.rot = neo__rotate(pose.rot, neo__rot_of((tile & NEO_TILE_FLIP_DIAGONAL ? NEO_TAU / 6 : 0) +
                                                 (tile & NEO__TILE_THIRD_TURN ? NEO_TAU / 3 : 0)));
    neo__quad quad;
    if (!neo__project(&pose, (neo__aabb){-rect.w / 2, -rect.h / 2, rect.w / 2, rect.h / 2}, &quad))
        return;
    quad = neo__oriented_quad(quad, tile & ~NEO_TILE_FLIP_DIAGONAL);
    neo__draw_quad_part(&state->draw_state, neo__aabb_of(state->source), &quad);
}

/* A tile stands on the bottom left corner of its cell's box. Its chunk exists. */
static void draw_cell(painter *state, int column, int row) {
    const neo__chunk *chunk = *neo__chunk_around(state->tilemap->tiles_, column, row);
    neo_tile tile = chunk->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE];
    if (tile != NEO_NO_TILE && (tile & NEO__LAST_GID) != state->number)
        pick_up(state, tile & NEO__LAST_GID);
    if (tile == NEO_NO_TILE || !state->set)
        return;
    const neo__grid_layout *grid_layout = &state->map->grid_layout;
    bool is_hexagon = grid_layout->orientation == NEO_MAP_HEXAGONAL;
    neo_vec2 own = neo_rect_size(state->source);
    neo_vec2 room = state->set->fills_the_grid ? grid_layout->tile : own;
    neo_vec2 size = neo__fitted_size(state->set, state->source, room);
    neo_vec2 corner = neo_vec2_add(corner_of(state->map, (neo_cell){column, row}),
                                   neo_vec2_multiply(state->set->offset, neo_vec2_divide(size, own)));
    if (tile & NEO_TILE_FLIP_DIAGONAL && !is_hexagon) {
        room = neo_v2(room.y, room.x);
        size = neo_v2(size.y, size.x);
    }
    float left = corner.x + (room.x - size.x) / 2;
    float bottom = corner.y + grid_layout->tile.y - (room.y - size.y) / 2;
    neo__aabb box = {left, bottom - size.y, left + size.x, bottom};
    neo__quad quad;
    if (is_hexagon && tile & (NEO_TILE_FLIP_DIAGONAL | NEO__TILE_THIRD_TURN)) {
        draw_turned(state, box, tile);
    } else if (neo__project(&state->pose, box, &quad)) {
        quad = tile > NEO_TILE_NUMBER ? neo__oriented_quad(quad, tile) : quad;
        neo__draw_quad_part(&state->draw_state, neo__aabb_of(state->source), &quad);
    }
}

static int within(int value, int most) { return value < 0 ? 0 : value > most ? most : value; }

static void find_cells_in_view(painter *state) {
    neo_vec2 corners[4];
    neo__view_corners(&neo__render.view, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = neo__pose_inverse_point(&state->pose, corners[i]);
    neo__aabb box = neo__aabb_around(corners, 4);
    neo_vec2 reach = state->map->overhang;
    for (int i = 0; i < 4; i++) {
        neo_cell cell = cell_under(state->map, neo_v2(i & 1 ? box.right + reach.x : box.left - reach.x,
                                                      i & 2 ? box.bottom + reach.y : box.top - reach.y));
        corners[i] = neo_v2((float)cell.column, (float)cell.row);
    }
    box = neo__aabb_around(corners, 4);
    const neo__tiles *tiles = state->tilemap->tiles_;
    state->left = within((int)box.left - 1, tiles->columns);
    state->top = within((int)box.top - 1, tiles->rows);
    state->right = within((int)box.right + 2, tiles->columns);
    state->bottom = within((int)box.bottom + 2, tiles->rows);
}

/* Tiny cells or one huge tile can put a billion cells in view, so the loops step over chunks that do not exist. */
static bool is_in_gap(const painter *state, int column, int row) {
    return !*neo__chunk_around(state->tilemap->tiles_, column, row);
}

/* How many more cells its chunk has in that direction. */
static int rest_of_chunk(int place, bool backwards) {
    return backwards ? place % NEO__CHUNK_SIDE : NEO__CHUNK_SIDE - 1 - place % NEO__CHUNK_SIDE;
}

/* Each line across the screen is a diagonal of cells. */
static void draw_diagonals(painter *state) {
    for (int sum = state->left + state->top; sum < state->right + state->bottom - 1; sum++) {
        int column = sum - state->bottom + 1 > state->left ? sum - state->bottom + 1 : state->left;
        for (; column < state->right && sum - column >= state->top; column++) {
            if (is_in_gap(state, column, sum - column))
                column += within(rest_of_chunk(column, false), rest_of_chunk(sum - column, true));
            else
                draw_cell(state, column, sum - column);
        }
    }
}

static void draw_row(painter *state, int row, int pass) {
    const neo__grid_layout *grid_layout = &state->map->grid_layout;
    for (int i = state->left; i < state->right; i++) {
        int column = grid_layout->leftwards ? state->left + state->right - 1 - i : i;
        if (is_in_gap(state, column, row))
            i += rest_of_chunk(column, grid_layout->leftwards);
        else if (!grid_layout->staggers_x ||
                 (int)neo__is_staggered(grid_layout, column + state->map->info.first_cell.column) == pass)
            draw_cell(state, column, row);
    }
}

/* Where columns are staggered, those that stand higher go first. */
static void draw_rows(painter *state) {
    const neo__grid_layout *grid_layout = &state->map->grid_layout;
    for (int i = state->top; i < state->bottom; i++) {
        int row = grid_layout->upwards ? state->top + state->bottom - 1 - i : i;
        for (int pass = 0; pass <= (int)grid_layout->staggers_x; pass++)
            draw_row(state, row, pass);
    }
}

static void draw(const neo_tilemap *tilemap) {
    painter state = {.tilemap = tilemap, .map = map_of(tilemap->tiles_), .number = -1};
    if (!state.map || !neo__parallax_pose(&tilemap->base, tilemap->parallax, state.map->parallax_origin, &state.pose))
        return;
    find_cells_in_view(&state);
    (state.map->grid_layout.orientation == NEO_MAP_ISOMETRIC ? draw_diagonals : draw_rows)(&state);
}

const neo__tile_scheme neo__map_scheme = {draw, shape_of, cell_at, cell_center, size_of};
