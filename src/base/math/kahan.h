/* Kahan summation, so that hours of steps add up without drifting. */
#ifndef NEO_BASE_MATH_KAHAN_H
#define NEO_BASE_MATH_KAHAN_H

typedef struct neo__kahan_sum {
    double now, carry;
} neo__kahan_sum;

static inline void neo__kahan_add(neo__kahan_sum *sum, double seconds) {
    double step = seconds - sum->carry;
    double total = sum->now + step;
    sum->carry = (total - sum->now) - step;
    sum->now = total;
}

#endif
