# For WebAssembly, the targets that dependencies.cmake finds for the machine itself.
# client/web passes in where their sources and headers are.

set(folder ${PROJECT_BINARY_DIR}/dependencies)

# These headers are portable, but the system's C library lies beside them, so they get a folder of their own.
file(MAKE_DIRECTORY ${folder}/include)
file(CREATE_LINK ${BAIZE_FMT_DIR}/fmt ${folder}/include/fmt SYMBOLIC)
file(CREATE_LINK ${BAIZE_EXPECTED_DIR}/tl ${folder}/include/tl SYMBOLIC)
file(CREATE_LINK ${BAIZE_XXHASH_DIR}/xxhash.h ${folder}/include/xxhash.h SYMBOLIC)
include_directories(SYSTEM ${folder}/include)

add_library(tl::expected INTERFACE IMPORTED)

add_library(PkgConfig::xxhash INTERFACE IMPORTED)
target_compile_definitions(PkgConfig::xxhash INTERFACE XXH_INLINE_ALL)

# Compiled once, since header-only fmt costs seconds in every file. The fixed separator keeps locales out.
file(CONFIGURE OUTPUT ${folder}/fmt.cpp CONTENT [[
#include <fmt/format-inl.h>
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl(locale_ref);
template char fmt::detail::decimal_point_impl(locale_ref);
]])
add_library(fmt STATIC ${folder}/fmt.cpp)
add_library(fmt::fmt ALIAS fmt)
target_compile_features(fmt PUBLIC cxx_std_20)
target_compile_definitions(fmt PUBLIC "FMT_STATIC_THOUSANDS_SEPARATOR=','" FMT_USE_LONG_DOUBLE=0)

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
