add_executable(rollback_bench rollback_bench.cpp)
target_link_libraries(rollback_bench PRIVATE baize::client_core)
baize_compile_options(rollback_bench)
if(BAIZE_WASM_MODULE)
  target_link_options(rollback_bench PRIVATE -O0 LINKER:-z,stack-size=1048576)
  return()
endif()

# The tests run a few of the same rounds as the benchmark and the soak.
baize_library(arcade_trials SOURCES netcode.cpp rounds.cpp PUBLIC baize::selfplay baize::sim baize::trials)
baize_test(arcade_test SOURCES hosted_test.cpp rules_test.cpp LINK baize::arcade_trials)

add_executable(arcade_bench main.cpp)
target_link_libraries(arcade_bench PRIVATE baize::arcade_trials)
baize_compile_options(arcade_bench)
