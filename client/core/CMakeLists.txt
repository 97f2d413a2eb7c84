baize_library(client_core
  SOURCES bot_player.cpp delay_line.cpp herald.cpp link.cpp live_table.cpp net_meter.cpp pacer.cpp playback.cpp
    practice.cpp prediction.cpp redial.cpp replay.cpp server_clock.cpp session.cpp smoother.cpp timeline.cpp
  PUBLIC baize::bots baize::replay)

add_subdirectory(ui)
