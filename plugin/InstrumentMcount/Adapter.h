//===- Adapter.h - Reaching the hook through an adapter ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The one call that the code generator can be asked to insert after inlining,
/// with the return address as an argument, is to __cyg_profile_func_enter. An
/// adapter is a private function of that name, which moves the address to where
/// the hook looks and jumps there. Being private, it has another name in the
/// object file and does not displace the function that -finstrument-functions
/// calls.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_ADAPTER_H
#define MCOUNT_PLUGIN_ADAPTER_H

namespace llvm {
class Function;
class Module;
} // namespace llvm

namespace mcount {

struct Convention;

/// Has the code generator serve the request of \p F with the adapter of \p C.
void requestAdapter(llvm::Function &F, const Convention &C);

/// Returns an adapter that \p F can call by itself, under a name of its own.
llvm::Function *getCallableAdapter(llvm::Function &F, const Convention &C);

/// If \p M uses the real __cyg_profile_func_enter, spells its name so that the
/// symbol is the same but the IR name is free for an adapter, be that in \p M
/// or in a module that LTO joins to it. Returns whether it did.
bool reserveAdapterName(llvm::Module &M);

} // namespace mcount

#endif // MCOUNT_PLUGIN_ADAPTER_H
