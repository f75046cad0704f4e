/* Lights that circle the hero, and strike whatever they brush. */
#ifndef SWARM_WISP_H
#define SWARM_WISP_H

#include <neo/neo.h>

/* Makes more until there are as many as the run's upgrades give. */
void wisps_top_up(neo_object hero);

#endif
