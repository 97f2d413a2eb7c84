# Run as a script: writes OUTPUT, a C++ source that holds each of FILES under its file name.
# It defines NAMESPACE::embedded, which HEADER declares.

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

file(WRITE "${OUTPUT}" "#include \"${HEADER}\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
${arrays}
std::string_view ${NAMESPACE}::embedded([[maybe_unused]] std::string_view name) {
${entries}  return {};
}
")
