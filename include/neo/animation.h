/** @file
 * An animation is a list of a sheet's frames, with their durations. It never changes, and any number of animators may
 * play it. It lives until it is destroyed, for all its holders, or until shutdown.
 *
 * A duration of 0 means the default, which is 1/12 s, and a negative one holds the frame for good. Others must be at
 * least 1 ms. There may be up to 65,536 frames. */
#ifndef NEO_ANIMATION_H
#define NEO_ANIMATION_H

#include <neo/handles.h>
#include <neo/rect.h>

NEO_BEGIN_C_

/** The order in which the frames are shown. */
typedef enum neo_playback {
    NEO_PLAY_FORWARD = 0, /**< first to last */
    NEO_PLAY_REVERSE,     /**< last to first */
    NEO_PLAY_PING_PONG    /**< there and back, with the ends shown once; played once, it ends on its first frame */
} neo_playback;

/** One picture of an animation. */
typedef struct neo_frame {
    neo_rect source; /**< in texels */
    float duration;  /**< 0: the animation's `frame_duration` */
    neo_rect trim;   /**< as a sprite's */
} neo_frame;

/** For neo_animation_create. Only the frames are required. */
typedef struct neo_animation_desc {
    const neo_frame *frames; /**< copied */
    int frame_count;         /**< at least 1 */
    float frame_duration;    /**< for the frames that have none of their own */
    bool once;               /**< zero: loops */
    bool clear_at_end;       /**< once it is over, the sprite shows nothing in place of the last frame */
    neo_playback playback;   /**< forward */
    neo_texture texture;     /**< optional: the sprite shows this one while the animation plays */
} neo_animation_desc;

/** A frame that lies outside the texture, if one is given, is an error. */
neo_animation neo_animation_create(const neo_animation_desc *desc);

/** Cells are numbered along each row from the top left, unless the flags say otherwise. */
typedef struct neo_animation_grid {
    /** Columns and rows that are 0 are as many as the texture holds. Without a texture, that is one column, and as many
     * rows as the frames need. The size of a cell, in texels, is required. */
    int columns, rows, cell_width, cell_height;
    float frame_duration;                             /**< of every frame */
    bool once;                                        /**< zero: loops */
    bool clear_at_end;                                /**< as in neo_animation_desc */
    neo_playback playback;                            /**< forward */
    neo_texture texture;                              /**< optional, as in neo_animation_desc */
    int start_frame, frame_count;                     /**< a count of 0 takes the rest */
    int margin_x, margin_y;                           /**< before the first cell */
    int spacing_x, spacing_y;                         /**< between cells */
    bool right_to_left, bottom_to_top, columns_first; /**< the order in which the cells are numbered */
} neo_animation_grid;

/** Equal grids give the same handle, so this may be called in an update. */
neo_animation neo_animation_from_grid(const neo_animation_grid *grid);
/** Animators that are playing it stop where they are. */
void neo_animation_destroy(neo_animation animation);
/** Never warns. */
bool neo_animation_is_alive(neo_animation animation);

/** A ping-pong's frames count once. */
int neo_animation_frame_count(neo_animation animation);
/** With its duration filled in. All-zero on failure. */
neo_frame neo_animation_frame(neo_animation animation, int index);
/** Of one loop or play. Infinite if a frame holds. */
float neo_animation_duration(neo_animation animation);

NEO_END_C_

#endif
