# For WebAssembly, the targets that dependencies.cmake finds for the machine itself.
# client/web passes in where their sources and headers are.

include(${CMAKE_CURRENT_LIST_DIR}/portable_dependencies.cmake)

add_executable(protobuf::protoc IMPORTED)
set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${BAIZE_PROTOC})

# The part of the lite runtime that our schemas need. It names std::mutex, which a library without threads lacks.
file(CONFIGURE OUTPUT ${folder}/include/no_mutex.h CONTENT [[
namespace std { struct mutex { void lock() {} void unlock() {} }; }
]])
set(sources arena arenastring generated_enum_util generated_message_util implicit_weak_message io/coded_stream
  io/zero_copy_stream io/zero_copy_stream_impl io/zero_copy_stream_impl_lite message_lite parse_context repeated_field
  repeated_ptr_field stubs/common stubs/int128 stubs/status stubs/stringpiece stubs/stringprintf
  stubs/structurally_valid stubs/strutil wire_format_lite)
list(TRANSFORM sources REPLACE ".+" "${BAIZE_PROTOBUF_SOURCE}/src/google/protobuf/\\0.cc")
add_library(protobuf_lite STATIC ${sources})
add_library(protobuf::libprotobuf ALIAS protobuf_lite)
set_target_properties(protobuf_lite PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(protobuf_lite PUBLIC cxx_std_20)
target_include_directories(protobuf_lite SYSTEM PUBLIC ${BAIZE_PROTOBUF_SOURCE}/src)
target_compile_definitions(protobuf_lite PUBLIC GOOGLE_PROTOBUF_NO_RTTI)
target_compile_options(protobuf_lite PUBLIC "SHELL:-include no_mutex.h" PRIVATE -w)
