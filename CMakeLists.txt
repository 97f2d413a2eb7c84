cmake_minimum_required(VERSION 3.25)
project(baize VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "Online pool: an authoritative server and its clients")

# Under add_subdirectory, only baize::physics is built, and nothing but a compiler is needed.
include(CMakeDependentOption)
option(BAIZE_PYTHON "Build only the module of the Python package, as pip does" OFF)
option(BAIZE_PROGRAMS "Build baize-server and baize" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(BAIZE_DESKTOP "Build baize-client, which needs SDL2 and OpenGL" ON BAIZE_PROGRAMS OFF)
cmake_dependent_option(BAIZE_WEB "Build the browser client into baize-server" ON BAIZE_PROGRAMS OFF)
cmake_dependent_option(BAIZE_TESTS "Build the tests" ON BAIZE_PROGRAMS OFF)
# Each new compiler brings new warnings, so the scripts turn this on only on the systems that are tried.
option(BAIZE_WERROR "Treat warnings in our own code as errors" "$ENV{BAIZE_WERROR}")
option(BAIZE_UNITY "Compile each target's sources as one file, which is several times as fast" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(BAIZE_PYTHON)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()

if(BAIZE_WASM_MODULE)
  # Its objects are LLVM 19's bitcode, which the machine's archiver may be too old to index. The linker needs no index.
  set(CMAKE_CXX_ARCHIVE_CREATE "<CMAKE_AR> qcS <TARGET> <OBJECTS>")
  set(CMAKE_CXX_ARCHIVE_FINISH "")
endif()

include(GNUInstallDirs)
include(cmake/targets.cmake)

add_subdirectory(common/math)
add_subdirectory(common/physics)
include(cmake/library.cmake)

if(BAIZE_PROGRAMS)
  include(cmake/dependencies.cmake)
  add_subdirectory(proto)
  add_subdirectory(common)
  add_subdirectory(client)
  add_subdirectory(server)
  include(cmake/packaging.cmake)
elseif(BAIZE_PYTHON)
  include(cmake/dependencies.cmake)
  foreach(folder IN ITEMS proto common client/drawing client/python)
    add_subdirectory(${folder})
  endforeach()
elseif(BAIZE_WASM_MODULE)
  # The build that client/web starts, with a WebAssembly compiler.
  include(cmake/wasm_dependencies.cmake)
  # A benchmark can add its own folder, as BAIZE_WASM_EXTRA.
  foreach(folder IN ITEMS proto common client/core client/ui client/web/wasm ${BAIZE_WASM_EXTRA})
    add_subdirectory(${folder} EXCLUDE_FROM_ALL)
  endforeach()
  # These keep buffers for each thread. Nothing here would run their destructors, as there is one that never ends.
  target_compile_options(baize_match PRIVATE -fno-c++-static-destructors)
  target_compile_options(baize_log PRIVATE -fno-c++-static-destructors)
endif()

if(BAIZE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
