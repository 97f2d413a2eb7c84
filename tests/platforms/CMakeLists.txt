# scripts/check-platforms builds the same program with other compilers and for other processors.
add_executable(physics_hashes physics_hashes.cpp)
target_link_libraries(physics_hashes PRIVATE baize::trials)
set_target_properties(physics_hashes PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
baize_compile_options(physics_hashes)

add_test(NAME Platforms.ThisBuildGivesThePinnedHashes
  COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:physics_hashes>
    ${PROJECT_SOURCE_DIR}/tests/data/physics/hashes.txt)
