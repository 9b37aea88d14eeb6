//===- Installation.h - Where the parts are ---------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_CC_INSTALLATION_H
#define MCOUNT_TOOLS_CC_INSTALLATION_H

#include <string>

namespace mcount::cc {

/// Our own files are found relative to the executable, which has the same
/// surroundings in a build tree and in an installed one.
struct Installation {
  std::string Clang;
  /// The lld of the plugin's LLVM, which need not be installed.
  std::string Lld;
  std::string Plugin;
  /// The folder of the runtime's sources and its build script.
  std::string Runtime;
  /// The headers that the runtime shares with the plugin and the reader.
  std::string FormatHeaders;
};

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_CC_INSTALLATION_H
