find_package(Boost 1.81 REQUIRED CONFIG)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
# Lua built as C++, whose errors are exceptions. It is linked by name, so that a static
# program gets the static library.
find_path(LUA_INCLUDE_DIR lua.hpp PATH_SUFFIXES lua5.4 REQUIRED)
find_library(LUA_LIBRARY lua5.4-c++ REQUIRED)
cmake_path(GET LUA_LIBRARY PARENT_PATH lua_folder)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(grundy_library STATIC ${sources})
add_library(grundy::grundy ALIAS grundy_library)
set_target_properties(grundy_library PROPERTIES OUTPUT_NAME grundy POSITION_INDEPENDENT_CODE ON)
target_compile_features(grundy_library PUBLIC cxx_std_20)
target_compile_options(grundy_library PRIVATE -fno-semantic-interposition)
target_include_directories(grundy_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(grundy_library PUBLIC Boost::headers fmt::fmt-header-only Threads::Threads)
target_include_directories(grundy_library SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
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
