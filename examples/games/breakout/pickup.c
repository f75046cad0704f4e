#include "pickup.h"

#include "ball.h"
#include "label.h"
#include "paddle.h"
#include "progress.h"
#include "theme.h"

enum { PICKUP_WIDTH = 15, PICKUP_HEIGHT = 11, FALL_SPEED = 60 };

static void widen_paddle(neo_world world) { paddle_widen(NEO_FIND(world, paddle)); }

static void add_life(neo_world world) {
    if (progress.lives < MAX_LIVES)
        progress.lives++;
}

static const struct {
    const char *caption;
    float chance; /* for each broken brick */
    void (*apply)(neo_world world);
} powers[] = {
    [PICKUP_WIDE] = {"WIDE", 0.05f, widen_paddle},
    [PICKUP_SPLIT] = {"SPLIT", 0.06f, ball_split},
    [PICKUP_SLOW] = {"SLOW", 0.03f, ball_slow_all},
    [PICKUP_LIFE] = {"LIFE", 0.01f, add_life},
};

static void fall(neo_component *self, float dt) {
    neo_transform_move(self->transform, neo_v2(0, FALL_SPEED), dt);
    if (self->transform->position.y > SCREEN_HEIGHT + PICKUP_HEIGHT)
        neo_object_destroy(self->object);
}

/* Its mask holds the paddle alone, so there is no need to ask what it met. */
static void collect(neo_component *self, const neo_collision *hit) {
    neo_world world = neo_object_world(self->object);
    pickup_kind kind = ((pickup *)self)->kind;
    progress.score += PICKUP_POINTS;
    powers[kind].apply(world);
    label_add_floating(world, powers[kind].caption, (label_desc){"power", self->transform->position, COLOR_GOLD, 1});
    neo_object_destroy(self->object);
}
NEO_DEFINE(pickup, .on_update = fall, .on_collision_enter = collect, .fields = NEO_FIELDS(pickup, kind));

void pickup_drop(neo_world world, neo_vec2 position, pickup_kind kind) {
    neo_object object = neo_object_create(world, "pickup", position);
    neo_sprite *sprite = neo_sprite_add(object, neo_texture_load("pickups.png"));
    sprite->source = neo_rect_make((float)(kind * PICKUP_WIDTH), 0, PICKUP_WIDTH, PICKUP_HEIGHT);
    sprite->depth = DEPTH_PADDLE;
    neo_collider *collider = neo_collider_add_sprite(object);
    collider->layer = LAYER_PICKUP;
    collider->mask = LAYER_PADDLE;
    NEO_ADD(object, pickup, .kind = kind);
}

void pickup_maybe_drop(neo_world world, neo_vec2 position) {
    float roll = neo_random_float(NULL, 0, 1);
    for (pickup_kind kind = PICKUP_WIDE; kind <= PICKUP_LIFE; kind++) {
        roll -= powers[kind].chance;
        if (roll < 0) {
            pickup_drop(world, position, kind);
            return;
        }
    }
}
