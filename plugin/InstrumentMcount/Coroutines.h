//===- Coroutines.h - Splitting coroutines ahead of ThinLTO -----*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_COROUTINES_H
#define MCOUNT_PLUGIN_COROUTINES_H

#include "llvm/IR/PassManager.h"

namespace mcount {

/// ThinLTO may leave it to the linker to split coroutines, where their parts
/// would get no symbols that gprof keeps. If \p M has a profiled coroutine that
/// is not yet split, splits them all.
void splitCoroutines(llvm::Module &M, llvm::ModuleAnalysisManager &AM,
                     bool Optimized);

} // namespace mcount

#endif // MCOUNT_PLUGIN_COROUTINES_H
