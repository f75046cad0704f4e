# What find_package(neo) finds while a package is built. An installed libneo is for one platform and for the system's SDL,
# so its source is built again.
if(NOT TARGET neo::neo)
    get_filename_component(neo_source "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
    add_subdirectory("${neo_source}" "${CMAKE_BINARY_DIR}/libneo-from-source" EXCLUDE_FROM_ALL)
endif()
