configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

find_program(MCOUNT_LIT NAMES lit.py llvm-lit lit NAMES_PER_DIR
  HINTS "${LLVM_INSTALL_PREFIX}/build/utils/lit" "${LLVM_TOOLS_BINARY_DIR}")
add_custom_target(check
  COMMAND "${CMAKE_COMMAND}" --build "${PROJECT_BINARY_DIR}"
  COMMAND "${MCOUNT_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}"
  USES_TERMINAL)
