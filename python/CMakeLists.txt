execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NB_SUPPRESS_WARNINGS)
grundy_add_sources(_core)
target_compile_definitions(_core PRIVATE GRUNDY_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE grundy::grundy)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)

# The package can be imported from this folder of the build tree.
set(package ${CMAKE_CURRENT_BINARY_DIR}/grundy)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} INSTALL_RPATH $ORIGIN)
file(MAKE_DIRECTORY ${package})
file(GLOB files CONFIGURE_DEPENDS grundy/*.*)
foreach(file ${files})
  cmake_path(GET file FILENAME name)
  file(CREATE_LINK ${file} ${package}/${name} SYMBOLIC)
endforeach()

if(SKBUILD)
  install(TARGETS _core DESTINATION grundy)
  install(TARGETS grundy DESTINATION ${SKBUILD_SCRIPTS_DIR})
  # Debian's static Lua cannot go into a shared object, so the wheel carries the shared one.
  file(REAL_PATH ${LUA_LIBRARY} lua)
  install(FILES ${lua} DESTINATION grundy RENAME liblua5.4-c++.so.0)
endif()
