/* Take a lantern and a sword under the village, and bring its stolen flame home. */
#include "lantern.h"

int main(void) {
    neo_game_desc desc = lantern_desc();
    return neo_game_run(&desc);
}
