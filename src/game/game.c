/* Asking the game to end, and reading its figures. */
#include "game/game.h"

#include "base/memory/memory.h"
#include "collision/broadphase/pairs.h"
#include "collision/proxies.h"
#include "game/buses.h"
#include "game/frame.h"
#include "platform/fs/file.h"
#include "platform/fs/vfs.h"
#include "platform/window.h"
#include "render/batch.h"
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

void neo_game_fail(const char *format, ...) {
    if (neo__require_game(__func__))
        neo__game.quitting = neo__game.failed = true;
    if (!neo__require_pointer(__func__, format, "format"))
        return;
    va_list arguments;
    va_start(arguments, format);
    neo__log_formatted(NEO_LOG_ERROR, format, arguments);
    va_end(arguments);
}

uint64_t neo_game_seed(void) { return neo__require_game(__func__) ? neo__game.settings.desc.seed : 0; }

neo_stats neo_game_stats(void) {
    if (!neo__require_game(__func__))
        return (neo_stats){0};
    neo_stats stats = {.draw_calls = neo__batch.draw_calls,
                       .quads = neo__batch.quads_drawn,
                       .colliders = (int)neo__proxies.present,
                       .pairs = (int)neo__pairs.count,
                       .atlas_pages = neo__atlas_page_count(),
                       .ui_elements = (int)neo__ui.elements.live,
                       .ui_layouts = neo__ui.layouts};
    NEO__EACH_SLOT (index, neo__scene.worlds) {
        stats.objects += (int)neo__world_at(index)->living;
    }
    return stats;
}

/* Starting a game and shutting it down. */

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
    neo__frame_shutdown();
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
