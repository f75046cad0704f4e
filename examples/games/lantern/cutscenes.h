/* The cutscenes. Each is a sequence, so the game can be saved in the middle of one. */
#ifndef LANTERN_CUTSCENES_H
#define LANTERN_CUTSCENES_H

#include "theme.h"

void cutscenes_register(void);
/* Makes the beacon play the theft, and later the homecoming, when Wren comes near. */
void cutscenes_watch_beacon(neo_object beacon);
void cutscenes_play_waking(neo_object boss);
void cutscenes_play_victory(neo_object boss);

#endif
