/** @file
 * Sounds and music: the add-on neo::audio. It starts on first use. Headless it is silent, unless SDL_AUDIODRIVER names
 * a driver; with no sound device it warns once and is silent too. Either way everything else behaves the same, because
 * whether something is still playing goes by the ticks, unscaled, and not by the device. So a game with sound replays.
 *
 * Volumes multiply amplitude: 1 is as recorded, and a voice's may go up to 16. Fades are linear, and never block. */
#ifndef NEO_AUDIO_H
#define NEO_AUDIO_H

#include <neo/handles.h>

NEO_BEGIN_C_

NEO_HANDLE_(neo_sound); /**< a sound, decoded whole */
NEO_HANDLE_(neo_voice); /**< one playing of a sound */
NEO_HANDLE_(neo_music); /**< a piece that is streamed */

/** Decodes a WAV, Ogg, FLAC or MP3 file of up to ten minutes from under the asset root, or gives the sound that the
 * same path gave before. Null on failure. */
neo_sound neo_sound_load(const char *path);
/** Copies up to ten minutes of mono samples from -1 to 1, at a rate from 1,000 to 192,000. Null on failure. */
neo_sound neo_sound_create(const float *samples, int count, int sample_rate);
/** Stops its voices. */
void neo_sound_destroy(neo_sound sound);
/** Never warns. */
bool neo_sound_is_loaded(neo_sound sound);
/** In seconds, at a pitch of 1. */
float neo_sound_duration(neo_sound sound);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_sound_desc {
    float pan;     /**< from -1, left only, to 1 */
    float pitch;   /**< as a speed, from 1/16 to 16: 1 */
    float fade_in; /**< in seconds */
    bool loop;     /**< until it is stopped */
} neo_sound_desc;

/** When all voices are in use, the oldest is stolen: one that loops only if all do. */
neo_voice neo_sound_play(neo_sound sound, float volume, const neo_sound_desc *desc);

/** @name Voices
 * A voice ends by itself, so these are all silent about a stale one. @{ */

/** A paused one counts. */
bool neo_voice_is_playing(neo_voice voice);
/** A paused one stops at once. */
void neo_voice_stop(neo_voice voice, float fade_seconds);
/** No effect on one that is stopping. */
void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds);
/** From -1, left only, to 1. */
void neo_voice_set_pan(neo_voice voice, float pan);
/** As a speed, from 1/16 to 16. */
void neo_voice_set_pitch(neo_voice voice, float pitch);
/** It keeps its place, and its handle. */
void neo_voice_set_paused(neo_voice voice, bool paused);
/** @} */

/** Opens a file to be streamed, in any format that SDL2_mixer has, or gives what the same path gave before. Null on
 * failure. */
neo_music neo_music_load(const char *path);
/** Stops it if it is playing. */
void neo_music_destroy(neo_music music);
/** Never warns. */
bool neo_music_is_loaded(neo_music music);

/** Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_music_desc {
    float fade_in; /**< in seconds */
    bool once;     /**< zero: loops */
} neo_music_desc;

/** One piece plays at a time. Any other ends at once, unless it is fading out: then this one waits for that. Playing
 * the one that is playing does nothing. */
bool neo_music_play(neo_music music, const neo_music_desc *desc);
/** Also drops a piece that is waiting its turn. A paused one stops at once. */
void neo_music_stop(float fade_seconds);
/** Does nothing if no piece is playing. */
void neo_music_set_paused(bool paused);
/** What is playing, paused, fading out or waiting its turn; or null. */
neo_music neo_music_current(void);

/** What a volume applies to. */
typedef enum neo_audio_group {
    NEO_AUDIO_MASTER = 0, /**< everything */
    NEO_AUDIO_MUSIC,      /**< the music */
    NEO_AUDIO_EFFECTS     /**< the sounds */
} neo_audio_group;

/** @{ From 0 to 1: 1. */
void neo_audio_set_volume(neo_audio_group group, float volume);
float neo_audio_volume(neo_audio_group group);
/** @} */
/** How many sounds can play at once: 32, and at most 1,024. It stops all that are playing. */
bool neo_audio_set_voice_count(int count);
/** neo_voice_stop for every voice. The music goes on. */
void neo_audio_stop_sounds(float fade_seconds);

NEO_END_C_

#endif
