baize_library(sim
  SOURCES disk.cpp simulation.cpp
  PUBLIC baize::client_core baize::json baize::server_core GTest::gtest)
target_compile_options(baize_sim PRIVATE -O1)

baize_test(sim_test
  SOURCES arcade_test.cpp break_test.cpp bundle_test.cpp chaos_test.cpp club_test.cpp coast_test.cpp
    healing_test.cpp
    limits_test.cpp pool_test.cpp prediction_test.cpp raised_test.cpp recovery_test.cpp refusal_test.cpp
    releases_test.cpp reserved_test.cpp room_test.cpp seats_test.cpp share_test.cpp waiting_test.cpp
  LINK baize::arcade_netcode baize::files baize::sim baize::script_json baize::server_club)
baize_test_on_postgres(sim_test --gtest_filter=AtTheDoor.*:ClubNight.*)

baize_test(takeover_test ON_POSTGRES
  SOURCES nodes.cpp takeover_test.cpp
  LINK baize::server_store baize::sim)
