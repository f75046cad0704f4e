# What a program that links libneo needs from Emscripten.
function(neo_use_web_options target)
    set(library "${PROJECT_SOURCE_DIR}/src/platform/web/library.js")
    target_compile_options(${target} PRIVATE -msimd128)
    # Players wait for every byte, so the folders that are not run for each object or pixel are built for size.
    get_target_property(cold_sources ${target} SOURCES)
    list(FILTER cold_sources INCLUDE REGEX "^(assets|base/text|content/text|game|input|platform|replay|state|ui)/")
    set_property(SOURCE ${cold_sources} APPEND PROPERTY COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Oz>)
    # Emscripten's default is for a C++ exception to end the program, even where it would be caught.
    target_compile_options(${target} INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-fexceptions>)
    target_link_options(${target} INTERFACE $<$<LINK_LANGUAGE:CXX>:-fexceptions>
        "--js-library=${library}"
        -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH
        -sSTACK_SIZE=4MB # its default is 64 kB
        -sEXIT_RUNTIME   # so that the page hears of the end
        # The page uses the first two, and SDL's JavaScript the rest without saying so.
        -sEXPORTED_RUNTIME_METHODS=ENV,FS,createContext
        -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=neo__web_sdl_needs)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS "${library}")
endfunction()
