add_subdirectory(core)
add_subdirectory(drawing)
add_subdirectory(python)
add_subdirectory(ui)

baize_library(selfplay SOURCES selfplay/selfplay.cpp PUBLIC baize::bots baize::log)

baize_library(client_net
  SOURCES net/api.cpp net/connection.cpp net/socket.cpp net/transport.cpp
  PUBLIC baize::client_core
  PRIVATE baize::json Boost::headers OpenSSL::SSL Threads::Threads)

baize_library(load_core SOURCES load/player.cpp load/tally.cpp load/workload.cpp PUBLIC baize::client_core)

baize_library(load
  SOURCES load/run.cpp load/table.cpp
  PUBLIC baize::load_core
  PRIVATE baize::client_net Boost::headers OpenSSL::SSL Threads::Threads)

baize_program(baize
  SOURCES cli/admin.cpp cli/bot.cpp cli/load.cpp cli/log_files.cpp cli/main.cpp cli/remote.cpp cli/replay.cpp
    cli/replay_scripts.cpp cli/selfplay.cpp cli/setting_flags.cpp cli/shot.cpp
  LINK baize::catalogue baize::client_net baize::drawing baize::files baize::load baize::script_json baize::selfplay
    CLI11::CLI11)

# Beast and CLI11 take minutes to optimise fully, and are not where a client spends its time.
target_compile_options(baize_client_net PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_options(baize PRIVATE $<$<CONFIG:Release>:-O1>)

add_subdirectory(web)

if(BAIZE_DESKTOP)
  add_subdirectory(desktop)
endif()
