find_package(benchmark REQUIRED)

# Each NAME.cpp becomes the program bench_NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE grundy::grundy benchmark::benchmark ${CMAKE_DL_LIBS})
endforeach()
