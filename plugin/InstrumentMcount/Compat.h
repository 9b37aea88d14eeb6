//===- Compat.h - Differences between LLVM versions -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_PLUGIN_COMPAT_H
#define MCOUNT_PLUGIN_COMPAT_H

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22
#define MCOUNT_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#else
#define MCOUNT_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#endif

namespace llvm {
class LLVMTargetMachine;
class TargetMachine;
} // namespace llvm

#if LLVM_VERSION_MAJOR < 21
// Pass::getAdjustedAnalysisPointer() is in the vtable of any legacy pass, and a
// newer host lacks it. Let such a host load the plugin, to be told its mistake.
asm(".weak _ZN4llvm4Pass26getAdjustedAnalysisPointerEPKv");
#endif

namespace mcount::compat {

/// The class that can set up the code generator's passes.
#if LLVM_VERSION_MAJOR >= 20
using CodeGenTargetMachine = llvm::TargetMachine;
#else
using CodeGenTargetMachine = llvm::LLVMTargetMachine;
#endif

/// Whether the code generator passes the return address to the hooks that take
/// it as an argument.
constexpr bool PassesReturnAddress = LLVM_VERSION_MAJOR >= 20;

/// Whether the OptimizerLast extension point is told the LTO phase.
constexpr bool TellsLTOPhase = LLVM_VERSION_MAJOR >= 20;

/// Has the host call \p Callback just before code generation, if it can. That
/// is the only extension point of llc.
template <typename PluginInfoT, typename CallbackT>
void setPreCodeGenCallback([[maybe_unused]] PluginInfoT &Info,
                           [[maybe_unused]] CallbackT Callback) {
#if LLVM_VERSION_MAJOR >= 22
  Info.PreCodeGenCallback = Callback;
#endif
}

} // namespace mcount::compat

#endif // MCOUNT_PLUGIN_COMPAT_H
