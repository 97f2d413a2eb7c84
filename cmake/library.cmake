# baize::physics for other projects, by add_subdirectory or by find_package(baize).
# Either way its headers are included as <baize/physics/world.hpp>.

include(CMakePackageConfigHelpers)
option(BAIZE_INSTALL_LIBRARY "Install baize::physics with its headers" ${PROJECT_IS_TOP_LEVEL})

# What is installed is promised. The other headers in these folders are the library's own.
set(baize_public_headers
  math/functions.hpp math/random.hpp math/vec.hpp physics/ball.hpp physics/bindings.hpp
  physics/clearance.hpp physics/table.hpp physics/world.hpp)

foreach(header IN LISTS baize_public_headers)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/include/baize/${header}
    CONTENT "#include \"${PROJECT_SOURCE_DIR}/common/${header}\"\n" @ONLY)
endforeach()

foreach(name IN ITEMS math physics)
  # Position-independent, so that it can go into a Python module or a game engine's plug-in.
  set_target_properties(baize_${name} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  target_compile_options(baize_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
endforeach()
target_include_directories(baize_math INTERFACE
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# The headers' inline vector arithmetic must round in the caller's code as it does in ours.
target_compile_options(baize_math INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang,AppleClang>:-ffp-contract=off>)

if(NOT BAIZE_INSTALL_LIBRARY)
  return()
endif()

set(baize_package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/baize)
install(TARGETS baize_math baize_physics EXPORT baize COMPONENT library)
install(EXPORT baize FILE baize-config.cmake NAMESPACE baize:: DESTINATION ${baize_package_dir} COMPONENT library)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/baize-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/baize-config-version.cmake DESTINATION ${baize_package_dir} COMPONENT library)
foreach(header IN LISTS baize_public_headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${PROJECT_SOURCE_DIR}/common/${header}
    DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/baize/${folder} COMPONENT library)
endforeach()
