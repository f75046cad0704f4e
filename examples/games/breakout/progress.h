/* What outlives a level. Unloading a world destroys all that is in it, so this is kept outside of them. */
#ifndef BREAKOUT_PROGRESS_H
#define BREAKOUT_PROGRESS_H

#include <neo/neo.h>

enum { STARTING_LIVES = 3, MAX_LIVES = 5 };

typedef struct game_progress {
    int level; /* from 0 */
    int score, lives;
    int best_score; /* of the games before this one */
} game_progress;

extern game_progress progress;

void progress_restart(void);
int progress_best_score(void);

#endif
