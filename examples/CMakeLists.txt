# Every program lands in one folder of its own, beside a copy of its assets: <build>/examples/NAME/NAME.
function(neo_add_example name title assets)
    add_executable(${name} ${ARGN})
    set(folder "${PROJECT_BINARY_DIR}/examples/${name}")
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>")
    target_link_libraries(${name} PRIVATE neo::neo)
    neo_use_project_options(${name})
    neo_make_program(${name} "${title}" "" "${assets}")
    set_property(GLOBAL APPEND PROPERTY NEO_EXAMPLES ${name})
endfunction()

file(GLOB short_examples CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS short_examples)
    get_filename_component(name "${source}" NAME_WE)
    # One that includes an add-on's header is built with it, or left out with it.
    file(STRINGS "${source}" add_ons REGEX "^#include <neo/(audio|data)\\.h>")
    list(TRANSFORM add_ons REPLACE ".*/(.*)\\.h>" "neo::\\1")
    if(("neo::audio" IN_LIST add_ons AND NOT TARGET neo::audio) OR ("neo::data" IN_LIST add_ons AND NOT TARGET neo::data))
        continue()
    endif()
    string(REPLACE "_" " " title ${name})
    neo_add_example(${name} "${title}" "${CMAKE_CURRENT_SOURCE_DIR}/assets" "${source}")
    target_link_libraries(${name} PRIVATE ${add_ons})
endforeach()

# The starter project has a CMakeLists.txt of its own, for outside the checkout.
neo_add_example(template "Coin rush" "${CMAKE_CURRENT_SOURCE_DIR}/template/assets" template/main.c)

file(GLOB games CONFIGURE_DEPENDS games/*/CMakeLists.txt)
foreach(game IN LISTS games)
    get_filename_component(folder "${game}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
