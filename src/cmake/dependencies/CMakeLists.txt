# Builds libneo's dependencies as static libraries, from the folder SOURCES that fetch.sh fills. It is a project apart,
# so that no game's flags reach it and every game shares one build. static_dependencies.cmake runs it, and includes the
# targets.cmake that it writes.
#
# SDL, FreeType, Jansson and Expat are built by their own CMake files, which probe the platform. The rest need no
# probing, and are listed here with just the parts that libneo calls.
cmake_minimum_required(VERSION 3.20)
project(neo_dependencies C CXX)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that the variables below set those projects' options
set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # CMake 4 would refuse the older of them
set(BUILD_SHARED_LIBS OFF)
if(NOT MSVC)
    # Other people's warnings are not ours to mend. Text is measured here, so it must round alike on every CPU.
    add_compile_options(-w -ffp-contract=off)
    string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
    set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_MINSIZEREL}")
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    add_compile_options(-ffunction-sections -fdata-sections)
endif()

# add_listed(TARGET FOLDER PATTERN...)
function(add_listed target folder)
    list(TRANSFORM ARGN PREPEND "${SOURCES}/${folder}/")
    file(GLOB files ${ARGN})
    add_library(${target} STATIC ${files})
endfunction()

# ---- SDL ----

set(SDL_SHARED OFF CACHE BOOL "")
set(SDL_STATIC_PIC ${CMAKE_POSITION_INDEPENDENT_CODE} CACHE BOOL "")
set(SDL_TEST OFF CACHE BOOL "")
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
# Every library of the player's system is loaded when it is needed. These cannot be, or only resample.
set(sdl_off SDL_SNDIO SDL_NAS SDL_ESD SDL_ARTS SDL_JACK SDL_LIBSAMPLERATE SDL_VULKAN)
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND sdl_off SDL_OFFSCREEN)
endif()
if(EMSCRIPTEN)
    list(APPEND sdl_off SDL_HAPTIC SDL_HIDAPI SDL_PTHREADS SDL_DISKAUDIO SDL_VIRTUAL_JOYSTICK SDL_SYSTEM_ICONV)
    # There are hundreds of probes, and each takes Emscripten a second. SDL ships the answers to most, and compiling
    # without linking tells the rest.
    file(STRINGS "${SOURCES}/SDL2/include/SDL_config_emscripten.h" answers REGEX "^#define HAVE_[A-Z0-9_]+ +1")
    list(TRANSFORM answers REPLACE "^#define ([A-Z0-9_]+).*" "\\1")
    list(FILTER answers EXCLUDE REGEX ICONV)
    foreach(answer IN LISTS answers)
        set(${answer} 1 CACHE INTERNAL "")
    endforeach()
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
endif()
foreach(option IN LISTS sdl_off)
    set(${option} OFF CACHE BOOL "")
endforeach()
add_subdirectory("${SOURCES}/SDL2" SDL2 EXCLUDE_FROM_ALL)

