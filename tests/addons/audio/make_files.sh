#!/usr/bin/env bash
# Makes files/: tones of our own, saved by the tools that people use. It needs sox, ffmpeg, flac, lame, oggenc and opusenc.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")/files"
work=$(mktemp -d)
trap 'rm -rf -- "$work"' EXIT

# tones RATE CHANNELS: a tenth of a second and seven frames, of 440 Hz on the left and 1,000 Hz on the right, at half level.
tones() {
    local file=$work/$1-$2.wav right=(sine 1000)
    (($2 > 1)) || right=()
    sox -D -r "$1" -c "$2" -n -b 16 "$file" synth "$(($1 / 10 + 7))s" sine 440 "${right[@]}" vol 0.5
    echo "$file"
}

convert() { ffmpeg -v error -y -i "$1" -fflags +bitexact "${@:2}"; }

small=$(tones 8000 2)
for codec in pcm_u8 pcm_s24le pcm_s32le pcm_f32le pcm_f64le pcm_alaw pcm_mulaw; do
    convert "$small" -c:a "$codec" "$codec.wav"
done
for codec in pcm_s8 pcm_s16be pcm_s16le pcm_s24be pcm_f32be pcm_f64be pcm_alaw pcm_mulaw adpcm_ima_qt; do
    convert "$small" -c:a "$codec" "$codec.aiff"
done
sox -D "$small" -e ima-adpcm ima.wav
sox -D "$small" -e ms-adpcm microsoft.wav
sox -D "$small" -B rifx.wav
convert "$small" -rf64 always rf64.wav
convert "$small" -f wav - | cat >piped.wav
convert "$small" -f aiff - | cat >piped.aiff
convert "$small" -f flac - | cat >piped.flac
flac -s -f --no-padding "$(tones 22050 2)" -o 22050.flac
flac -s -f --no-padding --ogg --serial-number 1 "$small" -o flac.ogg
convert "$(tones 96000 1)" -sample_fmt s32 -metadata_header_padding 0 96000.flac
oggenc -Q -s 1 -q 6 "$(tones 48000 2)" -o 48000.ogg
oggenc -Q -s 2 -q 6 "$(tones 48000 1)" -o mono.ogg
opusenc --quiet --serial 1 --padding 0 --bitrate 128 "$(tones 48000 2)" opus.ogg
lame --quiet -b 192 "$(tones 44100 2)" 44100.mp3
lame --quiet -V 2 --add-id3v2 --tt Tones "$(tones 22050 1)" 22050.mp3
lame --quiet -p --freeformat -b 200 "$(tones 48000 2)" free.mp3
convert "$(tones 8000 1)" -b:a 48k 8000.mp3

# Only the front pair and the centre are heard, the centre at 3 dB down in both sides.
surround='pan=5.1|FR=c1-c0|FC=1.41421*c0'
convert "$small" -af "$surround" surround.wav
convert "$small" -af "$surround" -metadata_header_padding 0 surround.flac
convert "$(tones 48000 2)" -af "$surround" -q:a 8 surround.ogg

# Five and a half seconds of 250 Hz and then silence, with a loop from 0.5 to 5, which is longer than a stream's buffer.
sox -D -r 8000 -c 1 -n -b 16 "$work/loop.wav" synth 5.5 sine 250 vol 0.5 pad 0 0.5
convert "$work/loop.wav" -q:a 5 -page_duration 500000 -metadata LOOPSTART=4000 -metadata LOOPLENGTH=36000 loop.ogg
flac -s -f -8 --no-padding -T loop_start=0:00.5 -T loop_end=0:05 "$work/loop.wav" -o loop.flac
opusenc --quiet --serial 1 --padding 0 --bitrate 32 --comment LOOPSTART=24000 --comment LOOPEND=240000 "$work/loop.wav" loop.opus
lame --quiet -b 32 --tv TXXX=LOOPSTART=4000 --tv TXXX=LOOPLENGTH=36000 "$work/loop.wav" loop.mp3
convert "$work/loop.wav" -c:a flac -page_duration 500000 loop.oga

convert "$small" -c:a aac refused.m4a
convert "$small" -c:a libspeex refused.ogg
convert "$small" -ac 1 -c:a gsm_ms refused.wav
