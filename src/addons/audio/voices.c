/* Voices: which sounds are playing, counted down by the ticks. There is a fixed number of slots, and when all are in
 * use a new sound steals one. Each change is made to the slot, and then to the mixer's channel. */
#include "addons/audio/audio_bus.h"
#include "base/base.h"
#include "platform/web/web.h"

#include <math.h>

enum { DEFAULT_VOICES = 32, MOST_VOICES = 1024 };

static neo__channel *channel_at(uint32_t slot) {
    return neo__status.is_muted ? &neo__audio.dummy_channel : &neo__mixer.channels.items[slot];
}

/* Ends a slot's voice, if it has one. The channel is left to ring out, in case the device is behind the ticks. */
static void end_voice(neo__voice_slot *slot) {
    if (!neo_voice_is_null(slot->voice))
        neo__table_remove(&neo__audio.voices, slot->voice.index);
    *slot = (neo__voice_slot){.order = ++neo__audio.last_order};
}

void neo__voices_tick(void) {
    for (uint32_t i = 0; i < neo__audio.slots.count; i++) {
        neo__voice_slot *slot = &neo__audio.slots.items[i];
        if (neo_voice_is_null(slot->voice) || slot->is_paused)
            continue;
        slot->seconds_left -= neo__base.time.step * (double)slot->pitch;
        slot->position += neo__base.time.step * (double)slot->pitch;
        slot->until_stop -= neo__base.time.step;
        if (fmin(slot->seconds_left, slot->until_stop) > NEO__DUE_WITHIN)
            continue;
        end_voice(slot);
        /* Or all that a page has played before the player's first gesture would sound at once then. */
        if (NEO__IS_WEB && neo__web_is_audio_held())
            channel_at(i)->samples.data = NULL;
    }
}

static void follow_slot(neo__channel *channel, const neo__voice_slot *slot) {
    const neo__sound *sound = NEO__FIND(neo__audio.sounds, slot->sound);
    if (!sound) {
        channel->is_stopping = true;
        neo__ramp_to(&channel->volume, 0, 0);
        return;
    }
    const neo__samples samples = sound->samples;
    double position = fmod(slot->position * samples.rate, samples.frames);
    bool is_close =
        channel->samples.data == samples.data && fabs(channel->position - position) < NEO__HEARD_WITHIN * samples.rate;
    if (!is_close)
        *channel = (neo__channel){.samples = samples, .position = position, .pan = neo__ramp_at(slot->pan)};
    channel->pitch = slot->pitch;
    channel->loops = isinf(slot->seconds_left);
    channel->is_paused = slot->is_paused;
    channel->is_stopping = !isinf(slot->until_stop);
    neo__ramp_to(&channel->pan, slot->pan, 0);
    neo__ramp_to(&channel->volume, channel->is_stopping ? 0 : slot->volume,
                 channel->is_stopping ? (float)slot->until_stop : 0);
}

void neo__voices_follow(void) {
    neo__mixer_lock();
    /* The channels never lose their room, so there is enough for the slots of any snapshot. */
    while (neo__mixer.channels.count < neo__audio.slots.count)
        neo__mixer.channels.items[neo__mixer.channels.count++] = (neo__channel){0};
    for (uint32_t i = 0; i < neo__mixer.channels.count; i++)
        follow_slot(&neo__mixer.channels.items[i],
                    i < neo__audio.slots.count ? &neo__audio.slots.items[i] : &(neo__voice_slot){0});
    neo__mixer_unlock();
}

void neo__voices_shutdown(void) {
    neo__table_clear(&neo__audio.voices);
    NEO__ARRAY_FREE(neo__audio.slots);
    neo__audio.last_order = 0;
}

void neo__voices_validate(void) {
    NEO__ASSERT(neo__status.is_muted || neo__audio.slots.count <= neo__mixer.channels.count);
    uint32_t playing = 0;
    for (uint32_t i = 0; i < neo__audio.slots.count; i++) {
        const neo__voice_slot *slot = &neo__audio.slots.items[i];
        if (neo_voice_is_null(slot->voice))
            continue;
        const neo__voice *record = NEO__FIND(neo__audio.voices, slot->voice);
        NEO__ASSERT(record && record->slot == i && NEO__FIND(neo__audio.sounds, slot->sound));
        playing++;
    }
    NEO__ASSERT(playing == neo__audio.voices.live);
}

