# `cmake --install`, and the Debian package that `cpack` makes of the same files.
include(CMakePackageConfigHelpers)

install(TARGETS grundy)
install(TARGETS grundy_library EXPORT grundy-targets)
install(DIRECTORY src/grundy TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
install(FILES LICENSE TYPE DOC RENAME copyright)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/grundy)
install(EXPORT grundy-targets NAMESPACE grundy:: DESTINATION ${config_folder})
write_basic_package_version_file(grundy-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/grundy-config.cmake ${PROJECT_BINARY_DIR}/grundy-config-version.cmake
  DESTINATION ${config_folder})

# The command describes itself, so these never lag behind it.
install(CODE "
  execute_process(COMMAND \"$<TARGET_FILE:grundy>\" describe man COMMAND gzip -9n
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/grundy.1.gz\" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND \"$<TARGET_FILE:grundy>\" describe bash
    OUTPUT_FILE \"${PROJECT_BINARY_DIR}/grundy.bash\" COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${PROJECT_BINARY_DIR}/grundy.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/grundy.bash
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME grundy)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Grundy authors")
set(CPACK_PACKAGE_DESCRIPTION
  "Says who wins a game of perfect information, what it is worth and which move wins.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libboost1.81-dev, libfmt-dev, liblua5.4-dev")
if(NOT GRUNDY_STATIC_COMMAND)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
