/* Building a map into a world: an object for each layer and each map object, and then the prefabs. No callback of the
 * game's runs until all the objects exist, so a failure can be undone by destroying them. */
#include "addons/maps/layer_components.h"
#include "addons/maps/tiled_bus.h"
#include "assets/font/font.h"
#include "base/containers/sort.h"
#include "content/text/layout.h"
#include "scene/component/component.h"
#include "scene/object/lifetime.h"

#include <neo/neo.h>

static neo__prefab *find_prefab(const char *class_name) {
    const neo__name *name = neo__name_find(NEO__SIM, class_name);
    for (uint32_t i = 0; name && i < neo__tiled.prefabs.count; i++)
        if (neo__tiled.prefabs.items[i].class_name == name)
            return &neo__tiled.prefabs.items[i];
    return NULL;
}

bool neo_map_set_prefab(const char *class_name, neo_map_prefab *prefab, void *user) {
    if (!neo__require_game(__func__) || !neo__require_unlocked(__func__) ||
        !neo__require_name(__func__, class_name, "the class"))
        return false;
    neo__bus_join(NEO__BUS_TILED, &neo__tiled_bus);
    neo__prefab *known = find_prefab(class_name);
    neo__name *name = known                                      ? known->class_name
                      : NEO__RESERVE_MORE(neo__tiled.prefabs, 1) ? neo__name_intern(NEO__SIM, class_name)
                                                                 : NULL;
    if (name)
        *(known ? known : &neo__tiled.prefabs.items[neo__tiled.prefabs.count++]) = (neo__prefab){name, prefab, user};
    return name || neo__fail_memory(__func__);
}

typedef struct builder {
    const char *caller;
    neo__tiled_map *map;
    neo_world world;
    bool has_parallax;
    neo_vec2 origin;                              /* where the map's (0, 0) goes */
    NEO__ARRAY(NEO__SCRATCH, neo_object) objects; /* one for each of the map's objects, and then the layers' */
    neo__u64_scratch order;                       /* sort keys for one layer's objects, and the sort's buffer */
} builder;

static neo_vec2 parallax_of(const builder *state, const neo__map_layer *layer) {
    return state->has_parallax ? layer->view.parallax : neo_v2(1, 1);
}

static bool set_class_and_visibility(neo_object object, const char *class_name, bool visible) {
    if (neo_object_is_null(object))
        return false;
    neo_object_set_visible(object, visible);
    return !class_name[0] || neo_object_add_tag(object, class_name);
}

/* Creates an object that stands for a layer. Returns a null handle on failure. */
static neo_object make_layer_object(builder *state, const neo__map_layer *layer, neo_vec2 position) {
    if (!NEO__RESERVE_MORE(state->objects, 1)) {
        neo__fail_memory(state->caller);
        return NEO_NULL(neo_object);
    }
    neo_object object = state->objects.items[state->objects.count++] =
        neo_object_create(state->world, layer->view.name, position);
    return set_class_and_visibility(object, layer->view.class_name, layer->view.visible) ? object
                                                                                         : NEO_NULL(neo_object);
}

static neo_vec2 parallax_origin_of(const builder *state) {
    return neo_vec2_add(state->map->parallax_origin, state->origin);
}

/* Makes an object with a copy of a layer's tiles or values. NULL on failure. */
static neo_tilemap *make_tilemap(builder *state, const neo__map_layer *layer, neo__tiles *tiles) {
    neo_object object = make_layer_object(
        state, layer,
        neo_vec2_add(neo_vec2_add(layer->view.offset, state->origin), neo_rect_min(tiles->layout.bounds)));
    neo_tilemap defaults = {.color = layer->view.color,
                            .depth = layer->view.depth,
                            .layer = 1,
                            .parallax = parallax_of(state, layer),
                            .blend = layer->blend,
                            .tiles_ = tiles}; /* adding the component copies the cells */
    if (!neo_object_is_null(object) && layer->scale > 0)
        neo_object_transform(object)->scale = neo_v2(layer->scale, layer->scale);
    neo_tilemap *tilemap =
        neo_object_is_null(object) ? NULL : neo__add_component(state->caller, object, NEO_TYPE(neo_tilemap), &defaults);
    if (tilemap)
        tilemap->tiles_->parallax_origin = parallax_origin_of(state);
    return tilemap;
}

