# What is shipped: the target `programs`, and CPack's .deb and .tar.gz packages.

add_custom_target(programs)
add_dependencies(programs baize baize-server)
if(TARGET baize-client)
  add_dependencies(programs baize-client)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The Baize project")
set(CPACK_PACKAGE_VENDOR "The Baize project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Beyond what is linked: https:// and wss:// need certificates, and SDL loads libGL once it runs.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS ca-certificates)

# Without the desktop client a package needs no SDL or OpenGL, so it gets a name of its own.
if(BAIZE_DESKTOP)
  set(CPACK_PACKAGE_NAME baize)
  string(APPEND CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS ", libgl1")
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_CONFLICTS baize-server)
  set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "The server, the desktop client and the baize command.")
else()
  set(CPACK_PACKAGE_NAME baize-server)
  set(CPACK_DEBIAN_PROGRAMS_PACKAGE_CONFLICTS baize)
  set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "The server and the baize command, with no desktop client.")
endif()
string(TOLOWER "${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)

# The archive holds everything. Debian keeps programs and libraries apart.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME ${CPACK_PACKAGE_NAME})
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libbaize-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The physics as a static C++ library, for find_package(baize).")

include(CPack)
