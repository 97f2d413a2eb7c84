# How every target of ours is compiled.

function(baize_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${BAIZE_WERROR}>:-Werror>
    # A unity build names its sources in full. With this, ccache still serves a clone in another folder.
    -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
    # GCC takes each source of a unity build for a header, where a private type would be a fault.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
    # A fused multiply-add rounds once where other machines round twice. GCC 12 fuses when it
    # vectorises, even with contraction off. All targets get these flags, because the linker may
    # pick any target's copy of an inline function.
    -ffp-contract=off -fno-fast-math -fno-math-errno $<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>)
endfunction()

# baize_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) makes the static library baize_NAME.
function(baize_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(baize_${name} STATIC ${arg_SOURCES})
  add_library(baize::${name} ALIAS baize_${name})
  target_link_libraries(baize_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  baize_compile_options(baize_${name})
endfunction()

# baize_program(NAME SOURCES ... LINK ...) makes bin/NAME, and installs it.
function(baize_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  target_compile_definitions(${name} PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  baize_compile_options(${name})
  install(TARGETS ${name} COMPONENT programs)
endfunction()

# baize_embed(HEADER NAMESPACE FILE...) makes embedded.cpp in the current build folder; see embed.cmake.
function(baize_embed header namespace)
  add_custom_command(
    OUTPUT embedded.cpp
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded.cpp -DHEADER=${header} -DNAMESPACE=${namespace} "-DFILES=${ARGN}"
      -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${ARGN} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    VERBATIM)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
