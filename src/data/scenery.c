#include "data/scenery.h"

#include "base/add_ons.h"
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

static neo__drift *first_drift;

/* Not a late update, which stops in a pause, and could come before that of a camera in a later world. */
static void place_drifts(void) {
    if (!first_drift)
        return;
    const neo_camera *camera = neo_render_main_camera();
    neo__jumps jumps = neo__jumps_of(camera ? neo__owner_of(&camera->base) : NULL);
    neo_vec2 focus = neo__main_view().focus;
    for (neo__drift *layer = first_drift; layer; layer = layer->next) {
        neo__node *node = neo__node_of(&layer->base);
        if (!layer->base.enabled || node->flags & NEO__NODE_ASLEEP)
            continue;
        node->local.position = neo_vec2_multiply(neo_vec2_subtract(focus, layer->parallax_origin),
                                                 neo_vec2_subtract(neo_v2(1, 1), layer->parallax));
        /* It is interpolated only when the camera is. */
        if (!layer->is_placed || jumps.in_this_tick || (jumps.before_this_tick && !layer->saw_jump))
            node->flags |= NEO__NODE_JUMPED;
        layer->is_placed = true;
        layer->saw_jump = jumps.in_this_tick;
    }
}

/* Having this hook also keeps its world from being drawn before a tick has placed it. */
static void start_drift(neo_component *self) { ((neo__drift *)self)->is_placed = false; }

static void link_drift(neo_component *self) {
    static neo__add_on add_on = {.after_cameras = place_drifts};
    neo__add_on_join(&add_on);
    neo__drift *layer = (neo__drift *)self;
    layer->previous = NULL;
    layer->next = first_drift;
    if (first_drift)
        first_drift->previous = layer;
    first_drift = layer;
}

static void unlink_drift(neo_component *self) {
    const neo__drift *layer = (neo__drift *)self;
    *(layer->previous ? &layer->previous->next : &first_drift) = layer->next;
    if (layer->next)
        layer->next->previous = layer->previous;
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
const neo_component_type neo__drift_type = {.name = "layer's parallax",
                                            .size = sizeof(neo__drift),
                                            .on_awake = link_drift,
                                            .on_start = start_drift,
                                            .on_destroy = unlink_drift};
const neo_component_type neo__tile_clock_type = {
    .name = "tile's animation", .size = sizeof(neo__tile_clock), .on_update = animate_tile};
