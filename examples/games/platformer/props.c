#include "props.h"

#include "prefabs.h"

void props_show(neo_object object, const char *clip) {
    neo_animator_play_clip(neo_sheet_apply(neo_sheet_load("props.json"), object), clip);
}

void props_add_trigger(neo_object object, neo_vec2 size, float down) {
    neo_collider *trigger = neo_collider_add_box(object, size);
    trigger->offset.y = down;
    trigger->is_trigger = trigger->is_static = true;
}

void props_follow_route(neo_object object, const neo_map_object *source, float speed) {
    const neo_map_object *line = neo_map_find_object(source->map, neo_properties_int(&source->properties, "route", 0));
    neo_route *route = line ? neo_route_add(object, line->points, line->point_count) : NULL;
    if (!route)
        return;
    route->speed = neo_properties_float(&source->properties, "speed", speed);
    route->loop = line->shape == NEO_MAP_SHAPE_POLYGON;
    route->ease = NEO_EASE_SINE_IN_OUT;
    route->wait = 0.3f;
}

/* These two need no component of the game's: a solid that moves carries whatever stands on it. */

void lift_make(neo_object object, const neo_map_object *source, void *user) {
    neo_collider_add_box(object, neo_v2(32, 8))->one_way = true;
    props_follow_route(object, source, 42);
}

void wall_make(neo_object object, const neo_map_object *source, void *user) {
    neo_collider_add_box(object, source->size)->is_static = true;
}
