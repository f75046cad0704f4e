/* Starting a game and shutting it down. */
#include "game/lifecycle.h"

#include "assets/paths.h"
#include "base/file.h"
#include "base/memory.h"
#include "game/buses.h"
#include "game/picture.h"
#include "game/replay.h"
#include "game/state.h"
#include "platform/window.h"
#include "scene/lifetime.h"
#include "scene/registry.h"
#include "ui/bus.h"

static bool open_window(const char *caller, const neo_game_desc *desc) {
    return neo__window_open(caller,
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
    neo__name *full_path = neo__asset_path(caller, path);
    neo__bytes file = {0};
    neo__image image = {0};
    bool loaded = full_path && neo__file_read(caller, full_path->text, NEO__LARGEST_IMAGE_FILE, &file) &&
                  neo__image_decode(caller, full_path->text, file.data, file.size, &image);
    if (loaded)
        neo__window_set_icon(&image);
    neo__image_free(&image);
    neo__bytes_free(&file);
    neo__name_release(full_path);
    return loaded;
}

static bool dress_window(const char *caller, const neo_game_desc *desc) {
    neo__window_controls_reset();
    neo__window_set_cursor(desc->cursor);
    return (!desc->icon || load_icon(caller, desc->icon)) && neo__window_set_mode(caller, desc->window_mode);
}

static void release_everything(void) {
    neo__replay_stop();
    neo__picture_shutdown();
    neo__buses_stop();
    neo__window_close();
    neo__phase = (neo__phase_state){0};
    neo__time_start(0);
    neo__log_close();
    neo__memory_use(NULL, NULL);
}

static void run_hook(void (*hook)(void *user)) {
    neo__scene_enter();
    if (hook)
        hook(neo__game.settings.desc.user);
    neo__scene_leave();
}

bool neo__game_start(const char *caller, const neo_game_desc *desc) {
    if (!neo__require_outside_callbacks(caller))
        return false;
    if (neo__phase.running)
        return neo__fail(caller, NEO_ERROR_STATE, "a game is running already; shut it down first");
    neo_game_desc given = desc ? *desc : (neo_game_desc){0};
    neo__game = (neo__game_state){0};
    neo__log_open(given.on_log, given.user);
    neo__memory_use(given.allocator.resize, given.allocator.user);
    if (!neo__settings_resolve(caller, &given, &neo__game.settings) || !neo__replay_load(caller) ||
        !open_window(caller, &neo__game.settings.desc) || !(neo__buses_start() || neo__fail_memory(caller)) ||
        !dress_window(caller, &neo__game.settings.desc) || !neo__replay_start(caller)) {
        release_everything();
        return false;
    }
    neo__phase.running = true;
    neo__ui_start(neo__game.settings.desc.height);
    run_hook(given.on_load);
    neo__ui_settle();
    return true;
}

bool neo_game_init(const neo_game_desc *desc) { return neo__game_start(__func__, desc); }

void neo_game_shutdown(void) {
    if (!neo__phase.running || !neo__require_outside_callbacks(__func__))
        return;
    neo__finish_screenshots();
    neo__phase.shutting_down = true;
    run_hook(neo__game.settings.desc.on_shutdown);
    neo__registry_empty();
    release_everything();
}
