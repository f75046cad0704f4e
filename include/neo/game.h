/** @file
 * Starting a game and running its loop. There is one game at a time, on one thread; another can start after it.
 *
 * These variables change any game from outside, unless it sets `ignore_environment`:
 *
 *     NEO_HEADLESS=1                  no display and no waiting: one tick a frame
 *     NEO_RENDERER=software | opengl  picks the renderer, headless too
 *     NEO_TICKS=n                     quits after n ticks
 *     NEO_SEED=n                      overrides the seed
 *     NEO_SCREENSHOT=file.png         neo_game_run saves the last frame
 *     NEO_RECORD=file                 writes the input, and a hash of each tick's state
 *     NEO_REPLAY=file                 plays that back in place of live input, and fails if a hash differs
 *     NEO_DEBUG=1                     shows the debug overlay */
#ifndef NEO_GAME_H
#define NEO_GAME_H

#include <neo/color.h>
#include <neo/error.h>
#include <neo/window.h>

NEO_BEGIN_C_

/** As realloc, with the old size given: `block` is NULL for a new one, and a `new_size` of 0 frees. Returning NULL
 * refuses. Blocks must be aligned as malloc's are. SDL's own memory does not pass through here. */
typedef struct neo_allocator {
    void *(*resize)(void *block, size_t old_size, size_t new_size, void *user); /**< NULL for the C library's */
    void *user;                                                                 /**< given to `resize` */
} neo_allocator;

/** Zero means the default, for every field. A bare value in a field's comment is that default. */
typedef struct neo_game_desc {
    const char *title;               /**< of the window: "libneo" */
    int width, height;               /**< 800 x 480; the virtual resolution under a scale mode */
    int window_width, window_height; /**< the size that the window opens with: width x height */
    neo_scale_mode scale_mode;       /**< how the game fills a window of another size: NEO_SCALE_NONE */
    neo_color clear_color;           /**< cornflower blue */
    const char *asset_root; /**< "assets"; a relative one is sought beside the executable, then in the working folder */
    int tick_rate;          /**< ticks a second: 60 */
    bool pixel_art;         /**< textures default to nearest filtering */
    bool interpolate;       /**< draws objects and cameras between their last two ticks */
    bool headless;          /**< no display and no waiting, as NEO_HEADLESS */
    uint64_t seed;          /**< from the clock, or a fixed one when headless */
    void (*on_load)(void *user);             /**< once, when the library is ready */
    void (*on_update)(float dt, void *user); /**< each tick, after input and before the worlds */
    void (*on_draw)(void *user);             /**< in world coordinates, over what the main camera sees */
    void (*on_draw_ui)(void *user);          /**< in screen coordinates, over everything */
    void (*on_shutdown)(void *user);         /**< once, before the worlds are unloaded */
    /** In place of stderr. It is under the same limits as a draw hook. */
    void (*on_log)(neo_log_level level, const char *message, void *user);
    void *user;              /**< given to every callback above */
    neo_allocator allocator; /**< for all of the library's own memory */
    neo_renderer renderer;   /**< automatic; NEO_RENDERER goes before it */
    /** 5, or what the rates need; time beyond that is dropped, so a stall never becomes a burst. */
    int max_ticks_per_frame;
    bool fixed_window;           /**< the player cannot resize it */
    bool ignore_environment;     /**< for a shipped game: the NEO_ variables do nothing */
    neo_window_mode window_mode; /**< windowed */
    float aspect;                /**< without a scale mode: letterboxes to width / height, with no scaling */
    neo_color letterbox_color;   /**< black */
    neo_cursor_mode cursor;      /**< visible */
    const char *icon;            /**< an image under the asset root */
    bool no_vsync;               /**< frames do not wait for the display; `max_fps` still holds */
    int max_fps;                 /**< the display's rate, and a tenth more under vsync so that the two never fight */
    bool variable_step;          /**< one tick a frame, as long as the frame was, up to `max_ticks_per_frame` steps */
    bool exit_on_escape;         /**< a press of Escape quits */
    bool exit_on_pad_back;       /**< a press of a gamepad's back button quits */
    const char *record, *replay; /**< as NEO_RECORD and NEO_REPLAY, which go before them */
} neo_game_desc;

/** Init, frames until the game quits, shutdown. Returns main's exit status: 0, or 1 after a failure. */
int neo_game_run(const neo_game_desc *desc);
/** Ends the loop after the current tick. */
void neo_game_quit(void);
/** Logs an error, quits, and makes neo_game_run return 1. */
void neo_game_fail(const char *format, ...) NEO_PRINTF_(1);
/** The seed in use. Giving it as NEO_SEED repeats the game's random numbers. */
uint64_t neo_game_seed(void);
/** To show that a demo is running, say. A game that plays differently when this is true will not replay. */
bool neo_game_is_replaying(void);

/** @name Running the loop yourself
 * The parts of neo_game_run, for tests and for hosts that own the loop. They fail inside any callback. @{ */

/** Opens the window and runs on_load. NULL means all the defaults. */
bool neo_game_init(const neo_game_desc *desc);
/** Polls events, runs the ticks that `elapsed` seconds make due, draws and presents. It never sleeps. False on quit. */
bool neo_game_frame(double elapsed);
/** Exactly one fixed step. It does not poll the window's events, and does not draw. */
void neo_game_tick(void);
/** Draws and presents the latest state, without interpolation. */
void neo_game_draw(void);
/** Unloads every world, so every on_destroy runs, and frees everything. Does nothing if no game is running. */
void neo_game_shutdown(void);
/** @} */

/** Draws the latest state and reads a rectangle of it, in window coordinates, into `w * h` opaque colours. */
bool neo_game_read_pixels(int x, int y, int w, int h, neo_color *out);
/** Saves the window as a PNG; the path is relative to the working folder. Inside a callback it returns true and is
 * taken after the next draw. */
bool neo_game_screenshot(const char *path);

/** Counts, for tests and for tuning. */
typedef struct neo_stats {
    int objects;     /**< living, in all worlds */
    int draw_calls;  /**< batches in the latest draw */
    int quads;       /**< in the latest draw, after culling */
    int colliders;   /**< that took part in the latest tick */
    int pairs;       /**< that overlapped in it */
    int atlas_pages; /**< the shared pages that small images are packed into */
    int ui_elements; /**< living, canvases included */
    int ui_layouts;  /**< how often a canvas has been laid out, since the game began */
} neo_stats;

/** All-zero with no game. */
neo_stats neo_game_stats(void);

NEO_END_C_

#endif
