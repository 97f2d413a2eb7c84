// The entry point for libFuzzer. BAIZE_FUZZ names the target.
#include <google/protobuf/stubs/logging.h>

#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& target = []() -> const auto& {
    google::protobuf::SetLogHandler(nullptr);
    const char* name = std::getenv("BAIZE_FUZZ");
    return baize::test::fuzz_targets.at(name == nullptr ? "" : name);
  }();
  target({reinterpret_cast<const char*>(data), size});
  return 0;
}
