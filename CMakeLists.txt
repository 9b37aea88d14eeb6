cmake_minimum_required(VERSION 3.21)
project(InstrumentMcount VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A true gprof profile from clang -pg on every Linux target")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(McountLLVM)

option(MCOUNT_BUILD_TESTS "Set up the lit test suite" ${PROJECT_IS_TOP_LEVEL})

# Where the runtime's sources are, below an installed tree or a build tree.
set(MCOUNT_DATA_DIR share/InstrumentMcount)

add_subdirectory(plugin/InstrumentMcount)
add_subdirectory(tools/mcount-cc)
add_subdirectory(lib)
add_subdirectory(tools/mcount-report)

if(MCOUNT_BUILD_TESTS)
  add_subdirectory(test)
endif()
