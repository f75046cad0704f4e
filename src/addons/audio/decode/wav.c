/* The header of a WAV file: RIFF, its big-endian twin RIFX, and RF64. The libraries that read all of these are LGPL. */
#include "addons/audio/decode/pcm.h"
#include "platform/sdl.h"

enum {
    TAG_PCM = 1,
    TAG_MICROSOFT_ADPCM = 2,
    TAG_FLOAT = 3,
    TAG_A_LAW = 6,
    TAG_MU_LAW = 7,
    TAG_IMA_ADPCM = 0x11,
    TAG_MPEG = 0x50,
    TAG_MP3 = 0x55,
    TAG_EXTENSIBLE = 0xFFFE
};

typedef struct wav_header {
    bool is_big_endian;
    uint8_t format[22 + 4 * NEO__MOST_PREDICTORS]; /* the "fmt " chunk, and zeros after it */
    bool has_format;
    int64_t data_start, data_size;
    int64_t frames; /* what the "fact" chunk says, or 0 */
} wav_header;

static int64_t number_at(neo__decoder *decoder, const wav_header *wav, int64_t offset) {
    const uint8_t *bytes = neo__encoded_at(decoder, offset, 4);
    return bytes ? (int64_t)neo__unsigned_at(bytes, 4, wav->is_big_endian) : 0;
}

static int field_at(const wav_header *wav, int offset) {
    return (int)neo__unsigned_at(wav->format + offset, 2, wav->is_big_endian);
}

static bool is_chunk_at(neo__decoder *decoder, const wav_header *wav, int64_t offset) {
    const uint8_t *name = neo__encoded_at(decoder, offset, 4);
    for (int i = 0; name && i < 4; i++)
        if (name[i] < ' ' || name[i] > '~')
            return false;
    return name && offset + 8 + number_at(decoder, wav, offset + 4) <= decoder->bytes.size;
}

/* What writes to a pipe cannot go back to fill in the size, and leaves 0 or nearly 2 or 4 GiB. */
static int64_t data_size(neo__decoder *decoder, const wav_header *wav, int64_t start, int64_t stated) {
    int64_t rest = decoder->bytes.size - start;
    if (stated == UINT32_MAX && neo__encoded_match(decoder, 12, "ds64"))
        stated = number_at(decoder, wav, 28);
    if (stated >= 0x7FFF0000 || (stated == 0 && !is_chunk_at(decoder, wav, start)))
        return rest;
    /* Some writers count the header too. */
    if (stated > rest + start)
        decoder->damage = NEO__CUT_SHORT;
    return SDL_min(stated, rest);
}

/* A sampler's first loop. It names its last frame, and not the one after. */
static void read_loop(neo__decoder *decoder, const wav_header *wav, int64_t chunk, int64_t size) {
    enum { LOOP_COUNT = 28, FIRST_START = 44, FIRST_END = 48 };
    if (size < FIRST_END + 4 || number_at(decoder, wav, chunk + LOOP_COUNT) == 0)
        return;
    int64_t last = number_at(decoder, wav, chunk + FIRST_END);
    decoder->format.loop_start = number_at(decoder, wav, chunk + FIRST_START);
    decoder->format.loop_end = last > decoder->format.loop_start ? last + 1 : 0;
}

static void read_chunks(neo__decoder *decoder, wav_header *wav) {
    for (int64_t at = 12; at + 8 <= decoder->bytes.size;) {
        int64_t size = number_at(decoder, wav, at + 4);
        if (neo__encoded_match(decoder, at, "fmt ") && !wav->has_format) {
            decoder->bytes.cursor = at + 8;
            wav->has_format =
                neo__encoded_read(decoder, wav->format, (size_t)SDL_min(size, (int)sizeof wav->format)) >= 16;
        } else if (neo__encoded_match(decoder, at, "data") && !wav->data_start) {
            wav->data_start = at + 8;
            wav->data_size = size = data_size(decoder, wav, at + 8, size);
        } else if (neo__encoded_match(decoder, at, "fact")) {
            wav->frames = number_at(decoder, wav, at + 8);
        } else if (neo__encoded_match(decoder, at, "smpl")) {
            read_loop(decoder, wav, at + 8, size);
        }
        at += 8 + size;
        /* An odd chunk is padded, but not by every writer. */
        at += size % 2 && (neo__encoded_match(decoder, at, " ") || !is_chunk_at(decoder, wav, at));
    }
}

