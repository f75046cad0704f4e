/* Drawing the part of a tilemap that is in view. */
#include "render/draw/tilemap_draw.h"
#include "assets/animation.h"
#include "content/tiles.h"
#include "render/quad.h"

typedef struct tile_painter {
    const neo__tiles *tiles;
    neo__draw_state draw_state;
    neo__pose pose;
    bool has_sheet; /* without one, every cell shows the whole checkerboard */
} tile_painter;

typedef struct cell_range {
    int left, top, right, bottom; /* the last two are just past the end */
} cell_range;

static int smaller(int a, int b) { return a < b ? a : b; }

static cell_range cells_in_view(const neo__tiles *tiles, const neo__pose *pose) {
    neo_vec2 corners[4];
    neo__view_corners(&neo__render.view, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = neo_vec2_divide(neo__pose_inverse_point(pose, corners[i]),
                                     neo_v2((float)tiles->tile_width, (float)tiles->tile_height));
    neo__aabb box = neo__aabb_around(corners, 4);
    /* A little slack, for rounding; a cell that is not in view after all is culled by itself. */
    return (cell_range){(int)neo_clamp(box.left - 0.1f, 0, (float)tiles->columns),
                        (int)neo_clamp(box.top - 0.1f, 0, (float)tiles->rows),
                        (int)neo_clamp(box.right + 1.1f, 0, (float)tiles->columns),
                        (int)neo_clamp(box.bottom + 1.1f, 0, (float)tiles->rows)};
}

static neo_rect place_in_sheet(const neo__tiles *tiles, int number) {
    int column = number % tiles->sheet_columns;
    int row = number / tiles->sheet_columns;
    return neo_rect_make((float)tiles->margin + (float)column * (float)(tiles->tile_width + tiles->spacing),
                         (float)tiles->margin + (float)row * (float)(tiles->tile_height + tiles->spacing),
                         (float)tiles->tile_width, (float)tiles->tile_height);
}

static void advance_animations(neo__tiles *tiles) {
    for (uint32_t i = 0; i < tiles->animations.count; i++) {
        neo__tile_animation *entry = &tiles->animations.items[i];
        const neo__animation *animation = neo__find_animation(entry->animation);
        entry->shown = animation ? animation->frames[neo__frame_at_time(animation, tiles->clock.now)].source
                                 : place_in_sheet(tiles, entry->number);
    }
}

static neo__aabb texels_of(const tile_painter *painter, int number) {
    const neo__tiles *tiles = painter->tiles;
    neo__aabb sheet = painter->draw_state.texture->bounds;
    if (!painter->has_sheet)
        return sheet;
    uint32_t place = neo__tiles_animation_place(tiles, number);
    bool is_animated = place < tiles->animations.count && tiles->animations.items[place].number == number;
    return neo__aabb_intersection(
        neo__aabb_of(is_animated ? tiles->animations.items[place].shown : place_in_sheet(tiles, number)), sheet);
}

neo__quad neo__oriented_quad(neo__quad cell, neo_tile tile) {
    neo__quad quad = cell;
    for (int corner = 0; corner < 4; corner++) {
        bool right = corner == 1 || corner == 2;
        bool low = corner >= 2;
        bool x = (tile & NEO_TILE_FLIP_DIAGONAL ? low : right) != ((tile & NEO_TILE_FLIP_X) != 0);
        bool y = (tile & NEO_TILE_FLIP_DIAGONAL ? right : low) != ((tile & NEO_TILE_FLIP_Y) != 0);
        quad.corners[corner] = cell.corners[y ? 3 - x : x];
    }
    return quad;
}

static void draw_cell(const tile_painter *painter, int column, int row, neo_tile tile) {
    float width = (float)painter->tiles->tile_width;
    float height = (float)painter->tiles->tile_height;
    neo__aabb local = {(float)column * width, (float)row * height, (float)(column + 1) * width,
                       (float)(row + 1) * height};
    neo__aabb texels = texels_of(painter, tile & NEO_TILE_NUMBER);
    neo__quad quad;
    if (!(texels.left < texels.right && texels.top < texels.bottom) || !neo__project(&painter->pose, local, &quad))
        return;
    if (tile > NEO_TILE_NUMBER)
        quad = neo__oriented_quad(quad, tile);
    neo__draw_quad_part(&painter->draw_state, texels, &quad);
}

static void draw_chunk(const tile_painter *painter, cell_range part) {
    const neo__chunk *chunk = *neo__chunk_around(painter->tiles, part.left, part.top);
    for (int row = part.top; chunk && row < part.bottom; row++) {
        for (int column = part.left; column < part.right; column++) {
            neo_tile tile = chunk->cells[row % NEO__CHUNK_SIDE][column % NEO__CHUNK_SIDE];
            if (tile != NEO_NO_TILE)
                draw_cell(painter, column, row, tile);
        }
    }
}

static int next_chunk(int cell) { return (cell / NEO__CHUNK_SIDE + 1) * NEO__CHUNK_SIDE; }

bool neo__parallax_pose(const neo_component *component, neo_vec2 parallax, neo_vec2 origin, neo__pose *out) {
    neo_vec2 lag =
        neo_vec2_multiply(neo_vec2_subtract(neo__render.view.focus, origin), neo_vec2_subtract(neo_v2(1, 1), parallax));
    *out = neo__pass_pose(component);
    out->origin = neo__snapped(neo_vec2_add(out->origin, lag));
    return (neo_vec2_is_finite(out->origin) && neo_vec2_is_finite(out->scale) && neo_vec2_is_finite(out->rot)) ||
           neo__refuse_unbounded();
}

void neo__tilemap_draw(neo_component *component) {
    const neo_tilemap *map = (neo_tilemap *)component;
    if (map->tiles_ && map->tiles_->scheme) {
        map->tiles_->scheme->draw(map);
        return;
    }
    neo__texture *texture = neo__find_texture(map->texture);
    if (!texture || !map->tiles_)
        return;
    tile_painter painter = {map->tiles_, neo__draw_state_for(texture, map->color, map->filter, map->blend),
                            .has_sheet = neo_texture_is_loaded(map->texture)};
    if (!neo__parallax_pose(component, map->parallax, neo_v2(0, 0), &painter.pose))
        return;
    if (painter.has_sheet && map->tiles_->sheet_tiles == 0) /* it has replaced one that failed to load */
        neo__tiles_measure_sheet(map->tiles_, texture->image.width, texture->image.height);
    advance_animations(map->tiles_);
    cell_range range = cells_in_view(map->tiles_, &painter.pose);
    for (int top = range.top; top < range.bottom; top = next_chunk(top))
        for (int left = range.left; left < range.right; left = next_chunk(left))
            draw_chunk(&painter, (cell_range){left, top, smaller(next_chunk(left), range.right),
                                              smaller(next_chunk(top), range.bottom)});
}
