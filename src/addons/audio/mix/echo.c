/* An echo: a delay line with feedback, for each side. */
#include "addons/audio/mix/effects.h"
#include "base/memory/memory.h"

#define CHANGE_SECONDS 0.05f

struct neo__echo {
    int rate;
    uint32_t capacity; /* a power of two */
    uint32_t next;
    uint32_t filled; /* how far back the line has been written since it was turned on */
    uint32_t delay, new_delay;
    /* A new delay is cross-faded to, since gliding there would bend the pitch. */
    neo__ramp change, input, volume, feedback;
    float line[][2];
};

neo__echo *neo__echo_create(int rate) {
    uint32_t capacity = 1;
    while ((float)capacity <= NEO__LONGEST_ECHO * (float)rate)
        capacity *= 2;
    neo__echo *echo = neo__alloc(NEO__ASSET, sizeof *echo + capacity * sizeof echo->line[0]);
    if (echo)
        *echo = (neo__echo){.rate = rate, .capacity = capacity};
    return echo;
}

static float delayed(const neo__echo *echo, uint32_t delay, int side) {
    return delay <= echo->filled ? echo->line[(echo->next - delay) & (echo->capacity - 1)][side] : 0;
}

static void follow(neo__echo *echo, const neo_echo_desc *desc) {
    uint32_t delay = (uint32_t)lroundf(desc->delay * (float)echo->rate);
    if (echo->volume.value == 0) {
        echo->filled = 0;
        echo->delay = echo->new_delay = delay;
        neo__ramp_jump(&echo->input, 0);
        neo__ramp_jump(&echo->feedback, desc->feedback);
        neo__ramp_jump(&echo->volume, desc->volume);
    }
    if (echo->change.value == 1) {
        echo->delay = echo->new_delay;
        neo__ramp_jump(&echo->change, 0);
    }
    if (echo->change.target == 0 && delay != echo->delay && desc->volume > 0) {
        echo->new_delay = delay;
        neo__ramp_to(&echo->change, 1, CHANGE_SECONDS, echo->rate);
    }
    neo__ramp_to(&echo->input, 1, 0, echo->rate);
    neo__ramp_to(&echo->volume, desc->volume, CHANGE_SECONDS, echo->rate);
    neo__ramp_to(&echo->feedback, desc->feedback, CHANGE_SECONDS, echo->rate);
}

bool neo__echo_apply(neo__echo *echo, const neo_echo_desc *desc, neo__stereo_block *block) {
    if (desc->volume == 0 && echo->volume.value == 0)
        return false;
    follow(echo, desc);
    enum { CHANGE, INPUT, VOLUME, FEEDBACK, RAMPS };
    neo__ramp *ramps[RAMPS] = {&echo->change, &echo->input, &echo->volume, &echo->feedback};
    float now[RAMPS];
    float steps[RAMPS];
    for (int i = 0; i < RAMPS; i++) {
        now[i] = (float)ramps[i]->value;
        steps[i] = (neo__ramp_advance(ramps[i]) - now[i]) / NEO__MIX_BLOCK;
    }
    for (int frame = 0; frame < NEO__MIX_BLOCK; frame++) {
        for (int i = 0; i < RAMPS; i++)
            now[i] += steps[i];
        for (int side = 0; side < 2; side++) {
            float repeat =
                neo_lerp(delayed(echo, echo->delay, side), delayed(echo, echo->new_delay, side), now[CHANGE]);
            echo->line[echo->next & (echo->capacity - 1)][side] =
                block->sides[side][frame] * now[INPUT] + repeat * now[FEEDBACK] + NEO__NOT_DENORMAL;
            block->sides[side][frame] += repeat * now[VOLUME];
        }
        echo->next++;
        echo->filled += echo->filled < echo->capacity;
    }
    return true;
}
