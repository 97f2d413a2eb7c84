# Each function story_NAME in the script `cli` is the test EndToEnd.NAME.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cli)
file(STRINGS cli stories REGEX "^story_")
list(TRANSFORM stories REPLACE "^story_([a-z0-9_]+).*" "\\1")

foreach(story IN LISTS stories)
  add_test(NAME EndToEnd.${story} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli ${PROJECT_BINARY_DIR}/bin ${story})
  set_tests_properties(EndToEnd.${story} PROPERTIES TIMEOUT 300)
endforeach()
