/* Ogg Opus, by opusfile. It always decodes at 48,000 Hz, whatever the rate of the recording was. */
#include "addons/audio/decode/codec.h"

#include <opusfile.h>

enum { OPUS_RATE = 48000 };

typedef struct opus_state {
    OggOpusFile *file;
    float samples[NEO__USUAL_BLOCK];
} opus_state;

static int read_bytes(void *decoder, unsigned char *out, int count) {
    return (int)neo__encoded_read(decoder, out, (size_t)count);
}

static int seek_bytes(void *decoder, opus_int64 offset, int whence) {
    return neo__encoded_seek(decoder, offset, whence);
}
static opus_int64 tell_bytes(void *decoder) { return ((neo__decoder *)decoder)->bytes.cursor; }

static bool open_opus(neo__decoder *decoder) {
    opus_state *opus = neo__decoder_make_state(decoder, sizeof *opus);
    if (!opus || !neo__decoded_reserve(decoder, NEO__USUAL_BLOCK))
        return false;
    neo__check_ogg_end(decoder);
    int status = 0;
    opus->file =
        op_open_callbacks(decoder, &(OpusFileCallbacks){read_bytes, seek_bytes, tell_bytes, NULL}, NULL, 0, &status);
    if (status == OP_EIMPL || status == OP_EVERSION)
        return neo__refuse_unsupported(decoder, "it is Opus with an unusual version or layout of channels");
    if (!opus->file)
        return neo__refuse_damaged(decoder, "%s", decoder->damage ? decoder->damage : "its Opus headers are wrong");
    for (int link = 0; link < op_link_count(opus->file); link++)
        if (!neo__decoder_set_format(decoder, OPUS_RATE, op_channel_count(opus->file, link)))
            return false;
    const OpusTags *tags = op_tags(opus->file, 0);
    for (int i = 0; i < tags->comments; i++)
        neo__loop_tags_note(decoder, tags->user_comments[i], (size_t)tags->comment_lengths[i]);
    decoder->format.frames = op_pcm_total(opus->file, -1);
    return true;
}

static bool decode(neo__decoder *decoder) {
    opus_state *opus = decoder->state;
    int link = 0;
    int count = op_read_float(opus->file, opus->samples, NEO__USUAL_BLOCK, &link);
    if (count < 0)
        decoder->damage = NEO__UNDECODABLE;
    if (count <= 0)
        return count == OP_HOLE;
    int channels = op_channel_count(opus->file, link);
    neo__decoded_set_speakers(decoder, neo__vorbis_speakers(channels));
    neo__decoded_set(decoder, opus->samples, count, channels);
    return true;
}

/* After the library's own 80 ms of pre-roll the decoder has not quite settled, which a loop would make heard. */
static int64_t seek(neo__decoder *decoder, int64_t frame) {
    OggOpusFile *file = ((opus_state *)decoder->state)->file;
    int64_t before = frame - OPUS_RATE / 4;
    if (before > 0 && op_pcm_seek(file, before) == 0)
        return before;
    op_raw_seek(file, 0);
    return 0;
}

static void close_opus(void *state) { op_free(((opus_state *)state)->file); }

const neo__codec neo__opus_codec = {open_opus, decode, seek, .close = close_opus};
