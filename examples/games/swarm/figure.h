/* The parts that the hero, the enemies and the props have in common. */
#ifndef SWARM_FIGURE_H
#define SWARM_FIGURE_H

#include <neo/neo.h>

/* A sprite with its feet on the object, so that sorting by y puts it behind whatever stands lower. */
neo_sprite *figure_add(neo_object object, const char *sheet);
/* Plays the sheet, which is one row of cells. */
neo_animator *figure_animate(neo_sprite *sprite, int frames, float frame_duration);
/* A round collider at the feet. */
neo_collider *figure_add_footprint(neo_object object, float radius, uint32_t is, uint32_t meets);
/* A square that only the minimap's camera draws. */
neo_sprite *figure_add_blip(neo_object object, neo_color color, float size);
/* Light that is added to whatever lies under it. */
neo_sprite *figure_add_glow(neo_object object, neo_color color, float size);

#endif
