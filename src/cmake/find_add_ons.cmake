# Finds what the add-ons need, for this build and for the installed package. Each sets neo_missing to what it lacks.

# By pkg-config, which is all that jansson and PhysicsFS have on Debian. Targets that exist already are taken as they are.
macro(neo_find_by_pkg_config)
    set(neo_missing "")
    foreach(neo_package ${ARGN})
        if(NOT TARGET PkgConfig::neo_${neo_package})
            find_package(PkgConfig QUIET)
            if(PKG_CONFIG_FOUND)
                pkg_check_modules(neo_${neo_package} QUIET IMPORTED_TARGET GLOBAL ${neo_package})
            endif()
        endif()
        if(NOT TARGET PkgConfig::neo_${neo_package})
            list(APPEND neo_missing ${neo_package})
        endif()
    endforeach()
    list(JOIN neo_missing ", " neo_missing)
endmacro()

# The decoders. Static dependencies have dr_mp3 in place of mpg123, which is LGPL. The installed package also needs those of
# the optional ones that it was built with, which it names in neo_audio_extras.
macro(neo_find_audio_packages)
    set(neo_audio_packages vorbisfile opusfile flac ${neo_audio_extras})
    if(NOT TARGET neo::dr_mp3)
        list(APPEND neo_audio_packages libmpg123)
    endif()
    neo_find_by_pkg_config(${neo_audio_packages})
endmacro()

macro(neo_find_data_packages)
    neo_find_by_pkg_config(jansson expat zlib libzstd)
endmacro()

macro(neo_find_zip_packages)
    neo_find_by_pkg_config(physfs zlib)
endmacro()
