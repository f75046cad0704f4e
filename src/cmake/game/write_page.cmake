# Writes NAME.html and NAME.png beside a linked NAME.js. It is run as a script, by program.cmake.
cmake_minimum_required(VERSION 3.20)
get_filename_component(folder "${SCRIPT}" DIRECTORY)
get_filename_component(name "${SCRIPT}" NAME_WLE)

file(READ "${TITLE_FILE}" title)
string(REPLACE "&" "&amp;" title "${title}")
string(REPLACE "<" "&lt;" title "${title}")
string(REPLACE ">" "&gt;" title "${title}")
string(REPLACE "\"" "&quot;" title "${title}")

# The sizes are for the progress bar, since a host that compresses does not give them. The hashes go in the files'
# addresses, so that after an update no cache can mix old with new.
set(kinds js wasm)
if(HAS_DATA)
    list(APPEND kinds data)
endif()
set(files "")
foreach(kind IN LISTS kinds)
    file(SIZE "${folder}/${name}.${kind}" size)
    file(SHA1 "${folder}/${name}.${kind}" hash)
    string(SUBSTRING ${hash} 0 10 hash)
    string(APPEND files "${kind}: {size: ${size}, hash: '${hash}'}, ")
endforeach()

# The name is written into the page byte by byte, as an address has it.
string(HEX "${name}" address)
string(REGEX REPLACE ".." "%\\0" address "${address}")
configure_file("${CMAKE_CURRENT_LIST_DIR}/page.html.in" "${folder}/${name}.html" @ONLY)
configure_file("${ICON}" "${folder}/${name}.png" COPYONLY)
