# Finds SDL and its libraries, for this build and for the installed package.

# neo_find_sdl_library(PACKAGE [find_package's options...])
#
# Sets neo_PACKAGE to the target to link, or to "" if there is none. Targets that exist already, as when the parent
# project builds SDL, are taken as they are. Find SDL2 first: a static one gets the static add-ons, because a shared
# add-on would load a second SDL. Ask for no version, because Debian 12 ships a broken version file for SDL2_image.
macro(neo_find_sdl_library package)
    if(NOT TARGET ${package}::${package} AND NOT TARGET ${package}::${package}-static)
        find_package(${package} CONFIG ${ARGN})
    endif()
    neo_choose_sdl_target(${package})
endmacro()

function(neo_choose_sdl_target package)
    set(sdl_type "")
    if(TARGET SDL2::SDL2)
        get_target_property(sdl_type SDL2::SDL2 TYPE)
    endif()
    set(candidates ${package}::${package} ${package}::${package}-static)
    if(TARGET SDL2::SDL2-static AND NOT sdl_type STREQUAL "SHARED_LIBRARY")
        list(REVERSE candidates)
    endif()
    set(neo_${package} "" PARENT_SCOPE)
    foreach(candidate IN LISTS candidates)
        if(TARGET ${candidate})
            set(neo_${package} ${candidate} PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Defines SDL2::SDL2 where SDL offers only SDL2::SDL2-static. It takes add_library's GLOBAL.
function(neo_name_static_sdl)
    if(NOT TARGET SDL2::SDL2)
        add_library(SDL2::SDL2 INTERFACE IMPORTED ${ARGN})
        target_link_libraries(SDL2::SDL2 INTERFACE SDL2::SDL2-static)
    endif()
endfunction()
