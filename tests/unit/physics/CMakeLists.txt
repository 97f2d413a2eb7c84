baize_test(physics_test
  SOURCES contact_test.cpp drive_test.cpp exact_test.cpp json_file.cpp math_test.cpp property_test.cpp
          published_test.cpp scene_test.cpp table_test.cpp world_test.cpp
  LINK baize::files baize::json baize::trials baize::wire)
