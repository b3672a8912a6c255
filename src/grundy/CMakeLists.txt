add_library(grundy_library STATIC)
grundy_add_sources(grundy_library)
add_library(grundy::grundy ALIAS grundy_library)
set_target_properties(grundy_library PROPERTIES OUTPUT_NAME grundy EXPORT_NAME grundy
  POSITION_INDEPENDENT_CODE ON)
target_compile_features(grundy_library PUBLIC cxx_std_20)
target_compile_options(grundy_library PRIVATE -fno-semantic-interposition)
target_include_directories(grundy_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(grundy_library PUBLIC Boost::headers fmt::fmt-header-only Threads::Threads)
target_include_directories(grundy_library SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
# Lua is linked by name, so that a static program gets the static library.
cmake_path(GET LUA_LIBRARY PARENT_PATH lua_folder)
target_link_libraries(grundy_library PRIVATE -L${lua_folder} lua5.4-c++)

# Nearly every source file needs these, and parsing them would be most of the build time.
set(GRUNDY_COMMON_HEADERS
  <algorithm> <functional> <memory> <optional> <ranges> <span> <variant> <vector>
  <boost/container/small_vector.hpp>
  <boost/multiprecision/cpp_int.hpp>
  <boost/unordered/unordered_flat_map.hpp>
  <boost/unordered/unordered_flat_set.hpp>
  <fmt/format.h>
  CACHE INTERNAL "")
target_precompile_headers(grundy_library PRIVATE ${GRUNDY_COMMON_HEADERS})
