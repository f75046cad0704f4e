/* Voices: what is playing, counted down by the ticks. Sounds, music and the game's own streams are all voices. */
#include "addons/audio/audio_bus.h"
#include "addons/audio/playback.h"

enum { MOST_STREAMS = 64 };

neo__voice neo__voice_make(float volume, float fade_in, neo_audio_group group) {
    neo__voice voice = {.until_stop = HUGE_VAL, .blend = neo__fade_at(1), .pitch = 1, .variation = 1, .group = group};
    neo__fade_to(&voice.volume, volume, (double)fade_in);
    return voice;
}

neo_voice neo__voice_add(const char *caller, const neo__voice *voice) {
    uint32_t index = neo__table_add(&neo__audio.voices);
    if (!index) {
        neo__fail_memory(caller);
        return NEO_NULL(neo_voice);
    }
    neo__voice *record = neo__table_at(&neo__audio.voices, index);
    *record = *voice;
    record->order = ++neo__audio.last_order;
    return NEO__HANDLE(neo_voice, neo__audio.voices, index);
}

void neo__voice_end(neo_voice voice) {
    if (neo_voice_is_playing(voice))
        neo__table_remove(&neo__audio.voices, voice.index);
}

void neo__voice_stop(neo_voice voice, double seconds, bool by_blend) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (record && (seconds == 0 || neo__voice_is_held(record))) {
        neo__voice_end(voice);
    } else if (record && seconds < record->until_stop) {
        record->until_stop = seconds;
        neo__fade_to(by_blend ? &record->blend : &record->volume, 0, seconds);
    }
}

const neo__sound_format *neo__voice_format(const neo__voice *voice) {
    const neo__sound *sound = NEO__FIND(neo__audio.sounds, voice->sound);
    const neo__music *music = NEO__FIND(neo__audio.music, voice->music);
    return sound ? &sound->samples->format : music ? &music->file->format : NULL;
}

double neo__voice_wrap_time(const neo__voice *voice, double time) {
    const neo__sound_format *format = neo__voice_format(voice);
    if (!format || !voice->loops)
        return format ? fmin(time, (double)format->frames / format->rate) : time;
    double start = (double)format->loop_start / format->rate;
    double end = (double)format->loop_end / format->rate;
    return time < end ? time : start + fmod(time - start, end - start);
}

bool neo__voice_is_held(const neo__voice *voice) {
    return voice->is_paused || voice->is_waiting || neo__group_is_held(voice->group);
}

bool neo__voice_is_music(neo_voice voice) {
    const neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    return record && neo_sound_is_null(record->sound) &&
           (neo_voice_equals(voice, neo__audio.deck.playing) || record->is_waiting ||
            neo__group_is_in(record->group, NEO_AUDIO_MUSIC));
}

bool neo__require_stream_room(const char *caller) {
    int count = 0;
    neo_voice nearest_to_stop = {0};
    double soonest = HUGE_VAL;
    NEO__EACH_VOICE (voice) {
        count += neo_sound_is_null(voice->sound);
        if (neo_sound_is_null(voice->sound) && voice->until_stop < soonest) {
            nearest_to_stop = NEO__THIS_VOICE;
            soonest = voice->until_stop;
        }
    }
    if (count >= MOST_STREAMS)
        neo__voice_end(nearest_to_stop);
    return count < MOST_STREAMS || !isinf(soonest) ||
           neo__fail(caller, NEO_ERROR_LIMIT, "%d pieces of music and streams are playing, which is the most", count);
}

static double seconds_left(const neo__voice *voice) {
    const neo__sound_format *format = voice->loops ? NULL : neo__voice_format(voice);
    return format ? (double)format->frames / format->rate - voice->time : HUGE_VAL;
}

void neo__voices_tick(void) {
    NEO__EACH_VOICE (voice) {
        if (neo__voice_is_held(voice))
            continue;
        voice->time += neo__base.time.step * (double)(voice->pitch * voice->variation);
        voice->until_stop -= neo__base.time.step;
        neo__fade_tick(&voice->volume);
        neo__fade_tick(&voice->blend);
        if (fmin(seconds_left(voice), voice->until_stop) > NEO__DUE_WITHIN)
            continue;
        neo__playback_let_ring(NEO__THIS_VOICE);
        neo__voice_end(NEO__THIS_VOICE);
    }
}

void neo__voices_validate(void) {
    NEO__EACH_VOICE (voice) {
        NEO__ASSERT((neo__voice_format(voice) != NULL) != (voice->stream.fill != NULL));
        NEO__ASSERT(voice->group > NEO_AUDIO_MASTER && (int)voice->group < neo__audio.group_count);
    }
}

