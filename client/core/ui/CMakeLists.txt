baize_library(client_ui
  SOURCES aiming.cpp balls.cpp buttons.cpp camera.cpp controls.cpp controls_keys.cpp controls_pointer.cpp cue.cpp
    guide.cpp hud.cpp keys.cpp layout.cpp lens.cpp placing.cpp poster.cpp present.cpp scenery.cpp shapes.cpp sounds.cpp
    transport.cpp ui.cpp wording.cpp
  PUBLIC baize::client_core)
