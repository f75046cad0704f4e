#include "cameras.h"

#include "theme.h"

enum { MAP_SIZE = 80, MAP_REACH = 640 };

/* On the camera's object and not in screen space, which would put it over the minimap too. */
static void add_dusk(neo_object camera) {
    neo_sprite *dusk = neo_sprite_add(camera, neo_texture_load("dusk.png"));
    dusk->size = neo_v2(SCREEN_WIDTH + 16, SCREEN_HEIGHT + 16); /* with room for a shake */
    dusk->filter = NEO_FILTER_LINEAR;
    dusk->depth = DEPTH_DUSK;
}

void cameras_add_main(neo_object target) {
    neo_object object = neo_object_create(neo_object_world(target), "camera", neo_v2(0, 0));
    neo_camera_add(object)->culling_mask = SEEN_IN_FIELD;
    neo_follow_add(object, target)->smoothing = 0.12f;
    add_dusk(object);
}

neo_rect cameras_minimap_area(void) { return neo_rect_make(SCREEN_WIDTH - MAP_SIZE - 8, 18, MAP_SIZE, MAP_SIZE); }

void cameras_add_minimap(neo_object target) {
    neo_object object = neo_object_create(neo_object_world(target), "minimap", neo_v2(0, 0));
    neo_rect area = cameras_minimap_area();
    neo_camera *camera = neo_camera_add(object);
    camera->order = 1;
    camera->culling_mask = SEEN_ON_MAP;
    camera->viewport =
        neo_rect_make(area.x / SCREEN_WIDTH, area.y / SCREEN_HEIGHT, area.w / SCREEN_WIDTH, area.h / SCREEN_HEIGHT);
    camera->background = COLOR_INK;
    neo_camera_set_zoom(camera, MAP_SIZE / (2.0f * MAP_REACH));
    neo_follow_add(object, target);
}
