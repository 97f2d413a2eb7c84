# The browser client, as the library baize::site_files that server/http serves. docs/browser.md has the outline.

baize_library(site_files SOURCES ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)
if(NOT BAIZE_WEB)
  baize_embed(server/http/embedded.hpp baize::server::site)
  return()
endif()

add_subdirectory(wasm)

# need(find_program|find_path VARIABLE DEBIAN_PACKAGE ARGUMENT...)
function(need find variable package)
  cmake_language(CALL ${find} ${variable} ${ARGN})
  if(NOT ${variable})
    message(FATAL_ERROR "The browser client needs Debian's ${package}, or its equal as ${variable}. "
      "Run `scripts/setup web`, or leave that client out with -DBAIZE_WEB=OFF.")
  endif()
endfunction()
need(find_program BAIZE_WASM_COMPILER clang-19 NAMES clang++-19)
need(find_program BAIZE_ESBUILD esbuild NAMES esbuild)
need(find_program BAIZE_ZOPFLI zopfli NAMES zopfli)
need(find_program BAIZE_HB_SUBSET libharfbuzz-bin NAMES hb-subset)
need(find_path BAIZE_FONT_DIR fonts-inter Inter-Medium.otf PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/inter)
need(find_path BAIZE_NODE_MODULES node-qrcode-generator qrcode-generator/qrcode.js PATHS /usr/share/nodejs)
need(find_path BAIZE_FMT_DIR libfmt-dev fmt/format.h)
need(find_path BAIZE_EXPECTED_DIR libexpected-dev tl/expected.hpp)
need(find_path BAIZE_UTFCPP_DIR libutfcpp-dev utf8/unchecked.h PATH_SUFFIXES utf8cpp)
need(find_path BAIZE_XXHASH_DIR libxxhash-dev xxhash.h)

set(BAIZE_PROTOBUF_SOURCE "" CACHE PATH "Protobuf's source, in protoc's version. If empty, Debian's is fetched")
if(NOT BAIZE_PROTOBUF_SOURCE)
  execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/protobuf-source
    OUTPUT_VARIABLE BAIZE_PROTOBUF_SOURCE OUTPUT_STRIP_TRAILING_WHITESPACE RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "The browser client needs the source of protobuf ${Protobuf_VERSION}. "
      "Give its folder as BAIZE_PROTOBUF_SOURCE, or leave that client out with -DBAIZE_WEB=OFF.")
  endif()
endif()

# The arguments that hand these variables on to another CMake.
function(definitions result)
  foreach(variable IN LISTS ARGN)
    list(APPEND arguments "-D${variable}=${${variable}}")
  endforeach()
  set(${result} ${arguments} PARENT_SCOPE)
endfunction()

# The same project, configured again with a WebAssembly compiler. The machine's own flags do not apply to it.
include(ExternalProject)
set(module ${PROJECT_BINARY_DIR}/wasm/baize.wasm)
set(BAIZE_PROTOC ${Protobuf_PROTOC_EXECUTABLE})
definitions(shared BAIZE_EXPECTED_DIR BAIZE_FMT_DIR BAIZE_PROTOBUF_SOURCE BAIZE_PROTOC BAIZE_UNITY BAIZE_UTFCPP_DIR
  BAIZE_WERROR BAIZE_XXHASH_DIR CMAKE_CXX_COMPILER_LAUNCHER)
ExternalProject_Add(baize_wasm
  SOURCE_DIR ${PROJECT_SOURCE_DIR}
  BINARY_DIR ${PROJECT_BINARY_DIR}/wasm
  CMAKE_ARGS --log-level=WARNING ${shared} -DBAIZE_WASM_MODULE=ON -DBAIZE_PROGRAMS=OFF -DBAIZE_INSTALL_LIBRARY=OFF
    -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER=${BAIZE_WASM_COMPILER}
    "-DCMAKE_CXX_FLAGS=--target=wasm32-wasi -Oz -flto -DNDEBUG -fno-exceptions -fno-rtti" -DCMAKE_EXE_LINKER_FLAGS=
  BUILD_COMMAND ${CMAKE_COMMAND} --build . --target baize_module
  BUILD_ALWAYS ON
  USES_TERMINAL_BUILD ON
  BUILD_BYPRODUCTS ${module}
  INSTALL_COMMAND "")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
definitions(tools BAIZE_ESBUILD BAIZE_FONT_DIR BAIZE_HB_SUBSET BAIZE_NODE_MODULES BAIZE_PROTOBUF_SOURCE BAIZE_ZOPFLI)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} ${tools} -DMODULE=${module} -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake
  DEPENDS ${sources} ${module} bundle.cmake tsconfig.json ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Bundling the browser client"
  VERBATIM)
add_dependencies(baize_site_files baize_wasm)
