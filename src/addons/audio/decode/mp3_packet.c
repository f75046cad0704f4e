#include "addons/audio/decode/mp3_packet.h"

#include "base/memory/memory.h"

#include <string.h>

#ifdef NEO__HAS_DR_MP3

#include <dr_mp3.h>

struct neo__mp3_decoder {
    drmp3dec state;
    int free_format_size;
    float samples[DRMP3_MAX_SAMPLES_PER_FRAME];
};

neo__mp3_decoder *neo__mp3_decoder_create(int rate, int free_format_size) {
    (void)rate;
    neo__mp3_decoder *decoder = neo__alloc_zeroed(NEO__ASSET, sizeof *decoder);
    if (decoder)
        decoder->free_format_size = free_format_size;
    return decoder;
}

void neo__mp3_decoder_destroy(neo__mp3_decoder *decoder) { neo__free(decoder); }
void neo__mp3_decoder_reset(neo__mp3_decoder *decoder) { memset(&decoder->state, 0, sizeof decoder->state); }

/* With the header set, dr_mp3 takes the packet as it is, and does not look for the next to confirm it. */
const float *neo__mp3_decode(neo__mp3_decoder *decoder, const uint8_t *packet, int size, int frames, int *channels) {
    drmp3dec_frame_info info = {0};
    memcpy(decoder->state.header, packet, sizeof decoder->state.header);
    decoder->state.free_format_bytes = decoder->free_format_size;
    bool is_decoded = drmp3dec_decode_frame(&decoder->state, packet, size, decoder->samples, &info) == frames;
    *channels = info.channels;
    return is_decoded ? decoder->samples : NULL;
}

#else

#include <mpg123.h>

struct neo__mp3_decoder {
    mpg123_handle *handle;
};

neo__mp3_decoder *neo__mp3_decoder_create(int rate, int free_format_size) {
    neo__mp3_decoder *decoder = neo__alloc(NEO__ASSET, sizeof *decoder);
    mpg123_handle *handle = decoder ? mpg123_new(NULL, NULL) : NULL;
    if (!handle) {
        neo__free(decoder);
        return NULL;
    }
    mpg123_param(handle, MPG123_FLAGS, MPG123_QUIET | MPG123_NO_READAHEAD | MPG123_IGNORE_INFOFRAME, 0);
    /* It counts without the header. */
    mpg123_param(handle, MPG123_FREEFORMAT_SIZE, free_format_size > 0 ? free_format_size - 4 : -1, 0);
    mpg123_format_none(handle);
    mpg123_format(handle, rate, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    decoder->handle = handle;
    return decoder;
}

void neo__mp3_decoder_destroy(neo__mp3_decoder *decoder) {
    if (decoder)
        mpg123_delete(decoder->handle);
    neo__free(decoder);
}

void neo__mp3_decoder_reset(neo__mp3_decoder *decoder) { mpg123_open_feed(decoder->handle); }

const float *neo__mp3_decode(neo__mp3_decoder *decoder, const uint8_t *packet, int size, int frames, int *channels) {
    unsigned char *samples = NULL;
    size_t bytes = 0;
    int status = mpg123_feed(decoder->handle, packet, (size_t)size);
    if (status == MPG123_OK)
        status = mpg123_decode_frame(decoder->handle, NULL, &samples, &bytes);
    if (status == MPG123_NEW_FORMAT)
        status = mpg123_decode_frame(decoder->handle, NULL, &samples, &bytes);
    *channels = 2;
    return status == MPG123_OK && bytes == (size_t)frames * 2 * sizeof(float) ? (const float *)(void *)samples : NULL;
}

#endif
