#include "ball.h"

#include "debris.h"
#include "theme.h"

enum { SLOW_SPEED = 120, SPEED_GAIN_PER_BOUNCE = 1 };

/* Angles from the vertical. */
#define WIDEST_RETURN neo_radians(60)
#define FLATTEST_FLIGHT neo_radians(70)
#define WALL_WOBBLE neo_radians(2)
#define SPLIT_SPREAD neo_radians(25)

NEO_DEFINE(ball_target);

/* Turns a direction, but never so flat that the ball would take an age to come back. */
static neo_vec2 veer(neo_vec2 direction, float turn) {
    float angle = neo_clamp(neo_atan2(direction.x, fabsf(direction.y)) + turn, -FLATTEST_FLIGHT, FLATTEST_FLIGHT);
    return neo_v2(neo_sin(angle), copysignf(neo_cos(angle), direction.y));
}

static void fly(neo_component *self, float dt) {
    ball *flying = (ball *)self;
    self->transform->position = flying->clear_position;
    neo_transform_move(self->transform, neo_vec2_scale(flying->direction, flying->speed), dt);
    if (self->transform->position.y > SCREEN_HEIGHT + BALL_SIZE) {
        debris_burst(neo_object_world(self->object), neo_v2(self->transform->position.x, SCREEN_HEIGHT), COLOR_ICE, 16);
        neo_object_destroy(self->object);
    }
}

/* The further from the paddle's middle, the wider the angle: this is how the player aims. */
static void return_from_paddle(ball *flying, neo_rect bat) {
    neo_vec2 offset = neo_vec2_subtract(flying->base.transform->position, neo_rect_center(bat));
    if (flying->direction.y > 0 && offset.y < bat.h / 2)
        flying->direction = veer(neo_v2(0, -1), WIDEST_RETURN * neo_clamp(offset.x / (bat.w / 2), -1, 1));
}

/* When a point that moves by `step` comes within a range on one axis, as a fraction of the step. */
static float entry_time(float from, float step, float low, float high) {
    return step == 0 ? -INFINITY : ((step > 0 ? low : high) - from) / step;
}

/* The side that was struck comes from the ball's path. The shape of the overlap would not do: a ball that clips a
 * brick at a seam overlaps it by a tall sliver, as if it had come from the side. */
static ball_impact find_impact(const ball *flying, const neo_collision *hit) {
    neo_rect box = neo_rect_grow(neo_collider_bounds(hit->other_collider), BALL_SIZE / 2.0f);
    neo_vec2 from = flying->clear_position;
    neo_vec2 step = neo_vec2_subtract(flying->base.transform->position, from);
    float across = entry_time(from.x, step.x, box.x, box.x + box.w);
    float along = entry_time(from.y, step.y, box.y, box.y + box.h);
    if (across > along)
        return (ball_impact){hit->other, {-neo_sign(step.x), 0}, across};
    return (ball_impact){hit->other, {0, -neo_sign(step.y)}, along};
}

static void touch(neo_component *self, const neo_collision *hit) {
    ball *flying = (ball *)self;
    /* After a bounce it is put back where it was clear, so what it is swept past on that way was never in its path. */
    if (hit->depth == 0)
        return;
    if (hit->other_collider->layer == LAYER_PADDLE) {
        return_from_paddle(flying, neo_collider_bounds(hit->other_collider));
        return;
    }
    ball_impact impact = find_impact(flying, hit);
    if (neo_object_is_null(flying->first_impact.other) || impact.time < flying->first_impact.time)
        flying->first_impact = impact;
}

static void bounce(ball *flying, ball_impact impact) {
    /* The paddle may have turned it away already, in the same tick. */
    if (neo_vec2_dot(flying->direction, impact.normal) < 0)
        flying->direction = neo_vec2_reflect(flying->direction, impact.normal);
    flying->speed = neo_min(flying->speed + SPEED_GAIN_PER_BOUNCE, BALL_TOP_SPEED);
    const ball_target *target = NEO_GET(impact.other, ball_target);
    if (!target) /* the wobble frees a ball that is caught in a loop between walls */
        flying->direction = veer(flying->direction, neo_random_float(NULL, -WALL_WOBBLE, WALL_WOBBLE));
    else if (neo_object_is_alive(impact.other)) /* another ball may just have broken it */
        target->on_struck(impact.other);
}

static void settle(neo_component *self, float dt) {
    ball *flying = (ball *)self;
    if (neo_object_is_null(flying->first_impact.other))
        flying->clear_position = self->transform->position;
    else
        bounce(flying, flying->first_impact);
    flying->first_impact = (ball_impact){0};
}

/* In a corner, the second wall is still touched on the tick after the first bounce, and that is a stay. */
NEO_DEFINE(ball, .on_update = fly, .on_collision_enter = touch, .on_collision_stay = touch, .on_late_update = settle,
           .fields = NEO_FIELDS(ball, direction, speed));

ball *ball_add(neo_world world, neo_vec2 position, neo_vec2 direction, float speed) {
    neo_object object = neo_object_create(world, "ball", position);
    neo_sprite_add(object, neo_texture_load("ball.png"))->depth = DEPTH_BALL;
    neo_collider *collider = neo_collider_add_box(object, neo_v2(BALL_SIZE, BALL_SIZE));
    collider->layer = LAYER_BALL;
    collider->mask = LAYER_SOLID | LAYER_PADDLE;
    neo_trail *streak = neo_trail_add(object, 5, 0.2f);
    streak->start_color = neo_color_fade(COLOR_ICE, 0.6f);
    streak->end_color = neo_color_fade(COLOR_ROSE, 0);
    streak->depth = DEPTH_EFFECT;
    return NEO_ADD(object, ball, .direction = direction, .speed = speed, .clear_position = position);
}

void ball_split(neo_world world) {
    const ball *oldest = NEO_FIND(world, ball);
    if (!oldest)
        return;
    ball_add(world, oldest->clear_position, veer(oldest->direction, -SPLIT_SPREAD), oldest->speed);
    ball_add(world, oldest->clear_position, veer(oldest->direction, SPLIT_SPREAD), oldest->speed);
}

void ball_slow_all(neo_world world) {
    NEO_EACH (object, world, .type = NEO_TYPE(ball)) {
        NEO_GET(object, ball)->speed = SLOW_SPEED;
    }
}
