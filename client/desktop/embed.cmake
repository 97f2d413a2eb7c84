# Run as a script: writes OUTPUT, a C++ source that holds each of FILES under its file name.

set(arrays "")
set(entries "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  string(MAKE_C_IDENTIFIER "${name}" identifier)
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND arrays "constexpr char ${identifier}[] = \"${escaped}\";\n")
  string(APPEND entries "  if (name == \"${name}\") return {${identifier}, sizeof ${identifier} - 1};\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"client/desktop/embedded.hpp\"
${arrays}
std::string_view baize::desktop::embedded(std::string_view name) {
${entries}  return {};
}
")