/* Builds the collider of one trigger value of an IntGrid or, for NULL, that of all its solid and one-way values. */
static bool build_values(builder *state, const neo__map_layer *layer, const neo__named_value *trigger) {
    neo_tilemap *tilemap = make_tilemap(state, layer, layer->values);
    if (!tilemap || !set_class_and_visibility(tilemap->base.object, "int_grid", false) ||
        (trigger && !set_class_and_visibility(tilemap->base.object, trigger->name, false)))
        return false;
    for (const neo__named_value *each = layer->value_names; each < layer->value_names + layer->value_count; each++) {
        const neo_map_collision collision = neo__collision_of_value(layer->view.name, each->value);
        if ((trigger ? each == trigger : collision == NEO_MAP_SOLID || collision == NEO_MAP_ONE_WAY) &&
            !neo_tilemap_set_shape(
                tilemap, each->value,
                (neo_tile_shape){.kind = collision == NEO_MAP_ONE_WAY ? NEO_TILE_ONE_WAY : NEO_TILE_SOLID}))
            return false;
    }
    neo_collider *collider = neo_collider_add_tilemap(tilemap->base.object);
    if (collider)
        collider->is_trigger = trigger != NULL;
    return collider != NULL;
}

static bool build_int_grid(builder *state, const neo__map_layer *layer) {
    bool has_solids = false;
    for (const neo__named_value *each = layer->value_names; each < layer->value_names + layer->value_count; each++) {
        const neo_map_collision collision = neo__collision_of_value(layer->view.name, each->value);
        has_solids |= collision == NEO_MAP_SOLID || collision == NEO_MAP_ONE_WAY;
        if (collision == NEO_MAP_TRIGGER && !build_values(state, layer, each))
            return false;
    }
    return !has_solids || build_values(state, layer, NULL);
}

static bool build_tiles(builder *state, const neo__map_layer *layer) {
    const neo_tilemap *tilemap = make_tilemap(state, layer, layer->tiles);
    if (!tilemap || (layer->values && !build_int_grid(state, layer)))
        return false;
    neo_collider *collider = layer->collides ? neo_collider_add_tilemap(tilemap->base.object) : NULL;
    if (collider)
        collider->is_trigger = layer->is_trigger;
    return collider || !layer->collides;
}

static bool build_background(builder *state, const neo__map_layer *layer) {
    neo_object object =
        make_layer_object(state, layer, neo_vec2_add(neo_rect_center(layer->image_place), state->origin));
    neo_sprite *sprite = neo_object_is_null(object) ? NULL : neo_sprite_add(object, layer->image);
    if (!sprite)
        return false;
    sprite->source = layer->image_source;
    sprite->size = neo_rect_size(layer->image_place);
    sprite->depth = layer->view.depth;
    return true;
}

static bool build_image(builder *state, const neo__map_layer *layer) {
    if (state->map->project)
        return build_background(state, layer);
    neo_object object = make_layer_object(state, layer, layer->view.offset);
    neo__image_layer defaults = {.texture = layer->image,
                                 .color = layer->view.color,
                                 .blend = layer->blend,
                                 .parallax = parallax_of(state, layer),
                                 .parallax_origin = state->map->parallax_origin,
                                 .repeats_x = layer->repeats_x,
                                 .repeats_y = layer->repeats_y};
    neo_component *added = neo_object_is_null(object)
                               ? NULL
                               : neo__add_component(state->caller, object, &neo__image_layer_type, &defaults);
    if (added)
        neo_component_set_draw_depth(added, layer->view.depth);
    return added != NULL;
}

