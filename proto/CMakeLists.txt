# Generated code is not held to our warnings, and its headers count as system headers.
set(schemas scene match wire log http catalogue club selfplay load)
if(BAIZE_WASM_MODULE OR BAIZE_PYTHON)
  list(REMOVE_ITEM schemas http catalogue club selfplay load)
endif()
if(BAIZE_WASM_MODULE)
  set(runtime lite:)
endif()

set(generated)
foreach(schema IN LISTS schemas)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/baize/v1/${schema}.pb)
  add_custom_command(
    OUTPUT ${stem}.cc ${stem}.h
    COMMAND protobuf::protoc --cpp_out=${runtime}${CMAKE_CURRENT_BINARY_DIR} -I. baize/v1/${schema}.proto
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS baize/v1/${schema}.proto)
  list(APPEND generated ${stem}.cc)
endforeach()

add_library(baize_proto STATIC ${generated})
add_library(baize::proto ALIAS baize_proto)
if(BAIZE_WASM_MODULE) # For the full runtime, each file has tables of the same names.
  set_target_properties(baize_proto PROPERTIES UNITY_BUILD ${BAIZE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endif()
target_compile_features(baize_proto PUBLIC cxx_std_20)
target_include_directories(baize_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(baize_proto PUBLIC protobuf::libprotobuf)
