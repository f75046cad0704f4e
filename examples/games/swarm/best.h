/* The best score, which is kept on disk. */
#ifndef SWARM_BEST_H
#define SWARM_BEST_H

#include <stdbool.h>

int best_score(void);
/* Saves the score if it is the best so far, and says whether it was. */
bool best_submit(int score);

#endif
