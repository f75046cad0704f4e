/* Knock down five walls with a paddle and a ball. */
#include "breakout.h"

int main(void) {
    neo_game_desc desc = breakout_desc();
    return neo_game_run(&desc);
}
