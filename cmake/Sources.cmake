# Gives a target every source file under the current folder.
#
# Most of the time that a file takes to compile goes on templates that its neighbours use too, so a
# unity build compiles each folder at once. File-local names must therefore differ within a folder.
function(grundy_add_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRUNDY_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
