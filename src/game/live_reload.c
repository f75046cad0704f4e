/* When assets are reloaded, and telling the game. Files are polled a few times a second, which needs no thread and
 * works on every system. */
#include "assets/assets.h"
#include "game/game.h"
#include "input/input_bus.h"
#include "platform/clock.h"
#include "replay/recorder.h"

#include <neo/asset.h>
#include <neo/event.h>

#include <string.h>

/* A file is taken once two looks in a row find it the same, so a change shows within twice this. */
#define POLL_SECONDS 0.2

static void announce(const char *path) {
    neo_log(NEO_LOG_INFO, "reloaded \"%s\"", path);
    neo_event_post(NEO_EVENT_RELOADED, path, strlen(path) + 1);
}

/* A texture's size or a map's cells may decide how the game goes, and no recording holds them. */
static int reload(bool waits) {
    if (neo__input.is_replaying || neo__recorder_is_open() || neo__status.is_muted)
        return 0;
    return neo__assets_reload_changed("neo_asset_reload", waits, announce);
}

void neo__reload_if_due(double elapsed) {
    double now = neo__wall_seconds();
    neo__game.since_reload += elapsed;
    if (now < neo__game.next_reload && neo__game.since_reload < POLL_SECONDS)
        return;
    neo__game.next_reload = now + POLL_SECONDS;
    neo__game.since_reload = 0;
    reload(true);
}

int neo_asset_reload(void) {
    return neo__require_game(__func__) && neo__require_unlocked(__func__) ? reload(false) : 0;
}
