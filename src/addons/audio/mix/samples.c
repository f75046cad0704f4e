#include "addons/audio/mix/samples.h"

#include "platform/sdl.h"

neo__samples *neo__samples_create(neo__sound_format format) {
    neo__samples *samples =
        neo__alloc(NEO__ASSET, sizeof *samples + (size_t)(format.frames * format.channels) * sizeof(int16_t));
    if (samples)
        *samples = (neo__samples){.format = format, .scale = 1.0f / 32768, .users = 1};
    return samples;
}

void neo__samples_release(neo__samples *samples) {
    if (samples && --samples->users == 0)
        neo__free(samples);
}

static float peak_of(const float *samples, int count) {
    float peak = 0;
    for (int i = 0; i < count; i++)
        peak = fabsf(samples[i]) > peak ? fabsf(samples[i]) : peak;
    return peak;
}

/* A lossy file that was mastered loud decodes to more than full scale. Rather than clip that, a bit is given up. */
static void make_headroom(neo__samples *samples, int64_t set_so_far, float peak) {
    while (peak > samples->scale * 32768) {
        samples->scale *= 2;
        for (int side = 0; side < samples->format.channels; side++)
            for (int64_t i = 0; i < set_so_far; i++)
                samples->data[side * samples->format.frames + i] /= 2;
    }
}

void neo__samples_set(neo__samples *samples, int64_t first, const float *left, const float *right, int count) {
    const neo__sound_format *format = &samples->format;
    right = format->channels > 1 ? right : left;
    make_headroom(samples, first, fmaxf(peak_of(left, count), peak_of(right, count)));
    float inverse = 1 / samples->scale;
    for (int side = 0; side < format->channels; side++) {
        int16_t *out = samples->data + side * format->frames + first;
        for (int i = 0; i < count; i++) {
            int32_t rounded = (int32_t)((side ? right : left)[i] * inverse + 32768.5f) - 32768;
            out[i] = (int16_t)SDL_min(rounded, INT16_MAX);
        }
    }
    samples->soft_end = neo__soft_edge(left[count - 1], right[count - 1], format->rate, format->frames);
}

/* In runs of a fixed length, which compilers turn into vector code. */
static void convert(float *restrict out, const int16_t *restrict in, int count, float scale) {
    enum { RUN = 16 };
    int done = 0;
    for (; done + RUN <= count; done += RUN)
        for (int i = 0; i < RUN; i++)
            out[done + i] = (float)in[done + i] * scale;
    for (; done < count; done++)
        out[done] = (float)in[done] * scale;
}

void neo__samples_get(const neo__samples *samples, int side, bool loops, int64_t first, float *out, int count) {
    const neo__sound_format *format = &samples->format;
    int64_t end = loops ? format->loop_end : format->frames;
    for (int done = 0, part = 0; done < count; done += part) {
        int64_t frame = loops ? neo__looped_frame(format, first + done) : first + done;
        if (frame < 0 || frame >= end) {
            part = frame < 0 ? (int)SDL_min(-frame, count - done) : count - done;
            memset(out + done, 0, (size_t)part * sizeof *out);
            continue;
        }
        part = (int)SDL_min(end - frame, count - done);
        convert(out + done, samples->data + side * format->frames + frame, part, samples->scale);
        for (int64_t i = SDL_max(end - samples->soft_end - frame, 0); !loops && i < part; i++)
            out[done + i] *= (float)(end - frame - i) / (float)(samples->soft_end + 1);
    }
}
