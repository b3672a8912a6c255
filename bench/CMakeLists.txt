find_package(benchmark REQUIRED)

add_custom_target(benchmarks)

foreach(name nimbers random_tables rulesets)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE grundy::grundy benchmark::benchmark ${CMAKE_DL_LIBS})
  add_dependencies(benchmarks bench_${name})
endforeach()

# It stands beside the command, so it is linked in the same way.
add_executable(bench_question question.cpp)
target_link_libraries(bench_question PRIVATE grundy::grundy)
target_link_options(bench_question PRIVATE ${GRUNDY_STATIC_OPTION})
add_dependencies(benchmarks bench_question)

# The contest solutions that judge.py times, built as a judge would build them.
file(GLOB sources CONFIGURE_DEPENDS conventional/*.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(conventional_${name} ${source})
  target_compile_options(conventional_${name} PRIVATE -O2)
  add_dependencies(benchmarks conventional_${name})
endforeach()
