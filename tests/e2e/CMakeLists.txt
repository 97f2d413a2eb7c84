# Each function story_NAME in these scripts is the test EndToEnd.NAME.
set(scripts cli club cluster hosting http load nodes replay)
if(BAIZE_DESKTOP)
  list(APPEND scripts desktop-stories)
endif()
foreach(script IN LISTS scripts)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script})
  file(STRINGS ${script} stories REGEX "^story_")
  list(TRANSFORM stories REPLACE "^story_([a-z0-9_]+).*" "\\1")

  foreach(story IN LISTS stories)
    add_test(NAME EndToEnd.${story} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}/bin ${story})
    set_tests_properties(EndToEnd.${story} PROPERTIES TIMEOUT 600)
  endforeach()
endforeach()

add_test(NAME Selfplay.TheCommandIsReproducibleAndItsSummaryAgreesWithItsLogs
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/selfplay ${PROJECT_BINARY_DIR}/bin)

file(GLOB shots CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/data/shots/*.jsonl)
foreach(file IN LISTS shots)
  cmake_path(GET file STEM name)
  add_test(NAME Shots.${name} COMMAND baize replay run ${file})
endforeach()

add_test(NAME Layers.AnIncludeThatIsOutOfPlaceIsNamed COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers)

baize_test(shot_test SOURCES shot_test.cpp LINK baize::files baize::json)
target_compile_definitions(shot_test PRIVATE BAIZE_PROGRAM="$<TARGET_FILE:baize>")
add_dependencies(shot_test baize)

if(BAIZE_DESKTOP)
  find_package(X11 REQUIRED)
  add_executable(desk desk.cpp)
  target_link_libraries(desk PRIVATE X11::X11 X11::Xss)
  set_target_properties(desk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  baize_compile_options(desk)

  add_test(NAME EndToEnd.TwoDesktopClientsPlayWithRealMouseAndKeys
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/desktop ${PROJECT_BINARY_DIR}/bin)
  add_test(NAME EndToEnd.AWholeRackIsPlayedInTheDesktopClient
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/desktop-rack ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(EndToEnd.TwoDesktopClientsPlayWithRealMouseAndKeys
    EndToEnd.AWholeRackIsPlayedInTheDesktopClient PROPERTIES TIMEOUT 600)
endif()

add_subdirectory(library)
