/* Sine, cosine, arctangent and exponential from their power series. They use only double operations that IEEE 754
 * rounds exactly, so the results do not depend on the C library. */
#include "base/math/direction.h"

#include <neo/scalar.h>

#define PI 3.14159265358979323846
#define LN_2 0.69314718055994530942
#define TAN_EIGHTH_PI 0.41421356237309504880
/* pi / 2 in two parts: whole multiples of the first are exact in a double. */
#define HALF_PI_HIGH 1.5707963267341256
#define HALF_PI_LOW 6.077100506506192e-11
#define LARGEST_REDUCED_ANGLE 1e6

/* The Taylor series of sine and cosine, for |x| <= pi / 4. */
static double sine_series(double x) {
    double s = x * x;
    return x * (1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + s * (1.0 / 362880 - s * (1.0 / 39916800))))));
}

static double cosine_series(double x) {
    double s = x * x;
    return 1 + s * (-1.0 / 2 + s * (1.0 / 24 + s * (-1.0 / 720 + s * (1.0 / 40320 - s * (1.0 / 3628800)))));
}

/* Returns what is left of a finite angle after the nearest whole number of quarter turns, and gives that number. */
static double reduce(double angle, unsigned *quadrant) {
    if (fabs(angle) > LARGEST_REDUCED_ANGLE)
        angle = fmod(angle, 2 * PI);
    int turns = (int)(angle * (2 / PI) + copysign(0.5, angle));
    *quadrant = (unsigned)turns;
    return angle - turns * HALF_PI_HIGH - turns * HALF_PI_LOW;
}

static float sine_after_quarter_turns(double angle, unsigned extra_turns) {
    if (!isfinite(angle))
        return NAN;
    unsigned quadrant;
    double rest = reduce(angle, &quadrant);
    quadrant += extra_turns;
    double value = quadrant & 1 ? cosine_series(rest) : sine_series(rest);
    return (float)(quadrant & 2 ? -value : value);
}

neo_vec2 neo__direction_of(float angle) {
    if (!isfinite(angle))
        return neo_v2(NAN, NAN);
    unsigned quadrant;
    const double rest = reduce((double)angle, &quadrant);
    const float sine = (float)sine_series(rest);
    const float cosine = (float)cosine_series(rest);
    const float sines[] = {sine, cosine, -sine, -cosine};
    return neo_v2(sines[(quadrant + 1) & 3], sines[quadrant & 3]);
}

float neo_sin(float angle) { return sine_after_quarter_turns((double)angle, 0); }

float neo_cos(float angle) { return sine_after_quarter_turns((double)angle, 1); }

/* The arctangent of a ratio from 0 to 1. */
static double arctangent(double ratio) {
    bool shifted = ratio > TAN_EIGHTH_PI;
    double x = shifted ? (ratio - 1) / (ratio + 1) : ratio;
    static const double odd_reciprocals[] = {1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13, 1.0 / 11,
                                             1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1};
    double sum = 0;
    for (size_t i = 0; i < sizeof odd_reciprocals / sizeof *odd_reciprocals; i++)
        sum = odd_reciprocals[i] - x * x * sum;
    return (shifted ? PI / 4 : 0) + x * sum;
}

float neo_atan2(float y, float x) {
    if (isnan(x) || isnan(y))
        return NAN;
    double run = fabs((double)x);
    double rise = fabs((double)y);
    double angle;
    if (run == rise)
        angle = run == 0 ? 0 : PI / 4;
    else
        angle = rise < run ? arctangent(rise / run) : PI / 2 - arctangent(run / rise);
    if (x < 0)
        angle = PI - angle;
    return (float)(y < 0 ? -angle : angle);
}

float neo_exp(float power) {
    if (isnan(power))
        return NAN;
    if (power > 88.72283f)
        return INFINITY;
    double x = (double)neo_max(power, -110);
    int doublings = (int)(x / LN_2 + (x < 0 ? -0.5 : 0.5));
    double rest = x - doublings * LN_2;
    double sum = 1;
    for (int term = 10; term > 0; term--)
        sum = 1 + sum * rest / term;
    return (float)ldexp(sum, doublings);
}