/* An extensible header has a bit for each speaker that there is a channel for. */
static void read_speakers(neo__decoder *decoder, const wav_header *wav, int channels) {
    static const char by_bit[] = "LRCElrLRclrcLCRlcr";
    uint64_t mask = neo__unsigned_at(wav->format + 20, 4, wav->is_big_endian);
    char speakers[NEO__MOST_CHANNELS + 1] = {0};
    int count = 0;
    for (int bit = 0; by_bit[bit] && count < channels; bit++)
        if (mask >> bit & 1)
            speakers[count++] = by_bit[bit];
    if (count == channels && channels > 2)
        neo__decoded_set_speakers(decoder, speakers);
}

static bool read_encoding(neo__decoder *decoder, const wav_header *wav, int tag, neo__pcm *pcm) {
    int bits = field_at(wav, 14);
    if (tag == TAG_IMA_ADPCM || tag == TAG_MICROSOFT_ADPCM) {
        pcm->encoding = tag == TAG_IMA_ADPCM ? NEO__PCM_IMA : NEO__PCM_MICROSOFT;
        pcm->packet_frames = field_at(wav, 18);
        for (int i = 0; i < 2 * NEO__MOST_PREDICTORS; i++)
            pcm->predictors[i / 2][i % 2] = (int16_t)field_at(wav, 22 + 2 * i);
        return bits == 4 || neo__refuse_unsupported(decoder, "it is ADPCM of %d bits", bits);
    }
    if (tag != TAG_PCM && tag != TAG_FLOAT && tag != TAG_A_LAW && tag != TAG_MU_LAW)
        return neo__refuse_unsupported(decoder, "it is a WAV file in encoding 0x%X; save it as PCM", (unsigned)tag);
    /* Some writers get the frame's size wrong, so it is believed only if it pads 24 bits to 32. */
    int size = bits == 24 && pcm->packet_size == 4 * pcm->channels ? 4 : (bits + 7) / 8;
    pcm->packet_size = size * pcm->channels;
    if (tag == TAG_PCM)
        pcm->encoding = size == 1 ? NEO__PCM_UNSIGNED : NEO__PCM_SIGNED;
    else
        pcm->encoding = tag == TAG_FLOAT ? NEO__PCM_FLOAT : tag == TAG_A_LAW ? NEO__PCM_A_LAW : NEO__PCM_MU_LAW;
    return true;
}

static bool open_wav(neo__decoder *decoder) {
    wav_header wav = {.is_big_endian = neo__encoded_match(decoder, 0, "RIFX")};
    read_chunks(decoder, &wav);
    if (!wav.has_format || !wav.data_start)
        return neo__refuse_damaged(decoder, "it has no \"%s\" chunk", wav.has_format ? "data" : "fmt ");
    neo__encoded_narrow(decoder, wav.data_start, wav.data_size);
    bool is_extensible = field_at(&wav, 0) == TAG_EXTENSIBLE;
    int tag = field_at(&wav, is_extensible ? 24 : 0);
    if (tag == TAG_MP3 || tag == TAG_MPEG) {
        decoder->codec = &neo__mp3_codec;
        return decoder->codec->open(decoder);
    }
    neo__pcm pcm = {
        .is_big_endian = wav.is_big_endian, .channels = field_at(&wav, 2), .packet_size = field_at(&wav, 12)};
    if (!neo__decoder_set_format(decoder, (double)neo__unsigned_at(wav.format + 4, 4, wav.is_big_endian),
                                 pcm.channels) ||
        !read_encoding(decoder, &wav, tag, &pcm) || !neo__pcm_open(decoder, &pcm))
        return false;
    if (is_extensible)
        read_speakers(decoder, &wav, pcm.channels);
    /* ADPCM's last packet is filled up with silence. A count that would cut off more than that is a wrong one. */
    int64_t filling = decoder->format.frames - wav.frames;
    if (pcm.encoding >= NEO__PCM_IMA && wav.frames > 0 && filling > 0 && filling < decoder->block.capacity)
        decoder->format.frames = wav.frames;
    return true;
}

const neo__codec neo__wav_codec = {.open = open_wav};
