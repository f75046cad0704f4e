#include "shake.h"

typedef struct {
    neo_component base;
    float pixels;
} shaker;

static void tremble(neo_component *self, float dt) {
    shaker *shake = (shaker *)self;
    neo_vec2 offset = neo_vec2_scale(neo_random_direction(NULL), shake->pixels);
    self->transform->position = neo_vec2_add(neo_screen_center(), neo_vec2_round(offset));
    shake->pixels = neo_move_towards(shake->pixels, 0, 9 * dt);
}
NEO_DEFINE(shaker, .on_update = tremble);

void shake_add_camera(neo_world world) {
    neo_object camera = neo_object_create(world, "camera", neo_screen_center());
    neo_camera_add(camera);
    NEO_ADD(camera, shaker);
}

void shake_camera(neo_world world, float pixels) {
    shaker *shake = NEO_FIND(world, shaker);
    shake->pixels = neo_max(shake->pixels, pixels);
}
