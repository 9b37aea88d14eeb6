//===- MipsHook.cpp - The hook on MIPS ------------------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The code generator sets up $1, and on o32 the two words that the hook pops,
/// only for a call that it can tell goes to _mcount: a jal, or a jalr with an
/// R_MIPS_JALR hint. -mlong-calls and -mno-relax-pic-calls leave it neither.
///
//===----------------------------------------------------------------------===//

#include "MipsHook.h"
#include "Conventions.h"
#include "HookCall.h"

#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

static bool usesLongCalls(const Function &F) {
  return F.getFnAttribute("target-features")
      .getValueAsString()
      .contains("+long-calls");
}

static bool emitsCallHints() {
  const cl::Option *Hints =
      cl::getRegisteredOptions().lookup("mips-jalr-reloc");
  return !Hints || *static_cast<const cl::opt<bool> *>(Hints);
}

/// Returns a function that takes a return address and the hook, and enters the
/// hook as if its own caller had followed the convention.
static Function *getTrampoline(Function &Caller) {
  Module &M = *Caller.getParent();
  std::string Assembly = ".set noreorder\n"
                         "\t.set noat\n"
                         "\tmove $$1, $$4\n"
                         "\tmove $$25, $$5\n"
                         "\tjr $$25\n\t";
  Assembly +=
      Triple(M.getTargetTriple()).isMIPS32() ? "addiu $$sp, $$sp, -8" : "nop";
  Type *Ptr = PointerType::getUnqual(M.getContext());
  return mcount::getOrDefineAssembly(
      M, "__mcount_trampoline",
      FunctionType::get(Type::getVoidTy(M.getContext()), {Ptr, Ptr}, false),
      Assembly, Caller);
}

/// Exempts the hook from -mlong-calls.
static void declareShortCall(Module &M, StringRef Name) {
  auto *Hook = dyn_cast<Function>(
      M.getOrInsertFunction(Name, Type::getVoidTy(M.getContext())).getCallee());
  if (Hook && !Hook->hasFnAttribute("short-call")) {
    Hook->addFnAttr("short-call");
    appendToCompilerUsed(M, Hook);
  }
}

void mcount::lowerMipsHook(Function &F, const Convention &C, Stage S) {
  // The driver does not pass -mno-relax-pic-calls on to the linker.
  if (S == Stage::Final && (usesLongCalls(F) || !emitsCallHints()))
    insertHookCall(F, C, getTrampoline(F));
  else if (usesLongCalls(F))
    declareShortCall(*F.getParent(), C.Hook);
}
