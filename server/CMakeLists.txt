baize_library(server_core
  SOURCES core/audience.cpp core/frames.cpp core/gate.cpp core/journal.cpp core/lobby.cpp core/room.cpp
    core/room_bots.cpp core/room_inputs.cpp core/room_relay.cpp core/room_seats.cpp core/room_time.cpp core/tokens.cpp
  PUBLIC baize::bots baize::replay Boost::headers
  PRIVATE OpenSSL::Crypto)

baize_library(server_machine SOURCES net/addresses.cpp net/cpu_quota.cpp net/proxies.cpp PUBLIC baize::base)

baize_library(server_store
  SOURCES store/data_folder.cpp store/durable.cpp
  PUBLIC baize::base
  PRIVATE baize::files baize::wire)

baize_library(server_site SOURCES site/site.cpp PRIVATE baize::base baize::site_files)

baize_program(baize-server
  SOURCES main.cpp net/create_key.cpp net/http.cpp net/logging.cpp net/loop.cpp net/metrics.cpp
    net/process.cpp net/response.cpp net/routes.cpp net/routes_matches.cpp net/server.cpp net/websocket.cpp
  LINK baize::server_core baize::server_machine baize::server_site baize::server_store baize::json
    Boost::headers CLI11::CLI11 OpenSSL::Crypto prometheus-cpp::core spdlog::spdlog Threads::Threads)

# CLI11 takes long to optimise fully, and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
