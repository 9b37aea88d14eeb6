# Built only on request, and only by clang: docs/format.md has the commands.
set(readers "${PROJECT_SOURCE_DIR}/lib/Profile")
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

add_library(McountFuzzedReaders OBJECT
  CheckProfile.cpp
  "${readers}/CpuName.cpp"
  "${readers}/GmonReader.cpp"
  "${readers}/LiveReader.cpp"
  "${readers}/Profile.cpp"
  "${readers}/ProfileFile.cpp")
mcount_use_llvm(McountFuzzedReaders)
target_include_directories(McountFuzzedReaders PUBLIC "${PROJECT_SOURCE_DIR}/lib")
target_compile_options(McountFuzzedReaders PUBLIC
  ${sanitizers} -g -Wno-deprecated-declarations)
target_link_libraries(McountFuzzedReaders PUBLIC LLVM ${sanitizers})

foreach(format gmon live)
  add_executable(mcount-${format}-fuzzer mcount-${format}-fuzzer.cpp)
  mcount_use_llvm(mcount-${format}-fuzzer)
  target_link_libraries(mcount-${format}-fuzzer PRIVATE McountFuzzedReaders)
endforeach()
