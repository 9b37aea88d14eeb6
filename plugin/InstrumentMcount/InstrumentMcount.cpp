//===- InstrumentMcount.cpp - The pass that serves -pg --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Try it with:
///
///   opt -load-pass-plugin=InstrumentMcount.so -passes=instrument-mcount -S
///
//===----------------------------------------------------------------------===//

#include "InstrumentMcount.h"
#include "Adapter.h"
#include "CallSites.h"
#include "Conventions.h"
#include "Coroutines.h"
#include "Hook.h"
#include "InlineCounting.h"
#include "Request.h"
#include "Symbols.h"

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace mcount;

/// Returns the ifunc resolvers of \p M and the functions that only they call.
/// These run before profiling starts, and maybe before the hook is relocated.
static SmallPtrSet<const Function *, 4> findResolvers(const Module &M) {
  SmallPtrSet<const Function *, 4> Found;
  for (const GlobalIFunc &IFunc : M.ifuncs())
    Found.insert(IFunc.getResolverFunction());

  auto IsCallFromFound = [&Found](const Use &U) {
    const auto *Call = dyn_cast<CallBase>(U.getUser());
    return Call && Call->isCallee(&U) && Found.contains(Call->getFunction());
  };
  for (size_t Known = 0; Known != Found.size();) {
    Known = Found.size();
    for (const Function &F : M)
      if (F.hasLocalLinkage() && !F.use_empty() &&
          all_of(F.uses(), IsCallFromFound))
        Found.insert(&F);
  }
  return Found;
}

bool InstrumentMcountPass::isPastInlining(const Function &F) const {
  // -O0 marks functions noinline, and ThinLTO at -O0 runs no plugin's passes.
  return S == Stage::Final ||
         (!Optimized && F.hasFnAttribute(Attribute::NoInline));
}

bool InstrumentMcountPass::instrument(Module &M) const {
  const Convention *C = findConvention(Triple(M.getTargetTriple()));
  if (!C)
    return false;
  if (none_of(M, requestsHook))
    return S == Stage::PreLink && C->Adapter && reserveAdapterName(M);

  SmallPtrSet<const Function *, 4> Resolvers = findResolvers(M);
  SmallVector<Function *> Hooked, CountedInline;
  for (Function &F : M) {
    if (!requestsHook(F))
      continue;
    // Start from what the front end asked for, not from what suited LTO.
    restoreAttributes(F);
    bool Inline = prefersInlineCounting(F);
    // The body of a naked function expects the registers as they came.
    if (F.hasFnAttribute(Attribute::Naked) ||
        (!Inline && Resolvers.contains(&F))) {
      withdrawRequest(F);
    } else if (Inline && isPastInlining(F)) {
      withdrawRequest(F);
      CountedInline.push_back(&F);
    } else {
      Hooked.push_back(&F);
    }
  }

  countInline(M, CountedInline);

  for (Function *F : Hooked)
    lowerHook(*F, *C, S);
  if (!all_of(Hooked, [](Function *F) { return prefersInlineCounting(*F); }))
    for (Function &F : M)
      if (!F.isDeclarationForLinker())
        containReturnAddresses(F);

  addGprofSymbols(M, S);
  return true;
}

PreservedAnalyses InstrumentMcountPass::run(Module &M,
                                            ModuleAnalysisManager &AM) {
  if (S == Stage::PreLink && findConvention(Triple(M.getTargetTriple())))
    splitCoroutines(M, AM, Optimized);
  return instrument(M) ? PreservedAnalyses::none() : PreservedAnalyses::all();
}

void InstrumentMcountPass::printPipeline(raw_ostream &OS,
                                         function_ref<StringRef(StringRef)>) {
  OS << "instrument-mcount";
  if (S == Stage::PreLink)
    OS << (Optimized ? "<pre-link>" : "<pre-link;O0>");
}
