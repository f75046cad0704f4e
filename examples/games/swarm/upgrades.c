#include "upgrades.h"

#include "run.h"

#include <neo/neo.h>

#include <limits.h>

static const upgrade_info upgrades[UPGRADE_COUNT] = {
    {UPGRADE_DAMAGE, "Hotter flame", "Everything hits harder", 10},
    {UPGRADE_RATE, "Quick wick", "The lantern fires more often", 6},
    {UPGRADE_BOLTS, "Split spark", "Two more bolts in each volley", 6},
    {UPGRADE_PIERCE, "Needle fire", "Bolts go through one more enemy", 6},
    {UPGRADE_WISPS, "Marsh wisps", "Two more wisps circle you", 5},
    {UPGRADE_SPEED, "Light boots", "You walk faster", 4},
    {UPGRADE_MAGNET, "Lodestone", "Gems come from farther away", 4},
    {UPGRADE_HEALTH, "Stout heart", "Heal, and gain 20 health", INT_MAX},
};

int upgrades_offer(const upgrade_info **out) {
    int open[UPGRADE_COUNT];
    int count = 0;
    for (int i = 0; i < UPGRADE_COUNT; i++)
        if (run.ranks[i] < upgrades[i].top_rank)
            open[count++] = i;
    neo_random_shuffle(NULL, open, count, sizeof *open);
    count = count < UPGRADE_CHOICES ? count : UPGRADE_CHOICES;
    for (int i = 0; i < count; i++)
        out[i] = &upgrades[open[i]];
    return count;
}

void upgrades_take(upgrade id) {
    run.ranks[id]++;
    if (id == UPGRADE_HEALTH)
        run_heal(run_full_health());
}