/* Sets the number of slots and channels, and ends every voice. */
static bool set_count(const char *caller, uint32_t count) {
    neo__mixer_lock();
    bool has_room = NEO__RESERVE(neo__audio.slots, count) && NEO__RESERVE(neo__mixer.channels, count);
    for (uint32_t i = 0; has_room && i < count; i++)
        *channel_at(i) = (neo__channel){0};
    neo__mixer.channels.count = has_room && !neo__status.is_muted ? count : neo__mixer.channels.count;
    neo__mixer_unlock();
    if (!has_room)
        return neo__fail_memory(caller);
    for (uint32_t i = 0; i < neo__audio.slots.count; i++)
        end_voice(&neo__audio.slots.items[i]);
    for (neo__audio.slots.count = 0; neo__audio.slots.count < count; neo__audio.slots.count++)
        neo__audio.slots.items[neo__audio.slots.count] = (neo__voice_slot){0};
    return true;
}

bool neo_audio_set_voice_count(int count) {
    return neo__require_between(__func__, "the count", (float)count, 1, MOST_VOICES) && neo__audio_start(__func__) &&
           neo__require_unlocked(__func__) && set_count(__func__, (uint32_t)count);
}

/* Returns how much a slot is worth keeping: 0 if it is free, 2 for a loop that is not stopping, and otherwise 1. */
static int priority_of(const neo__voice_slot *slot) {
    return neo_voice_is_null(slot->voice) ? 0 : isinf(slot->seconds_left) && isinf(slot->until_stop) ? 2 : 1;
}

/* Voice stealing: returns the oldest slot of the lowest priority. */
static uint32_t choose_slot(void) {
    uint32_t best = 0;
    for (uint32_t i = 1; i < neo__audio.slots.count; i++) {
        int lead = priority_of(&neo__audio.slots.items[best]) - priority_of(&neo__audio.slots.items[i]);
        if (lead > 0 || (lead == 0 && neo__audio.slots.items[i].order < neo__audio.slots.items[best].order))
            best = i;
    }
    return best;
}

static bool require_volume(const char *caller, float volume) {
    return neo__require_between(caller, "the volume", volume, 0, 16);
}
static bool require_pan(const char *caller, float pan) { return neo__require_between(caller, "the pan", pan, -1, 1); }
static bool require_pitch(const char *caller, float pitch) {
    return neo__require_between(caller, "the pitch", pitch, 1.0f / 16, 16);
}

neo_voice neo__voice_start(const char *caller, const neo__sound *sound, float volume, neo_sound_desc desc) {
    neo__samples samples = sound->samples;
    desc.pitch = desc.pitch == 0 ? 1 : desc.pitch;
    if (!require_volume(caller, volume) || !require_pan(caller, desc.pan) || !require_pitch(caller, desc.pitch) ||
        !neo__require_fade(caller, desc.fade_in) || (neo__audio.slots.count == 0 && !set_count(caller, DEFAULT_VOICES)))
        return NEO_NULL(neo_voice);
    uint32_t index = neo__table_add(&neo__audio.voices);
    if (!index) {
        neo__fail_memory(caller);
        return NEO_NULL(neo_voice);
    }
    uint32_t slot_index = ((neo__voice *)neo__table_at(&neo__audio.voices, index))->slot = choose_slot();
    end_voice(&neo__audio.slots.items[slot_index]);
    neo__audio.slots.items[slot_index] =
        (neo__voice_slot){.voice = NEO__HANDLE(neo_voice, neo__audio.voices, index),
                          .order = ++neo__audio.last_order,
                          .sound = NEO__ASSET_HANDLE(neo_sound, sound->asset),
                          .seconds_left = desc.loop ? HUGE_VAL : (double)samples.frames / samples.rate,
                          .until_stop = HUGE_VAL,
                          .volume = volume,
                          .pan = desc.pan,
                          .pitch = desc.pitch};
    neo__channel channel = {.samples = samples,
                            .pitch = desc.pitch,
                            .volume = neo__ramp_at(desc.fade_in > 0 ? 0 : volume),
                            .pan = neo__ramp_at(desc.pan),
                            .loops = desc.loop};
    neo__ramp_to(&channel.volume, volume, desc.fade_in);
    neo__mixer_lock();
    *channel_at(slot_index) = channel;
    neo__mixer_unlock();
    return neo__audio.slots.items[slot_index].voice;
}

