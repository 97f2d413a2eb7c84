# Each NAME.spec.ts is the test Web.NAME. What a failure leaves, such as screenshots, is in web-results/NAME.
file(GLOB specs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.spec.ts)
foreach(spec IN LISTS specs)
  cmake_path(GET spec STEM name)
  add_test(NAME Web.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${PROJECT_BINARY_DIR}/bin /${spec})
  set_tests_properties(Web.${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT RESULTS=${PROJECT_BINARY_DIR}/web-results/${name})
endforeach()
