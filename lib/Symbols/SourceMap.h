//===- SourceMap.h - From addresses to source lines -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SYMBOLS_SOURCEMAP_H
#define MCOUNT_SYMBOLS_SOURCEMAP_H

#include "Symbols/Binary.h"

namespace llvm::symbolize {
class LLVMSymbolizer;
} // namespace llvm::symbolize

namespace mcount {

struct SourceFrame {
  /// The linkage name; empty if only the line is known.
  std::string Function;
  std::string File;
  uint32_t Line;
  /// The line on which the function starts.
  uint32_t StartLine;
  uint32_t Discriminator;
};

/// Reads debug information, as much as each question needs.
class SourceMap {
public:
  SourceMap();
  ~SourceMap();

  /// The function at \p Address, then each call that was inlined there,
  /// outermost first. Empty without debug information.
  std::vector<SourceFrame> frames(const Binary &B, uint64_t Address);

private:
  std::unique_ptr<llvm::symbolize::LLVMSymbolizer> Symbolizer;
};

} // namespace mcount

#endif // MCOUNT_SYMBOLS_SOURCEMAP_H
