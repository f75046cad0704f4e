#include "debris.h"

#include "theme.h"

enum { GRAVITY = 220 };

typedef struct {
    neo_component base;
    neo_vec2 velocity;
    float seconds_left;
} debris;

static void fall(neo_component *self, float dt) {
    debris *chip = (debris *)self;
    chip->velocity.y += GRAVITY * dt;
    chip->seconds_left -= dt;
    neo_transform_move(self->transform, chip->velocity, dt);
    NEO_GET(self->object, neo_sprite)->color.a = (uint8_t)(255 * neo_clamp(4 * chip->seconds_left, 0, 1));
    if (chip->seconds_left <= 0)
        neo_object_destroy(self->object);
}
NEO_DEFINE(debris, .on_update = fall, .fields = NEO_FIELDS(debris, velocity, seconds_left));

static void add_chip(neo_world world, neo_vec2 position, neo_color color) {
    neo_vec2 direction = neo_random_direction(NULL);
    float speed = neo_random_float(NULL, 20, 80);
    float size = (float)neo_random_int(NULL, 1, 3);

    neo_object chip = neo_object_create(world, "debris", neo_vec2_add(position, neo_vec2_scale(direction, 3)));
    neo_sprite *sprite = neo_sprite_add(chip, neo_texture_white());
    sprite->size = neo_v2(size, size);
    sprite->color = color;
    sprite->depth = DEPTH_EFFECT;
    neo_vec2 velocity = neo_vec2_add(neo_vec2_scale(direction, speed), neo_v2(0, -30));
    NEO_ADD(chip, debris, .velocity = velocity, .seconds_left = neo_random_float(NULL, 0.4f, 0.9f));
}

void debris_burst(neo_world world, neo_vec2 position, neo_color color, int count) {
    for (int i = 0; i < count; i++)
        add_chip(world, position, color);
}
