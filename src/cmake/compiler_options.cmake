# The language and warnings for libneo's own targets. None of this reaches a game that links the library.
# A hook need not use all its parameters, so only the library is warned of those.
function(neo_use_project_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${NEO_WARNINGS_AS_ERRORS}>:/WX>)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-unused-parameter
                               $<$<BOOL:${NEO_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# The library itself is held to more.
function(neo_use_strict_warnings target)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
        target_compile_options(${target} PRIVATE -Wunused-parameter -Wshadow -Wconversion -Wdouble-promotion -Wstrict-prototypes
                               -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings)
    endif()
    # In C an enumeration's constant is an int. Newer clangs warn of one beside a float because C++ forbids it.
    if(CMAKE_C_COMPILER_ID MATCHES "Clang")
        target_compile_options(${target} PRIVATE -Wno-enum-float-conversion)
    endif()
    # MinGW's own isfinite and isnan trip this for every double, in a branch of the macro that is not taken.
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()
endfunction()

# A fused multiply-add rounds differently, so a game would not repeat on another machine. The headers' maths is inline, so
# the game's own code needs this too. MSVC has fused nothing under /fp:precise since Visual Studio 2022, and needs its
# conforming preprocessor for the headers' macros.
function(neo_use_exact_floats target)
    if(CMAKE_C_COMPILER_ID STREQUAL "MSVC")
        target_compile_options(${target} PUBLIC /fp:precise /Zc:preprocessor)
    elseif(MSVC)
        target_compile_options(${target} PUBLIC /clang:-ffp-contract=off)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PUBLIC -ffp-contract=off)
    endif()
endfunction()

# Lets an archive be linked into a shared library. Without the second flag, a call within one file could not be inlined,
# in case another library were to replace the function.
function(neo_use_position_independent_code target)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# A file holds a whole subsystem, and a linker takes whole files from an archive. With a section for each function, it can
# drop those that a game never calls.
function(neo_drop_unused_functions target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /Gy)
    elseif(APPLE)
        target_link_options(${target} INTERFACE LINKER:-dead_strip)
    elseif(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
        target_link_options(${target} INTERFACE LINKER:--gc-sections)
    endif()
endfunction()
