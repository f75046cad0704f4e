/* Sprite animations: immutable lists of frames with durations, which any number of animators and tiles may play. This
 * holds the data and the order of playing. What is playing, and how far it has got, is in content/. */
#ifndef NEO_ASSETS_ANIMATION_H
#define NEO_ASSETS_ANIMATION_H

#include "assets/assets.h"

#include <neo/animation.h>

/* A neo_animation_grid's fields, with no padding, so that they can be hashed and compared as bytes. */
typedef struct neo__grid_key {
    uint32_t fields[15];
} neo__grid_key;

typedef struct neo__animation {
    neo_animation handle;
    neo_frame *frames; /* with their durations filled in; infinite for one that holds */
    int frame_count;
    bool once, clear_at_end;
    neo_playback playback;
    neo_texture texture;
    neo_vec2 extent; /* the size of the smallest sheet that holds every frame */
    double duration;
    neo__grid_key grid;      /* all-zero unless it was made from a grid */
    const neo__asset *sheet; /* the sheet that it is a part of, or NULL */
    const char *tag;         /* its name there; NULL for the loop of all the frames */
    uint64_t hash;           /* of its frames and how they are played */
} neo__animation;

static inline neo__animation *neo__find_animation(neo_animation animation) {
    return NEO__FIND(neo__assets.animations, animation);
}

/* Returns how many steps one loop or play has. A step is a place in the order of playing, in which a ping-pong meets
 * most frames twice. */
static inline int neo__step_count(const neo__animation *animation) {
    if (animation->playback != NEO_PLAY_PING_PONG || animation->frame_count == 1)
        return animation->frame_count;
    return 2 * animation->frame_count - (animation->once ? 1 : 2);
}

/* Returns the index of the frame that a step shows. */
static inline int neo__frame_at_step(const neo__animation *animation, int step) {
    int last = animation->frame_count - 1;
    return animation->playback == NEO_PLAY_REVERSE ? last - step : step <= last ? step : 2 * last - step;
}

/* Returns the index of the frame that is shown after some seconds, as if the animation looped. */
int neo__frame_at_time(const neo__animation *animation, double seconds);
/* Checks that frames which reach to `extent` lie within a texture. One that failed to load passes: that has been
 * reported, and its checkerboard should be seen. */
bool neo__require_frames_within(const char *caller, neo_vec2 extent, neo_texture texture);

/* Makes an animation of `frames`, a block of NEO__ASSET, in place of the desc's. It takes over the block, also when it
 * fails, which it reports. */
neo__animation *neo__animation_adopt(const char *caller, neo_frame *frames, const neo_animation_desc *desc);
bool neo__require_frame_count(const char *caller, int64_t count);

void neo__animations_validate(void);
void neo__animations_shutdown(void);

#endif
