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
    NEO_PLAY_FORWARD = 0, /**< First to last. */
    NEO_PLAY_REVERSE,     /**< Last to first. */
    NEO_PLAY_PING_PONG    /**< There and back, showing the ends once. Played once, it ends on its first frame. */
} neo_playback;

/** One picture of an animation. */
typedef struct neo_frame {
    neo_rect source; /**< The part of the sheet to show, in texels. */
    float duration;  /**< How long it is shown, in seconds. Default: the animation's `frame_duration`. */
    neo_rect trim;   /**< Its place in the untrimmed frame, as a sprite's `trim`. Default: not trimmed. */
} neo_frame;

/** The description of an animation, for neo_animation_create. Only the frames are required. */
typedef struct neo_animation_desc {
    const neo_frame *frames; /**< The frames, which are copied. */
    int frame_count;         /**< The number of frames, at least 1. */
    float frame_duration;    /**< Seconds for each frame that has no duration of its own. Default: 1/12. */
    bool once;               /**< Plays once and stops. Default: false, so it loops. */
    bool clear_at_end;       /**< Shows nothing once it is over. Default: false, so the last frame stays. */
    neo_playback playback;   /**< The order of the frames. Default: forward. */
    neo_texture texture;     /**< The sheet that the sprite shows while it plays. Default: the sprite's own. */
} neo_animation_desc;

/** Makes an animation from a list of frames. Null on failure, as when a frame lies outside the given texture. */
neo_animation neo_animation_create(const neo_animation_desc *desc);

/** The description of an animation whose frames are the cells of a grid. Only the size of a cell is required. Cells are
 * numbered along each row from the top left, unless the flags say otherwise. */
typedef struct neo_animation_grid {
    int columns; /**< Cells in a row. Default: as many as the texture holds, or 1 without one. */
    int rows;    /**< Cells in a column. Default: as many as the texture holds, or else the frames need. */
    int cell_width, cell_height; /**< The size of a cell, in texels. */
    float frame_duration;        /**< Seconds for each frame. Default: 1/12. */
    bool once;                   /**< Plays once and stops. Default: false, so it loops. */
    bool clear_at_end;           /**< Shows nothing once it is over. Default: false, so the last frame stays. */
    neo_playback playback;       /**< The order of the frames. Default: forward. */
    neo_texture texture;         /**< The sheet that the sprite shows while it plays. Default: the sprite's own. */
    int start_frame;             /**< The number of the first cell to play. Default: 0. */
    int frame_count;             /**< How many cells to play. Default: all the rest. */
    int margin_x, margin_y;      /**< Texels before the first cell. Default: 0. */
    int spacing_x, spacing_y;    /**< Texels between cells. Default: 0. */
    bool right_to_left;          /**< Numbers the cells from the right. Default: false. */
    bool bottom_to_top;          /**< Numbers the cells from the bottom. Default: false. */
    bool columns_first;          /**< Numbers the cells along each column in turn. Default: false. */
} neo_animation_grid;

/** Makes an animation from a grid. Equal grids give the same handle, so this may be called in an update. Null on
 * failure. */
neo_animation neo_animation_from_grid(const neo_animation_grid *grid);
/** Destroys an animation. Animators that are playing it stop where they are. */
void neo_animation_destroy(neo_animation animation);
/** Returns whether a handle names an animation that has not been destroyed. It never warns. */
bool neo_animation_is_alive(neo_animation animation);

/** Returns an animation's number of frames. A ping-pong's count once. */
int neo_animation_frame_count(neo_animation animation);
/** Returns a frame, counting from 0, with its duration filled in. All-zero on failure. */
neo_frame neo_animation_frame(neo_animation animation, int index);
/** Returns the length of one loop or play, in seconds. It is infinite if a frame holds. */
float neo_animation_duration(neo_animation animation);

NEO_END_C_

#endif
