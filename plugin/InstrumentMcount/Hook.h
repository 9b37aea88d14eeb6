//===- Hook.h - Calling the target's standard hook --------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_HOOK_H
#define MCOUNT_PLUGIN_HOOK_H

#include "Stage.h"

namespace llvm {
class Function;
} // namespace llvm

namespace mcount {

struct Convention;

/// Serves the request of \p F: sees to it that \p F, wherever it is not
/// inlined, calls the hook once as \p C wants.
void lowerHook(llvm::Function &F, const Convention &C, Stage S);

} // namespace mcount

#endif // MCOUNT_PLUGIN_HOOK_H
