/* Easing curves. Each family is written once, as its "in" form; "out" and "in out" are reflections of that. */
#include "base/error.h"

#include <neo/tween.h>

#define LN_2 0.69314718f
/* The constant that makes the back curve overshoot by a tenth. */
#define BACK_PULL 1.70158f

enum { SINE, QUAD, CUBIC, QUART, QUINT, EXPO, CIRC, BACK, ELASTIC, BOUNCE };
enum { IN, OUT, IN_OUT, FORMS };

/* A fall and three bounces, each half as long and a quarter as high as the one before, run backward. */
static float bounce_in(float t) {
    float time = (1 - t) * 2.75f;
    float peak = 0;
    float reach = 1;
    while (time > peak + reach && reach > 0.125f) {
        peak += reach * 1.5f;
        reach /= 2;
    }
    return reach * reach - (time - peak) * (time - peak);
}

static float ease_in(int family, float t) {
    if (t <= 0 || t >= 1)
        return neo_clamp(t, 0, 1);
    switch (family) {
    case SINE: return 1 - neo_cos(t * NEO_PI / 2);
    case QUAD: return t * t;
    case CUBIC: return t * t * t;
    case QUART: return t * t * t * t;
    case QUINT: return t * t * t * t * t;
    case EXPO: return neo_exp(10 * LN_2 * (t - 1));
    case CIRC: return 1 - sqrtf(1 - t * t);
    case BACK: return t * t * (t + BACK_PULL * (t - 1));
    case ELASTIC: return neo_exp(10 * LN_2 * (t - 1)) * neo_cos((t - 1) * NEO_TAU / 0.3f);
    default: return bounce_in(t);
    }
}

float neo_ease_apply(neo_ease ease, float t) {
    t = neo_clamp(t, 0, 1);
    if ((unsigned)ease > NEO_EASE_BOUNCE_IN_OUT)
        neo__warn(__func__, NEO_ERROR_ARGUMENT, "%d is not a neo_ease", (int)ease);
    if (ease == NEO_EASE_LINEAR || (unsigned)ease > NEO_EASE_BOUNCE_IN_OUT)
        return t;
    int family = ((int)ease - NEO_EASE_SINE_IN) / FORMS;
    switch (((int)ease - NEO_EASE_SINE_IN) % FORMS) {
    case IN: return ease_in(family, t);
    case OUT: return 1 - ease_in(family, 1 - t);
    default: return t < 0.5f ? ease_in(family, 2 * t) / 2 : 1 - ease_in(family, 2 - 2 * t) / 2;
    }
}
