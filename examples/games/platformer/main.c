#include "platformer.h"

int main(void) {
    neo_game_desc desc = platformer_desc();
    return neo_game_run(&desc);
}
