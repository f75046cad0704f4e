/* What a new level can bring. Each is a rank in `run`, which the part that it improves reads. */
#ifndef SWARM_UPGRADES_H
#define SWARM_UPGRADES_H

typedef enum upgrade {
    UPGRADE_DAMAGE,
    UPGRADE_RATE,
    UPGRADE_BOLTS,
    UPGRADE_PIERCE,
    UPGRADE_WISPS,
    UPGRADE_SPEED,
    UPGRADE_MAGNET,
    UPGRADE_HEALTH,
    UPGRADE_COUNT
} upgrade;

enum { UPGRADE_CHOICES = 3 };

typedef struct upgrade_info {
    upgrade id;
    int top_rank;
    const char *name, *effect;
} upgrade_info;

/* Picks up to UPGRADE_CHOICES different ones that have ranks left, and returns how many: never none. */
int upgrades_offer(const upgrade_info **out);
void upgrades_take(upgrade id);

#endif
