/* Which sounds are playing, by the ticks' account. Voice i is heard through the mixer's channel i. */
#ifndef NEO_AUDIO_VOICES_H
#define NEO_AUDIO_VOICES_H

#include "addons/audio/mixer.h"

/* Reports its own failure. */
neo_voice neo__voice_start(const char *caller, neo__samples samples, float volume, neo_sound_desc desc);
/* At once, so that the samples can be freed. */
void neo__voices_drop(const int16_t *data);

#endif
