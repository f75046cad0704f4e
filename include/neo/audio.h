/** @file
 * Sounds and music: the add-on neo::audio. It starts on first use. Headless it is silent, unless SDL_AUDIODRIVER names
 * a driver; with no sound device it warns once and is silent too. Either way everything else behaves the same, because
 * whether something is still playing goes by the ticks, unscaled, and not by the device. So a game with sound replays.
 *
 * Volumes multiply amplitude: 1 is as recorded, and a voice's may go up to 16. Fades are linear, and never block. Every
 * change is smoothed over a few milliseconds, and all that one tick does is heard together, when that tick is over. */
#ifndef NEO_AUDIO_H
#define NEO_AUDIO_H

#include <neo/handles.h>
#include <neo/vec2.h>

NEO_BEGIN_C_

/** A group: a part of the mix with a volume and effects of its own. neo_audio_add_group makes more. */
typedef enum neo_audio_group {
    NEO_AUDIO_NO_GROUP = -1,  /**< What a call gives when it fails. */
    NEO_AUDIO_MASTER = 0,     /**< Everything: each other group is in it. Its name is "master". */
    NEO_AUDIO_MUSIC,          /**< Where music plays by default. Its name is "music". */
    NEO_AUDIO_EFFECTS,        /**< Where sounds play by default. Its name is "effects". */
    NEO_AUDIO_MAX_GROUPS = 32 /**< The most groups that there can be, with those three. */
} neo_audio_group;

/** @name Sounds
 * @{ */

/** Decodes a WAV, AIFF, Vorbis, Opus, FLAC or MP3 file of up to ten minutes from under the asset root, or gives the
 * sound that the same path gave before. The file's contents tell its kind. Null on failure. */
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
    bool loop;     /**< Repeats until it is stopped, between the file's loop points if it has any. Default: false. */
    /** The most by which this play's pitch is higher or lower, as a share: 0.05 is about a semitone. It is from 0 to 1,
     * and does not use the game's random numbers. Default: 0. */
    float pitch_variation;
    neo_audio_group group; /**< The group that it plays in. Default: NEO_AUDIO_EFFECTS. */
    int priority;          /**< A sound never steals the voice of one whose priority is higher. Default: 0. */
    int max_copies;        /**< The most voices that this sound may have; past that it steals its own. Default: any. */
    /** For a placed sound, the distance within which it is at full volume. Default: a sixth of `max_distance`. */
    float min_distance;
    /** For a placed sound, the distance at which it has faded to silence. Default: six times `min_distance` or, with
     * neither, one and a half widths of what the main camera sees. */
    float max_distance;
} neo_sound_desc;

/** Plays a sound, and returns its voice, or null on failure. When all voices are in use it steals the oldest of the
 * lowest priority, though one that loops only if all those do. If all have a higher priority than its own, it is not
 * played, and gives null with no error. */
neo_voice neo_sound_play(neo_sound sound, float volume, const neo_sound_desc *desc);
/** Plays a sound at a place in the world, so that its volume and pan follow where the listener is. While it is out of
 * earshot it takes up none of the voices. A placed loop never does, and is never stolen: of those in earshot, the
 * loudest are heard, up to as many again. */
neo_voice neo_sound_play_at(neo_sound sound, float volume, neo_vec2 position, const neo_sound_desc *desc);
/** Plays a placed sound that moves with an object. A loop is silent while that is not active, and stops when it is
 * destroyed; any other sound plays on. */
neo_voice neo_sound_play_from(neo_sound sound, float volume, neo_object object, const neo_sound_desc *desc);
/** Sets the object from which placed sounds are heard. With null, or once it is destroyed, they are heard from the
 * centre of the main camera's view. Left and right are always the screen's. Default: null. */
void neo_audio_set_listener(neo_object object);
/** Sets how many sounds can be heard at once, from 1 to 1,024, and stops all that are playing. Default: 32. */
bool neo_audio_set_voice_count(int count);
/** Stops every voice, as neo_voice_stop does. The music, and the layers that go with it, play on. */
void neo_audio_stop_sounds(float fade_seconds);
/** @} */

/** @name Voices
 * A voice is one playing of a sound, a piece of music or a stream. It ends by itself, so these do not warn about a
 * stale handle. @{ */

