baize_library(math SOURCES functions.cpp random.cpp)
