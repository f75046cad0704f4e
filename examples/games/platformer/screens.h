/* The builder of each world, in the file of its name. */
#ifndef PLATFORMER_SCREENS_H
#define PLATFORMER_SCREENS_H

#include <neo/neo.h>

neo_world_builder title_build, level_build, pause_build, options_build, ending_build;

#endif
