find_package(Boost 1.81 REQUIRED COMPONENTS json)
find_package(GTest REQUIRED)
include(GoogleTest)

# baize_test_on_postgres(NAME [FLAG...]) runs such a program with a PostgreSQL of its own.
function(baize_test_on_postgres name)
  add_test(NAME Postgres.${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/with-postgres $<TARGET_FILE:${name}> ${ARGN}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
  set_tests_properties(Postgres.${name} PROPERTIES TIMEOUT 900)
endfunction()

# baize_test(NAME SOURCES ... LINK ...) makes a GoogleTest program whose cases CTest lists one by one.
# They run in tests/, so that they find their files under data/. With ON_POSTGRES, it is one test, Postgres.NAME.
function(baize_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ON_POSTGRES" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  baize_compile_options(${name})
  # Optimising the tests' own code takes longer than it saves.
  target_compile_options(${name} PRIVATE -O0)
  if(arg_ON_POSTGRES)
    baize_test_on_postgres(${name})
    return()
  endif()
  gtest_discover_tests(${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

foreach(folder IN ITEMS support unit sim compat e2e fuzz soak bench platforms)
  add_subdirectory(${folder})
endforeach()
if(BAIZE_WEB)
  add_subdirectory(web)
endif()
