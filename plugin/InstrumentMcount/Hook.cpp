//===- Hook.cpp - Calling the target's standard hook ----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the code generator's lowering is right, or can be made right by an
/// attribute, it is left to do the work. Otherwise the plugin inserts the call
/// itself or, while inlining is still to come, asks for an adapter.
///
//===----------------------------------------------------------------------===//

#include "Hook.h"
#include "Adapter.h"
#include "Compat.h"
#include "Conventions.h"
#include "HookCall.h"
#include "Request.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;
using namespace mcount;

/// Whether \p F may get an argument in a floating-point or vector register.
static bool mayTakeFPRegisters(const Function &F, Stage S) {
  return F.isVarArg() || any_of(F.args(), [S](const Argument &A) {
           // The optimizer may yet pass what a pointer points to by value.
           return A.getType()->isPointerTy() ? S == Stage::PreLink
                                             : !A.getType()->isIntegerTy();
         });
}

/// Whether the code generator's call to __fentry__ is safe in \p F.
static bool canCallFEntry(const Function &F, Stage S) {
  const Module &M = *F.getParent();
  switch (Triple(M.getTargetTriple()).getArch()) {
  case Triple::x86:
    // The call is direct, so it would need a text relocation.
    return M.getPICLevel() == PICLevel::NotPIC;
  case Triple::systemz:
    // glibc overwrites %f0 and %f2, and nothing is saved ahead of this call.
    return !mayTakeFPRegisters(F, S);
  default:
    return true;
  }
}

/// The MIPS code generator follows the convention only for a call that it can
/// tell goes to _mcount: a jal, or a jalr with an R_MIPS_JALR hint.
/// -mlong-calls and -mno-relax-pic-calls leave it neither.
static bool recognizesMipsHook(const Function &F, Stage S) {
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  if (Features.contains("+noabicalls"))
    return !Features.contains("+long-calls");
  // The driver does not pass this option on to the linker.
  const cl::Option *Hints =
      cl::getRegisteredOptions().lookup("mips-jalr-reloc");
  return S == Stage::PreLink || !Hints ||
         *static_cast<const cl::opt<bool> *>(Hints);
}

void mcount::lowerHook(Function &F, const Convention &C, Stage S) {
  if (F.hasFnAttribute("mnop-mcount"))
    return;
  if (F.hasFnAttribute(FEntryAttr)) {
    if (canCallFEntry(F, S))
      return;
    overrideAttribute(F, FEntryAttr, std::nullopt);
    overrideAttribute(F, "mrecord-mcount", std::nullopt);
    overrideAttribute(F, HookAttr, C.Hook);
  }
  // Only a compiler that lowers the hook rightly takes this without -mfentry.
  if (F.hasFnAttribute("mrecord-mcount"))
    return;

  switch (C.Where) {
  case ReturnAddressIn::AnyFrame:
    return;
  case ReturnAddressIn::FrameRecord:
    return overrideAttribute(F, "frame-pointer", "all");
  case ReturnAddressIn::PushedWord:
    return overrideAttribute(F, HookAttr, C.Hook);
  case ReturnAddressIn::AssemblerTemporary:
    if (recognizesMipsHook(F, S))
      return;
    break;
  case ReturnAddressIn::Argument:
    if (compat::PassesReturnAddress)
      return;
    break;
  case ReturnAddressIn::StackSlot:
    break;
  }

  if (S == Stage::PreLink)
    requestAdapter(F, C);
  else
    insertHookCall(F, C);
}
