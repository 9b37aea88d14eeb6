//===- Locate.h - Finds libraries and debug files ---------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SYMBOLS_LOCATE_H
#define MCOUNT_SYMBOLS_LOCATE_H

#include "Symbols/Binary.h"

namespace mcount {

struct SearchPaths {
  /// Stands for the root folder of the machine that ran the program.
  std::string Sysroot;
  /// Folders with libraries or debug files, by name or under .build-id.
  std::vector<std::string> Folders;
};

/// Opens the build of a module that \p Id describes. The error says why no file
/// would do.
llvm::Expected<std::unique_ptr<Binary>> locateModule(const ModuleId &Id,
                                                     const SearchPaths &Paths);

/// The separate debug file of \p B, by build ID or .gnu_debuglink, or null.
std::unique_ptr<Binary> locateDebugFile(const Binary &B,
                                        const SearchPaths &Paths);

} // namespace mcount

#endif // MCOUNT_SYMBOLS_LOCATE_H
