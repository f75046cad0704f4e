/* Four-bit ADPCM: the IMA's, as WAV and as Apple pack it, and Microsoft's. Each packet starts with each channel's
 * state. SDL decodes two of these, but only a whole file at once, and music has to stream. */
#include "addons/audio/decode/pcm.h"
#include "platform/sdl.h"

static int signed_16(uint64_t bits) { return (int)(bits ^ 0x8000) - 0x8000; }
static int little_16(const uint8_t *bytes) { return signed_16(neo__unsigned_at(bytes, 2, false)); }

static void add(neo__decoder *decoder, int channel, int frame, int sample) {
    if (frame < decoder->block.count)
        neo__decoded_add(decoder, channel, frame, (float)sample / 32768);
}

typedef struct ima_state {
    int sample, index;
} ima_state;

static int next_ima(ima_state *state, int code) {
    static const int16_t steps[] = {
        7,    8,     9,     10,    11,    12,    13,    14,    16,    17,    19,    21,    23,    25,   28,
        31,   34,    37,    41,    45,    50,    55,    60,    66,    73,    80,    88,    97,    107,  118,
        130,  143,   157,   173,   190,   209,   230,   253,   279,   307,   337,   371,   408,   449,  494,
        544,  598,   658,   724,   796,   876,   963,   1060,  1166,  1282,  1411,  1552,  1707,  1878, 2066,
        2272, 2499,  2749,  3024,  3327,  3660,  4026,  4428,  4871,  5358,  5894,  6484,  7132,  7845, 8630,
        9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767};
    state->index = SDL_clamp(state->index, 0, (int)NEO__COUNT_OF(steps) - 1);
    int step = steps[state->index];
    int change = step / 8 + (code & 4 ? step : 0) + (code & 2 ? step / 2 : 0) + (code & 1 ? step / 4 : 0);
    int sample = state->sample + (code & 8 ? -change : change);
    state->sample = SDL_clamp(sample, INT16_MIN, INT16_MAX);
    state->index += code & 4 ? 2 * (code & 3) + 2 : -1;
    return state->sample;
}

/* After their states, the channels take turns at four bytes each, low halves first. */
static void decode_ima(neo__decoder *decoder, int channels, int channel, const uint8_t *packet) {
    const uint8_t *own = packet + 4 * (size_t)channel;
    ima_state state = {little_16(own), own[2]};
    add(decoder, channel, 0, state.sample);
    for (int i = 0; i < decoder->block.count - 1; i++)
        add(decoder, channel, i + 1, next_ima(&state, own[(i / 8 + 1) * 4 * channels + i % 8 / 2] >> i % 2 * 4 & 15));
}

/* Each channel is whole. Its state is nine bits of sample and seven of index. */
static void decode_apple_ima(neo__decoder *decoder, int channel, const uint8_t *packet) {
    const uint8_t *own = packet + NEO__APPLE_IMA_SIZE * (size_t)channel;
    ima_state state = {signed_16(neo__unsigned_at(own, 2, true) & 0xFF80), own[1] & 0x7F};
    for (int i = 0; i < decoder->block.count; i++)
        add(decoder, channel, i, next_ima(&state, own[2 + i / 2] >> i % 2 * 4 & 15));
}

/* The states are interleaved field by field, and then the channels take turns at half a byte, high halves first. */
static void decode_microsoft(neo__decoder *decoder, const neo__pcm *pcm, size_t channel, const uint8_t *packet) {
    static const int16_t growth[] = {230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230};
    size_t channels = (size_t)pcm->channels;
    const int16_t *predictor = pcm->predictors[packet[channel] % NEO__MOST_PREDICTORS];
    int step = little_16(packet + channels + 2 * channel);
    int64_t last = little_16(packet + 3 * channels + 2 * channel);
    int64_t before = little_16(packet + 5 * channels + 2 * channel);
    add(decoder, (int)channel, 0, (int)before);
    add(decoder, (int)channel, 1, (int)last);
    for (int frame = 2; frame < decoder->block.count; frame++) {
        size_t half = (size_t)(frame - 2) * channels + channel;
        int code = packet[7 * channels + half / 2] >> (half % 2 ? 0 : 4) & 15;
        int64_t sample = (last * predictor[0] + before * predictor[1]) / 256 + (int64_t)((code ^ 8) - 8) * step;
        before = last;
        last = SDL_clamp(sample, INT16_MIN, INT16_MAX);
        step = SDL_clamp(step * growth[code] / 256, 16, 1 << 20);
        add(decoder, (int)channel, frame, (int)last);
    }
}

int neo__adpcm_frames(const neo__pcm *pcm, int size) {
    int channels = pcm->channels;
    int frames = size < NEO__APPLE_IMA_SIZE * channels ? 0 : NEO__APPLE_IMA_FRAMES;
    if (pcm->encoding == NEO__PCM_IMA)
        frames = size < 4 * channels ? 0 : 1 + (size / (4 * channels) - 1) * 8;
    else if (pcm->encoding == NEO__PCM_MICROSOFT)
        frames = size < 7 * channels ? 0 : 2 + (size - 7 * channels) * 2 / channels;
    return pcm->packet_frames > 0 ? SDL_min(frames, pcm->packet_frames) : frames;
}

void neo__adpcm_decode(neo__decoder *decoder, const neo__pcm *pcm, const uint8_t *packet) {
    for (int channel = 0; channel < pcm->channels; channel++) {
        if (pcm->encoding == NEO__PCM_IMA)
            decode_ima(decoder, pcm->channels, channel, packet);
        else if (pcm->encoding == NEO__PCM_APPLE_IMA)
            decode_apple_ima(decoder, channel, packet);
        else
            decode_microsoft(decoder, pcm, (size_t)channel, packet);
    }
}
