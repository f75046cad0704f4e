/* The audio bus, which keeps two accounts. What is playing (the voices, the music deck and the groups) is simulation
 * state: it goes by the ticks, and is all that a tick can ask about, so a game with sound replays on any device or on
 * none. The public calls change only that. What is heard is in playback.h, which follows it. */
#ifndef NEO_AUDIO_AUDIO_BUS_H
#define NEO_AUDIO_AUDIO_BUS_H

#include "addons/audio/mix/samples.h"
#include "base/base.h"

#include <neo/audio.h>

enum { NEO__DEFAULT_VOICES = 32, NEO__MOST_DUCKINGS = 4, NEO__GROUP_NAME_SIZE = 32 };

/* A sound, decoded whole. */
typedef struct neo__sound {
    neo__asset asset;
    neo__samples *samples;
} neo__sound;

/* A piece of music, open for streaming. */
typedef struct neo__music {
    neo__asset asset;
    neo__sound_file *file;
} neo__music;

/* A linear fade, by the ticks. */
typedef struct neo__fade {
    float value, target;
    double seconds_left;
    uint32_t changes; /* how often it has been started, by which playback knows of a new one */
} neo__fade;

static inline neo__fade neo__fade_at(float value) { return (neo__fade){.value = value, .target = value}; }

static inline void neo__fade_to(neo__fade *fade, float target, double seconds) {
    *fade = (neo__fade){seconds > 0 ? fade->value : target, target, seconds, fade->changes + 1};
}

static inline void neo__fade_tick(neo__fade *fade) {
    double step = neo__base.time.step;
    if (fade->seconds_left <= 0)
        return;
    fade->value = fade->seconds_left <= step
                      ? fade->target
                      : fade->value + (fade->target - fade->value) * (float)(step / fade->seconds_left);
    fade->seconds_left = fmax(fade->seconds_left - step, 0);
}

typedef struct neo__voice {
    /* Its source is one of these three. */
    neo_sound sound;
    neo_music music;
    neo_stream_desc stream;

    uint64_t order;    /* when it started, among the voices */
    double time;       /* how many of the source's seconds have been played, with every loop */
    double until_stop; /* in seconds; infinite unless it is fading out */
    uint32_t seeks;    /* how often `time` has jumped */
    neo__fade volume;
    neo__fade blend; /* its part in a cross-fade, from 0 to 1 */
    float pan, pitch;
    float variation; /* by which its pitch is multiplied */
    int priority, max_copies;
    neo_audio_group group;
    bool loops, is_paused;
    bool is_waiting; /* it is music, whose turn comes once the piece before has faded out */
    bool is_fading_in;

    bool is_placed;
    bool is_hushed; /* it is a loop whose object is not active */
    neo_object follows;
    neo_vec2 position;
    float min_distance, max_distance; /* 0 for the default */
} neo__voice;

typedef struct neo__ducking {
    neo_audio_group by;
    neo_ducking_desc desc; /* with its defaults; all-zero if this is not in use */
} neo__ducking;

typedef struct neo__audio_group {
    char name[NEO__GROUP_NAME_SIZE];
    neo_audio_group parent;
    float volume;
    bool is_paused;
    neo__fade low_pass, high_pass; /* in octaves from wide open */
    neo_echo_desc echo;            /* these two have their defaults, and are all-zero while they are off */
    neo_reverb_desc reverb;
    neo__ducking duckings[NEO__MOST_DUCKINGS];
} neo__audio_group;

/* The music deck: the voices of the current piece, and of the one that waits for that to fade out. */
typedef struct neo__music_deck {
    neo_voice playing, waiting;
} neo__music_deck;

typedef struct neo__audio_state {
    neo__table voices;
    uint64_t last_order;
    int voice_count;   /* the most sounds that are heard at once */
    neo_random random; /* for pitch variation alone */
    neo_object listener;
    neo__music_deck deck;
    int group_count;
    neo__audio_group groups[NEO_AUDIO_MAX_GROUPS]; /* each comes after its parent */

    /* Not simulation, from here on. */
    neo__table sounds, music;
    struct neo__playback *playback; /* NULL until the bus has joined */
} neo__audio_state;

NEO__HIDDEN extern neo__audio_state neo__audio;

