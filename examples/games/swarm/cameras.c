#include "cameras.h"

#include "theme.h"

enum { MAP_SIZE = 80, MAP_REACH = 640 };

void cameras_add_main(neo_object target) {
    neo_object object = neo_object_create(neo_object_world(target), "camera", neo_v2(0, 0));
    neo_camera *camera = neo_camera_add(object);
    camera->culling_mask = SEEN_IN_FIELD;
    camera->ambient = neo_rgb(92, 86, 132);
    neo_follow_add(object, target)->smoothing = 0.12f;
    neo_light_add(object, 0.62f * SCREEN_WIDTH)->softness = 0.75f;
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
