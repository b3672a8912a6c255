add_library(fuzz_harness OBJECT harness.cpp)
target_link_libraries(fuzz_harness PUBLIC grundy::grundy)
target_link_options(fuzz_harness PUBLIC -fsanitize=fuzzer)

add_custom_target(fuzzers)
foreach(name boards checkpoints contests edges expressions moves numbers)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_harness)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

set(cli ${PROJECT_SOURCE_DIR}/src/cli)
file(GLOB contest_sources CONFIGURE_DEPENDS ${cli}/judge/*.cpp)
target_sources(fuzz_contests PRIVATE
  ${contest_sources} ${cli}/decimal.cpp ${cli}/input.cpp ${cli}/output.cpp)
set_target_properties(fuzz_contests PROPERTIES UNITY_BUILD ${GRUNDY_UNITY})
