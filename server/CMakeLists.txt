baize_library(server_core
  SOURCES core/limits/address_limits.cpp core/room/audience.cpp core/room/bot_seats.cpp core/room/cpu_share.cpp
    core/room/door.cpp core/room/foresight.cpp core/room/frames.cpp core/jobs.cpp core/match_request.cpp
    core/room/input_queue.cpp core/room/journal.cpp core/room/match_clock.cpp core/room/relay.cpp
    core/room/room.cpp core/room/room_frames.cpp core/room/room_publishing.cpp core/room/room_running.cpp
    core/room/room_seats.cpp core/room/room_waking.cpp core/room/seating.cpp core/room/tokens.cpp core/rooms.cpp core/summary.cpp
  PUBLIC baize::bots baize::log Boost::headers
  PRIVATE OpenSSL::Crypto)

baize_library(server_sql
  SOURCES sql/postgres.cpp sql/sql.cpp sql/sqlite.cpp
  PUBLIC baize::base
  PRIVATE PkgConfig::libpq soci::sqlite3 utf8::cpp)

baize_library(server_store
  SOURCES store/archive.cpp store/data_folder.cpp store/database.cpp store/database_schema.cpp store/durable.cpp
    store/pieces.cpp store/roster.cpp
  PUBLIC baize::server_core baize::server_sql
  PRIVATE baize::files)

baize_library(server_club
  SOURCES club/core/bracket.cpp club/core/claimed_name.cpp club/core/handicap.cpp club/core/plan.cpp
    club/core/rating.cpp club/core/scoresheet.cpp club/core/standings.cpp
    club/store/accounts.cpp club/store/calls.cpp club/store/chores.cpp club/store/copy.cpp club/store/event.cpp
    club/store/event_view.cpp club/store/events.cpp club/store/players.cpp club/store/profiles.cpp club/store/queue.cpp
    club/store/results.cpp club/store/schema.cpp club/store/transaction.cpp
  PUBLIC baize::server_core baize::server_sql
  PRIVATE baize::json PkgConfig::utf8proc utf8::cpp)
# Its time goes to the database.
target_compile_options(baize_server_club PRIVATE $<$<CONFIG:Release>:-O1>)

# Includes run one way: host, http, net, and then club, store, sql and core.
baize_library(server_net
  SOURCES net/club_store.cpp net/cluster.cpp net/group_commit.cpp net/loop.cpp net/loops.cpp net/membership.cpp
    net/metrics.cpp net/peers.cpp net/services.cpp net/steward.cpp net/websocket.cpp
  PUBLIC baize::server_club baize::server_store Boost::headers Threads::Threads
  PRIVATE OpenSSL::Crypto prometheus-cpp::core spdlog::spdlog)

baize_library(server_http
  SOURCES http/access.cpp http/club_call.cpp http/context.cpp http/event_routes.cpp http/host_routes.cpp http/http.cpp
    http/match_routes.cpp http/monitor_routes.cpp http/new_match.cpp http/page_routes.cpp http/player_routes.cpp
    http/proxies.cpp http/readiness.cpp http/request.cpp http/response.cpp http/routes.cpp http/site.cpp
    http/whereabouts.cpp
  PUBLIC baize::server_net
  PRIVATE baize::catalogue baize::files baize::json spdlog::spdlog)
target_compile_definitions(baize_server_http PRIVATE BAIZE_VERSION="${PROJECT_VERSION}")

baize_library(server_host
  SOURCES host/addresses.cpp host/cpu_quota.cpp host/create_key.cpp host/logging.cpp host/moving.cpp
    host/own_secrets.cpp host/process.cpp host/server.cpp
  PUBLIC baize::server_http
  PRIVATE baize::files baize::json spdlog::spdlog)

baize_program(baize-server SOURCES main.cpp LINK baize::server_host baize::site_files CLI11::CLI11 spdlog::spdlog)

# CLI11 takes long to optimise fully, and runs once.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O1)
