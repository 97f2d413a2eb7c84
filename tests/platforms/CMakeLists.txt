# scripts/check-platforms builds the first two with other compilers and for other processors.
foreach(program IN ITEMS physics_hashes match_hashes log_hashes)
  add_executable(${program} ${program}.cpp)
  target_link_libraries(${program} PRIVATE baize::trials)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  baize_compile_options(${program})
endforeach()
target_link_libraries(match_hashes PRIVATE baize::random_players)
target_link_libraries(log_hashes PRIVATE baize::files baize::script_json)
target_compile_options(log_hashes PRIVATE -O0)

add_test(NAME Platforms.ThisBuildGivesThePinnedHashes
  COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:physics_hashes>
    ${PROJECT_SOURCE_DIR}/tests/data/physics/hashes.txt)
add_test(NAME Platforms.ThisBuildPlaysThePinnedMatches
  COMMAND sh -c "\"$0\" | diff \"$1\" -" $<TARGET_FILE:match_hashes>
    ${PROJECT_SOURCE_DIR}/tests/data/matches/hashes.txt)
