//===- CommandLine.h - What a clang command asks for ------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Just enough of clang's option syntax to tell options from their values and
/// from inputs. Asking clang itself would cost a second start of the compiler,
/// several times what the whole of mcount-cc takes.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_TOOLS_CC_COMMANDLINE_H
#define MCOUNT_TOOLS_CC_COMMANDLINE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/Triple.h"
#include <optional>
#include <string>
#include <vector>

namespace mcount::cc {

using Arguments = std::vector<std::string>;

/// An option with its value, or an input.
struct Argument {
  /// "-o", "--sysroot" or "-fuse-ld", with no value or "="; empty for an input.
  llvm::StringRef Name;
  llvm::StringRef Value;
  /// The one or two words as they were written.
  llvm::ArrayRef<const char *> Words;

  bool is(llvm::ArrayRef<llvm::StringRef> Names) const;
};

class CommandLine {
public:
  /// \p Words has its response files expanded and must outlive this object.
  explicit CommandLine(llvm::ArrayRef<const char *> Words);

  llvm::ArrayRef<Argument> arguments() const { return Parsed; }

  /// The last option with one of these names, or null.
  const Argument *last(llvm::ArrayRef<llvm::StringRef> Names) const;

  llvm::Triple target() const;

  /// Whether the command makes an executable or a shared library.
  bool linksModule() const;

private:
  bool hasLinkerInput() const;
  bool isPartialLink() const;

  std::vector<Argument> Parsed;
};

} // namespace mcount::cc

#endif // MCOUNT_TOOLS_CC_COMMANDLINE_H
