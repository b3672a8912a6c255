find_package(benchmark REQUIRED)

# Each NAME.cpp becomes the program bench_NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE grundy::grundy benchmark::benchmark ${CMAKE_DL_LIBS})
endforeach()

# The contest solutions that judge.py times, built as a judge would build them.
file(GLOB sources CONFIGURE_DEPENDS conventional/*.cpp)
add_custom_target(bench_conventional)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(conventional_${name} ${source})
  target_compile_options(conventional_${name} PRIVATE -O2)
  add_dependencies(bench_conventional conventional_${name})
endforeach()