/* ---- audio_bus.c ---- */

/* Opens the device and joins the bus, if this game has not yet. False after reporting the failure. */
bool neo__audio_start(const char *caller);
/* Ends each call that has changed what is playing. Outside a tick, it makes the change heard at once. */
void neo__audio_changed(void);

bool neo__require_between(const char *caller, const char *name, double value, double least, double most);

static inline bool neo__require_fade(const char *caller, float seconds) {
    return neo__require_between(caller, "the fade", (double)seconds, 0, 1e6);
}

static inline bool neo__require_volume(const char *caller, float volume) {
    return neo__require_between(caller, "the volume", (double)volume, 0, 16);
}

/* ---- voices.c ---- */

#define NEO__EACH_VOICE(voice)                                                         \
    for (uint32_t index_ = 0; (index_ = neo__table_next(&neo__audio.voices, index_));) \
        for (neo__voice * (voice) = neo__table_at(&neo__audio.voices, index_); (voice); (voice) = NULL)
/* The handle of the voice that NEO__EACH_VOICE is at. */
#define NEO__THIS_VOICE NEO__HANDLE(neo_voice, neo__audio.voices, index_)

/* Returns the record of a voice with no source yet, which fades in. */
neo__voice neo__voice_make(float volume, float fade_in, neo_audio_group group);
/* Starts a voice. Null after reporting the failure. */
neo_voice neo__voice_add(const char *caller, const neo__voice *voice);
void neo__voice_end(neo_voice voice);
/* Fades a voice out by its volume or its blend, unless it is to stop sooner already. */
void neo__voice_stop(neo_voice voice, double seconds, bool by_blend);
/* Returns the format of a voice's file, or NULL for a stream that the game fills. */
const neo__sound_format *neo__voice_format(const neo__voice *voice);
/* Returns where in its file a voice is after playing some seconds of it. */
double neo__voice_wrap_time(const neo__voice *voice, double time);
/* Returns whether a voice is paused, itself or by a group. */
bool neo__voice_is_held(const neo__voice *voice);
/* Returns whether a voice is the current music or goes with it. */
bool neo__voice_is_music(neo_voice voice);
/* Checks that there may be another voice for music or a stream, and makes room if one is fading out. */
bool neo__require_stream_room(const char *caller);
/* Moves each voice on by one tick, and ends those that are over. */
void neo__voices_tick(void);
void neo__voices_validate(void);

/* ---- sound.c, music.c and stealing.c ---- */

void neo__sounds_shutdown(void);
/* Starts the waiting piece if its turn has come. */
void neo__music_tick(void);
void neo__music_shutdown(void);
/* Finds the voice that a new sound must steal, or null if it need not. False if it has to give way itself. */
bool neo__find_victim(const neo__voice *voice, neo_voice *victim);

/* Returns whether a voice is a placed loop, which is never stolen; the least of too many are only not heard. */
static inline bool neo__is_ambient(const neo__voice *voice) {
    return voice->is_placed && voice->loops && !neo_sound_is_null(voice->sound);
}

/* ---- listener.c ---- */

/* Where placed sounds are heard from. */
typedef struct neo__listener {
    neo_vec2 position;
    neo_vec2 right; /* the screen's, as a unit vector in the world */
    float reach;    /* half the width of what the main camera sees */
} neo__listener;

neo__listener neo__listener_now(void);
/* Returns a voice's gain for its distance, which is 1 unless it is placed. */
float neo__distance_gain(const neo__listener *listener, const neo__voice *voice);
/* Returns a voice's pan, with that for its place. */
float neo__heard_pan(const neo__listener *listener, const neo__voice *voice);
bool neo__require_place(const char *caller, neo_vec2 position);
/* Moves the voices that follow objects. */
void neo__voices_follow_objects(void);

/* ---- groups.c ---- */

/* Leaves only the three groups that every game has, as they start. */
void neo__groups_reset(void);
void neo__groups_tick(void);
bool neo__require_group(const char *caller, neo_audio_group group);
/* Returns whether a group is another, or is within it. */
bool neo__group_is_in(neo_audio_group group, neo_audio_group outer);
bool neo__group_is_held(neo_audio_group group);

#endif
