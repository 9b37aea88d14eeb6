# For FetchContent and add_subdirectory. The plugin and the tools run on the
# build machine, whatever the enclosing project's compiler, flags and target
# are, so they get a build of their own. The project then sees what
# find_package would show it.

include("${CMAKE_CURRENT_LIST_DIR}/ClangFolder.cmake")

set(host_build "${CMAKE_CURRENT_BINARY_DIR}/host")
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/install")

function(mcount_host_cmake)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -E env --unset=CC --unset=CXX --unset=CFLAGS
      --unset=CXXFLAGS --unset=LDFLAGS --unset=CMAKE_TOOLCHAIN_FILE
      --unset=DESTDIR "${CMAKE_COMMAND}" ${ARGN}
    RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(failed)
    message(FATAL_ERROR "cannot build InstrumentMcount:\n${log}")
  endif()
endfunction()

# The plugin is of use only if it is built for the project's own clang.
set(settings "")
foreach(language C CXX)
  mcount_clang_folder(folder ${language})
  if(folder)
    set(settings "-DCMAKE_PREFIX_PATH=${folder}/..")
  endif()
endforeach()
if(LLVM_DIR)
  set(settings "-DLLVM_DIR=${LLVM_DIR}")
endif()

message(STATUS "Building InstrumentMcount in ${host_build}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
mcount_host_cmake(-S "${CMAKE_CURRENT_SOURCE_DIR}" -B "${host_build}"
  -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
  "-DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}"
  -DCMAKE_BUILD_TYPE=Release -DMCOUNT_BUILD_TESTS=OFF ${settings})
mcount_host_cmake(--build "${host_build}" --config Release --parallel ${cores})
mcount_host_cmake(--install "${host_build}" --config Release --prefix "${prefix}")

include("${prefix}/lib/cmake/InstrumentMcount/InstrumentMcountConfig.cmake")
