#include "serve.h"

#include "ball.h"
#include "controls.h"
#include "paddle.h"
#include "theme.h"

typedef struct {
    neo_component base;
    float age;
} server;

static neo_vec2 place_on_paddle(neo_world world) {
    neo_rect bat = paddle_bounds(NEO_FIND(world, paddle));
    return neo_v2(neo_rect_center(bat).x, bat.y - BALL_SIZE / 2.0f);
}

static void hold(neo_component *self, float dt) {
    server *serving = (server *)self;
    ball *held = NEO_GET(self->object, ball);
    serving->age += dt;
    self->transform->position = held->clear_position = place_on_paddle(neo_object_world(self->object));
    held->direction = neo_vec2_rotate(neo_v2(0, -1), 0.6f * neo_sin(2 * serving->age));
    if (controls_wants_launch()) {
        held->base.enabled = true;
        neo_component_remove(self);
    }
}

static void draw_aim(neo_component *self) {
    neo_vec2 direction = NEO_GET(self->object, ball)->direction;
    for (int dot = 1; dot <= 4; dot++) {
        neo_vec2 center = neo_vec2_add(self->transform->position, neo_vec2_scale(direction, 7 * (float)dot));
        neo_draw_rect(neo_rect_from_center(center, neo_v2(2, 2)), neo_color_fade(COLOR_CREAM, 1 - 0.2f * (float)dot));
    }
    neo_draw_text_desc style = {.anchor = {0.5f, 0}};
    const char *hint = neo_input_uses_touch() ? "Drag to aim, lift to launch"
                       : neo_pad_count() > 0  ? "Press A to launch"
                                              : "Space or click to launch";
    neo_draw_text(neo_v2(CENTER_X, PADDLE_Y + 6), COLOR_MIST, &style, hint);
}
NEO_DEFINE(server, .on_update = hold, .on_draw = draw_aim, .fields = NEO_FIELDS(server, age));

void serve_ball(neo_world world, float speed) {
    ball *held = ball_add(world, place_on_paddle(world), neo_v2(0, -1), speed);
    held->base.enabled = false;
    NEO_ADD(held->base.object, server);
}
