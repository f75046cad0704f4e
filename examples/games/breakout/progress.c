#include "progress.h"

game_progress progress;

void progress_restart(void) {
    progress = (game_progress){.lives = STARTING_LIVES, .best_score = progress_best_score()};
}

int progress_best_score(void) { return progress.score > progress.best_score ? progress.score : progress.best_score; }
