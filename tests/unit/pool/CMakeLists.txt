baize_test(pool_test
  SOURCES bots_test.cpp match_test.cpp rules_cases_test.cpp settings_test.cpp shots_test.cpp table.cpp
  LINK baize::files baize::json baize::selfplay)

add_test(NAME Selfplay.TheCommandIsReproducibleAndItsSummaryAgreesWithItsLogs
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/selfplay_cli ${PROJECT_BINARY_DIR}/bin)
add_test(NAME Selfplay.AFewRacksOfTheSoakFinishAndVerify
  COMMAND ${PROJECT_SOURCE_DIR}/tests/soak/racks ${PROJECT_BINARY_DIR}/bin 5)

# It reads JSON through protobuf's map fields; ../physics/CMakeLists.txt gives the reason.
set_source_files_properties(rules_cases_test.cpp PROPERTIES COMPILE_OPTIONS -U__SANITIZE_THREAD__)
