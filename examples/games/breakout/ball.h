/* The ball. Several boxes may report it in one tick, as two bricks do at their seam, so it only takes note of each, and
 * bounces once, in its late update, off the one that it reached first. */
#ifndef BREAKOUT_BALL_H
#define BREAKOUT_BALL_H

#include <neo/neo.h>

/* At top speed a step is shorter than the ball itself, so it cannot jump over anything. */
enum { BALL_SIZE = 6, BALL_TOP_SPEED = 270 };

typedef struct ball_impact {
    neo_object other; /* null for none */
    neo_vec2 normal;
    float time; /* as a fraction of the tick */
} ball_impact;

typedef struct {
    neo_component base;
    neo_vec2 direction; /* of length 1 */
    float speed;
    neo_vec2 clear_position; /* the last place where it was inside nothing; each step starts here */
    ball_impact first_impact;
} ball;
NEO_DECLARE(ball);

/* For an object that wants to know when a ball bounces off it. */
typedef struct {
    neo_component base;
    void (*on_struck)(neo_object object);
} ball_target;
NEO_DECLARE(ball_target);

ball *ball_add(neo_world world, neo_vec2 position, neo_vec2 direction, float speed);
/* Makes three of the oldest ball. */
void ball_split(neo_world world);
void ball_slow_all(neo_world world);

#endif
