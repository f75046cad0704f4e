#include "room.h"

#include "looks.h"
#include "quest.h"

enum { WALL_VALUE = 1, PIT_VALUE };

void room_register(void) { neo_map_set_collision("Floor", WALL_VALUE, NEO_MAP_SOLID); }

neo_map room_map(void) { return neo_map_load_level("lantern.ldtk", quest.room); }

int room_index(void) {
    neo_map map = room_map();
    int index = 0;
    while (index + 1 < ROOMS && neo_map_level_at(map, index) != neo_map_describe(map)->level)
        index++;
    return index;
}

neo_world room_world(void) { return neo_world_find("level"); }

neo_nav room_nav(void) { return neo_nav_of(neo_object_find("nav")); }

bool room_is_outdoors(void) { return room_index() == 0; }

bool room_is_pit(neo_vec2 point) {
    return neo_map_value(room_map(), "Floor", (int)(point.x / CELL), (int)(point.y / CELL)) == PIT_VALUE &&
           neo_overlap_point(point, &(neo_hit_filter){.mask = PROPS}, NULL, 0) == 0;
}

neo_color room_ambient(void) {
    if (room_is_outdoors() && (quest.chapter == BEFORE_THE_THEFT || quest.chapter == BEACON_RELIT))
        return neo_rgb(200, 168, 184);
    return neo_properties_color(&neo_map_describe(room_map())->properties, "ambient", COLOR_INK);
}

static void add_nav(neo_world world, neo_map map) {
    neo_cell size = neo_map_describe(map)->size;
    neo_object holder = neo_object_create(world, "nav", neo_v2(0, 0));
    neo_object_set_id(holder, "nav");
    neo_nav nav =
        neo_nav_add(holder, &(neo_nav_desc){size.column, size.row, neo_v2(CELL, CELL), .mask = WALLS | PROPS});
    for (int row = 0; row < size.row; row++)
        for (int column = 0; column < size.column; column++)
            if (neo_map_value(map, "Floor", column, row) == PIT_VALUE)
                neo_nav_set_cost(nav, column, row, 0);
}

neo_camera *room_build(neo_world world) {
    neo_map map = room_map();
    add_nav(world, map);
    neo_map_build(map, world, NULL);
    neo_object eye = neo_object_create(world, "camera", neo_v2(0, 0));
    neo_camera *camera = neo_camera_add(eye);
    camera->ambient = room_ambient();
    camera->unlit_layers = GLOWING;
    neo_follow *follow = neo_follow_add(eye, NEO_NULL(neo_object));
    follow->smoothing = 0.18f;
    follow->limits = neo_map_describe(map)->bounds;
    return camera;
}
