/* Run a fox through hills, caves and peaks that were built in Tiled. */
#include "platformer.h"

int main(void) {
    neo_game_desc desc = platformer_desc();
    return neo_game_run(&desc);
}
