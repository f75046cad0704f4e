#ifndef NEO_ASSETS_ANIMATION_H
#define NEO_ASSETS_ANIMATION_H

#include "assets/assets.h"
#include "base/containers/hashmap.h"
#include "base/containers/names.h"

#include <neo/animation.h>

typedef struct neo__animation {
    neo_animation handle;
    neo_frame *frames; /* with their durations filled in; infinite for one that holds */
    int frame_count;
    bool once, clear_at_end;
    neo_playback playback;
    neo_texture texture;
    neo_vec2 extent; /* the size of the smallest sheet that holds every frame */
    double duration;
    neo__name *grid; /* its key, if it is in the cache of grids */
} neo__animation;

static inline neo__animation *neo__find_animation(neo_animation animation) {
    return NEO__FIND(neo__assets.animations, animation);
}

/* A step is a place in the order of playing, in which a ping-pong meets most frames twice. */
static inline int neo__step_count(const neo__animation *animation) {
    if (animation->playback != NEO_PLAY_PING_PONG || animation->frame_count == 1)
        return animation->frame_count;
    return 2 * animation->frame_count - (animation->once ? 1 : 2);
}

static inline int neo__frame_at_step(const neo__animation *animation, int step) {
    int last = animation->frame_count - 1;
    return animation->playback == NEO_PLAY_REVERSE ? last - step : step <= last ? step : 2 * last - step;
}

/* As if it looped. */
int neo__frame_at_time(const neo__animation *animation, double seconds);
/* A texture that failed to load passes: that has been reported, and its checkerboard should be seen. */
bool neo__require_frames_within(const char *caller, neo_vec2 extent, neo_texture texture);

/* Takes over `frames`, which the allocator gave, also when it fails, which it reports. The desc's own are not read. */
neo__animation *neo__animation_adopt(const char *caller, neo_frame *frames, const neo_animation_desc *desc);
bool neo__require_frame_count(const char *caller, int64_t count);

void neo__animation_free(neo__animation *animation);

extern neo__hashmap neo__animations_by_grid;
void neo__animations_shutdown(void);

#endif
