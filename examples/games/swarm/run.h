/* How far the player has come in this run. */
#ifndef SWARM_RUN_H
#define SWARM_RUN_H

#include "upgrades.h"

typedef struct run_state {
    float seconds;
    int score;
    int level, gems; /* the gems count toward the next level */
    int health;
    int enemies; /* as the spawner last counted them */
    int ranks[UPGRADE_COUNT];
} run_state;

extern run_state run;

void run_restart(void);
int run_gems_needed(void);
int run_full_health(void);
void run_heal(int amount);

#endif
