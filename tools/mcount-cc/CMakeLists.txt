add_custom_command(OUTPUT Config.h
  COMMAND "${CMAKE_COMMAND}"
    "-DPLUGIN=$<TARGET_FILE:InstrumentMcount>"
    "-DVERSION=${PROJECT_VERSION}"
    "-DLLVM_BIN=${LLVM_TOOLS_BINARY_DIR}"
    "-DDATA_DIR=${MCOUNT_DATA_DIR}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteConfig.cmake"
  DEPENDS InstrumentMcount Config.h.in WriteConfig.cmake
  VERBATIM)

add_executable(mcount-cc
  CommandLine.cpp
  Config.h
  LinkTimeOptimization.cpp
  OlderClang.cpp
  RuntimeCache.cpp
  RuntimeFlags.cpp
  mcount-cc.cpp)
mcount_use_llvm(mcount-cc)
target_include_directories(mcount-cc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# Loading libLLVM.so would take longer than all else that mcount-cc does. Naming
# the archives' files leaves out zlib, Z3 and the like, which it never calls.
# Loading libstdc++.so would double its time.
target_link_libraries(mcount-cc PRIVATE
  "$<TARGET_FILE:LLVMTargetParser>"
  "$<TARGET_FILE:LLVMSupport>"
  "$<TARGET_FILE:LLVMDemangle>")
target_link_options(mcount-cc PRIVATE
  LINKER:--gc-sections LINKER:--as-needed -static-libstdc++ -static-libgcc)

# The build tree has the shape of an installed one.
file(MAKE_DIRECTORY
  "${PROJECT_BINARY_DIR}/bin" "${PROJECT_BINARY_DIR}/${MCOUNT_DATA_DIR}")
file(CREATE_LINK mcount-cc "${PROJECT_BINARY_DIR}/bin/mcount-c++" SYMBOLIC)
foreach(folder runtime include)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}"
    "${PROJECT_BINARY_DIR}/${MCOUNT_DATA_DIR}/${folder}" SYMBOLIC)
endforeach()
