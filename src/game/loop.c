/* The game loop: a fixed timestep with an accumulator, frame pacing, and the end of a run. */
#include "base/base.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/inspector/inspector.h"
#include "gfx/gfx.h"
#include "input/input_bus.h"
#include "input/queue.h"
#include "platform/clock.h"
#include "platform/no_terminal.h"
#include "platform/signals.h"
#include "platform/web/web.h"
#include "platform/window.h"
#include "replay/playback.h"
#include "scene/object/lifetime.h"
#include "scene/world/update.h"

#include <inttypes.h>

/* Frame times within this share of the step snap to it. A display at 59.94 or 60.02 Hz would otherwise give a frame
 * with no tick, or two, every few seconds. */
#define STEP_TOLERANCE 0.012
/* With vsync, frames may come this much faster than the display before the loop sleeps, so the two never fight. */
#define VSYNC_HEADROOM 1.1
#define SLEEP_TOLERANCE 0.002

static double fixed_step(void) { return 1.0 / neo__game.settings.desc.tick_rate; }

static bool is_over(void) {
    const neo__settings *settings = &neo__game.settings;
    return neo__game.quitting || neo__game.closed || neo__playback_is_over() ||
           (settings->has_tick_limit && neo__base.ticks_run >= settings->tick_limit);
}

/* Ends the game from outside: by the named signal or, with NULL, by the window system. A run that had an end of its own
 * to reach has then failed, and so has a headless one that a signal stops, since nobody was playing it. */
static void close_game(const char *signal_name) {
    const neo__settings *settings = &neo__game.settings;
    bool is_cut_short =
        !is_over() && (neo__input.is_replaying || settings->has_tick_limit || (signal_name && settings->desc.headless));
    neo__game.closed = true;
    if (!is_cut_short)
        return;
    neo__fail("neo_game_frame", NEO_ERROR_STATE, "%s cut the %s short at tick %" PRIu64,
              signal_name ? signal_name : "closing the window (SDL_QUIT)", neo__input.is_replaying ? "replay" : "run",
              neo__base.ticks_run);
    neo__game_note_failure(neo_error_message());
}

static void poll_events(void) {
    bool device_was_reset = false;
    neo__window_refresh_viewport();
    neo__scene_enter(); /* for the game's hook on raw events */
    const char *signal_name = neo__signals_poll();
    if (signal_name)
        close_game(signal_name);
    for (neo__event event; neo__event_poll(&event);) {
        if (event.kind == NEO__EVENT_QUIT)
            close_game(NULL);
        device_was_reset |= event.kind == NEO__EVENT_DEVICE_RESET;
        if (event.kind == NEO__EVENT_MINIMIZED || event.kind == NEO__EVENT_RESTORED)
            neo__game.minimized = event.kind == NEO__EVENT_MINIMIZED;
        if (!NEO__HAS_LIVE_TOOLS || !neo__game.settings.inspects || !neo__inspector_take_event(&event))
            neo__input_receive("neo_game_frame", event);
    }
    neo__scene_leave();
    if (device_was_reset || neo__gfx_is_lost())
        neo__reset_device();
}

/* Runs the ticks that are due. Returns the interpolation factor: how far the time left over reaches into the next tick.
 */
static float run_due_ticks(double elapsed) {
    double step = fixed_step();
    neo__game.accumulator += fabs(elapsed - step) < step * STEP_TOLERANCE ? step : elapsed;
    double due = floor(neo__game.accumulator / step + 1e-6);
    int most = neo__game.settings.desc.max_ticks_per_frame;
    neo__game.accumulator = due > most ? 0 : fmax(neo__game.accumulator - due * step, 0);
    for (int ticks = due > most ? most : (int)due; ticks > 0 && !is_over(); ticks--)
        neo__game_tick(step);
    return (float)(neo__game.accumulator / step);
}

static float run_one_variable_tick(double elapsed) {
    if (elapsed > 0 && !is_over())
        neo__game_tick(fmin(elapsed, fixed_step() * neo__game.settings.desc.max_ticks_per_frame));
    return 1;
}

static float run_ticks(double elapsed) {
    neo__inspector_order order =
        NEO__HAS_LIVE_TOOLS && neo__game.settings.inspects ? neo__inspector_update() : NEO__RUN;
    if (order == NEO__RUN)
        return neo__game.settings.desc.variable_step ? run_one_variable_tick(elapsed) : run_due_ticks(elapsed);
    if (order == NEO__STEP && !is_over())
        neo__game_tick(fixed_step());
    return 1;
}

