# What is installed: the archives and headers, what find_package(neo) and pkg-config find, the source, and the manual.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(neo_package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/neo")
set(neo_templates "${CMAKE_CURRENT_LIST_DIR}")
set(neo_generated "${PROJECT_BINARY_DIR}/package")

function(neo_install_pkg_config target pc_description pc_requires)
    string(REPLACE "_" "-" pc_name ${target})
    set(pc_libs -l${target})
    set(pc_cflags "")
    if(target STREQUAL "neo" AND NOT MSVC)
        string(APPEND pc_libs " -lm")
        set(pc_cflags -ffp-contract=off)
    endif()
    if(target STREQUAL "neo" AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
        string(APPEND pc_libs " -Wl,--gc-sections")
    endif()
    if(target STREQUAL "neo_zip" AND APPLE)
        string(PREPEND pc_libs "-Wl,-u,_neo__zip_register ")
    elseif(target STREQUAL "neo_zip")
        string(PREPEND pc_libs "-Wl,--undefined=neo__zip_register ")
    endif()
    file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_PREFIX}")
    file(RELATIVE_PATH pc_libdir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    file(RELATIVE_PATH pc_includedir "${CMAKE_INSTALL_PREFIX}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
    string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
    configure_file("${neo_templates}/neo.pc.in" "${neo_generated}/${pc_name}.pc" @ONLY)
    install(FILES "${neo_generated}/${pc_name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

function(neo_install_add_on name description requires)
    if(TARGET neo_${name})
        install(TARGETS neo_${name} EXPORT neo_${name})
        install(EXPORT neo_${name} NAMESPACE neo:: DESTINATION "${neo_package_folder}")
        neo_install_pkg_config(neo_${name} "${description}" "neo ${requires}")
    endif()
endfunction()

install(TARGETS neo EXPORT neoTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT neoTargets NAMESPACE neo:: DESTINATION "${neo_package_folder}")
neo_install_pkg_config(neo "${PROJECT_DESCRIPTION}" "SDL2_image SDL2_ttf sdl2")
if(TARGET neo_audio)
    get_target_property(neo_built_extras neo_audio NEO_EXTRAS)
endif()
string(JOIN " " neo_decoders vorbisfile opusfile flac libmpg123 ${neo_built_extras})
neo_install_add_on(audio "Sounds and music for libneo" "${neo_decoders}")
neo_install_add_on(data "Tiled maps, Aseprite sheets and saves for libneo" "jansson expat zlib libzstd")
neo_install_add_on(zip "Zip files as mounts for libneo" "physfs zlib")

# A game's package is built from libneo's source, for its own platform and with static dependencies.
set(neo_source_folder "${CMAKE_INSTALL_DATADIR}/neo/source")
install(FILES "${PROJECT_SOURCE_DIR}/CMakeLists.txt" "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${neo_source_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src" DESTINATION "${neo_source_folder}"
        USE_SOURCE_PERMISSIONS)
file(RELATIVE_PATH neo_package_to_source "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/neo" "${CMAKE_INSTALL_FULL_DATADIR}/neo/source")

configure_file("${neo_templates}/neoConfig.cmake.in" "${neo_generated}/neoConfig.cmake" @ONLY)
write_basic_package_version_file("${neo_generated}/neoConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(FILES "${neo_generated}/neoConfig.cmake" "${neo_generated}/neoConfigVersion.cmake"
        DESTINATION "${neo_package_folder}")

install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/neo" TYPE INCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC FILES_MATCHING PATTERN "*.md" PATTERN "*.png"
        PATTERN reference EXCLUDE)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/examples/template" DESTINATION "${CMAKE_INSTALL_DOCDIR}/examples"
        PATTERN "build*" EXCLUDE)
