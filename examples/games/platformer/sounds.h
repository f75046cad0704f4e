#ifndef PLATFORMER_SOUNDS_H
#define PLATFORMER_SOUNDS_H

#include <neo/audio.h>

typedef struct {
    neo_sound jump, coin, stomp, spring, hurt, checkpoint, door;
} game_sounds;

extern game_sounds sounds;

/* All at the start, so that no jump waits for the disk. */
void sounds_load(void);
void sounds_play(neo_sound sound);

#endif
