/* Gates, and what opens them. A gate waits until each entity that it names is gone, or has the tag "on". */
#ifndef LANTERN_PUZZLES_H
#define LANTERN_PUZZLES_H

#include "theme.h"

/* Braziers, crates, plates, bells and gates, in puzzles.c. */
void puzzles_register(void);
void puzzles_snuff_braziers(void);
bool puzzles_are_all_braziers_lit(void);
/* Returns whether a crate is on a plate. */
bool puzzles_has_crate(neo_object plate);
void puzzles_set_on(neo_object object, bool is_on);

/* Runes, which a rewind leaves lit, and bridges that crumble, in clockwork.c. */
void clockwork_register(void);

#endif
