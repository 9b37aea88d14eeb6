# Finds a supported LLVM and defines mcount_use_llvm(), which gives a target the
# settings that all code built on LLVM's libraries shares.

set(MCOUNT_OLDEST_LLVM 19)
set(MCOUNT_NEWEST_LLVM 22)
string(CONCAT mcount_llvm_advice
  "InstrumentMcount needs the development files of LLVM ${MCOUNT_OLDEST_LLVM} "
  "to ${MCOUNT_NEWEST_LLVM}, of the same major version as the clang that is to "
  "load it. Install them (Debian: llvm-${MCOUNT_NEWEST_LLVM}-dev) and configure "
  "with -DLLVM_DIR=$(llvm-config-${MCOUNT_NEWEST_LLVM} --cmakedir).")

# Without LLVM_DIR, prefer the newest supported LLVM to the system's default.
set(mcount_llvm_hints "")
foreach(major RANGE ${MCOUNT_OLDEST_LLVM} ${MCOUNT_NEWEST_LLVM})
  list(PREPEND mcount_llvm_hints "/usr/lib/llvm-${major}")
endforeach()
# find_package() would silently replace a wrong LLVM_DIR with another LLVM.
if(LLVM_DIR AND NOT EXISTS "${LLVM_DIR}/LLVMConfig.cmake")
  message(FATAL_ERROR "There is no LLVM in ${LLVM_DIR}.\n${mcount_llvm_advice}")
endif()
find_package(LLVM QUIET CONFIG HINTS ${mcount_llvm_hints})

if(NOT LLVM_FOUND)
  message(FATAL_ERROR "Found no LLVM.\n${mcount_llvm_advice}")
elseif(LLVM_VERSION_MAJOR LESS MCOUNT_OLDEST_LLVM OR
       LLVM_VERSION_MAJOR GREATER MCOUNT_NEWEST_LLVM)
  message(FATAL_ERROR "LLVM ${LLVM_PACKAGE_VERSION} is not supported.\n"
    "${mcount_llvm_advice}")
endif()
message(STATUS "Using LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")

function(mcount_use_llvm target)
  target_compile_features(${target} PUBLIC cxx_std_17)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_include_directories(${target} SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
  target_compile_options(${target} PRIVATE -Wall -Wextra -fno-exceptions)
  if(NOT LLVM_ENABLE_RTTI)
    target_compile_options(${target} PRIVATE -fno-rtti)
  endif()
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib")
endfunction()
