# The language and warnings for libneo's own targets. None of this reaches a game that links the library.
# A hook need not use all its parameters, so only the library is warned of those.
function(neo_use_project_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wno-unused-parameter
                               $<$<BOOL:${NEO_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# The library itself is held to more.
function(neo_use_strict_warnings target)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wunused-parameter -Wshadow -Wconversion -Wdouble-promotion -Wstrict-prototypes
                               -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings)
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
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
        target_link_options(${target} INTERFACE LINKER:--gc-sections)
    endif()
endfunction()
