/* FLAC, bare or in Ogg, by libFLAC. */
#include "addons/audio/decode/codec.h"

#include <FLAC/stream_decoder.h>
#include <math.h>

typedef struct flac_state {
    FLAC__StreamDecoder *stream;
    FLAC__StreamMetadata_StreamInfo info;
    bool has_info;
    bool has_erred; /* in the latest call */
} flac_state;

static FLAC__StreamDecoderReadStatus read_bytes(const FLAC__StreamDecoder *stream, FLAC__byte *out, size_t *count,
                                                void *decoder) {
    (void)stream;
    *count = neo__encoded_read(decoder, out, *count);
    return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
}

static FLAC__StreamDecoderSeekStatus seek_bytes(const FLAC__StreamDecoder *stream, FLAC__uint64 offset, void *decoder) {
    (void)stream;
    return neo__encoded_seek(decoder, (int64_t)offset, SEEK_SET) == 0 ? FLAC__STREAM_DECODER_SEEK_STATUS_OK
                                                                      : FLAC__STREAM_DECODER_SEEK_STATUS_ERROR;
}

static FLAC__StreamDecoderTellStatus tell_bytes(const FLAC__StreamDecoder *stream, FLAC__uint64 *offset,
                                                void *decoder) {
    (void)stream;
    *offset = (FLAC__uint64)((neo__decoder *)decoder)->bytes.cursor;
    return FLAC__STREAM_DECODER_TELL_STATUS_OK;
}

static FLAC__StreamDecoderLengthStatus count_bytes(const FLAC__StreamDecoder *stream, FLAC__uint64 *size,
                                                   void *decoder) {
    (void)stream;
    *size = (FLAC__uint64)((neo__decoder *)decoder)->bytes.size;
    return FLAC__STREAM_DECODER_LENGTH_STATUS_OK;
}

static FLAC__bool is_at_end(const FLAC__StreamDecoder *stream, void *user) {
    (void)stream;
    const neo__decoder *decoder = user;
    return decoder->bytes.cursor >= decoder->bytes.size;
}

static FLAC__StreamDecoderWriteStatus take_block(const FLAC__StreamDecoder *stream, const FLAC__Frame *block,
                                                 const FLAC__int32 *const samples[], void *user) {
    (void)stream;
    neo__decoder *decoder = user;
    const FLAC__FrameHeader *header = &block->header;
    if (header->blocksize > (uint32_t)decoder->block.capacity)
        return FLAC__STREAM_DECODER_WRITE_STATUS_ABORT;
    float scale = ldexpf(1, 1 - (int)header->bits_per_sample);
    neo__decoded_set_speakers(decoder, neo__wav_speakers((int)header->channels));
    neo__decoded_begin(decoder, (int)header->blocksize);
    for (int channel = 0; channel < (int)header->channels; channel++)
        for (int frame = 0; frame < decoder->block.count; frame++)
            neo__decoded_add(decoder, channel, frame, (float)samples[channel][frame] * scale);
    return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
}

static void take_metadata(const FLAC__StreamDecoder *stream, const FLAC__StreamMetadata *metadata, void *user) {
    (void)stream;
    neo__decoder *decoder = user;
    flac_state *flac = decoder->state;
    if (metadata->type == FLAC__METADATA_TYPE_STREAMINFO) {
        flac->info = metadata->data.stream_info;
        flac->has_info = true;
        return;
    }
    const FLAC__StreamMetadata_VorbisComment *tags = &metadata->data.vorbis_comment;
    for (uint32_t i = 0; i < tags->num_comments; i++)
        neo__loop_tags_note(decoder, (const char *)tags->comments[i].entry, tags->comments[i].length);
}

static void take_error(const FLAC__StreamDecoder *stream, FLAC__StreamDecoderErrorStatus status, void *decoder) {
    (void)stream;
    (void)status;
    ((flac_state *)((neo__decoder *)decoder)->state)->has_erred = true;
}

