#include "game/game.h"

#include "assets/assets.h"
#include "assets/atlas/atlas.h"
#include "assets/image/image.h"
#include "collision/collider_bus.h"
#include "collision/proxies.h"
#include "content/content_bus.h"
#include "game/frame.h"
#include "game/inspector/inspector.h"
#include "input/input_bus.h"
#include "logic/logic_bus.h"
#include "movement/movement_bus.h"
#include "platform/clock.h"
#include "platform/no_terminal.h"
#include "platform/window.h"
#include "render/render_bus.h"
#include "replay/replay_bus.h"
#include "scene/object/lifetime.h"
#include "scene/world/world.h"
#include "ui/element.h"
#include "ui/ui_bus.h"

neo__game_state neo__game;

void neo_game_quit(void) {
    if (neo__require_game(__func__))
        neo__game.quitting = true;
}

void neo__game_note_failure(const char *cause) {
    if (!neo__game.failed)
        (void)snprintf(neo__game.failure, sizeof neo__game.failure, "%s", cause);
    neo__game.failed = true;
}

void neo_game_fail(const char *format, ...) {
    char message[NEO__MESSAGE_SIZE] = "";
    bool is_running = neo__require_game(__func__);
    if (neo__require_pointer(__func__, format, "format")) {
        va_list arguments;
        va_start(arguments, format);
        (void)vsnprintf(message, sizeof message, format, arguments);
        va_end(arguments);
        neo_log(NEO_LOG_ERROR, "%s", message);
    }
    if (is_running)
        neo__game_note_failure(message);
    neo__game.quitting |= is_running;
}

uint64_t neo_game_seed(void) { return neo__require_game(__func__) ? neo__game.settings.desc.seed : 0; }

neo_stats neo_game_stats(void) {
    if (!neo__require_game(__func__))
        return (neo_stats){0};
    neo_stats stats = {.draw_calls = neo__game.draw_calls,
                       .quads = neo__game.quads,
                       .colliders = (int)neo__collision.proxies.present,
                       .pairs = (int)neo__collision.pairs.count,
                       .atlas_pages = neo__atlas_page_count(),
                       .ui_elements = (int)neo__ui.elements.live,
                       .ui_layouts = neo__ui.layouts};
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        stats.objects += (int)neo__world_at(index)->living;
    }
    return stats;
}

/* ---- The tick ---- */

static void update(void) {
    const neo_game_desc *desc = &neo__game.settings.desc;
    neo__game.quitting |= (desc->exit_on_escape && neo_input_is_pressed(NEO_KEY_ESCAPE)) ||
                          (desc->exit_on_pad_back && neo_input_is_pressed(NEO_PAD_BACK));
    if (desc->on_update)
        desc->on_update((float)neo__base.time.scaled_step, desc->user);
}

static void fail_if_diverged(void) {
    if (!neo__replay_has_diverged())
        return;
    neo__game_note_failure(neo_error_message());
    neo__game.quitting = true;
}

static void note_restore(void) { neo__game.was_restored |= !neo__status.is_muted; }

static void shut_down(void) {
    if (NEO__HAS_LIVE_TOOLS)
        neo__inspector_shutdown();
    neo__frame_shutdown();
}

static const neo__bus game_bus = {
    .name = "game",
    .state = &neo__game,
    .shutdown = shut_down,
    .restored = note_restore,
    .phases = {[NEO__PHASE_GAME_UPDATE] = update, [NEO__PHASE_COUNT_TICK] = fail_if_diverged}};

/* The validators walk everything, so after a game's first ticks they run only now and then. */
static bool is_validation_due(void) {
    enum { INTERVAL = 16 };
    return NEO__HAS_ASSERTIONS && (neo__base.time.ticks < INTERVAL || neo__base.time.ticks % INTERVAL == 0);
}

void neo__game_run_phases(double step) {
    /* Each of the overlay's times covers the phases since the one before it. */
    neo_debug_times *times = &neo__game.bus_times;
    float *const laps[NEO__PHASES] = {
        [NEO__PHASE_GATHER_INPUT] = &times->input, [NEO__PHASE_PUBLISH_INPUT] = &times->ui,
        [NEO__PHASE_UPDATE] = &times->update,      [NEO__PHASE_COLLISION] = &times->collision,
        [NEO__PHASE_TIMERS] = &times->timers,      [NEO__PHASE_CHANGE_WORLDS] = &times->late_update};
    neo__scene_enter();
    neo__time_begin_tick(step);
    neo__buses_run(NEO__PHASE_BEGIN);
    double lap_start = neo__wall_seconds();
    for (int phase = NEO__PHASE_BEGIN + 1; phase < NEO__PHASE_BETWEEN_TICKS; phase++) {
        neo__buses_run((neo__phase)phase);
        if (!laps[phase] || neo__status.is_muted)
            continue;
        double now = neo__wall_seconds();
        *laps[phase] = (float)(now - lap_start);
        lap_start = now;
    }
    neo__scene_leave();
}

void neo__game_tick(double step) {
    neo__game.was_restored = false;
    step = neo__replay_begin_tick(step);
    if (NEO__HAS_LIVE_TOOLS && neo__game.settings.checks_snapshots)
        neo__run_tick_twice(step);
    else
        neo__game_run_phases(step);
    if (neo__render_wants_picture())
        neo__keep_picture();
    if (is_validation_due())
        neo__buses_validate();
    neo__buses_run(NEO__PHASE_BETWEEN_TICKS);
}

