/* The Gloam Moth. No blade touches it in the dark, but four lit braziers daze it for a while. */
#ifndef LANTERN_MOTH_H
#define LANTERN_MOTH_H

#include "theme.h"

typedef enum moth_mood { ASLEEP, CIRCLING, POISED, DIVING, DAZED, GUSTING, BEATEN } moth_mood;

typedef struct moth {
    neo_component base;
    moth_mood mood;
    int health, volleys;
    float mood_left, angle;
    neo_vec2 home, goal;
} moth;
NEO_DECLARE(moth);

void moth_register(void);
/* Gives an object the moth's looks, for a cutscene too. */
void moth_dress(neo_object object);
void moth_wake(void);
/* Returns how much of its health it has, from 0 to 1. It is 0 unless it is being fought. */
float moth_health(void);

#endif
