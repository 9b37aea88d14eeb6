# Sets <result> to the folder of the clang behind the compiler of <language>,
# through any link or wrapper, or to nothing if that compiler is not clang.
function(mcount_clang_folder result language)
  set(folder "")
  if(CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
    separate_arguments(words UNIX_COMMAND "${CMAKE_${language}_COMPILER_ARG1}")
    execute_process(COMMAND "${CMAKE_${language}_COMPILER}" ${words} --version
      OUTPUT_VARIABLE version)
    if(version MATCHES "InstalledDir: ([^\n]+)")
      file(REAL_PATH "${CMAKE_MATCH_1}" folder)
    endif()
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()
