/* What the targets for Tiled and LDtk share: reading all that a map gives, and playing it. */
#ifndef NEO_FUZZ_MAPS_H
#define NEO_FUZZ_MAPS_H

#include "harness.h"

#include <neo/data.h>

/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the nesting */
static inline void read_properties(const neo_properties *properties) {
    for (int i = 0; properties && i < properties->count; i++) {
        const neo_property *property = properties->items[i];
        fuzz_read_text(property->custom_type);
        fuzz_read_text(neo_properties_string(properties, property->name, property->text));
        neo_properties_int(properties, property->name, 0);
        neo_properties_float(properties, property->name, 0);
        neo_properties_bool(properties, property->name, false);
        neo_properties_color(properties, property->name, NEO_WHITE);
        read_properties(&property->members);
    }
}

static inline void read_object(const neo_map_object *object) {
    fuzz_read_text(object->name);
    fuzz_read_text(object->class_name);
    fuzz_read_text(object->text);
    for (const neo_properties *set = &object->properties; set; set = set->inherited)
        read_properties(set);
    REQUIRE(isfinite(object->center.x) && isfinite(object->center.y) && isfinite(object->rotation));
    for (int i = 0; i < object->point_count; i++)
        REQUIRE(isfinite(object->points[i].x) && isfinite(object->points[i].y));
    REQUIRE(object->id == 0 || neo_map_find_object(object->map, object->id));
}

static inline void read_map(neo_map map) {
    const neo_map_info *info = neo_map_describe(map);
    read_properties(&info->properties);
    for (int i = 0; i < info->layer_count; i++)
        read_properties(&neo_map_layer_at(map, i)->properties);
    for (int i = 0; i < info->object_count; i++)
        read_object(neo_map_object_at(map, i));
    for (neo_tile tile = 0; tile < 8; tile++) {
        fuzz_read_text(neo_map_tile_class(map, tile));
        read_properties(neo_map_tile_properties(map, tile));
    }
}

static inline void play(neo_map map) {
    neo_world world = neo_world_create("level", NULL, NULL);
    if (!neo_world_load(world) || !neo_map_build(map, world, NULL))
        return;
    /* So that the tiles' shapes are asked for. */
    neo_object crate = neo_object_create(world, "crate", neo_v2(12, 12));
    neo_collider_add_box(crate, neo_v2(20, 20));
    neo_body_add(crate);
    neo_game_tick();
    neo_game_draw();
}

#endif