bool neo_game_frame(double elapsed) {
    if (!neo__require_loop(__func__))
        return false;
    if (!(elapsed >= 0 && isfinite(elapsed))) {
        neo__warn(__func__, NEO_ERROR_ARGUMENT, "%g seconds cannot have elapsed; taken as 0", elapsed);
        elapsed = 0;
    }
    neo__game.frame_times[neo__game.frames_seen++ % NEO__FRAMES_KEPT] = (float)fmin(elapsed, 1e6);
    poll_events();
    if (NEO__HAS_LIVE_TOOLS && neo__game.settings.reloads)
        neo__reload_if_due(elapsed);
    float alpha = run_ticks(elapsed);
    if (!neo__game.minimized && !neo__has_unstarted_world())
        (neo__game.skips_frames ? neo__skip_frame : neo__show_frame)(
            neo__game.settings.desc.interpolate && !neo__game.was_restored ? alpha : 1);
    return !is_over();
}

void neo_game_tick(void) {
    if (!neo__require_loop(__func__))
        return;
    neo__signals_raise_if_unpolled();
    neo__game_tick(fixed_step());
}

static double shortest_frame(void) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    double frame = 1 / (desc->max_fps ? desc->max_fps
                                      : neo__window_refresh_rate() * (neo__platform.has_vsync ? VSYNC_HEADROOM : 1));
    return neo__game.minimized ? fmax(frame, fixed_step()) : frame;
}

/* Sleeps, and returns the time to start the next frame at. A sleep ends up to a millisecond early or late, which would
 * give frames of no tick and of two, so one that ends near the deadline counts as ending on it. */
static double sleep_until(double deadline) {
    double now = neo__wall_seconds();
    if (now >= deadline)
        return now;
    neo__sleep(deadline - now);
    now = neo__wall_seconds();
    return now - deadline < SLEEP_TOLERANCE ? deadline : now;
}

static void run_in_real_time(void) {
    double now = neo__wall_seconds();
    double previous = now - fixed_step();
    double deadline = now;
    while (neo_game_frame(now - previous)) {
        previous = now;
        /* Deadlines follow on from each other, so sleeps that are cut to whole milliseconds even out. */
        deadline = fmax(deadline + shortest_frame(), now);
        now = sleep_until(deadline);
    }
}

/* Runs at each of the display's frames, on a page. There nothing can sleep, so `max_fps` passes frames over. */
static bool run_page_frame(double elapsed) {
    double shortest = neo__game.settings.desc.max_fps ? 1.0 / neo__game.settings.desc.max_fps : 0;
    neo__game.undrawn += elapsed;
    neo__game.frame_credit += elapsed;
    if (neo__game.frame_credit < shortest - SLEEP_TOLERANCE)
        return true;
    neo__game.frame_credit = fmin(neo__game.frame_credit - shortest, shortest);
    elapsed = neo__game.undrawn;
    neo__game.undrawn = 0;
    return neo_game_frame(elapsed);
}

/* Returns the exit status of a run that is over, and tells the player of a failure. */
static int exit_status(void) {
    if (neo__game.failed && (NEO__IS_WEB || !neo__game.settings.desc.headless))
        neo__show_failure(neo__game.title, neo__game.failure, neo__game.has_log_file);
    return neo__game.failed ? 1 : 0;
}

static int finish_run(void) {
    if (neo__game.quitting && !neo__game.failed && !neo__playback_accepts_quit())
        neo__game_note_failure(neo_error_message());
    if (neo__game.settings.screenshot && !neo_game_screenshot(neo__game.settings.screenshot))
        neo__game_note_failure(neo_error_message());
    if (NEO__HAS_LIVE_TOOLS && neo__game.settings.dump && !neo_state_dump(neo__game.settings.dump))
        neo__game_note_failure(neo_error_message());
    neo_game_shutdown();
    return exit_status();
}

int neo_game_run(const neo_game_desc *desc) {
    bool is_another_running = neo__status.running || neo__in_callback();
    if (!neo__game_start(__func__, desc))
        return is_another_running ? 1 : exit_status();
    if (neo__game.settings.desc.headless) {
        neo__signals_catch();
        neo__game.skips_frames = neo__gfx.backend == &neo__software_backend;
        while (neo_game_frame(fixed_step())) {
        }
    } else if (NEO__IS_WEB) {
        neo__web_run(run_page_frame, finish_run);
    } else {
        run_in_real_time();
    }
    return finish_run();
}
