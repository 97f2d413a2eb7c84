baize_library(fuzz_targets SOURCES targets.cpp PUBLIC baize::client_ui baize::script_json baize::sim)
target_compile_options(baize_fuzz_targets PRIVATE -O1)

baize_test(kept_test SOURCES kept_test.cpp LINK baize::files baize::fuzz_targets)

add_executable(record_tapes record_tapes.cpp)
target_link_libraries(record_tapes PRIVATE baize::files baize::sim)
baize_compile_options(record_tapes)
target_compile_options(record_tapes PRIVATE -O0)

# Only the preset `fuzz` can link it. Other builds compile it, so that it is checked and linted.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(fuzzer main.cpp)
else()
  add_library(fuzzer OBJECT main.cpp)
endif()
target_link_libraries(fuzzer PRIVATE baize::fuzz_targets -fsanitize=fuzzer)
baize_compile_options(fuzzer)
