# Each folder is a target, so the linker enforces the direction of every dependency.
# math and physics are added by the top level, since they also build alone.

baize_library(base SOURCES base/text.cpp PUBLIC fmt::fmt tl::expected)

baize_library(files SOURCES files/files.cpp PUBLIC baize::base)

baize_library(rules
  SOURCES rules/action.cpp rules/arcade.cpp rules/arcade_round.cpp rules/arcade_table.cpp
    rules/play.cpp rules/pool.cpp rules/rack.cpp rules/referee.cpp
    rules/sandbox.cpp rules/sentences.cpp rules/shot_watch.cpp
  PUBLIC baize::base baize::physics)

baize_library(match
  SOURCES match/match.cpp match/sim_id.cpp match/state.cpp
  PUBLIC baize::rules
  PRIVATE PkgConfig::xxhash)

baize_library(bots
  SOURCES bots/bot.cpp bots/driver.cpp bots/lines.cpp bots/outlook.cpp bots/plans.cpp
  PUBLIC baize::match)

# All above builds with no protobuf, as scripts/check-platforms has it.
if(NOT TARGET baize::proto)
  return()
endif()

baize_library(wire
  SOURCES wire/code.cpp wire/command.cpp wire/exact_state.cpp wire/follow.cpp wire/scene.cpp
    wire/settings.cpp wire/status.cpp wire/stream.cpp
  PUBLIC baize::match baize::proto)

baize_library(replay
  SOURCES replay/log_file.cpp replay/recorder.cpp replay/recording.cpp replay/report.cpp replay/resume.cpp
    replay/script.cpp replay/verify.cpp
  PUBLIC baize::wire
  PRIVATE PkgConfig::xxhash)

baize_library(selfplay SOURCES bots/selfplay.cpp PUBLIC baize::bots baize::replay)

# Protobuf's lite runtime has no JSON, so these stay apart from all that a browser will need.
baize_library(json SOURCES wire/json.cpp wire/json_field.cpp PUBLIC baize::base baize::proto)
baize_library(script_json SOURCES replay/script_json.cpp PUBLIC baize::replay baize::json)
