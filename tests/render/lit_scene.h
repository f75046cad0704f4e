/* What the suites of lighting share: a white floor in the dark, so that each pixel's colour is the light on it. */
#ifndef NEO_TESTS_LIT_SCENE_H
#define NEO_TESTS_LIT_SCENE_H

#include "support.h"

static inline neo_color grey(int level) { return neo_rgb((uint8_t)level, (uint8_t)level, (uint8_t)level); }

/* Returns a camera with no ambient light, through which world and screen coordinates are the same. */
static inline neo_camera *darken(void) {
    neo_window_set_clear_color(NEO_WHITE);
    neo_camera *camera = neo_camera_add(spawn("camera", neo_screen_center().x, neo_screen_center().y));
    camera->ambient = NEO_BLACK;
    return camera;
}

static inline neo_light *hard_light(float x, float y, float radius) {
    neo_light *light = neo_light_add(spawn("light", x, y), radius);
    light->softness = 0;
    return light;
}

#endif
