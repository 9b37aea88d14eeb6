//===- Coroutines.cpp - Splitting coroutines ahead of ThinLTO -------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Coroutines.h"
#include "Request.h"

#include "llvm/IR/Module.h"
#include "llvm/Transforms/Coroutines/CoroSplit.h"

using namespace llvm;

void mcount::splitCoroutines(Module &M, ModuleAnalysisManager &AM,
                             bool Optimized) {
  if (none_of(M, [](const Function &F) {
        return F.isPresplitCoroutine() && requestsHook(F);
      }))
    return;
  ModulePassManager MPM;
  MPM.addPass(
      createModuleToPostOrderCGSCCPassAdaptor(CoroSplitPass(Optimized)));
  MPM.run(M, AM);
}
