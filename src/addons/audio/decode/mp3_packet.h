/* Decodes MPEG audio a packet at a time; MPEG calls that a frame. Debian has only mpg123 for it, whose LGPL a closed
 * game cannot link statically. So a build with static dependencies has dr_mp3 in its place. */
#ifndef NEO_AUDIO_DECODE_MP3_PACKET_H
#define NEO_AUDIO_DECODE_MP3_PACKET_H

#include <stdbool.h>
#include <stdint.h>

enum { NEO__MP3_MOST_FRAMES = 1152 };

typedef struct neo__mp3_decoder neo__mp3_decoder;

/* `free_format_size` is that of an unpadded packet, in a file whose headers give no bit rate. NULL without memory. */
neo__mp3_decoder *neo__mp3_decoder_create(int rate, int free_format_size);
void neo__mp3_decoder_destroy(neo__mp3_decoder *decoder);
/* Forgets the packets so far, for a seek. */
void neo__mp3_decoder_reset(neo__mp3_decoder *decoder);
/* Decodes one whole packet, and returns its interleaved samples and their channels. NULL if it gives none. */
const float *neo__mp3_decode(neo__mp3_decoder *decoder, const uint8_t *packet, int size, int frames, int *channels);

#endif
