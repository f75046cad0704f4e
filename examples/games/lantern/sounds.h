/* Effects, which are heard from where they happen, and the music. */
#ifndef LANTERN_SOUNDS_H
#define LANTERN_SOUNDS_H

#include "theme.h"

void sounds_register(void);
/* Plays sounds/NAME.ogg, from an object or with a null one from nowhere. */
void sounds_play(const char *name, neo_object source);
/* Starts a fire's crackle, which ends with its object. */
neo_voice sounds_start_fire(neo_object source);
/* Cross-fades to music/NAME.ogg, unless that is playing, and brings its drums in for a fight. */
void sounds_set_music(const char *name, bool is_fighting);

#endif
