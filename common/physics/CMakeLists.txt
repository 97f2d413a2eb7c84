baize_library(physics
  SOURCES approach.cpp ball.cpp blow.cpp clearance.cpp follow_through.cpp group.cpp impact.cpp look_ahead.cpp
    obstacles.cpp separation.cpp table.cpp tick_solver.cpp tick_solver_air.cpp tick_solver_blow.cpp
    tick_solver_lasting.cpp world.cpp
  PUBLIC baize::math)
