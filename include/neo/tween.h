/** @file
 * A tween moves a value to a target over time, just after the timers. It follows its owner's clock as a timer does, and
 * dies with its owner.
 *
 * If the value lies in a transform, a component or a UI element's style, the tween also ends with that, whoever owns
 * it. Any other memory is the game's own, and must outlive the tween. */
#ifndef NEO_TWEEN_H
#define NEO_TWEEN_H

#include <neo/color.h>
#include <neo/component.h>
#include <neo/time.h>

NEO_BEGIN_C_

/* clang-format off */
/** An easing curve. */
typedef enum neo_ease {
    NEO_EASE_LINEAR = 0, /**< A steady pace. */
    /** @{ The usual curves. IN starts slowly, OUT ends slowly, and IN_OUT does both. Back and elastic overshoot. */
    NEO_EASE_SINE_IN,    NEO_EASE_SINE_OUT,    NEO_EASE_SINE_IN_OUT,
    NEO_EASE_QUAD_IN,    NEO_EASE_QUAD_OUT,    NEO_EASE_QUAD_IN_OUT,
    NEO_EASE_CUBIC_IN,   NEO_EASE_CUBIC_OUT,   NEO_EASE_CUBIC_IN_OUT,
    NEO_EASE_QUART_IN,   NEO_EASE_QUART_OUT,   NEO_EASE_QUART_IN_OUT,
    NEO_EASE_QUINT_IN,   NEO_EASE_QUINT_OUT,   NEO_EASE_QUINT_IN_OUT,
    NEO_EASE_EXPO_IN,    NEO_EASE_EXPO_OUT,    NEO_EASE_EXPO_IN_OUT,
    NEO_EASE_CIRC_IN,    NEO_EASE_CIRC_OUT,    NEO_EASE_CIRC_IN_OUT,
    NEO_EASE_BACK_IN,    NEO_EASE_BACK_OUT,    NEO_EASE_BACK_IN_OUT,
    NEO_EASE_ELASTIC_IN, NEO_EASE_ELASTIC_OUT, NEO_EASE_ELASTIC_IN_OUT,
    NEO_EASE_BOUNCE_IN,  NEO_EASE_BOUNCE_OUT,  NEO_EASE_BOUNCE_IN_OUT
    /** @} */
} neo_ease;
/* clang-format on */

/** Returns a curve's value at `t`, which is clamped to 0..1. It is exactly 0 at 0, and 1 at 1. */
float neo_ease_apply(neo_ease ease, float t);

/** The value of `repeats` for a tween that never ends. */
#define NEO_FOREVER (-1)

/** The description of a tween. Zero means the default, for every field. */
typedef struct neo_tween_desc { /* NOLINT(clang-analyzer-optin.performance.Padding): C++ games rely on the order */
    double seconds; /**< The duration, one way. At 0 it jumps to the target. One that repeats needs at least 1 ms. */
    neo_ease ease;  /**< The easing curve. Default: NEO_EASE_LINEAR. */
    double delay;   /**< The seconds to wait, once, before it reads the value to start from. Default: 0. */
    int repeats;    /**< The number of plays after the first, or NEO_FOREVER. Default: 0. */
    bool yoyo;      /**< Whether each play goes there and back. Default: false. */
    /** A tween to wait for. This one takes over the time that it leaves, and is destroyed if it is. Default: none. */
    neo_tween after;
    neo_object owner;               /**< The object that it dies with. Default: none. */
    const neo_component *component; /**< An owner in place of `owner`. */
    /** Runs as the tween finishes. The value is exactly at its end, and the handle is stale already. */
    void (*on_finished)(neo_tween tween, neo_object owner, void *user);
    void *user;      /**< The pointer that `on_finished` is given. */
    neo_clock clock; /**< The time that it runs on. Default: unscaled for a UI element's style, and else scaled. */
} neo_tween_desc;

/** Creates a tween of a float, or returns null on failure. `desc` is required. As it starts, which is at once unless it
 * has a `delay` or an `after`, it destroys every earlier tween of that value. */
neo_tween neo_tween_float(float *value, float to, const neo_tween_desc *desc);
/** Creates a tween of a vector, as neo_tween_float does. If a later tween takes only x or y, it goes on with the
 * other. */
neo_tween neo_tween_vec2(neo_vec2 *value, neo_vec2 to, const neo_tween_desc *desc);
/** Creates a tween of a colour, as neo_tween_float does. */
neo_tween neo_tween_color(neo_color *value, neo_color to, const neo_tween_desc *desc);
/** Destroys a tween. It leaves the value where it is, and runs no callback. */
void neo_tween_destroy(neo_tween tween);
/** Returns whether the tween still exists, which it does not once it has finished. Never warns. */
bool neo_tween_is_alive(neo_tween tween);

NEO_END_C_

#endif