static bool add_sprite(const builder *state, neo_object object, uint32_t index, const neo__map_layer *layer) {
    const neo__map_object *source = state->map->objects.items[index];
    neo__tile_image image = neo__tile_image_at(source->tile, 0);
    if (!neo_texture_is_loaded(image.texture))
        return true;
    neo_sprite *sprite = neo_sprite_add(object, image.texture);
    if (!sprite)
        return false;
    sprite->source = image.source;
    neo_vec2 size = neo__tileset_fit(source->tile.tileset, neo_rect_size(image.source), source->view.size);
    sprite->size = neo_vec2_equals(size, neo_rect_size(image.source)) ? neo_v2(0, 0) : size;
    if (sprite->size.x != 0 && neo_texture_filter(image.texture) == NEO_FILTER_NEAREST)
        sprite->filter = NEO_FILTER_EXACT;
    sprite->flip_x = source->flip_x;
    sprite->flip_y = source->flip_y;
    sprite->color = neo_color_fade(layer->view.color, neo_clamp(source->opacity, 0, 1));
    sprite->depth = layer->view.depth;
    sprite->blend = layer->blend;
    const neo__tile_info *info = neo__tile_info_of(source->tile);
    if (!info || info->frame_count == 0)
        return true;
    sprite->size = size; /* fixed, since its frames may be of other sizes */
    return neo__add_component(
        state->caller, object, &neo__tile_animator_type,
        &(neo__tile_animator){.map = state->map->handle, .object_id = source->view.id, .object_index = index});
}

/* Adds a text object's text, in the built-in font at the nearest size. The object is at the centre of Tiled's box, so
 * the alignment becomes an anchor. */
static bool add_text(const char *caller, neo_object object, const neo__map_object *source,
                     const neo__map_layer *layer) {
    neo_font font = neo_font_builtin((int)neo_clamp(roundf((float)source->text_size / 12), 1, 64));
    neo_text *text = neo_font_is_null(font) ? NULL : neo_text_add(object, font, source->view.text);
    if (!text)
        return false;
    text->color =
        neo_color_fade(neo_color_multiply(source->text_color, layer->view.color), neo_clamp(source->opacity, 0, 1));
    text->depth = layer->view.depth;
    text->sort_among_sprites = true;
    text->align = (neo_align)(int)(source->text_anchor.x * 2);
    text->wrap_width = source->wraps ? source->view.size.x : 0;
    const neo__layout *layout =
        neo__layout_of(&(neo__text_source){neo__find_font(font), neo_text_string(text), text->wrap_width, false, 0});
    if (!layout->font)
        return neo__fail_memory(caller);
    neo_vec2 size = neo_vec2_max(layout->size, neo_v2(neo_max(text->wrap_width, 1), 1));
    neo_vec2 from_center =
        neo_vec2_multiply(source->view.size, neo_vec2_subtract(source->text_anchor, neo_v2(0.5f, 0.5f)));
    text->anchor = neo_vec2_subtract(source->text_anchor, neo_vec2_divide(from_center, size));
    return true;
}

static bool build_object(builder *state, uint32_t index, const neo__map_layer *layer, neo_object parent) {
    const neo__map_object *source = state->map->objects.items[index];
    neo_object object = state->objects.items[index] = neo_object_instantiate(
        state->world, &(neo_object_desc){.name = source->view.name,
                                         .parent = parent,
                                         .transform = {.position = neo_vec2_add(source->view.center, state->origin),
                                                       .rotation = source->view.rotation}});
    if (!set_class_and_visibility(object, source->view.class_name, source->view.visible && layer->view.visible))
        return false;
    for (int i = 0; i < source->view.tag_count; i++)
        if (source->view.tags[i][0] && !neo_object_add_tag(object, source->view.tags[i]))
            return false;
    if (!layer->collides || source->view.shape == NEO_MAP_SHAPE_POINT || source->view.shape == NEO_MAP_SHAPE_TEXT)
        return true;
    neo_collider *collider = neo__map_add_collider(state->caller, object, state->map, source);
    if (collider)
        collider->is_trigger = layer->is_trigger;
    return collider != NULL;
}

/* Adds the sprite of a tile object, or the text of a text object. */
static bool add_renderer(const builder *state, uint32_t index, const neo__map_layer *layer) {
    const neo__map_object *source = state->map->objects.items[index];
    neo_object object = state->objects.items[index];
    return (source->view.shape != NEO_MAP_SHAPE_TILE || add_sprite(state, object, index, layer)) &&
           (source->view.shape != NEO_MAP_SHAPE_TEXT || add_text(state->caller, object, source, layer));
}

