baize_test(physics_test
  SOURCES contact_test.cpp drive_test.cpp exact_test.cpp json_file.cpp math_test.cpp property_test.cpp
          published_test.cpp scene_test.cpp table_test.cpp world_test.cpp
  LINK baize::files baize::json baize::trials baize::wire)

# Under ThreadSanitizer, protobuf's headers give map fields a member that its library was built without.
set_source_files_properties(json_file.cpp PROPERTIES COMPILE_OPTIONS -U__SANITIZE_THREAD__)
