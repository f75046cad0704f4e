#include "upgrades.h"

#include "run.h"

#include <neo/neo.h>

#include <limits.h>

static const upgrade_info upgrades[UPGRADE_COUNT] = {
    {UPGRADE_DAMAGE, 10, "Hotter flame", "Everything hits harder"},
    {UPGRADE_RATE, 6, "Quick wick", "The lantern fires more often"},
    {UPGRADE_BOLTS, 6, "Split spark", "Two more bolts in each volley"},
    {UPGRADE_PIERCE, 6, "Needle fire", "Bolts go through one more enemy"},
    {UPGRADE_WISPS, 5, "Marsh wisps", "Two more wisps circle you"},
    {UPGRADE_SPEED, 4, "Light boots", "You walk faster"},
    {UPGRADE_MAGNET, 4, "Lodestone", "Gems come from farther away"},
    {UPGRADE_HEALTH, INT_MAX, "Stout heart", "Heal, and gain 20 health"},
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
