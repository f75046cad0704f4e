/* Two views of one world. Their culling masks choose between pictures and blips. */
#ifndef SWARM_CAMERAS_H
#define SWARM_CAMERAS_H

#include <neo/neo.h>

void cameras_add_main(neo_object target);
void cameras_add_minimap(neo_object target);
/* Where the minimap is, on the screen. */
neo_rect cameras_minimap_area(void);

#endif
