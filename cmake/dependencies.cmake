# The libraries that the programs need. scripts/setup installs them on Debian.

find_package(Boost 1.81 REQUIRED)
target_compile_definitions(Boost::headers INTERFACE BOOST_ASIO_NO_DEPRECATED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(prometheus-cpp REQUIRED)
find_package(Protobuf REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
