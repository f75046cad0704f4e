/* The two components that keep a built map moving: the parallax of an object layer, and the animation of a tile object.
 * Tile and image layers apply their parallax as they are drawn, but objects may collide, so theirs is a real move of
 * their parent in each tick. */
#include "addons/maps/layer_components.h"

#include "addons/maps/tiled_bus.h"
#include "content/camera.h"
#include "scene/scene.h"

#include <neo/object.h>

/* This is a phase of the bus and not a late update, which would stop in a pause, and could run before that of a camera
 * in a later world. */
void neo__place_parallax_layers(void) {
    if (!neo__tiled.first_parallax_layer)
        return;
    const neo_camera *camera = neo_render_main_camera();
    neo__jumps jumps = neo__jumps_of(camera ? neo__owner_of(&camera->base) : NULL);
    neo_vec2 focus = neo__main_view().focus;
    for (neo__parallax_layer *layer = neo__tiled.first_parallax_layer; layer; layer = layer->next) {
        neo__node *node = neo__node_of(&layer->base);
        if (!layer->base.enabled || node->flags & NEO__NODE_ASLEEP)
            continue;
        node->local.position = neo_vec2_multiply(neo_vec2_subtract(focus, layer->parallax_origin),
                                                 neo_vec2_subtract(neo_v2(1, 1), layer->parallax));
        /* The layer is interpolated only when the camera is. */
        if (!layer->is_placed || jumps.in_this_tick || (jumps.before_this_tick && !layer->saw_jump))
            node->flags |= NEO__NODE_JUMPED;
        layer->is_placed = true;
        layer->saw_jump = jumps.in_this_tick;
    }
}

/* Marks a layer as not yet placed. Having an on_start also keeps its world from being drawn until it has been. */
static void start_parallax_layer(neo_component *self) { ((neo__parallax_layer *)self)->is_placed = false; }

static void link_parallax_layer(neo_component *self) {
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    neo__parallax_layer *layer = (neo__parallax_layer *)self;
    layer->previous = NULL;
    layer->next = neo__tiled.first_parallax_layer;
    if (neo__tiled.first_parallax_layer)
        neo__tiled.first_parallax_layer->previous = layer;
    neo__tiled.first_parallax_layer = layer;
}

static void unlink_parallax_layer(neo_component *self) {
    const neo__parallax_layer *layer = (neo__parallax_layer *)self;
    *(layer->previous ? &layer->previous->next : &neo__tiled.first_parallax_layer) = layer->next;
    if (layer->next)
        layer->next->previous = layer->previous;
}

static void animate_tile(neo_component *self, float dt) {
    (void)dt;
    neo__tile_animator *tile = (neo__tile_animator *)self;
    neo_sprite *sprite = NEO_GET(self->object, neo_sprite);
    const neo__tiled_map *map = neo__find_tiled_map(tile->map);
    const neo__map_object *source =
        map && tile->object_index < map->objects.count ? map->objects.items[tile->object_index] : NULL;
    if (map && (!source || source->view.id != tile->object_id)) /* the map has been edited since */
        source = (const neo__map_object *)neo_map_find_object(tile->map, tile->object_id);
    if (!sprite || !source)
        return;
    neo__kahan_add(&tile->clock, neo__world_at(neo__owner_of(self)->world)->step);
    neo__tile_image image = neo__tile_image_at(source->tile, tile->clock.now);
    sprite->texture = image.texture;
    sprite->source = image.source;
}

static const neo_field parallax_fields[] = {NEO__FIELD(neo__parallax_layer, parallax),
                                            NEO__FIELD(neo__parallax_layer, parallax_origin),
                                            NEO__NAMED(neo__parallax_layer, "is_placed", is_placed, NEO__FIELD_HIDDEN),
                                            NEO__NAMED(neo__parallax_layer, "saw_jump", saw_jump, NEO__FIELD_HIDDEN),
                                            {0}};

const neo_component_type neo__parallax_layer_type = {.name = "layer's parallax",
                                                     .size = sizeof(neo__parallax_layer),
                                                     .on_awake = link_parallax_layer,
                                                     .on_start = start_parallax_layer,
                                                     .on_destroy = unlink_parallax_layer,
                                                     .fields = parallax_fields,
                                                     .on_restore = link_parallax_layer};
static const neo_field tile_fields[] = {NEO__FIELD(neo__tile_animator, map),
                                        NEO__FIELD(neo__tile_animator, object_id),
                                        NEO__NAMED(neo__tile_animator, "object_index", object_index, NEO__FIELD_HIDDEN),
                                        NEO__CLOCK(neo__tile_animator, "clock", clock, NEO__FIELD_READ_ONLY),
                                        {0}};

const neo_component_type neo__tile_animator_type = {
    .name = "tile's animation", .size = sizeof(neo__tile_animator), .on_update = animate_tile, .fields = tile_fields};
