find_package(GTest REQUIRED)
include(GoogleTest)

# baize_test(NAME SOURCES ... LINK ...) makes a GoogleTest program whose cases CTest lists one by one.
# They run in tests/, so that they find their files under data/.
function(baize_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  baize_compile_options(${name})
  # Optimising the tests' own code takes longer than it saves.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

baize_library(random_players SOURCES support/random_players.cpp PUBLIC baize::match)

baize_test(match_test SOURCES unit/match/sandbox_test.cpp unit/match/wire_test.cpp LINK baize::json baize::wire)

baize_test(replay_test
  SOURCES unit/replay/log_test.cpp unit/replay/pinned_test.cpp
  LINK baize::files baize::script_json baize::trials OpenSSL::Crypto)

baize_test(client_test
  SOURCES unit/client/link_test.cpp unit/client/replay_test.cpp
  LINK baize::client_core baize::script_json)

baize_test(server_test
  SOURCES unit/server/data_folder_test.cpp unit/server/door_test.cpp unit/server/eager_socket_test.cpp
    unit/server/machine_test.cpp unit/server/strain_test.cpp
  LINK baize::files baize::server_core baize::server_machine baize::server_store Boost::headers)

baize_library(sim
  SOURCES sim/disk.cpp sim/simulation.cpp
  PUBLIC baize::client_core baize::json baize::server_core GTest::gtest)
target_compile_options(baize_sim PRIVATE -O1)
baize_test(sim_test
  SOURCES sim/chaos_test.cpp sim/limits_test.cpp sim/pool_test.cpp sim/prediction_test.cpp sim/recovery_test.cpp
    sim/refusal_test.cpp sim/releases_test.cpp sim/room_test.cpp
  LINK baize::files baize::sim baize::script_json)

baize_test(ui_test
  SOURCES unit/ui/arcade_controls_test.cpp unit/ui/arcade_view_test.cpp unit/ui/controls_test.cpp
    unit/ui/delay_line_test.cpp unit/ui/guide_test.cpp unit/ui/layout_test.cpp unit/ui/match_test.cpp
    unit/ui/referee_test.cpp unit/ui/replay_controls_test.cpp unit/ui/touch_test.cpp unit/ui/view_test.cpp
  LINK baize::client_ui)

if(BAIZE_DESKTOP)
  add_test(NAME EndToEnd.TwoDesktopClientsPlayWithRealMouseAndKeys
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/desktop ${PROJECT_BINARY_DIR}/bin)
  add_test(NAME EndToEnd.AWholeRackIsPlayedInTheDesktopClient
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/e2e/desktop-rack ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(EndToEnd.TwoDesktopClientsPlayWithRealMouseAndKeys
    EndToEnd.AWholeRackIsPlayedInTheDesktopClient PROPERTIES TIMEOUT 600)
endif()
add_subdirectory(fuzz)
add_subdirectory(soak)
add_subdirectory(arcade)
add_subdirectory(bench)
add_subdirectory(unit/load)
add_subdirectory(unit/physics)
add_subdirectory(unit/pool)
add_subdirectory(library)
add_subdirectory(platforms)
add_subdirectory(shot)

add_subdirectory(e2e)
if(BAIZE_WEB)
  add_subdirectory(web)
endif()
