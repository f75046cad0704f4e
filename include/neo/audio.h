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

/** Decodes a WAV, Ogg, FLAC or MP3 file of up to ten minutes from under the asset root, or gives the sound that the
 * same path gave before. Null on failure. */
neo_sound neo_sound_load(const char *path);
/** Makes a sound from a copy of up to ten minutes of mono samples from -1 to 1, at 1,000 to 192,000 Hz. Null on
 * failure. */
neo_sound neo_sound_create(const float *samples, int count, int sample_rate);
/** Destroys a sound, and stops its voices. */
void neo_sound_destroy(neo_sound sound);
/** Returns whether a handle names a sound that has not been destroyed. It never warns. */
bool neo_sound_is_loaded(neo_sound sound);
/** Returns a sound's length in seconds, at a pitch of 1. */
float neo_sound_duration(neo_sound sound);

/** How to play a sound. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_sound_desc {
    float pan;     /**< Stereo position, from -1 (left only) to 1 (right only). Default: 0. */
    float pitch;   /**< Playback speed, from 1/16 to 16. Default: 1. */
    float fade_in; /**< Seconds in which it rises from silence. Default: 0. */
    bool loop;     /**< Repeats until it is stopped. Default: false. */
} neo_sound_desc;

/** Plays a sound, and returns its voice, or null on failure. When all voices are in use the oldest is stolen, though
 * one that loops only if all do. */
neo_voice neo_sound_play(neo_sound sound, float volume, const neo_sound_desc *desc);

/** @name Voices
 * A voice ends by itself, so these do not warn about a stale handle. @{ */

/** Returns whether a voice has not yet ended. A paused one counts. */
bool neo_voice_is_playing(neo_voice voice);
/** Fades a voice out over some seconds, and ends it. A paused one stops at once. */
void neo_voice_stop(neo_voice voice, float fade_seconds);
/** Fades a voice to a volume from 0 to 16. It has no effect on one that is stopping. */
void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds);
/** Sets a voice's stereo position, from -1 (left only) to 1 (right only). */
void neo_voice_set_pan(neo_voice voice, float pan);
/** Sets a voice's playback speed, from 1/16 to 16. */
void neo_voice_set_pitch(neo_voice voice, float pitch);
/** Pauses or resumes a voice. It keeps its position in the sound, and its handle. */
void neo_voice_set_paused(neo_voice voice, bool paused);
/** @} */

/** Opens a file to be streamed, in any format that SDL2_mixer has, or gives what the same path gave before. Null on
 * failure. */
neo_music neo_music_load(const char *path);
/** Destroys a piece of music, and stops it if it is playing. */
void neo_music_destroy(neo_music music);
/** Returns whether a handle names a piece that has not been destroyed. It never warns. */
bool neo_music_is_loaded(neo_music music);

/** How to play a piece of music. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_music_desc {
    float fade_in; /**< Seconds in which it rises from silence. Default: 0. */
    bool once;     /**< Plays once and stops. Default: false, so it loops. */
} neo_music_desc;

/** Plays a piece of music. One plays at a time, so any other ends at once, unless it is fading out: then this one waits
 * for that. Playing the one that is playing does nothing. False on failure. */
bool neo_music_play(neo_music music, const neo_music_desc *desc);
/** Fades the music out over some seconds, and drops any piece that is waiting its turn. Paused music stops at once. */
void neo_music_stop(float fade_seconds);
/** Pauses or resumes the music. It does nothing if no piece is playing. */
void neo_music_set_paused(bool paused);
/** Returns the piece that is waiting its turn, or else the one that is playing, paused or fading out, or else null. */
neo_music neo_music_current(void);

/** A volume group: what a volume applies to. */
typedef enum neo_audio_group {
    NEO_AUDIO_MASTER = 0, /**< Everything. It multiplies the other two. */
    NEO_AUDIO_MUSIC,      /**< The music. */
    NEO_AUDIO_EFFECTS     /**< The sounds. */
} neo_audio_group;

/** Sets a group's volume, from 0 to 1. Default: 1. */
void neo_audio_set_volume(neo_audio_group group, float volume);
/** Returns a group's volume. */
float neo_audio_volume(neo_audio_group group);
/** Sets how many sounds can play at once, from 1 to 1,024, and stops all that are playing. Default: 32. */
bool neo_audio_set_voice_count(int count);
/** Stops every voice, as neo_voice_stop does. The music goes on. */
void neo_audio_stop_sounds(float fade_seconds);

NEO_END_C_

#endif
