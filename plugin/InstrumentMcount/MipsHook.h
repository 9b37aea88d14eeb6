//===- MipsHook.h - The hook on MIPS ----------------------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_MIPSHOOK_H
#define MCOUNT_PLUGIN_MIPSHOOK_H

#include "Stage.h"

namespace llvm {
class Function;
} // namespace llvm

namespace mcount {

struct Convention;

/// lowerHook() for MIPS.
void lowerMipsHook(llvm::Function &F, const Convention &C, Stage S);

} // namespace mcount

#endif // MCOUNT_PLUGIN_MIPSHOOK_H
