#include "referee.h"

#include "ball.h"
#include "brick.h"
#include "debris.h"
#include "flow.h"
#include "label.h"
#include "pickup.h"
#include "progress.h"
#include "serve.h"
#include "theme.h"

/* It is enabled while a ball is in play, and waits on a timer in between. */
typedef struct {
    neo_component base;
    float ball_speed;
} referee;
NEO_DECLARE(referee);

static void serve(neo_timer timer, neo_object owner, void *user) {
    referee *rules = NEO_GET(owner, referee);
    serve_ball(neo_object_world(owner), rules->ball_speed);
    rules->base.enabled = true;
}

static void next_level(neo_timer timer, neo_object owner, void *user) { flow_next_level(); }

static void game_over(neo_timer timer, neo_object owner, void *user) { flow_show_results(); }

static void dissolve_all(neo_world world, const neo_component_type *type) {
    NEO_EACH (object, world, .type = type) {
        debris_burst(world, neo_object_world_position(object), COLOR_CREAM, 12);
        neo_object_destroy(object);
    }
}

static void stop_play(neo_component *self, double seconds, neo_timer_callback *then) {
    dissolve_all(neo_object_world(self->object), NEO_TYPE(ball));
    dissolve_all(neo_object_world(self->object), NEO_TYPE(pickup));
    self->enabled = false;
    neo_timer_after(self->object, seconds, then, NULL);
}

static void judge(neo_component *self, float dt) {
    neo_world world = neo_object_world(self->object);
    if (!NEO_FIND(world, brick)) {
        progress.score += LEVEL_BONUS;
        label_add_floating(world, "CLEAR!", (label_desc){"banner", {CENTER_X, 120}, COLOR_GOLD, 3});
        stop_play(self, 1.5, next_level);
    } else if (!NEO_FIND(world, ball)) {
        progress.lives--;
        neo_camera_shake(neo_render_main_camera(), SHAKE_HEAVY, 0.45f);
        stop_play(self, 1, progress.lives > 0 ? serve : game_over);
    }
}
NEO_DEFINE(referee, .on_late_update = judge, .fields = NEO_FIELDS(referee, ball_speed));

void referee_add(neo_world world, float ball_speed) {
    NEO_ADD(neo_object_create(world, "referee", neo_v2(0, 0)), referee, .ball_speed = ball_speed);
    serve_ball(world, ball_speed);
}
