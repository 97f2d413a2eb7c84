# Each function story_NAME in these scripts is the test EndToEnd.NAME.
foreach(script IN ITEMS cli cluster hosting http load)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(STRINGS ${script} stories REGEX "^story_")
  list(TRANSFORM stories REPLACE "^story_([a-z0-9_]+).*" "\\1")

  foreach(story IN LISTS stories)
    add_test(NAME EndToEnd.${story} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}/bin ${story})
    set_tests_properties(EndToEnd.${story} PROPERTIES TIMEOUT 600)
  endforeach()
endforeach()