/** Returns whether a voice has not yet ended. A paused one counts. */
bool neo_voice_is_playing(neo_voice voice);
/** Fades a voice out over some seconds, and ends it. A paused one stops at once. */
void neo_voice_stop(neo_voice voice, float fade_seconds);
/** Fades a voice to a volume from 0 to 16. It has no effect on one that is stopping. */
void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds);
/** Sets a voice's stereo position, from -1 (left only) to 1 (right only). A placed voice adds its own to that. */
void neo_voice_set_pan(neo_voice voice, float pan);
/** Sets a voice's playback speed, from 1/16 to 16. */
void neo_voice_set_pitch(neo_voice voice, float pitch);
/** Pauses or resumes a voice. It keeps its position in the sound, and its handle. */
void neo_voice_set_paused(neo_voice voice, bool paused);
/** Puts a voice at a place in the world. It no longer moves with an object. */
void neo_voice_set_position(neo_voice voice, neo_vec2 position);
/** Moves a voice to some seconds from its file's start. Past the end, a loop goes round and anything else ends. */
void neo_voice_seek(neo_voice voice, double seconds);
/** Returns where a voice is in its file, in seconds, by the ticks. It is the same in every replay. */
double neo_voice_time(neo_voice voice);
/** Returns the seconds into its file that are coming out of the speakers now, allowing for the output's delay, to draw
 * in time with. In a tick, which must not depend on the device, and with no device, it gives neo_voice_time. */
double neo_voice_heard_time(neo_voice voice);
/** @} */

/** @name Music
 * @{ */

/** Opens a file to be streamed, of any kind that neo_sound_load takes, or gives what the same path gave before. Null on
 * failure. */
neo_music neo_music_load(const char *path);
/** Destroys a piece of music, and stops it if it is playing. */
void neo_music_destroy(neo_music music);
/** Returns whether a handle names a piece that has not been destroyed. It never warns. */
bool neo_music_is_loaded(neo_music music);
/** Returns a piece's length in seconds, when it is played once. */
double neo_music_duration(neo_music music);

/** How to play a piece of music. Zero means the default, for every field, and so does a NULL desc. */
typedef struct neo_music_desc {
    float fade_in; /**< Seconds in which it rises from silence. Default: 0. */
    bool once;     /**< Plays once and stops. Default: false, so it loops, between the file's loop points if any. */
    /** Seconds in which it takes over from the music that is playing, at a steady loudness. A layer rises in the same
     * way, and ends nothing. Default: 0. */
    float cross_fade;
    double start;          /**< The seconds into the file at which it starts. Default: 0. */
    neo_audio_group group; /**< The group that it plays in. Default: NEO_AUDIO_MUSIC. */
} neo_music_desc;

/** Makes a piece the current music. Without a cross-fade, the one before and its layers end at once, unless it is
 * fading out: then this one waits for that. Playing the one that is playing does nothing. False on failure. */
bool neo_music_play(neo_music music, const neo_music_desc *desc);
/** Plays a piece beside the current music, and returns its voice, or null on failure. Pieces that start in one tick
 * stay in step to the sample. In NEO_AUDIO_MUSIC or a group within it, a layer waits, stops, pauses and gives way with
 * the music. */
neo_voice neo_music_play_layer(neo_music music, float volume, const neo_music_desc *desc);
/** Fades the music and its layers out over some seconds, and drops any piece that is waiting its turn. Paused music
 * stops at once. */
void neo_music_stop(float fade_seconds);
/** Pauses or resumes the music and its layers. It does nothing if none is playing. */
void neo_music_set_paused(bool paused);
/** Returns the piece that is waiting its turn, or else the one that is playing, paused or fading out, or else null. */
neo_music neo_music_current(void);
/** Returns the voice of the piece that neo_music_current gives, for its volume, pitch, time and seeking. Null if none
 * is playing. */
neo_voice neo_music_voice(void);
/** @} */

/** @name Streams that the game fills
 * @{ */

/** A stream of the game's own samples. Zero means the default, for all but `fill`. */
typedef struct neo_stream_desc {
    /** Writes the next frames, from -1 to 1 and with the channels interleaved, over silence. It runs on the game's own
     * thread, between ticks, for as many frames as the device has used; with no device it never runs. So, like a draw
     * hook, it must not change anything that a tick reads. */
    void (*fill)(float *samples, int frames, void *user);
    void *user;      /**< Passed to `fill`. */
    int sample_rate; /**< In Hz, from 1,000 to 192,000. Default: 44,100. */
    int channels;    /**< 1 or 2. Default: 1. */
    /** Seconds that are filled ahead, up to 1, beyond what one tick needs. A frame that is later than this leaves a
     * gap. Default: 0.05. */
    float latency;
    neo_audio_group group; /**< The group that it plays in. Default: NEO_AUDIO_EFFECTS. */
} neo_stream_desc;