/* An error counts only if a block follows it, or else a tag at the end of the file would be damage. */
static bool decode(neo__decoder *decoder) {
    flac_state *flac = decoder->state;
    flac->has_erred = false;
    bool goes_on = FLAC__stream_decoder_process_single(flac->stream) &&
                   FLAC__stream_decoder_get_state(flac->stream) != FLAC__STREAM_DECODER_END_OF_STREAM;
    if (flac->has_erred && decoder->block.count > 0)
        decoder->damage = NEO__UNDECODABLE;
    return goes_on || decoder->block.count > 0;
}

static int64_t seek(neo__decoder *decoder, int64_t frame) {
    FLAC__StreamDecoder *stream = ((flac_state *)decoder->state)->stream;
    if (frame > 0 && FLAC__stream_decoder_seek_absolute(stream, (FLAC__uint64)frame))
        return frame;
    decoder->block.count = 0;
    FLAC__stream_decoder_reset(stream);
    return 0;
}

/* The header of a file that was written to a pipe has no length, and that of one which is cut short has too great a
 * length. So unless its last frame is there, a file is decoded to be counted. */
static int64_t count_frames(neo__decoder *decoder, int64_t stated) {
    if (decoder->file->format.frames > 0)
        return decoder->file->format.frames;
    int64_t granule = neo__encoded_match(decoder, 0, "OggS") ? neo__check_ogg_end(decoder) : 0;
    if (granule > 0 && (stated == 0 || granule <= stated))
        return granule;
    if (stated > 1 && seek(decoder, stated - 1) == stated - 1)
        return stated;
    int64_t count = 0;
    int64_t too_many = (int64_t)decoder->longest_seconds * decoder->format.rate + 1;
    for (decoder->block.count = 0; count < too_many && decode(decoder); decoder->block.count = 0)
        count += decoder->block.count;
    if (count < stated && count < too_many)
        decoder->damage = NEO__CUT_SHORT;
    return stated > 0 && stated < count ? stated : count;
}

static bool open_flac(neo__decoder *decoder) {
    flac_state *flac = neo__decoder_make_state(decoder, sizeof *flac);
    if (!flac || !(flac->stream = FLAC__stream_decoder_new()))
        return neo__refuse_for_memory(decoder);
    FLAC__stream_decoder_set_metadata_respond(flac->stream, FLAC__METADATA_TYPE_VORBIS_COMMENT);
    FLAC__StreamDecoderInitStatus status =
        (neo__encoded_match(decoder, 0, "OggS")
             ? FLAC__stream_decoder_init_ogg_stream
             : FLAC__stream_decoder_init_stream)(flac->stream, read_bytes, seek_bytes, tell_bytes, count_bytes,
                                                 is_at_end, take_block, take_metadata, take_error, decoder);
    if (status == FLAC__STREAM_DECODER_INIT_STATUS_UNSUPPORTED_CONTAINER)
        return neo__refuse_unsupported(decoder, "it is FLAC in Ogg, which this libFLAC was built without");
    if (status != FLAC__STREAM_DECODER_INIT_STATUS_OK)
        return neo__refuse_for_memory(decoder);
    if (!FLAC__stream_decoder_process_until_end_of_metadata(flac->stream) || !flac->has_info)
        return neo__refuse_damaged(decoder, "its FLAC header is wrong or cut short");
    uint32_t longest_block = flac->info.max_blocksize > 0 ? flac->info.max_blocksize : FLAC__MAX_BLOCK_SIZE;
    if (!neo__decoder_set_format(decoder, flac->info.sample_rate, (int)flac->info.channels) ||
        !neo__decoded_reserve(decoder, (int)longest_block))
        return false;
    decoder->format.frames = count_frames(decoder, (int64_t)flac->info.total_samples);
    return true;
}

static void close_flac(void *state) {
    if (((flac_state *)state)->stream)
        FLAC__stream_decoder_delete(((flac_state *)state)->stream);
}

const neo__codec neo__flac_codec = {open_flac, decode, seek, .close = close_flac};
