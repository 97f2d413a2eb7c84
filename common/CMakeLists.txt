# Each folder is a target, so the linker enforces the direction of every dependency.
# math and physics are added by the top level, since they also build alone.

add_library(baize_base INTERFACE)
add_library(baize::base ALIAS baize_base)
target_link_libraries(baize_base INTERFACE fmt::fmt tl::expected)

baize_library(files SOURCES files/files.cpp PUBLIC baize::base)
baize_library(wire SOURCES wire/scene.cpp PUBLIC baize::base baize::physics baize::proto)
