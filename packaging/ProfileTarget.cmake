# Runs inside the user's project, with its compiler and for its target.

cmake_policy(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/ClangFolder.cmake")

# Adds the target mcount-runtime, which builds <archive> with the compiler of
# <language>.
function(mcount_add_runtime archive data language)
  separate_arguments(flags UNIX_COMMAND
    "${CMAKE_${language}_COMPILER_ARG1} ${CMAKE_${language}_FLAGS}")
  foreach(setting TARGET EXTERNAL_TOOLCHAIN)
    set(option "${CMAKE_${language}_COMPILE_OPTIONS_${setting}}")
    if(option AND CMAKE_${language}_COMPILER_${setting})
      list(APPEND flags "${option}${CMAKE_${language}_COMPILER_${setting}}")
    endif()
  endforeach()
  if(CMAKE_SYSROOT_COMPILE)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT_COMPILE}")
  elseif(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()

  file(GLOB_RECURSE sources "${data}/*")
  add_custom_command(OUTPUT "${archive}"
    COMMAND "${CMAKE_COMMAND}" -E env "AR=${CMAKE_AR}"
      "${data}/runtime/build" "${archive}" "${CMAKE_${language}_COMPILER}" ${flags}
    DEPENDS ${sources}
    COMMENT "Building the profiling runtime"
    VERBATIM)
  add_custom_target(mcount-runtime DEPENDS "${archive}")
endfunction()

# Only the clang in <llvm_bin> can load <plugin>. Any other compiler calls the
# runtime's standard hook, which costs more and counts the same calls.
function(mcount_add_profile_target data plugin llvm_bin)
  set(target InstrumentMcount::Profile)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  file(REAL_PATH "${llvm_bin}" llvm_bin)

  set(runtime_language "")
  foreach(language CXX C)
    if(NOT CMAKE_${language}_COMPILER_LOADED)
      continue()
    endif()
    set(runtime_language ${language})
    mcount_clang_folder(folder ${language})
    if(folder STREQUAL llvm_bin)
      set(flags "-fpass-plugin=${plugin}"
        "SHELL:-Xclang -pg -Xclang -default-function-attr -Xclang mcount-inline")
    else()
      set(flags -pg)
    endif()
    target_compile_options(${target} INTERFACE
      "$<$<COMPILE_LANGUAGE:${language}>:${flags}>")
  endforeach()
  if(NOT runtime_language)
    message(FATAL_ERROR "InstrumentMcount needs a project that enables C or CXX")
  endif()

  set(archive "${CMAKE_CURRENT_BINARY_DIR}/libmcount.a")
  mcount_add_runtime("${archive}" "${data}" ${runtime_language})
  add_dependencies(${target} mcount-runtime)
  target_include_directories(${target} INTERFACE "${data}/runtime/include")
  target_link_libraries(${target} INTERFACE
    -Wl,-u,__mcount_start "${archive}" $<$<PLATFORM_ID:Android>:dl>)
endfunction()
