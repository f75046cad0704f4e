/* The block that a codec decodes into, with the downmix to stereo, and the checks of what a header says. */
#include "addons/audio/decode/codec.h"

#include <math.h>

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 768000 };

void neo__refusal_set(neo__decoder *decoder, neo_error code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(decoder->refusal.text, sizeof decoder->refusal.text, format, arguments);
    va_end(arguments);
    decoder->refusal.code = code;
}

const char *neo__wav_speakers(int channels) {
    static const char orders[][NEO__MOST_CHANNELS + 1] = {"M",     "LR",     "LRC",     "LRlr",
                                                          "LRClr", "LRCElr", "LRCEclr", "LRCElrlr"};
    return orders[channels - 1];
}

const char *neo__vorbis_speakers(int channels) {
    static const char orders[][NEO__MOST_CHANNELS + 1] = {"M",     "LR",     "LCR",     "LRlr",
                                                          "LCRlr", "LCRlrE", "LCRlrcE", "LCRlrlrE"};
    return orders[channels - 1];
}

/* The gains are those of ITU-R BS.775, which leaves out the low frequencies; here they are kept, at half. */
void neo__decoded_set_speakers(neo__decoder *decoder, const char *speakers) {
    static const char letters[] = "MLRClrcE";
    static const float gains[][2] = {{1, 1},       {1, 0},       {0, 1},       {0.7071f, 0.7071f},
                                     {0.7071f, 0}, {0, 0.7071f}, {0.5f, 0.5f}, {0.5f, 0.5f}};
    for (int channel = 0; speakers[channel]; channel++)
        memcpy(decoder->block.gains[channel], gains[strchr(letters, speakers[channel]) - letters], sizeof gains[0]);
}

bool neo__decoder_set_format(neo__decoder *decoder, double rate, int channels) {
    if (channels < 1 || !(rate >= 1))
        return neo__refuse_damaged(decoder, "it claims %d channels at %.0f Hz", channels, rate);
    if (channels > NEO__MOST_CHANNELS)
        return neo__refuse(decoder, NEO_ERROR_LIMIT, "has %d channels; the most is %d", channels, NEO__MOST_CHANNELS);
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE)
        return neo__refuse(decoder, NEO_ERROR_LIMIT, "has a sample rate of %g Hz; it must be from %d to %d", rate,
                           LOWEST_RATE, HIGHEST_RATE);
    int whole_rate = (int)lround(rate);
    if (decoder->format.rate != 0 && decoder->format.rate != whole_rate)
        return neo__refuse_unsupported(decoder, "it joins parts at %d and %d Hz", decoder->format.rate, whole_rate);
    decoder->format.rate = whole_rate;
    decoder->format.channels = channels > 1 || decoder->format.channels > 1 ? 2 : 1;
    neo__decoded_set_speakers(decoder, neo__wav_speakers(channels));
    return true;
}

void *neo__decoder_make_state(neo__decoder *decoder, size_t size) {
    decoder->state = neo__alloc_zeroed(NEO__ASSET, size);
    if (!decoder->state)
        (void)neo__refuse_for_memory(decoder);
    return decoder->state;
}

bool neo__decoded_reserve(neo__decoder *decoder, int capacity) {
    float *samples = neo__alloc(NEO__ASSET, 2 * (size_t)capacity * sizeof *samples);
    if (!samples)
        return neo__refuse_for_memory(decoder);
    decoder->block.sides[0] = samples;
    decoder->block.sides[1] = samples + capacity;
    decoder->block.capacity = capacity;
    return true;
}

void neo__decoded_begin(neo__decoder *decoder, int count) {
    NEO__ASSERT(count >= 0 && count <= decoder->block.capacity);
    for (int side = 0; side < 2; side++)
        memset(decoder->block.sides[side], 0, (size_t)count * sizeof(float));
    decoder->block.count = count;
    decoder->block.used = 0;
}

void neo__decoded_set(neo__decoder *decoder, const float *samples, int count, int channels) {
    neo__decoded_begin(decoder, count);
    for (int channel = 0; channel < channels; channel++)
        for (int frame = 0; frame < count; frame++)
            neo__decoded_add(decoder, channel, frame, samples[frame * channels + channel]);
}
