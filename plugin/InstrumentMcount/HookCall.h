//===- HookCall.h - An ordinary call to the hook ----------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_HOOKCALL_H
#define MCOUNT_PLUGIN_HOOKCALL_H

namespace llvm {
class Function;
} // namespace llvm

namespace mcount {

struct Convention;

/// Replaces the request of \p F with a C call at its entry. \p C must have an
/// adapter, though only MIPS needs it here.
void insertHookCall(llvm::Function &F, const Convention &C);

} // namespace mcount

#endif // MCOUNT_PLUGIN_HOOKCALL_H