void neo__voices_end_sound(const neo__sound *sound) {
    neo__mixer_lock();
    for (uint32_t i = 0; i < neo__mixer.channels.count; i++)
        if (neo__mixer.channels.items[i].samples.data == sound->samples.data)
            neo__mixer.channels.items[i].samples.data = NULL;
    neo__mixer_unlock();
    for (uint32_t i = 0; i < neo__audio.slots.count; i++)
        if (neo_sound_equals(neo__audio.slots.items[i].sound, NEO__ASSET_HANDLE(neo_sound, sound->asset)))
            end_voice(&neo__audio.slots.items[i]);
}

bool neo_voice_is_playing(neo_voice voice) { return NEO__FIND(neo__audio.voices, voice) != NULL; }

/* Locks the mixer, and gives a voice's slot and channel. For a voice that has ended it gives NULL, and does not lock.
 */
static neo__voice_slot *lock_voice(neo_voice voice, neo__channel **channel) {
    const neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!record)
        return NULL;
    neo__mixer_lock();
    *channel = channel_at(record->slot);
    return &neo__audio.slots.items[record->slot];
}

static void stop(neo_voice voice, float fade_seconds) {
    neo__channel *channel;
    neo__voice_slot *slot = lock_voice(voice, &channel);
    if (!slot)
        return;
    slot->until_stop = slot->is_paused ? 0 : fmin(slot->until_stop, (double)fade_seconds);
    channel->is_stopping = true;
    channel->samples.data = slot->is_paused ? NULL : channel->samples.data;
    neo__ramp_to(&channel->volume, 0, (float)slot->until_stop);
    neo__mixer_unlock();
    if (slot->until_stop == 0)
        end_voice(slot);
}

void neo_voice_stop(neo_voice voice, float fade_seconds) {
    if (neo__require_fade(__func__, fade_seconds))
        stop(voice, fade_seconds);
}

/* Fades out the channel of a free slot, which may still be ringing out. */
static void fade_out_channel(neo__channel *channel, float fade_seconds) {
    neo__mixer_lock();
    if (!channel->is_stopping || fade_seconds == 0)
        neo__ramp_to(&channel->volume, 0, fade_seconds);
    channel->is_stopping = true;
    neo__mixer_unlock();
}

void neo_audio_stop_sounds(float fade_seconds) {
    bool is_valid = neo__require_game(__func__) && neo__require_fade(__func__, fade_seconds);
    for (uint32_t i = 0; is_valid && i < neo__audio.slots.count; i++) {
        if (neo_voice_is_null(neo__audio.slots.items[i].voice))
            fade_out_channel(channel_at(i), fade_seconds);
        else
            stop(neo__audio.slots.items[i].voice, fade_seconds);
    }
}

void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds) {
    neo__channel *channel;
    neo__voice_slot *slot = require_volume(__func__, volume) && neo__require_fade(__func__, fade_seconds)
                                ? lock_voice(voice, &channel)
                                : NULL;
    if (!slot)
        return;
    slot->volume = volume;
    if (!channel->is_stopping)
        neo__ramp_to(&channel->volume, volume, fade_seconds);
    neo__mixer_unlock();
}

void neo_voice_set_pan(neo_voice voice, float pan) {
    neo__channel *channel;
    neo__voice_slot *slot = require_pan(__func__, pan) ? lock_voice(voice, &channel) : NULL;
    if (!slot)
        return;
    slot->pan = pan;
    neo__ramp_to(&channel->pan, pan, 0);
    neo__mixer_unlock();
}

void neo_voice_set_pitch(neo_voice voice, float pitch) {
    neo__channel *channel;
    neo__voice_slot *slot = require_pitch(__func__, pitch) ? lock_voice(voice, &channel) : NULL;
    if (!slot)
        return;
    slot->pitch = channel->pitch = pitch;
    neo__mixer_unlock();
}

void neo_voice_set_paused(neo_voice voice, bool paused) {
    neo__channel *channel;
    neo__voice_slot *slot = lock_voice(voice, &channel);
    if (!slot)
        return;
    slot->is_paused = channel->is_paused = paused;
    neo__mixer_unlock();
}