/* ---- Starting and shutting down ---- */

static bool start_buses(const char *caller, const neo_game_desc *desc) {
    static const neo__bus *const core[] = {
        [NEO__BUS_BASE] = &neo__base_bus,          [NEO__BUS_ASSETS] = &neo__assets_bus,
        [NEO__BUS_SCENE] = &neo__scene_bus,        [NEO__BUS_INPUT] = &neo__input_bus,
        [NEO__BUS_LOGIC] = &neo__logic_bus,        [NEO__BUS_CONTENT] = &neo__content_bus,
        [NEO__BUS_COLLISION] = &neo__collider_bus, [NEO__BUS_MOVEMENT] = &neo__movement_bus,
        [NEO__BUS_RENDER] = &neo__render_bus,      [NEO__BUS_UI] = &neo__ui_bus,
        [NEO__BUS_REPLAY] = &neo__replay_bus,      [NEO__BUS_GAME] = &game_bus};
    for (size_t id = 0; id < NEO__COUNT_OF(core); id++) {
        neo__bus_join((neo__bus_id)id, core[id]);
        if (core[id]->start && !core[id]->start(desc))
            return neo__fail_memory(caller);
    }
    return true;
}

static bool open_window(const char *caller, const neo_game_desc *desc) {
    return neo__gfx_open(caller,
                         &(neo__window_config){.title = desc->title,
                                               .width = desc->window_width,
                                               .height = desc->window_height,
                                               .rule = {desc->scale_mode, desc->width, desc->height, desc->aspect},
                                               .renderer = desc->renderer,
                                               .headless = desc->headless,
                                               .resizable = !desc->fixed_window,
                                               .vsync = !desc->no_vsync});
}

static bool load_icon(const char *caller, const char *path) {
    neo__image image = {0};
    bool loaded = neo__image_load(caller, path, &image);
    if (loaded)
        neo__window_set_icon(image.pixels, image.width, image.height);
    neo__image_free(&image);
    return loaded;
}

static bool dress_window(const char *caller, const neo_game_desc *desc) {
    neo__platform.mouse_touches = neo__game.settings.mouse_touches;
    neo__window_set_cursor(desc->cursor);
    return (!desc->icon || load_icon(caller, desc->icon)) && neo__window_set_mode(caller, desc->window_mode);
}

static void release_everything(void) {
    if (!neo__replay_stop())
        neo__game_note_failure(neo_error_message());
    neo__buses_shut_down();
    neo__gfx_close();
    neo__status = (neo__status_state){0};
    neo__log_close();
    neo__memory_use(NULL, NULL);
}

static void run_hook(void (*hook)(void *user)) {
    neo__scene_enter();
    if (hook)
        hook(neo__game.settings.desc.user);
    neo__scene_leave();
}

static bool settle(const char *caller, const neo_game_desc *given) {
    if (!neo__settings_resolve(caller, given, &neo__game.settings))
        return false;
    FILE *log_file = neo__game.settings.desc.headless || given->on_log ? NULL : neo__log_file_open();
    neo__log_copy_to(log_file);
    neo__game.has_log_file = log_file != NULL;
    return true;
}

bool neo__game_start(const char *caller, const neo_game_desc *desc) {
    if (!neo__require_outside_callbacks(caller))
        return false;
    if (neo__status.running)
        return neo__fail(caller, NEO_ERROR_STATE, "a game is running already; shut it down first");
    neo_game_desc given = desc ? *desc : (neo_game_desc){0};
    neo__game = (neo__game_state){0};
    (void)snprintf(neo__game.title, sizeof neo__game.title, "%s", given.title ? given.title : "libneo");
    neo__log_open(given.on_log, given.user);
    neo__memory_use(given.allocator.resize, given.allocator.user);
    neo_game_desc *settled = &neo__game.settings.desc;
    if (!settle(caller, &given) || !neo__replay_load(caller, settled) || !open_window(caller, settled) ||
        !start_buses(caller, settled) || !dress_window(caller, settled) || !neo__replay_start(caller, settled)) {
        neo__game_note_failure(neo_error_message());
        release_everything();
        return false;
    }
    neo__status.running = true;
    neo__status.phase = NEO__PHASE_BETWEEN_TICKS;
    /* Started as if from on_load, so that its time line begins with the loaded game. */
    neo__scene_enter();
    if (NEO__HAS_LIVE_TOOLS && neo__game.settings.inspects)
        neo__inspector_start();
    neo__scene_leave();
    run_hook(given.on_load);
    neo__ui_settle();
    neo__buses_run(NEO__PHASE_BETWEEN_TICKS);
    return true;
}

bool neo_game_init(const neo_game_desc *desc) { return neo__game_start(__func__, desc); }

void neo_game_shutdown(void) {
    if (!neo__status.running || !neo__require_outside_callbacks(__func__))
        return;
    neo__finish_screenshots();
    neo__status.shutting_down = true;
    run_hook(neo__game.settings.desc.on_shutdown);
    neo__registry_empty();
    release_everything();
}
