/* SDL2_mixer divides by what a WAV or AIFF header says, so a damaged one must never reach it. */
#ifndef NEO_AUDIO_SOUND_H
#define NEO_AUDIO_SOUND_H

#include "platform/sdl.h"

/* Checks the header of a WAV or AIFF file, and rewinds the stream. Other formats pass. */
bool neo__require_sound_header(const char *caller, const char *path, SDL_RWops *stream);

#endif
