# The target `docs` builds the reference into docs/html, and fails if a public name has no comment.
if(NOT neo_is_top_level)
    return()
endif()

find_package(Doxygen QUIET)
if(NOT DOXYGEN_FOUND)
    message(STATUS "The docs target is left out: Doxygen not found")
    return()
endif()

find_package(Python3 QUIET COMPONENTS Interpreter)
if(NOT Python3_FOUND)
    add_custom_target(docs
        COMMAND "${CMAKE_COMMAND}" -E echo "The reference needs Python 3. Install it, and configure again."
        COMMAND "${CMAKE_COMMAND}" -E false
        VERBATIM)
    return()
endif()

set(neo_docs_source "${PROJECT_SOURCE_DIR}/docs/reference")
set(neo_docs_output "${PROJECT_BINARY_DIR}/docs")
configure_file("${neo_docs_source}/Doxyfile.in" "${neo_docs_output}/Doxyfile" @ONLY)

# Doxygen leaves the pages of names that are gone.
add_custom_target(docs
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${neo_docs_output}/html" "${neo_docs_output}/xml"
    COMMAND Doxygen::doxygen "${neo_docs_output}/Doxyfile"
    COMMAND Python3::Interpreter "${neo_docs_source}/check.py" "${neo_docs_output}/xml"
    COMMENT "Building the reference in ${neo_docs_output}/html"
    VERBATIM)
