//===- Symbols.h - A symbol for every function that gprof keeps -*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_SYMBOLS_H
#define MCOUNT_PLUGIN_SYMBOLS_H

#include "Stage.h"

namespace llvm {
class Module;
} // namespace llvm

namespace mcount {

/// Sees to it that in the linked program each function of \p M is under a
/// symbol that gprof keeps and that reads like the function's name.
void addGprofSymbols(llvm::Module &M, Stage S);

} // namespace mcount

#endif // MCOUNT_PLUGIN_SYMBOLS_H