/** Plays a stream until its voice is stopped, and returns that, or null on failure. Its voice is never stolen. */
neo_voice neo_stream_play(const neo_stream_desc *desc, float volume);
/** @} */

/** @name Groups
 * A group's voices, and the groups within it, go through its filters, echo, reverb and volume, in that order. @{ */

/** Adds a group within another, and returns it, or the one that already has that name and parent. A name is up to 31
 * bytes. NEO_AUDIO_NO_GROUP on failure. */
neo_audio_group neo_audio_add_group(const char *name, neo_audio_group parent);
/** Returns the group with a name, or NEO_AUDIO_NO_GROUP. It never warns. */
neo_audio_group neo_audio_find_group(const char *name);
/** Sets a group's volume, from 0 to 1. Default: 1. */
void neo_audio_set_volume(neo_audio_group group, float volume);
/** Returns a group's volume. */
float neo_audio_volume(neo_audio_group group);
/** Pauses or resumes all that plays in a group, as for a pause menu. Each voice also keeps its own pause, and an echo
 * or a reverb rings out. */
void neo_audio_set_paused(neo_audio_group group, bool paused);
/** Glides a group's low-pass filter to a cutoff from 20 to 20,000 Hz, above which it falls by 12 dB an octave. 0 turns
 * it off. Default: 0. */
void neo_audio_set_low_pass(neo_audio_group group, float hertz, float fade_seconds);
/** Does the same for a group's high-pass filter, which takes away what is below the cutoff. */
void neo_audio_set_high_pass(neo_audio_group group, float hertz, float fade_seconds);

/** An echo. Zero means the default, for every field. */
typedef struct neo_echo_desc {
    float delay;    /**< Seconds between repeats, from 0.01 to 2. Default: 0.3. */
    float feedback; /**< Each repeat's volume over that of the one before, up to 0.95. Default: 0.4. */
    float volume;   /**< The first repeat's volume, up to 1. Default: 0.5. */
} neo_echo_desc;

/** Gives a group an echo, or with NULL takes it away. */
void neo_audio_set_echo(neo_audio_group group, const neo_echo_desc *desc);

/** A reverb. Zero means the default, for every field. */
typedef struct neo_reverb_desc {
    float decay;   /**< Seconds in which it dies away by 60 dB (RT60), from 0.1 to 30. Default: 1.5. */
    float damping; /**< How much sooner high notes die away than low ones, up to 1. Default: 0.5. */
    float volume;  /**< Its volume beside the direct sound, up to 1. Default: 0.3. */
} neo_reverb_desc;

/** Gives a group a reverb, or with NULL takes it away. */
void neo_audio_set_reverb(neo_audio_group group, const neo_reverb_desc *desc);

/** How a group is turned down for another. Zero means the default, for every field. */
typedef struct neo_ducking_desc {
    float decibels; /**< How far it is turned down, up to 100. Default: 12, which is to a quarter. */
    float attack;   /**< Seconds in which it goes down. Default: 0.1. */
    float release;  /**< Seconds in which it comes back. Default: 0.5. */
} neo_ducking_desc;

/** Turns a group down whenever a voice can be heard in the group `by`, as music is for speech. NULL ends that. A group
 * may duck for up to four others, and the deepest counts. */
void neo_audio_set_ducking(neo_audio_group group, neo_audio_group by, const neo_ducking_desc *desc);
/** @} */

/** Mixes the next frames of what would be heard into memory, as interleaved stereo from -1 to 1, at 8,000 to 192,000
 * Hz. It is for tests and for videos, in a game with no device, and is called between ticks: at 44,100 Hz, for 735
 * frames before each of 60 ticks a second. Nothing is mixed until the first call. The mixer works in blocks of 128
 * frames, so a change is heard 128 to 255 frames late. False on failure. */
bool neo_audio_render(float *samples, int frames, int sample_rate);

NEO_END_C_

#endif
