cmake_minimum_required(VERSION 3.25)
project(squares LANGUAGES CXX)

find_package(grundy 0.1 REQUIRED)
add_executable(squares squares.cpp)
target_link_libraries(squares PRIVATE grundy::grundy)
