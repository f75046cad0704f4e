#include "best.h"

#include <neo/save.h>

/* Only the first call reads the file. It gives null if that cannot be read, and the game goes on without it. */
static neo_save open_scores(void) { return neo_save_open("libneo-swarm", "scores"); }

int best_score(void) {
    neo_save save = open_scores();
    return neo_save_is_open(save) ? (int)neo_save_int(save, "best", 0) : 0;
}

bool best_submit(int score) {
    if (score <= best_score())
        return false;
    neo_save save = open_scores();
    if (neo_save_is_open(save) && neo_save_set_int(save, "best", score))
        neo_save_write(save);
    return true;
}
