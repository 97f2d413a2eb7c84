baize_library(fuzz_targets SOURCES edges.cpp targets.cpp PUBLIC baize::client_ui baize::script_json baize::sim)
target_compile_options(baize_fuzz_targets PRIVATE -O1)

baize_test(fuzz_test
  SOURCES edges_test.cpp findings_test.cpp
  LINK baize::files baize::fuzz_targets baize::random_players baize::trials)

add_executable(edge_seeds edge_seeds.cpp)
target_link_libraries(edge_seeds PRIVATE baize::files baize::fuzz_targets)
baize_compile_options(edge_seeds)
target_compile_options(edge_seeds PRIVATE -O0)
add_test(NAME Fuzz.ItsSeedsCanBeMade
  COMMAND sh -c [[rm -rf seeds && "$0" seeds && "$1" seeds]] $<TARGET_FILE:record_tapes> $<TARGET_FILE:edge_seeds>)

# Only the preset `fuzz` can link it. Other builds compile it, so that it is checked and linted.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer main.cpp)
else()
  add_library(fuzzer OBJECT main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE baize::fuzz_targets -fsanitize=fuzzer)
baize_compile_options(fuzzer)