/* ---- Public ---- */

bool neo_voice_is_playing(neo_voice voice) { return NEO__FIND(neo__audio.voices, voice) != NULL; }

void neo_voice_stop(neo_voice voice, float fade_seconds) {
    if (!neo__require_fade(__func__, fade_seconds))
        return;
    neo__voice_stop(voice, (double)fade_seconds, false);
    neo__audio_changed();
}

void neo_audio_stop_sounds(float fade_seconds) {
    if (!neo__require_game(__func__) || !neo__require_fade(__func__, fade_seconds))
        return;
    NEO__EACH_VOICE (voice) {
        if (!neo__voice_is_music(NEO__THIS_VOICE))
            neo__voice_stop(NEO__THIS_VOICE, (double)fade_seconds, false);
    }
    neo__playback_fade_ringing(false, fade_seconds);
    neo__audio_changed();
}

void neo_voice_set_volume(neo_voice voice, float volume, float fade_seconds) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!neo__require_volume(__func__, volume) || !neo__require_fade(__func__, fade_seconds) || !record ||
        !isinf(record->until_stop))
        return;
    /* Music has no volume to start with, so this is how it gets one, and its fade-in must outlast that. */
    record->is_fading_in &= fade_seconds == 0;
    neo__fade_to(&record->volume, volume, record->is_fading_in ? record->volume.seconds_left : (double)fade_seconds);
    neo__audio_changed();
}

void neo_voice_set_pan(neo_voice voice, float pan) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!neo__require_between(__func__, "the pan", (double)pan, -1, 1) || !record)
        return;
    record->pan = pan;
    neo__audio_changed();
}

void neo_voice_set_pitch(neo_voice voice, float pitch) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!neo__require_between(__func__, "the pitch", (double)pitch, 1.0 / 16, 16) || !record)
        return;
    record->pitch = pitch;
    neo__audio_changed();
}

void neo_voice_set_paused(neo_voice voice, bool paused) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!record)
        return;
    record->is_paused = paused;
    neo__audio_changed();
}

void neo_voice_seek(neo_voice voice, double seconds) {
    neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!neo__require_between(__func__, "the time", seconds, 0, 1e9) || !record)
        return;
    if (record->stream.fill) {
        (void)neo__fail(__func__, NEO_ERROR_STATE, "a stream that the game fills has no place to go to");
        return;
    }
    record->time = seconds;
    record->seeks++;
    if (seconds_left(record) <= 0)
        neo__voice_end(voice);
    neo__audio_changed();
}

double neo_voice_time(neo_voice voice) {
    const neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    return record ? neo__voice_wrap_time(record, record->time) : 0;
}

double neo_voice_heard_time(neo_voice voice) {
    const neo__voice *record = NEO__FIND(neo__audio.voices, voice);
    if (!record || (neo__status.depth > 0 && !neo__status.drawing))
        return neo_voice_time(voice);
    return neo__voice_wrap_time(record, neo__playback_heard_time(voice, record->time));
}

neo_voice neo_stream_play(const neo_stream_desc *desc, float volume) {
    if (!neo__require_pointer(__func__, desc, "desc") ||
        !(desc->fill || neo__fail(__func__, NEO_ERROR_ARGUMENT, "the desc's fill is NULL")))
        return NEO_NULL(neo_voice);
    neo__voice voice = neo__voice_make(volume, 0, desc->group ? desc->group : NEO_AUDIO_EFFECTS);
    voice.stream = *desc;
    voice.stream.sample_rate = desc->sample_rate ? desc->sample_rate : 44100;
    voice.stream.channels = desc->channels ? desc->channels : 1;
    voice.stream.latency = desc->latency == 0 ? 0.05f : desc->latency;
    bool is_valid = neo__require_between(__func__, "the sample rate", voice.stream.sample_rate, 1000, 192000) &&
                    neo__require_between(__func__, "the number of channels", voice.stream.channels, 1, 2) &&
                    neo__require_between(__func__, "the latency", (double)voice.stream.latency, 0, 1) &&
                    neo__require_volume(__func__, volume) && neo__audio_start(__func__) &&
                    neo__require_unlocked(__func__) && neo__require_group(__func__, voice.group) &&
                    neo__require_stream_room(__func__);
    neo_voice handle = is_valid ? neo__voice_add(__func__, &voice) : NEO_NULL(neo_voice);
    neo__audio_changed();
    return handle;
}
