# physics_hashes and match_hashes, with no library that is built for one platform. The compiler may be a cross-compiler.
cmake_minimum_required(VERSION 3.25)
project(hashes LANGUAGES CXX)

# Baize's own files take this for the top of its checkout.
cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
string(REGEX REPLACE "/$" "" PROJECT_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(BAIZE_WERROR ON)
set(BAIZE_UNITY ON)
add_subdirectory(${PROJECT_SOURCE_DIR} baize)
include(${PROJECT_SOURCE_DIR}/cmake/portable_dependencies.cmake)
add_subdirectory(${PROJECT_SOURCE_DIR}/common common EXCLUDE_FROM_ALL)

add_executable(physics_hashes ../physics_hashes.cpp ../../soak/laws.cpp ../../soak/layouts.cpp ../../soak/trials.cpp)
target_link_libraries(physics_hashes PRIVATE baize::physics)
baize_compile_options(physics_hashes)

add_executable(match_hashes ../match_hashes.cpp ../../soak/laws.cpp ../../support/random_players.cpp)
target_link_libraries(match_hashes PRIVATE baize::match)
baize_compile_options(match_hashes)
