/* Slimes, skeletons and wisps. Each waits until it sees Wren, finds its way to her, and warns before it strikes. */
#ifndef LANTERN_ENEMY_H
#define LANTERN_ENEMY_H

#include "theme.h"

typedef enum enemy_kind { SLIME, BIG_SLIME, SKELETON, WISP, ENEMY_KINDS } enemy_kind;
typedef enum enemy_mood { WAITING, HUNTING, READYING, STRIKING, RESTING } enemy_mood;

typedef struct enemy {
    neo_component base;
    enemy_kind kind;
    enemy_mood mood;
    int health, entity; /* its id in the level, or 0 for one that was spawned */
    float mood_left;
    neo_vec2 aim;
} enemy;
NEO_DECLARE(enemy);

void enemy_register(void);
/* Creates one that is hunting already. */
void enemy_spawn(enemy_kind kind, neo_vec2 position);
void enemy_hurt(enemy *foe, int damage, neo_vec2 from);
bool enemy_is_any_hunting(void);

#endif
