# The libraries that the programs need. scripts/setup installs them on Debian.

include(${CMAKE_CURRENT_LIST_DIR}/versions.cmake)

find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Protobuf REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
# Most of what is hashed is a few bytes long, so a call costs as much as the hash.
target_compile_definitions(PkgConfig::xxhash INTERFACE XXH_INLINE_ALL)

# The Python package needs none of these.
if(BAIZE_PROGRAMS)
  if(POLICY CMP0167)
    cmake_policy(SET CMP0167 NEW) # Boost's own package file finds it.
  endif()
  find_package(Boost 1.81 REQUIRED)
  target_compile_definitions(Boost::headers INTERFACE BOOST_ASIO_NO_DEPRECATED)
  find_package(CLI11 REQUIRED)
  find_package(OpenSSL REQUIRED)
  find_package(prometheus-cpp REQUIRED)
  find_package(spdlog REQUIRED)
  pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

  # Debian's SOCI has no package file.
  find_path(BAIZE_SOCI_DIR soci/soci.h REQUIRED)
  find_library(BAIZE_SOCI_CORE soci_core REQUIRED)
  find_library(BAIZE_SOCI_SQLITE soci_sqlite3 REQUIRED)
  add_library(soci::sqlite3 INTERFACE IMPORTED)
  target_include_directories(soci::sqlite3 INTERFACE ${BAIZE_SOCI_DIR})
  target_link_libraries(soci::sqlite3 INTERFACE ${BAIZE_SOCI_SQLITE} ${BAIZE_SOCI_CORE})
endif()

# The version after 3.21 has other logging, JSON options and source files.
baize_check_version(protobuf "${Protobuf_VERSION}" 3.21 3.22)
# From 11.1, the WebAssembly module cannot leave out locales.
baize_check_version(fmt "${fmt_VERSION}" 9 11.1)
