#include "run.h"

run_state run;

void run_restart(void) {
    run = (run_state){.level = 1};
    run.health = run_full_health();
}

int run_gems_needed(void) { return 2 + 2 * run.level + run.level * run.level * run.level / 16; }

int run_full_health(void) { return 100 + 20 * run.ranks[UPGRADE_HEALTH]; }

void run_heal(int amount) {
    run.health = run.health + amount < run_full_health() ? run.health + amount : run_full_health();
}
