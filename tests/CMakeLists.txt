find_package(GTest REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(grundy_tests ${sources})
target_include_directories(grundy_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(grundy_tests PRIVATE grundy::grundy GTest::gtest_main)
target_precompile_headers(grundy_tests PRIVATE ${GRUNDY_COMMON_HEADERS} <random> <gtest/gtest.h>)
# The tests take longer to optimise than to run.
target_compile_options(grundy_tests PRIVATE $<$<CONFIG:Release>:-Og>)

add_test(NAME library COMMAND grundy_tests)
add_test(NAME command COMMAND pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/command)
set_tests_properties(command PROPERTIES ENVIRONMENT GRUNDY=$<TARGET_FILE:grundy>)
