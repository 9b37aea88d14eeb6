//===- HookCall.h - Building the IR of a call to the hook -------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_HOOKCALL_H
#define MCOUNT_PLUGIN_HOOKCALL_H

#include "llvm/ADT/StringRef.h"

namespace llvm {
class Function;
class FunctionType;
class Module;
} // namespace llvm

namespace mcount {

struct Convention;

/// Replaces the request of \p F with a call at its entry. The call takes the
/// hook's place if \p Trampoline is given, and passes it the return address and
/// the hook.
void insertHookCall(llvm::Function &F, const Convention &C,
                    llvm::Function *Trampoline = nullptr);

/// Returns the function \p Name, first defining it as \p Assembly for the same
/// processor as \p Model if need be. Each linked file keeps one hidden copy.
llvm::Function *getOrDefineAssembly(llvm::Module &M, llvm::StringRef Name,
                                    llvm::FunctionType *Ty,
                                    llvm::StringRef Assembly,
                                    const llvm::Function &Model);

} // namespace mcount

#endif // MCOUNT_PLUGIN_HOOKCALL_H
