/* The music, and the sounds that make_sounds.py makes. */
#ifndef SWARM_SOUNDS_H
#define SWARM_SOUNDS_H

typedef enum sound {
    SOUND_SHOOT,
    SOUND_HIT,
    SOUND_POP,
    SOUND_GEM,
    SOUND_HEAL,
    SOUND_HURT,
    SOUND_SELECT,
    SOUND_LEVEL,
    SOUND_OVER,
    SOUND_COUNT
} sound;

void sounds_start(void);
void sounds_play(sound which);

#endif
