# What find_package(neo) finds.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(neo_package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/neo")
configure_file("${CMAKE_CURRENT_LIST_DIR}/neoConfig.cmake.in" "${PROJECT_BINARY_DIR}/package/neoConfig.cmake" @ONLY)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/neoConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)

install(TARGETS neo EXPORT neoTargets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
foreach(add_on audio data)
    if(TARGET neo_${add_on})
        install(TARGETS neo_${add_on} EXPORT neo_${add_on})
        install(EXPORT neo_${add_on} NAMESPACE neo:: DESTINATION "${neo_package_folder}")
    endif()
endforeach()
install(EXPORT neoTargets NAMESPACE neo:: DESTINATION "${neo_package_folder}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/neo" TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/package/neoConfig.cmake" "${PROJECT_BINARY_DIR}/package/neoConfigVersion.cmake"
              "${CMAKE_CURRENT_LIST_DIR}/replay_test.cmake" "${CMAKE_CURRENT_LIST_DIR}/find_add_ons.cmake"
        DESTINATION "${neo_package_folder}")
