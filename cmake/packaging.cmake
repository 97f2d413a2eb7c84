# What is shipped: the target `programs`, and CPack's .deb and .tar.gz packages.

add_custom_target(programs)
add_dependencies(programs baize baize-server)
if(TARGET baize-client)
  add_dependencies(programs baize-client)
endif()
