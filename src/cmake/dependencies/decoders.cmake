# The decoders of neo::audio, for the CMakeLists.txt beside this. Their encoders are left out where the source allows.

# add_joined(TARGET FOLDER PATTERN...): add_listed for files that can be compiled as one, which is several times as quick.
function(add_joined target)
    add_listed(${ARGV})
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

add_listed(ogg Ogg/src bitwise.c framing.c)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file("${SOURCES}/Ogg/include/ogg/config_types.h.in" Ogg/ogg/config_types.h @ONLY)
target_include_directories(ogg PUBLIC "${SOURCES}/Ogg/include" "${PROJECT_BINARY_DIR}/Ogg")

add_listed(vorbisfile Vorbis/lib bitrate.c block.c codebook.c envelope.c floor?.c info.c lookup.c lpc.c lsp.c mapping0.c
           mdct.c psy.c registry.c res0.c sharedbook.c smallft.c synthesis.c vorbisfile.c window.c)
target_include_directories(vorbisfile PUBLIC "${SOURCES}/Vorbis/include")
target_compile_definitions(vorbisfile PRIVATE $<$<NOT:$<PLATFORM_ID:Windows>>:HAVE_ALLOCA_H>)
target_link_libraries(vorbisfile PUBLIC ogg)

add_listed(opus Opus src/opus.c src/opus_decoder.c src/opus_multistream.c src/opus_multistream_decoder.c
           celt/bands.c celt/celt.c celt/celt_decoder.c celt/celt_lpc.c celt/cwrs.c celt/ent*.c celt/kiss_fft.c
           celt/laplace.c celt/mathops.c celt/mdct.c celt/modes.c celt/pitch.c celt/quant_bands.c celt/rate.c celt/vq.c)
add_joined(silk Opus/silk CNG.c LPC_analysis_filter.c LPC_fit.c LPC_inv_pred_gain.c NLSF2A.c NLSF_decode.c
           NLSF_stabilize.c NLSF_unpack.c PLC.c bwexpander*.c code_signs.c dec*.c gain_quant.c init_decoder.c lin2log.c
           log2lin.c pitch_est_tables.c resampler.c resampler_private*.c resampler_rom.c shell_coder.c sort.c
           stereo_MS_to_LR.c stereo_decode_pred.c sum_sqr_shift.c table*.c)
foreach(library opus silk)
    target_include_directories(${library} PUBLIC "${SOURCES}/Opus/include" PRIVATE "${SOURCES}/Opus/celt" "${SOURCES}/Opus/silk")
    target_compile_definitions(${library} PRIVATE OPUS_BUILD HAVE_LRINTF OPUS_EXPORT= $<IF:$<C_COMPILER_ID:MSVC>,USE_ALLOCA,VAR_ARRAYS>)
endforeach()
target_link_libraries(opus PRIVATE silk)
target_link_libraries(silk PRIVATE opus)

add_listed(opusfile opusfile/src info.c internal.c opusfile.c stream.c)
target_include_directories(opusfile PUBLIC "${SOURCES}/opusfile/include")
target_link_libraries(opusfile PUBLIC ogg opus)

add_listed(flac FLAC/src/libFLAC bitmath.c bitreader.c cpu.c crc.c fixed.c format.c lpc.c md5.c memory.c
           ogg_decoder_aspect.c ogg_mapping.c stream_decoder.c)
target_include_directories(flac PUBLIC "${SOURCES}/FLAC/include" PRIVATE "${SOURCES}/FLAC/src/libFLAC/include")
target_compile_definitions(flac PUBLIC FLAC__NO_DLL PRIVATE FLAC__HAS_OGG=1 FLAC__NO_ASM HAVE_LROUND=1 HAVE_STDINT_H
                           HAVE_INTTYPES_H HAVE_FSEEKO PACKAGE_VERSION="1.4.2" ENABLE_64_BIT_WORDS=1)
target_link_libraries(flac PRIVATE ogg)
if(WIN32)
    target_sources(flac PRIVATE "${SOURCES}/FLAC/src/share/win_utf8_io/win_utf8_io.c")
endif()

file(WRITE "${PROJECT_BINARY_DIR}/dr_mp3.c" "#define DR_MP3_IMPLEMENTATION\n#include <dr_mp3.h>\n")
add_library(dr_mp3 STATIC "${PROJECT_BINARY_DIR}/dr_mp3.c")
target_include_directories(dr_mp3 PUBLIC "${SOURCES}/SDL2_mixer/src/codecs/dr_libs")
target_compile_definitions(dr_mp3 PUBLIC DR_MP3_FLOAT_OUTPUT DR_MP3_NO_STDIO)

foreach(library ogg opus silk dr_mp3)
    set_target_properties(${library} PROPERTIES EXPORT_NAME neo::${library})
endforeach()
