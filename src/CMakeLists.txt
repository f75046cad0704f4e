neo_find_sdl_library(SDL2 REQUIRED)
# A game that includes neo/sdl.h may name SDL's targets, so those that were imported here are shown to every folder.
get_directory_property(sdl_targets IMPORTED_TARGETS)
set_property(TARGET ${sdl_targets} PROPERTY IMPORTED_GLOBAL TRUE)
neo_find_sdl_library(SDL2_image REQUIRED)
neo_find_sdl_library(SDL2_ttf REQUIRED)
foreach(package SDL2 SDL2_image SDL2_ttf)
    if(NOT neo_${package})
        message(FATAL_ERROR "${package} offers neither ${package}::${package} nor ${package}::${package}-static")
    endif()
endforeach()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
list(FILTER core_sources EXCLUDE REGEX "^addons/")

add_library(neo STATIC ${core_sources})
add_library(neo::neo ALIAS neo)
set_target_properties(neo PROPERTIES ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(neo PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" PRIVATE .)
# A project that has only C++ cannot be asked for a standard of C.
target_compile_features(neo PUBLIC "$<$<BOOL:$<C_COMPILER_ID>>:c_std_11>")
# The installed package chooses SDL's targets anew, from what is offered where it is used.
target_link_libraries(neo PRIVATE "$<BUILD_INTERFACE:${neo_SDL2_image}>" "$<BUILD_INTERFACE:${neo_SDL2_ttf}>"
                          PUBLIC "$<BUILD_INTERFACE:${neo_SDL2}>")
neo_use_project_options(neo)
neo_use_strict_warnings(neo)
neo_use_position_independent_code(neo)
neo_drop_unused_functions(neo)

if(UNIX)
    target_link_libraries(neo PUBLIC m)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # A fused multiply-add rounds differently, so a game would not repeat on another machine. The headers' maths is
    # inline, so the game's own code needs this too.
    target_compile_options(neo PUBLIC -ffp-contract=off)
endif()
if(NEO_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    target_compile_options(neo PUBLIC ${sanitizers} -fno-omit-frame-pointer -UNDEBUG)
    target_link_options(neo PUBLIC ${sanitizers})
endif()

include(cmake/add_ons.cmake)

# A recording names the release that made it.
target_compile_definitions(neo PRIVATE NEO__RELEASE="${PROJECT_VERSION}")
