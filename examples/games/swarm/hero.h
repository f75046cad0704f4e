/* The witch, whom the player steers. */
#ifndef SWARM_HERO_H
#define SWARM_HERO_H

#include <neo/neo.h>

typedef struct hero {
    neo_component base;
    float safe_for; /* seconds, after a bite */
} hero;
NEO_DECLARE(hero);

/* Only her picture and her lantern's light, which the title screen shows too. */
neo_object hero_create_figure(neo_world world);
neo_object hero_create(neo_world world);

#endif
