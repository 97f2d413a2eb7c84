baize_test(load_test SOURCES player_test.cpp tally_test.cpp LINK baize::load_core baize::sim)
