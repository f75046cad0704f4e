/** @file
 * Starting a game and running its loop. There is one game at a time, on one thread; another can start after it.
 *
 * These variables change any game from outside, unless it is in a package or sets `ignore_environment`. On the web they
 * are the parameters of the page's address.
 *
 *     NEO_HEADLESS=1                  no display and no waiting: one tick a frame
 *     NEO_RENDERER=software | opengl  picks the renderer, headless too
 *     NEO_TICKS=n                     quits after n ticks
 *     NEO_SEED=n                      overrides the seed
 *     NEO_SCREENSHOT=file.png         neo_game_run saves the last frame
 *     NEO_RECORD=file                 writes the input, and a hash of each tick's state
 *     NEO_REPLAY=file                 plays that back in place of live input, and fails if a hash differs
 *     NEO_DUMP=file                   neo_game_run writes the last state, as text
 *     NEO_CHECK_SNAPSHOTS=1           runs each tick again from a snapshot, and fails if that differs
 *     NEO_DEBUG=1                     opens the inspector; 0 also turns live reloading off
 *     NEO_TOUCH=1                     the mouse acts as a finger */
#ifndef NEO_GAME_H
#define NEO_GAME_H

#include <neo/color.h>
#include <neo/error.h>
#include <neo/window.h>

NEO_BEGIN_C_

/** A game's own allocator. `resize` works as realloc does, with the old size given: `block` is NULL for a new one, and
 * a `new_size` of 0 frees. Returning NULL refuses. Blocks must be aligned as malloc's are. SDL's own memory does not
 * pass through here. */
typedef struct neo_allocator {
    /** Allocates, resizes or frees a block. Default: the C library's allocator. */
    void *(*resize)(void *block, size_t old_size, size_t new_size, void *user);
    void *user; /**< Passed to `resize`. */
} neo_allocator;

/** The settings that a game starts with. In every field, zero means the default. */
typedef struct neo_game_desc {
    const char *title; /**< The window's title. Default: "libneo". */
    int width, height; /**< The game's size, which under a scale mode is its virtual resolution. Default: 800 x 480. */
    int window_width, window_height; /**< The size that the window opens with. Default: width x height. */
    neo_scale_mode scale_mode;       /**< How the game fills a window of another size. Default: NEO_SCALE_NONE. */
    neo_color clear_color;           /**< The colour behind everything. Default: cornflower blue. */
    /** The folder of the game's assets. A relative one is sought beside the executable, then in the working folder.
     * Default: "assets". */
    const char *asset_root;
    int tick_rate;               /**< Ticks a second. Default: 60. */
    bool pixel_art;              /**< Makes nearest filtering the default for textures. Default: false. */
    bool interpolate;            /**< Draws objects and cameras between their last two ticks. Default: false. */
    bool headless;               /**< Runs with no display and no waiting, as NEO_HEADLESS does. Default: false. */
    uint64_t seed;               /**< The random seed. Default: from the clock, or 1 when headless or replaying. */
    void (*on_load)(void *user); /**< Called once, when the library is ready. */
    void (*on_update)(float dt, void *user); /**< Called each tick, after input and before the worlds. */
    void (*on_draw)(void *user);             /**< Draws in world coordinates, over what the main camera sees. */
    void (*on_draw_ui)(void *user);          /**< Draws in screen coordinates, over everything. */
    void (*on_shutdown)(void *user);         /**< Called once, before the worlds are unloaded. */
    /** Receives each line of the log, under the same limits as a draw hook. Default: lines go to stderr. */
    void (*on_log)(neo_log_level level, const char *message, void *user);
    void *user;              /**< Passed to every callback above. */
    neo_allocator allocator; /**< The allocator of all the library's own memory. Default: the C library's. */
    neo_renderer renderer;   /**< The renderer, unless NEO_RENDERER names one. Default: NEO_RENDERER_AUTO. */
    /** The most ticks that one frame runs. Time beyond that is dropped, so a stall never becomes a burst. Default: 5,
     * or more if `tick_rate` and `max_fps` need it. */
    int max_ticks_per_frame;
    bool fixed_window;           /**< Keeps the player from resizing the window. Default: false. */
    bool ignore_environment;     /**< Ignores the NEO_ variables. Default: only in a package. */
    neo_window_mode window_mode; /**< The mode that the window opens in. Default: NEO_WINDOW_WINDOWED. */
    /** The aspect ratio, width / height, to letterbox to when there is no scale mode. Default: the whole window. */
    float aspect;
    neo_color letterbox_color; /**< The colour of the bars around the viewport. Default: black. */
    neo_cursor_mode cursor;    /**< The mouse pointer's mode. Default: NEO_CURSOR_VISIBLE. */
    const char *icon;          /**< The window's icon, an image under the asset root. Default: none. */
    bool no_vsync;             /**< Stops frames from waiting for the display. `max_fps` still holds. Default: false. */
    /** The most frames a second. Default: the display's rate, and a tenth more under vsync so that the two never
     * fight. */
    int max_fps;
    bool variable_step;    /**< Runs one tick a frame, as long as the frame was, up to `max_ticks_per_frame` steps.
                              Default: false. */
    bool exit_on_escape;   /**< Quits at a press of Escape. Default: false. */
    bool exit_on_pad_back; /**< Quits at a press of a gamepad's back button. Default: false. */
    /** The files to record to and to replay, unless NEO_RECORD and NEO_REPLAY name others. Default: none. */
    const char *record, *replay;
} neo_game_desc;

/** Runs a whole game: init, frames until it quits, and shutdown. Returns main's exit status: 0, or 1 after a
 * failure. On the web it does not return, since the browser runs the frames: put last words in `on_shutdown`. */
int neo_game_run(const neo_game_desc *desc);
/** Ends the loop after the current tick. */
void neo_game_quit(void);
/** Logs an error, quits, and makes neo_game_run return 1. */
void neo_game_fail(const char *format, ...) NEO_PRINTF_(1);
/** Returns the random seed in use. Giving it as NEO_SEED repeats the game's random numbers. */
uint64_t neo_game_seed(void);
/** Returns whether a recording is being replayed: to show that a demo is running, say. A game that plays differently
 * when this is true will not replay. */
bool neo_game_is_replaying(void);

/** @name Running the loop yourself
 * The parts of neo_game_run, for tests and for hosts that own the loop. They fail inside any callback. @{ */

/** Starts a game: opens the window and runs on_load. NULL means all the defaults. */
bool neo_game_init(const neo_game_desc *desc);
/** Runs one frame: polls events, runs the ticks that `elapsed` seconds make due, draws and presents. It never sleeps.
 * Returns false once the game has quit. */
bool neo_game_frame(double elapsed);
/** Runs exactly one fixed step. It does not poll the window's events, and does not draw. */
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

/** Counts of what the game holds and does, for tests and for tuning. */
typedef struct neo_stats {
    int objects;     /**< Living objects, in all worlds. */
    int draw_calls;  /**< Batches in the latest draw. */
    int quads;       /**< Quads in the latest draw, after culling. */
    int colliders;   /**< Colliders that took part in the latest tick. */
    int pairs;       /**< Pairs of colliders that overlapped in the latest tick. */
    int atlas_pages; /**< Pages of the atlas, and images that have a texture of their own. */
    int ui_elements; /**< Living UI elements, canvases included. */
    int ui_layouts;  /**< Times that a canvas has been laid out, since the game began. */
} neo_stats;

/** Returns the current counts, which are all zero with no game. */
neo_stats neo_game_stats(void);

NEO_END_C_

#endif
