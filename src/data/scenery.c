#include "data/scenery.h"

#include "render/camera.h"
#include "render/paint.h"
#include "render/tilemap.h"

#include <neo/object.h>

/* Along each axis. More would take a tiny image or a camera very far out. */
enum { MOST_COPIES = 1024 };

static int copies_in_view(bool repeats, float low, float high, float length, float *first) {
    *first = repeats ? floorf(low / length) : 0;
    return repeats ? (int)neo_clamp(ceilf(high / length) - *first, 0, MOST_COPIES) : 1;
}

static void draw_backdrop(neo_component *self) {
    const neo__backdrop *layer = (neo__backdrop *)self;
    neo__texture *texture = neo__find_texture(layer->texture);
    neo__pose pose;
    if (!texture || !neo__parallax_pose(self, layer->parallax, layer->parallax_origin, &pose))
        return;
    neo_vec2 corners[4];
    neo__view_corners(&neo__current_view, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = neo__pose_inverse_point(&pose, corners[i]);
    neo__box seen = neo__box_around(corners, 4);
    neo_vec2 size = neo_v2(texture->bounds.right, texture->bounds.bottom);
    neo_vec2 first;
    int columns = copies_in_view(layer->repeats_x, seen.left, seen.right, size.x, &first.x);
    int rows = copies_in_view(layer->repeats_y, seen.top, seen.bottom, size.y, &first.y);
    neo__brush brush = neo__brush_for(texture, layer->color, NEO_FILTER_DEFAULT, layer->blend);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            neo_vec2 copy = neo_v2(first.x + (float)column, first.y + (float)row);
            neo__paint(&brush, (neo_rect){0}, &pose,
                       (neo__box){copy.x * size.x, copy.y * size.y, (copy.x + 1) * size.x, (copy.y + 1) * size.y});
        }
    }
}

static void drift(neo_component *self, float dt) {
    (void)dt;
    const neo__drift *layer = (neo__drift *)self;
    neo_vec2 away = neo_vec2_subtract(neo__main_view().focus, layer->parallax_origin);
    self->transform->position = neo_vec2_multiply(away, neo_vec2_subtract(neo_v2(1, 1), layer->parallax));
}

static void animate_tile(neo_component *self, float dt) {
    (void)dt;
    neo__tile_clock *tile = (neo__tile_clock *)self;
    neo_sprite *sprite = NEO_GET(self->object, neo_sprite);
    if (!sprite || !neo__find_map(tile->map))
        return;
    neo__clock_advance(&tile->clock, neo__world_at(neo__owner_of(self)->world)->step);
    neo__picture picture = neo__picture_of(tile->tile, tile->clock.now);
    sprite->texture = picture.texture;
    sprite->source = picture.source;
}

const neo_component_type neo__backdrop_type = {
    .name = "image layer", .size = sizeof(neo__backdrop), .on_draw = draw_backdrop};
const neo_component_type neo__drift_type = {
    .name = "layer's parallax", .size = sizeof(neo__drift), .on_late_update = drift};
const neo_component_type neo__tile_clock_type = {
    .name = "tile's animation", .size = sizeof(neo__tile_clock), .on_update = animate_tile};
