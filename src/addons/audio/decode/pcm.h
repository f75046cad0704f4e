/* The samples in a WAV or an AIFF file, which both hand over to neo__pcm_codec once they have read their header. */
#ifndef NEO_AUDIO_DECODE_PCM_H
#define NEO_AUDIO_DECODE_PCM_H

#include "addons/audio/decode/codec.h"

typedef enum neo__pcm_encoding {
    NEO__PCM_SIGNED,
    NEO__PCM_UNSIGNED,
    NEO__PCM_FLOAT,
    NEO__PCM_A_LAW,
    NEO__PCM_MU_LAW,
    /* ADPCM, from here on. */
    NEO__PCM_IMA,
    NEO__PCM_APPLE_IMA,
    NEO__PCM_MICROSOFT
} neo__pcm_encoding;

enum { NEO__MOST_PREDICTORS = 32, NEO__APPLE_IMA_SIZE = 34, NEO__APPLE_IMA_FRAMES = 64 };

/* How samples are stored. A packet is the least that can be decoded alone: a frame, or a block of ADPCM. */
typedef struct neo__pcm {
    neo__pcm_encoding encoding;
    bool is_big_endian;
    int channels;
    int packet_size;                             /* in bytes */
    int packet_frames;                           /* the most in a packet of ADPCM, or 0 if the header does not say */
    int16_t predictors[NEO__MOST_PREDICTORS][2]; /* Microsoft ADPCM's pairs of coefficients */
} neo__pcm;

/* Goes on with all that the decoder now sees as samples, and sets the length from that. False after a refusal. */
bool neo__pcm_open(neo__decoder *decoder, const neo__pcm *pcm);

/* ---- adpcm.c ---- */

/* Returns the frames in a packet of so many bytes, which is less than a whole one at the end of some files. */
int neo__adpcm_frames(const neo__pcm *pcm, int size);
/* Decodes a packet into the decoder's block, which has been begun. */
void neo__adpcm_decode(neo__decoder *decoder, const neo__pcm *pcm, const uint8_t *packet);

#endif