# SDL names a folder of headers after the build type, and a game's may be another than this one.
string(TOLOWER "${CMAKE_BUILD_TYPE}" type)
get_target_property(folders SDL2-static INTERFACE_INCLUDE_DIRECTORIES)
string(REPLACE "$<LOWER_CASE:$<CONFIG>>" "${type}" folders "${folders}")
set_target_properties(SDL2-static PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${folders}")

# SDL quietly leaves out a back end whose headers are missing, and the package would fail only on the player's machine.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(back_end X11_SHARED ALSA_SHARED PULSEAUDIO_SHARED)
        get_directory_property(is_found DIRECTORY "${SOURCES}/SDL2" DEFINITION HAVE_${back_end})
        if(NOT is_found)
            message(FATAL_ERROR "SDL needs the development files of X11, ALSA and PulseAudio, and has no ${back_end}. "
                                "On Debian, libsdl2-dev brings them all.")
        endif()
    endforeach()
endif()

add_listed(SDL2_image SDL2_image IMG*.c src/IMG*.c)
target_include_directories(SDL2_image PUBLIC "${SOURCES}/SDL2_image")
target_compile_definitions(SDL2_image PRIVATE LOAD_PNG LOAD_JPG LOAD_BMP LOAD_QOI USE_STBIMAGE
                           SDL_IMAGE_USE_COMMON_BACKEND SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0)

add_listed(SDL2_ttf SDL2_ttf SDL_ttf.c)
target_include_directories(SDL2_ttf PUBLIC "${SOURCES}/SDL2_ttf")
target_compile_definitions(SDL2_ttf PRIVATE TTF_USE_HARFBUZZ=1)
target_link_libraries(SDL2_ttf PRIVATE harfbuzz freetype)

foreach(library SDL2_image SDL2_ttf)
    if(EXISTS "${SOURCES}/${library}/include")
        target_include_directories(${library} PUBLIC "${SOURCES}/${library}/include")
    endif()
    target_link_libraries(${library} PRIVATE SDL2-static)
    set_target_properties(${library} PROPERTIES EXPORT_NAME ${library}::${library}-static)
endforeach()
set_target_properties(SDL2-static PROPERTIES EXPORT_NAME SDL2::SDL2-static)

# ---- Text. Without the shaper some fonts would lose their kerning, and a UI would be laid out differently. ----

foreach(option ZLIB BZIP2 PNG HARFBUZZ BROTLI)
    set(FT_DISABLE_${option} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory("${SOURCES}/FreeType" FreeType EXCLUDE_FROM_ALL)
# Its own copy of zlib would clash with the real one.
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
# Colour emoji are PNG images.
add_listed(png libpng png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file("${SOURCES}/libpng/scripts/pnglibconf.h.prebuilt" libpng/pnglibconf.h COPYONLY)
target_include_directories(png PUBLIC "${SOURCES}/libpng" "${PROJECT_BINARY_DIR}/libpng")
target_compile_definitions(png PRIVATE PNG_ARM_NEON_OPT=0)
target_link_libraries(png PRIVATE zlib)
target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_USE_PNG)
target_link_libraries(freetype PRIVATE png zlib)

add_listed(libutf8proc utf8proc utf8proc.c)
target_include_directories(libutf8proc PUBLIC "${SOURCES}/utf8proc")
target_compile_definitions(libutf8proc PUBLIC UTF8PROC_STATIC)

add_listed(harfbuzz HarfBuzz src/harfbuzz.cc)
target_include_directories(harfbuzz PUBLIC "${SOURCES}/HarfBuzz/src")
target_compile_definitions(harfbuzz PRIVATE HAVE_FREETYPE HB_NO_MT HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR HB_NO_OT_FONT
                           HB_NO_DRAW HB_NO_COLOR HB_NO_MATH HB_NO_BUFFER_SERIALIZE HB_NO_GETENV HB_NO_SETLOCALE)
target_link_libraries(harfbuzz PRIVATE freetype)
if(NOT MSVC)
    # With these it needs no C++ runtime.
    target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
endif()

# ---- The add-ons' libraries, under the names that find_add_ons.cmake gives to the system's ----

set(JANSSON_EXAMPLES OFF)
set(JANSSON_BUILD_DOCS OFF)
set(JANSSON_WITHOUT_TESTS ON)
set(JANSSON_INSTALL OFF)
add_subdirectory("${SOURCES}/Jansson" Jansson EXCLUDE_FROM_ALL)
target_include_directories(jansson INTERFACE "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/Jansson/include>")

foreach(option BUILD_TOOLS BUILD_EXAMPLES BUILD_TESTS BUILD_DOCS BUILD_PKGCONFIG ENABLE_INSTALL DTD)
    set(EXPAT_${option} OFF CACHE BOOL "")
endforeach()
# Debian's source is the whole repository, and a release is one folder of it.
find_path(expat_folder CMakeLists.txt PATHS "${SOURCES}/Expat" PATH_SUFFIXES expat NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
add_subdirectory("${expat_folder}" Expat EXCLUDE_FROM_ALL)
# DTD is turned on here, since Debian's patches need these to be numbers and Expat's own option leaves them blank.
target_compile_definitions(expat PRIVATE XML_DTD=1 XML_GE=1 INTERFACE XML_STATIC)

# Nothing compresses, but libpng cannot be linked for Windows without its writer, nor that without deflate.
add_listed(zlib zlib adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)
target_include_directories(zlib PUBLIC "${SOURCES}/zlib")

add_listed(libzstd Zstandard/lib common/*.c decompress/*.c)
target_include_directories(libzstd PUBLIC "${SOURCES}/Zstandard/lib")
target_compile_definitions(libzstd PRIVATE ZSTD_DISABLE_ASM)

add_listed(physfs PhysicsFS/src physfs.c physfs_byteorder.c physfs_unicode.c physfs_archiver_*.c physfs_platform_*.c)
target_include_directories(physfs PUBLIC "${SOURCES}/PhysicsFS/src")
target_compile_definitions(physfs PUBLIC PHYSFS_DECL= PRIVATE PHYSFS_NO_CDROM_SUPPORT)
foreach(format 7Z GRP HOG MVL WAD QPAK SLB ISO9660 VDF)
    target_compile_definitions(physfs PRIVATE PHYSFS_SUPPORTS_${format}=0)
endforeach()
if(APPLE)
    target_sources(physfs PRIVATE "${SOURCES}/PhysicsFS/src/physfs_platform_apple.m")
    target_link_libraries(physfs PRIVATE "-framework Foundation" "-framework IOKit")
endif()

include(decoders.cmake)

set(add_on_libraries jansson expat zlib libzstd physfs vorbisfile opusfile flac libutf8proc)
foreach(library IN LISTS add_on_libraries)
    set_target_properties(${library} PROPERTIES EXPORT_NAME PkgConfig::neo_${library})
endforeach()
set_target_properties(freetype PROPERTIES EXPORT_NAME neo::freetype)
set_target_properties(png PROPERTIES EXPORT_NAME neo::png)
set_target_properties(harfbuzz PROPERTIES EXPORT_NAME neo::harfbuzz)

set(libraries SDL2-static SDL2_image SDL2_ttf freetype harfbuzz png ogg opus silk dr_mp3 ${add_on_libraries})
set_target_properties(${libraries} PROPERTIES EXCLUDE_FROM_ALL OFF)
export(TARGETS ${libraries} sdl-build-options FILE targets.cmake)
