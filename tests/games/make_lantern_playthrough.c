/* Plays Lantern from its title to its ending by keys. Run it with NEO_RECORD, as its tools/make_playthrough.sh does. */
#include "lantern_player.h"

#include "lantern/lantern.h"

#include <stdio.h>

int main(void) {
    neo_game_desc desc = lantern_desc();
    desc.asset_root = LANTERN_FOLDER "/assets";
    desc.headless = true;
    if (!neo_game_init(&desc))
        return 1;
    player_start(BY_KEYS, NULL);
    for (size_t i = 0; i < sizeof player_chapters / sizeof *player_chapters; i++)
        player_chapters[i]();
    if (player_trouble())
        fprintf(stderr, "The player gave up %s.\n", player_trouble());
    neo_game_shutdown();
    return player_trouble() != NULL;
}
