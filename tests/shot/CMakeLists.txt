baize_test(shot_test SOURCES shot_test.cpp LINK baize::files baize::json)
target_compile_definitions(shot_test PRIVATE BAIZE_PROGRAM="$<TARGET_FILE:baize>")
add_dependencies(shot_test baize)
