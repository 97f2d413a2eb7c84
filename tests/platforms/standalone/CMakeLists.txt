# physics_hashes with nothing but a compiler, which may be a cross-compiler.
cmake_minimum_required(VERSION 3.25)
project(physics_hashes LANGUAGES CXX)

set(root ${PROJECT_SOURCE_DIR}/../../..)
set(BAIZE_WERROR ON)
add_subdirectory(${root} baize)

add_executable(physics_hashes ../physics_hashes.cpp ../../soak/laws.cpp ../../soak/layouts.cpp ../../soak/trials.cpp)
target_include_directories(physics_hashes PRIVATE ${root})
target_link_libraries(physics_hashes PRIVATE baize::physics)
baize_compile_options(physics_hashes)
