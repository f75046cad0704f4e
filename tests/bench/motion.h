/* Moving and bouncing, written once so that libneo's components and the peers' loops run the same code. */
#ifndef BENCH_MOTION_H
#define BENCH_MOTION_H

#include "bench.h"

#define BENCH_TOP_SPEED 128.0f /* on each axis, in pixels a second */

/* The speed after a bounce, if there is one. */
static inline float bench_rebound(float position, float speed, float low, float high) {
    if (position < low)
        return fabsf(speed);
    return position > high ? -fabsf(speed) : speed;
}

static inline void bench_move(neo_vec2 *position, neo_vec2 *velocity, neo_vec2 low, neo_vec2 high, float dt) {
    *position = neo_vec2_add(*position, neo_vec2_scale(*velocity, dt));
    velocity->x = bench_rebound(position->x, velocity->x, low.x, high.x);
    velocity->y = bench_rebound(position->y, velocity->y, low.y, high.y);
}

static inline neo_vec2 bench_snap(neo_vec2 point, float grid) {
    return neo_vec2_scale(neo_vec2_round(neo_vec2_scale(point, 1 / grid)), grid);
}

/* Between two corners, on multiples of `grid`. */
static inline neo_vec2 bench_random_point(neo_random *random, neo_vec2 low, neo_vec2 high, float grid) {
    float x = neo_random_float(random, low.x, high.x);
    return bench_snap(neo_v2(x, neo_random_float(random, low.y, high.y)), grid);
}

/* One that keeps a point on multiples of `grid`. */
static inline neo_vec2 bench_random_velocity(neo_random *random, float grid) {
    neo_vec2 top = neo_v2(BENCH_TOP_SPEED, BENCH_TOP_SPEED);
    return bench_random_point(random, neo_vec2_negate(top), top, grid * BENCH_TICK_RATE);
}

#endif
