/* Integer, floating-point and G.711 samples, and the reading of packets. */
#include "addons/audio/decode/pcm.h"

#include "platform/sdl.h"

#include <math.h>

static bool is_adpcm(const neo__pcm *pcm) { return pcm->encoding >= NEO__PCM_IMA; }

/* G.711 packs a sample as a sign, three bits of exponent and four of mantissa. These give 16 bits. */
static int from_a_law(uint8_t byte) {
    int code = byte ^ 0x55;
    int exponent = code >> 4 & 7;
    int size = exponent ? ((code & 15) * 16 + 264) << (exponent - 1) : (code & 15) * 16 + 8;
    return code & 128 ? size : -size;
}

static int from_mu_law(uint8_t byte) {
    int code = byte ^ 0xFF;
    int size = (((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    return code & 128 ? -size : size;
}

static float from_float_bits(uint64_t bits, int size) {
    float single;
    double wide;
    memcpy(&single, &(uint32_t){(uint32_t)bits}, sizeof single);
    memcpy(&wide, &bits, sizeof wide);
    double value = size == 4 ? (double)single : wide;
    return isnan(value) ? 0 : (float)SDL_clamp(value, (double)-NEO__LOUDEST_SAMPLE, (double)NEO__LOUDEST_SAMPLE);
}

static NEO__ALWAYS_INLINE float sample_at(const neo__pcm *pcm, const uint8_t *bytes, int size) {
    uint64_t bits = neo__unsigned_at(bytes, size, pcm->is_big_endian);
    if (pcm->encoding == NEO__PCM_FLOAT)
        return from_float_bits(bits, size);
    if (pcm->encoding == NEO__PCM_A_LAW || pcm->encoding == NEO__PCM_MU_LAW)
        return (float)(pcm->encoding == NEO__PCM_A_LAW ? from_a_law(*bytes) : from_mu_law(*bytes)) / 32768;
    /* An integer's bits are at the top of its bytes, however few of them the header says are valid. */
    uint32_t top = (uint32_t)(bits << (64 - 8 * size) >> 32) ^ (pcm->encoding == NEO__PCM_SIGNED ? 0x80000000 : 0);
    return (float)((int64_t)top - 0x80000000) / 2147483648.0f;
}

static NEO__ALWAYS_INLINE void add_frames(neo__decoder *decoder, const neo__pcm *pcm, const uint8_t *bytes, int size) {
    for (int frame = 0; frame < decoder->block.count; frame++)
        for (int channel = 0; channel < pcm->channels; channel++, bytes += size)
            neo__decoded_add(decoder, channel, frame, sample_at(pcm, bytes, size));
}

static int frames_in(const neo__pcm *pcm, int size) {
    return is_adpcm(pcm) ? neo__adpcm_frames(pcm, size) : size / pcm->packet_size;
}

/* The most bytes that make one block. */
static int block_size(const neo__pcm *pcm) {
    return pcm->packet_size * (is_adpcm(pcm) ? 1 : NEO__BYTE_WINDOW / (8 * NEO__MOST_CHANNELS));
}

static bool decode(neo__decoder *decoder) {
    const neo__pcm *pcm = decoder->state;
    int size = (int)SDL_min(decoder->bytes.size - decoder->bytes.cursor, block_size(pcm));
    const uint8_t *bytes = size > 0 ? neo__encoded_at(decoder, decoder->bytes.cursor, (size_t)size) : NULL;
    if (!bytes || frames_in(pcm, size) == 0)
        return false;
    decoder->bytes.cursor += size;
    neo__decoded_begin(decoder, frames_in(pcm, size));
    if (is_adpcm(pcm))
        neo__adpcm_decode(decoder, pcm, bytes);
    else if (pcm->packet_size == 2 * pcm->channels)
        add_frames(decoder, pcm, bytes, 2);
    else
        add_frames(decoder, pcm, bytes, pcm->packet_size / pcm->channels);
    return true;
}

static int64_t seek(neo__decoder *decoder, int64_t frame) {
    const neo__pcm *pcm = decoder->state;
    int64_t packet = frame / frames_in(pcm, pcm->packet_size);
    decoder->bytes.cursor = packet * pcm->packet_size;
    return packet * frames_in(pcm, pcm->packet_size);
}

const neo__codec neo__pcm_codec = {.decode = decode, .seek = seek};

static bool is_possible(const neo__pcm *pcm) {
    int size = pcm->packet_size / pcm->channels;
    if (is_adpcm(pcm))
        return neo__adpcm_frames(pcm, pcm->packet_size) > 0;
    return pcm->encoding == NEO__PCM_FLOAT ? size == 4 || size == 8 : size >= 1 && size <= 8;
}

bool neo__pcm_open(neo__decoder *decoder, const neo__pcm *pcm) {
    if (!is_possible(pcm))
        return neo__refuse_damaged(decoder, "it claims %d channels in %d bytes", pcm->channels, pcm->packet_size);
    decoder->codec = &neo__pcm_codec;
    if (!neo__decoder_make_state(decoder, sizeof *pcm) ||
        !neo__decoded_reserve(decoder, frames_in(pcm, block_size(pcm))))
        return false;
    memcpy(decoder->state, pcm, sizeof *pcm);
    decoder->format.frames = decoder->bytes.size / pcm->packet_size * frames_in(pcm, pcm->packet_size) +
                             frames_in(pcm, (int)(decoder->bytes.size % pcm->packet_size));
    return true;
}