static bool build_objects(builder *state, const neo__map_layer *layer) {
    neo_object parent = NEO_NULL(neo_object);
    neo__parallax_layer parallax = {.parallax = parallax_of(state, layer),
                                    .parallax_origin = parallax_origin_of(state)};
    if (!neo_vec2_equals(parallax.parallax, neo_v2(1, 1))) {
        parent = make_layer_object(state, layer, neo_v2(0, 0));
        if (neo_object_is_null(parent) ||
            !neo__add_component(state->caller, parent, &neo__parallax_layer_type, &parallax))
            return false;
    }
    /* Objects are created in the file's order. Sprites of one depth are drawn in the order of adding, so they are added
     * afterwards, in the layer's draw order. */
    uint64_t *order = state->order.items;
    for (uint32_t i = 0; i < layer->object_count; i++) {
        uint32_t index = layer->first_object + i;
        if (!build_object(state, index, layer, parent))
            return false;
        order[i] = neo__pack_u64(layer->sorts_by_y ? neo__float_order(state->map->objects.items[index]->y) : 0, index);
    }
    neo__sort_by_high_half(order, order + layer->object_count, layer->object_count);
    for (uint32_t i = 0; i < layer->object_count; i++)
        if (!add_renderer(state, neo__low_half(order[i]), layer))
            return false;
    return true;
}

static bool build_layers(builder *state) {
    const neo__tiled_map *map = state->map;
    if (!NEO__RESERVE(state->objects, map->objects.count + map->layers.count + 1) ||
        !NEO__RESERVE(state->order, 2 * map->objects.count + 1))
        return neo__fail_memory(state->caller);
    while (state->objects.count < map->objects.count)
        if (!NEO__PUSH(state->objects, NEO_NULL(neo_object)))
            return neo__fail_memory(state->caller);
    for (uint32_t i = 0; i < map->layers.count; i++) {
        const neo__map_layer *layer = map->layers.items[i];
        neo_map_layer_kind kind = layer->view.kind;
        if (kind != NEO_MAP_LAYER_GROUP && !(kind == NEO_MAP_LAYER_TILES   ? build_tiles
                                             : kind == NEO_MAP_LAYER_IMAGE ? build_image
                                                                           : build_objects)(state, layer))
            return false;
    }
    return true;
}

/* Records the built objects for neo_map_instance, in place of those of any earlier build. */
static bool record_instances(const builder *state) {
    const neo__tiled_map *map = state->map;
    neo__map_instances *instances = neo__reserve_instances(map->handle, map->objects.count);
    if (!instances)
        return neo__fail_memory(state->caller);
    instances->objects.count = map->objects.count;
    for (uint32_t i = 0; i < map->objects.count; i++)
        instances->objects.items[i] = (neo__map_instance){(int)neo__high_half(map->objects_by_id[i]),
                                                          state->objects.items[neo__low_half(map->objects_by_id[i])]};
    return true;
}

static void run_prefabs(const builder *state) {
    neo__tiled_map *map = state->map;
    map->builds_in_progress++;
    for (uint32_t i = 0; i < map->objects.count; i++) {
        const neo__prefab *prefab = find_prefab(map->objects.items[i]->view.class_name);
        if (prefab && prefab->make && neo_object_is_alive(state->objects.items[i]))
            prefab->make(state->objects.items[i], &map->objects.items[i]->view, prefab->user);
    }
    map->builds_in_progress--;
}

bool neo_map_build(neo_map map, neo_world world, const neo_map_build_desc *desc) {
    builder state = {.caller = __func__,
                     .map = NEO__REQUIRE(neo__tiled.maps, __func__, map),
                     .world = world,
                     .has_parallax = !desc || !desc->no_parallax};
    const neo__world *record = state.map ? neo__require_world(__func__, world) : NULL;
    if (!record || !neo__require_unlocked(__func__) || !neo__require_open(__func__, record))
        return false;
    if (desc && desc->in_place && state.map->info.level)
        state.origin = neo_rect_min(state.map->info.level->place);
    neo__scene_enter();
    bool is_built = build_layers(&state) && record_instances(&state);
    if (is_built)
        run_prefabs(&state);
    for (uint32_t i = 0; !is_built && i < state.objects.count; i++)
        if (neo_object_is_alive(state.objects.items[i]))
            neo_object_destroy(state.objects.items[i]);
    neo__scene_leave();
    NEO__ARRAY_FREE(state.objects);
    NEO__ARRAY_FREE(state.order);
    return is_built;
}

void neo_map_builder(neo_world world, void *path) {
    neo_map map = neo_map_load(path);
    if (!neo_map_is_null(map))
        neo_map_build(map, world, NULL);
}
