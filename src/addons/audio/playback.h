/* Playback: what is heard. It looks at what is playing (audio_bus.h), gives each voice a player with a mixer channel,
 * and writes the mixer's score. It only ever follows, so a restore, a reload and a new device all need nothing but
 * another look. None of it is simulation, and in a muted tick it does nothing. */
#ifndef NEO_AUDIO_PLAYBACK_H
#define NEO_AUDIO_PLAYBACK_H

#include "addons/audio/audio_bus.h"
#include "addons/audio/mix/output.h"

/* A channel, and what the game's thread knows about it. */
typedef struct neo__player {
    neo__channel channel;
    neo__cue cue;
    neo_voice voice;    /* null once that has ended, while the channel rings out or fades */
    uint64_t order;     /* the voice's */
    const void *source; /* its samples or its file; NULL for a stream that the game fills */
    int rate;           /* of that */
    bool is_music;
    uint32_t seeks, volume_changes, blend_changes; /* the voice's counts, when they were last followed */
    double voice_time;                             /* likewise */
    double drift;      /* the seconds by which restores have left the channel ahead of the voice */
    int64_t played;    /* the channel's count, in full */
    double heard_time; /* the latest that was given out */
} neo__player;

/* A placed loop that is in earshot. */
typedef struct neo__ambience {
    neo__player *player;
    int priority, max_copies;
    float loudness;
} neo__ambience;

/* What the game's thread knows about a group of the mixer's. */
typedef struct neo__group_player {
    neo__group_cue cue;
    uint32_t low_pass_changes, high_pass_changes;
    float release; /* of the ducking that is turning it down */
} neo__group_player;

typedef struct neo__playback {
    neo__output output;
    NEO__ARRAY(NEO__ASSET, neo__player *) players; /* those in use, oldest first, and then spare ones */
    uint32_t in_use;
    NEO__ARRAY(NEO__ASSET, neo__player *) by_voice; /* by the index of a voice's handle; NULL for none */
    NEO__ARRAY(NEO__ASSET, neo__ambience) ambience; /* empty between looks */
    neo__group_player groups[NEO_AUDIO_MAX_GROUPS];
    int group_count;   /* the most that there have been, since a channel may fade out in one that a restore took away */
    bool was_restored; /* since the last look, so the counts of changes mean nothing */
    bool has_lost_device;
    uint64_t failed_order, retry_tick; /* of the latest voice whose player could not start */
    bool is_busy;                      /* it may log, and on_log may change a voice */
} neo__playback;

/* ---- playback.c ---- */

/* False after reporting the failure. */
bool neo__playback_start(const char *caller);
void neo__playback_shutdown(void);
/* Brings the players into line with the voices. */
void neo__playback_cue(void);
/* Does that, and hands the mixer its score. */
void neo__playback_update(void);
/* Does that, after seeing to the device. */
void neo__playback_after_tick(void);
void neo__playback_follow_restore(void);

/* Leaves the channel of a voice that has run its course to ring out, since the device is behind the ticks. */
void neo__playback_let_ring(neo_voice voice);
/* Fades out the channels that are ringing out: the music's, or all the others. */
void neo__playback_fade_ringing(bool music, float seconds);
/* Fades out every channel that plays some samples or a file. A voice that goes on gets another. */
void neo__playback_cut_source(const void *source);
/* Returns the seconds of a voice that have been heard, with every loop, or `otherwise` if it has no channel. */
double neo__playback_heard_time(neo_voice voice, double otherwise);

/* ---- player.c ---- */

/* The name under which playback reports a failure, which belongs to no one call. */
#define NEO__PLAYBACK_CALLER "neo::audio"

/* Sets a spare player to play a voice from where that is. False after reporting the failure. */
bool neo__player_start(neo__playback *playback, neo__player *player, const neo__voice *voice);
/* Brings a player's cue into line with its voice. */
void neo__player_follow(neo__playback *playback, neo__player *player, const neo__voice *voice,
                        const neo__listener *listener);
/* Has the game fill a stream's player, for some seconds beyond the stream's own latency. */
void neo__player_fill(neo__player *player, const neo__voice *voice, double seconds, int output_rate);
/* Lets go of the source of a player whose channel is done. */
void neo__player_release(neo__playback *playback, neo__player *player);
double neo__player_heard_time(neo__player *player, const neo__output *output);
/* Starts a glide that goes as the rest of a fade does, in at least some seconds. */
void neo__glide_like(neo__glide *glide, const neo__fade *fade, float least_seconds);

/* ---- group_player.c ---- */

/* Brings the groups' cues into line. `sounding` has a bit for each group in which a voice can be heard. */
void neo__group_players_follow(neo__playback *playback, uint32_t sounding);
void neo__group_players_clear(neo__playback *playback);

#endif
