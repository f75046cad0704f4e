#include "data/scenery.h"

#include "data/repeat.h"
#include "render/camera.h"
#include "render/tilemap.h"

#include <neo/object.h>

static void draw_backdrop(neo_component *self) {
    const neo__backdrop *layer = (neo__backdrop *)self;
    neo__texture *texture = neo__find_texture(layer->texture);
    neo__pose pose;
    if (!texture || !neo__parallax_pose(self, layer->parallax, layer->parallax_origin, &pose))
        return;
    neo__brush brush = neo__brush_for(texture, layer->color, NEO_FILTER_DEFAULT, layer->blend);
    neo__paint_repeated(&brush, &pose, layer->repeats_x, layer->repeats_y);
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
