/* The audio bus, which keeps two accounts. What is playing (the voices, the music deck and the volumes) is simulation
 * state: it goes by the ticks, and is all that a game can ask about, so a game with sound replays on any device or on
 * none. What is heard is in the mixer (mixer.h), a device that each change is passed on to and that is never asked.
 *
 * After a restore, the mixer is brought into line with what is playing. In a muted tick it is left alone. */
#ifndef NEO_AUDIO_AUDIO_BUS_H
#define NEO_AUDIO_AUDIO_BUS_H

#include "addons/audio/mixer.h"
#include "assets/asset_cache.h"
#include "base/bus.h"

/* What is heard is moved only once it is this many seconds from where a restore has put it. A rewind restores in every
 * tick, and moving as often would buzz. */
#define NEO__HEARD_WITHIN 0.12

/* A sound, decoded whole. */
typedef struct neo__sound {
    neo__asset asset;
    neo__samples samples;
} neo__sound;

/* A piece of music, open for streaming. */
typedef struct neo__music {
    neo__asset asset;
    void *stream; /* a Mix_Music */
} neo__music;

/* What a voice's handle leads to. */
typedef struct neo__voice {
    uint32_t slot;
} neo__voice;

/* A place for one voice. Slot i is heard through the mixer's channel i. */
typedef struct neo__voice_slot {
    neo_voice voice; /* null while the slot is free */
    neo_sound sound;
    uint64_t order;      /* when its voice started or, while it is free, ended */
    double seconds_left; /* of the sound, at a pitch of 1; infinite if it loops */
    double until_stop;   /* in seconds; infinite unless it is fading out */
    double position;     /* how many of the sound's seconds have been played, with every loop */
    float volume, pan, pitch;
    bool is_paused;
} neo__voice_slot;

/* The music deck: the piece that is playing, and the one that waits for it to fade out. Either may be null. */
typedef struct neo__music_deck {
    neo_music playing, waiting;
    neo_music_desc waiting_desc;
    double seconds_left; /* infinite if it loops */
    double until_stop;   /* in seconds; infinite unless it is fading out */
    double position;     /* the seconds played, with every loop */
    bool is_paused;
    bool may_be_heard; /* a piece has been started and not halted, so it may ring out after it has ended */
} neo__music_deck;

typedef struct neo__audio_state {
    neo__table voices;
    NEO__ARRAY(NEO__SIM, neo__voice_slot) slots; /* empty until the first sound is played */
    uint64_t last_order;
    neo__music_deck deck;
    float volumes[NEO__AUDIO_GROUPS];

    /* Not simulation, from here on. */
    neo__table sounds, music;
    struct neo__heard_music {
        neo_music playing;
        double position;
    } heard;                    /* what is being streamed, by the ticks that have really passed */
    neo__channel dummy_channel; /* what a muted tick changes in place of the mixer's */
    bool is_started;
} neo__audio_state;

NEO__HIDDEN extern neo__audio_state neo__audio;

/* Opens the device and joins the bus, if this game has not yet. False after reporting the failure. */
bool neo__audio_start(const char *caller);

bool neo__require_between(const char *caller, const char *name, float value, float least, float most);

static inline bool neo__require_fade(const char *caller, float seconds) {
    return neo__require_between(caller, "the fade", seconds, 0, 1e6f);
}

/* ---- sound.c ---- */

/* Checks the header of a WAV or AIFF file, and rewinds the stream. Other formats pass. SDL2_mixer divides by what such
 * a header says, so a damaged one must never reach it. */
bool neo__require_sound_header(const char *caller, const char *path, struct SDL_RWops *stream);
/* Checks that a WAV, AIFF or Ogg file is not cut short. Such a one plays, but a reload takes it to be half written. */
bool neo__require_whole_sound(const char *caller, const neo__asset *asset);
void neo__sounds_shutdown(void);

/* ---- voices.c ---- */

/* Plays a sound on a free voice, or on a stolen one. Null after reporting the failure. */
neo_voice neo__voice_start(const char *caller, const neo__sound *sound, float volume, neo_sound_desc desc);
/* Ends a sound's voices, and silences its channels at once, so that its samples can be freed. */
void neo__voices_end_sound(const neo__sound *sound);
/* Moves each voice on by one tick, and ends those that are over. */
void neo__voices_tick(void);
/* Makes the channels play what the slots say, after a restore. */
void neo__voices_follow(void);
void neo__voices_validate(void);
void neo__voices_shutdown(void);

/* ---- music.c ---- */

/* Moves the deck on by one tick, and starts the waiting piece when its turn comes. */
void neo__music_tick(void);
/* Makes the stream play what the deck says, after a restore. */
void neo__music_follow(void);
void neo__music_validate(void);
void neo__music_shutdown(void);

#endif
