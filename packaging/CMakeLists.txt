# What "cmake --install" and CPack deliver. The tools find their files relative
# to themselves, so the folder names are fixed and the tree can be moved.

include(CMakePackageConfigHelpers)

set(package instrument-mcount)
set(tools mcount-cc mcount-report)

set_target_properties(InstrumentMcount mcount-report PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS InstrumentMcount LIBRARY DESTINATION lib)
install(TARGETS ${tools} RUNTIME DESTINATION bin)
install(FILES "${PROJECT_BINARY_DIR}/bin/mcount-c++" DESTINATION bin)

install(DIRECTORY ../runtime ../include DESTINATION "${MCOUNT_DATA_DIR}"
  PATTERN build EXCLUDE)
install(PROGRAMS ../runtime/build DESTINATION "${MCOUNT_DATA_DIR}/runtime")
install(FILES ../runtime/include/mcount.h DESTINATION include)

install(FILES ../CHANGELOG.md ../README.md DESTINATION share/doc/${package})
install(FILES ../LICENSE DESTINATION share/doc/${package} RENAME copyright)
install(DIRECTORY ../docs ../examples DESTINATION share/doc/${package})

foreach(tool IN LISTS tools)
  add_custom_command(OUTPUT ${tool}.1
    COMMAND "${CMAKE_COMMAND}" "-DTOOL=$<TARGET_FILE:${tool}>"
      "-DVERSION=${PROJECT_VERSION}"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/WriteManPage.cmake"
    DEPENDS ${tool} WriteManPage.cmake
    VERBATIM)
  add_custom_target(${tool}-man ALL DEPENDS ${tool}.1)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${tool}.1"
    DESTINATION share/man/man1)
  install(FILES completion/${tool}.bash
    DESTINATION share/bash-completion/completions RENAME ${tool})
endforeach()
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/mcount-cc.1"
  DESTINATION share/man/man1 RENAME mcount-c++.1)
install(FILES completion/mcount-cc.bash
  DESTINATION share/bash-completion/completions RENAME mcount-c++)
install(FILES completion/mcount.zsh
  DESTINATION share/zsh/vendor-completions RENAME _mcount)

configure_file(InstrumentMcountConfig.cmake.in InstrumentMcountConfig.cmake @ONLY)
# The package serves a project for any target, whatever its pointer size.
write_basic_package_version_file(InstrumentMcountConfigVersion.cmake
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  ClangFolder.cmake
  ProfileTarget.cmake
  "${CMAKE_CURRENT_BINARY_DIR}/InstrumentMcountConfig.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/InstrumentMcountConfigVersion.cmake"
  DESTINATION lib/cmake/InstrumentMcount)

set(llvm ${LLVM_VERSION_MAJOR})
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME ${package})
set(CPACK_PACKAGE_CONTACT "The InstrumentMcount project")
set(CPACK_PACKAGE_DESCRIPTION
  "An LLVM ${llvm} pass plugin, a runtime for glibc, musl and bionic, the
compiler command mcount-cc that brings both, and mcount-report.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_RELEASE llvm${llvm})
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps does not find the package of LLVM 19's library.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "binutils, clang-${llvm}, libllvm${llvm}")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "lld-${llvm}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, qemu-user")
include(CPack)
