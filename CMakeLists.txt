cmake_minimum_required(VERSION 3.21)

if(NOT CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  include(packaging/Subproject.cmake)
  return()
endif()

project(InstrumentMcount VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A true gprof profile from clang -pg on every Linux target")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(McountLLVM)

option(MCOUNT_BUILD_TESTS "Set up the lit test suite" ON)

# Where the runtime's sources are, below an installed tree or a build tree.
set(MCOUNT_DATA_DIR share/InstrumentMcount)

add_subdirectory(plugin/InstrumentMcount)
add_subdirectory(tools/mcount-cc)
add_subdirectory(lib)
add_subdirectory(tools/mcount-report)
add_subdirectory(packaging)

if(MCOUNT_BUILD_TESTS)
  add_subdirectory(test)
endif()
