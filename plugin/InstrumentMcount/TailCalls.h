//===- TailCalls.h - Which calls will become jumps --------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_TAILCALLS_H
#define MCOUNT_PLUGIN_TAILCALLS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace llvm {
class CallInst;
class Function;
class Module;
} // namespace llvm

namespace mcount {

using TailCallMap =
    llvm::DenseMap<llvm::Function *, llvm::SmallVector<llvm::CallInst *, 2>>;

/// Returns the calls in \p Functions that the code generator will make as
/// jumps, and makes sure that it does so for no other.
///
/// The callee of a jump sees its caller's return address, so the caller has to
/// count it too. Counting one that is not a jump would be as wrong.
TailCallMap settleTailCalls(llvm::Module &M,
                            llvm::ArrayRef<llvm::Function *> Functions);

} // namespace mcount

#endif // MCOUNT_PLUGIN_TAILCALLS_H
