//===- Hook.cpp - Calling the target's standard hook ----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where the code generator's lowering is right, or can be made right by an
/// attribute, it is left to do the work. Otherwise the hook is an ordinary C
/// call after the prologue, with the return address put where the hook looks.
/// That also suits the hooks that GCC calls ahead of the prologue, and it has
/// the compiler save the live arguments and describe the frame.
///
//===----------------------------------------------------------------------===//

#include "Hook.h"
#include "Compat.h"
#include "Conventions.h"
#include "HookCall.h"
#include "MipsHook.h"
#include "Request.h"

#include "llvm/IR/Module.h"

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

/// Has the code generator call the adapter of \p C, from a frame in which the
/// adapter can find the return address.
static void requestAdapter(Function &F, const Convention &C) {
  // AIX's name for the hook. The code generator accepts only a few names, and
  // no C program can define this one.
  constexpr StringLiteral Name = ".mcount";
  Module &M = *F.getParent();
  getOrDefineAssembly(M, Name,
                      FunctionType::get(Type::getVoidTy(M.getContext()), false),
                      C.Adapter, F);
  overrideAttribute(F, HookAttr, Name);
  if (C.Where == ReturnAddressIn::Argument) {
    overrideAttribute(F, "frame-pointer", "all");
  } else if (Triple(M.getTargetTriple()).isSystemZ()) {
    overrideAttribute(F, "backchain", "");
    overrideAttribute(F, "packed-stack", std::nullopt);
  }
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
    return lowerMipsHook(F, C, S);
  case ReturnAddressIn::Argument:
    if (compat::PassesReturnAddress)
      return;
    [[fallthrough]];
  case ReturnAddressIn::StackSlot:
    return S == Stage::PreLink ? requestAdapter(F, C) : insertHookCall(F, C);
  }
}
