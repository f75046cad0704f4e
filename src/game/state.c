/* Asking the game to end, and reading its figures. */
#include "game/state.h"

#include "collision/pairs.h"
#include "collision/proxies.h"
#include "render/batch.h"
#include "ui/element.h"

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
