#include "paddle.h"

#include "controls.h"
#include "theme.h"

enum { TOP_SPEED = 280, ACCELERATION = 2800 };

static void steer(neo_component *self, float dt) {
    paddle *bat = (paddle *)self;
    float way = neo_action_axis(play_controls, "left", "right", NEO_AXIS_FULL);
    /* The short run-up lets a tap make a small correction. */
    bat->velocity = neo_move_towards(bat->velocity, way * TOP_SPEED, ACCELERATION * dt);
    bool mouse_moved = neo_vec2_length_squared(neo_input_mouse_delta()) > 0 || neo_input_touches(NULL, 0) > 0;
    float x = mouse_moved ? neo_input_mouse_position().x : self->transform->position.x + bat->velocity * dt;
    float reach = paddle_bounds(bat).w / 2;
    self->transform->position.x = neo_clamp(x, FIELD_LEFT + reach, FIELD_RIGHT - reach);
}
NEO_DEFINE(paddle, .on_update = steer, .fields = NEO_FIELDS(paddle, velocity, shrink_timer));

/* The collider follows the sprite, so changing the frame is all it takes. */
static void set_wide(neo_object object, bool wide) {
    NEO_GET(object, neo_sprite)->source = wide ? neo_rect_make(0, PADDLE_HEIGHT, WIDE_PADDLE_WIDTH, PADDLE_HEIGHT)
                                               : neo_rect_make(0, 0, PADDLE_WIDTH, PADDLE_HEIGHT);
}

void paddle_add(neo_world world) {
    neo_object object = neo_object_create(world, "paddle", neo_v2(CENTER_X, PADDLE_Y));
    neo_sprite_add(object, neo_texture_load("paddles.png"))->depth = DEPTH_PADDLE;
    set_wide(object, false);
    neo_collider *collider = neo_collider_add_sprite(object);
    collider->layer = LAYER_PADDLE;
    collider->mask = LAYER_BALL | LAYER_PICKUP;
    NEO_ADD(object, paddle);
}

neo_rect paddle_bounds(const paddle *bat) { return neo_sprite_bounds(NEO_GET(bat->base.object, neo_sprite)); }

static void shrink(neo_timer timer, neo_object owner, void *user) { set_wide(owner, false); }

void paddle_widen(paddle *bat) {
    set_wide(bat->base.object, true);
    if (neo_timer_is_alive(bat->shrink_timer))
        neo_timer_destroy(bat->shrink_timer);
    bat->shrink_timer = neo_timer_after(bat->base.object, WIDE_PADDLE_SECONDS, shrink, NULL);
}
