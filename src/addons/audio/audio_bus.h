/* The audio bus. */
#ifndef NEO_AUDIO_AUDIO_BUS_H
#define NEO_AUDIO_AUDIO_BUS_H

#include "base/bus.h"

extern const neo__bus neo__audio_bus;

void neo__music_count_down(void);
void neo__voices_count_down(void);
void neo__music_shutdown(void);
void neo__voices_shutdown(void);
void neo__sounds_shutdown(void);
void neo__mixer_shutdown(void);

#endif
