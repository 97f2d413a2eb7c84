baize_library(client_ui
  SOURCES aiming.cpp arcade_cards.cpp arcade_hud.cpp arcade_marks.cpp balls.cpp buttons.cpp calling.cpp camera.cpp
    card.cpp cards.cpp commentary.cpp controls.cpp controls_buttons.cpp controls_keys.cpp controls_pointer.cpp cue.cpp
    gauges.cpp guide.cpp hud.cpp keys.cpp layout.cpp lens.cpp livery.cpp marks.cpp placing.cpp plates.cpp poster.cpp
    present.cpp scenery.cpp shapes.cpp sounds.cpp stage.cpp sticks.cpp transport.cpp ui.cpp wording.cpp
  PUBLIC baize::client_core)
