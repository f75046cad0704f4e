/* Keep a lantern lit against thousands of enemies. */
#include "swarm.h"

int main(void) {
    neo_game_desc desc = swarm_desc();
    return neo_game_run(&desc);
}
