find_package(GTest REQUIRED)

add_executable(grundy_tests)
grundy_add_sources(grundy_tests)
target_include_directories(grundy_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(grundy_tests PRIVATE grundy::grundy GTest::gtest_main)
target_precompile_headers(grundy_tests PRIVATE ${GRUNDY_COMMON_HEADERS} <random> <gtest/gtest.h>)
# The tests take longer to optimise than to run.
target_compile_options(grundy_tests PRIVATE $<$<CONFIG:Release>:-Og>)

add_test(NAME library COMMAND grundy_tests)
add_test(NAME command COMMAND pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/command)
set_tests_properties(command PROPERTIES ENVIRONMENT GRUNDY=$<TARGET_FILE:grundy>)
if(GRUNDY_PYTHON)
  add_test(NAME python COMMAND ${Python_EXECUTABLE} -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
