/* An enemy walks at its target, and makes room for its neighbours. */
#ifndef SWARM_ENEMY_H
#define SWARM_ENEMY_H

#include <neo/neo.h>

typedef enum enemy_kind { ENEMY_SLIME, ENEMY_BAT, ENEMY_SKELETON, ENEMY_BRUTE } enemy_kind;

typedef struct enemy {
    neo_component base;
    const struct enemy_breed *breed;
    neo_object target;
    neo_sprite *sprite; /* a component never moves, so a sibling's address can be kept */
    int health, bite;
    float pace; /* as a share of its full speed */
    neo_vec2 heading, knockback;
    /* What its contacts have added up to since its last update. */
    neo_vec2 push;
    float blocked;
} enemy;
NEO_DECLARE(enemy);

/* `toughness` multiplies its health. */
enemy *enemy_create(neo_object target, enemy_kind kind, neo_vec2 position, float toughness);
/* Hits it for as much as the run's upgrades give, and knocks it that way. */
void enemy_strike(enemy *self, neo_vec2 way);

#endif
