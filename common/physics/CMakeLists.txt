baize_library(physics
  SOURCES approach.cpp arena.cpp ball.cpp group.cpp impact.cpp lookout.cpp separation.cpp table.cpp
          tick.cpp tick_lasting.cpp world.cpp
  PUBLIC baize::math)
