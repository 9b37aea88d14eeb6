add_executable(mcount-report CommandLine.cpp ListEvents.cpp mcount-report.cpp)
mcount_use_llvm(mcount-report)
target_compile_definitions(mcount-report PRIVATE
  MCOUNT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mcount-report PRIVATE McountReport)

if(MCOUNT_BUILD_TESTS)
  add_subdirectory(fuzzer EXCLUDE_FROM_ALL)
endif()
