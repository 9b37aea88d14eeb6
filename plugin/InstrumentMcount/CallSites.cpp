//===- CallSites.cpp - Keeping return addresses in their function ---------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "CallSites.h"

#include "llvm/IR/CFG.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;

/// If \p I is a real call, drops the promise that it does not return, which
/// would get the code after it deleted, and returns true.
static bool allowReturn(Instruction *I) {
  auto *Call = dyn_cast<CallBase>(I);
  if (!Call || Call->isInlineAsm() || isa<IntrinsicInst>(Call))
    return false;
  Call->removeFnAttr(Attribute::NoReturn);
  if (Function *Callee = Call->getCalledFunction())
    Callee->removeFnAttr(Attribute::NoReturn);
  return true;
}

/// Puts a trap after each call that could be the last instruction of \p F, and
/// so return to the first of the next function.
static void padFinalCalls(Function &F) {
  for (BasicBlock &BB : F) {
    Instruction *End = BB.getTerminator();
    if (!isa<UnreachableInst>(End))
      continue;
    bool FollowsCall = false;
    if (Instruction *Previous = End->getPrevNode())
      FollowsCall = allowReturn(Previous);
    else
      for (BasicBlock *Pred : predecessors(&BB))
        FollowsCall |= allowReturn(Pred->getTerminator());
    if (FollowsCall) {
      IRBuilder<> B(End);
      B.CreateIntrinsic(B.getVoidTy(), Intrinsic::trap, ArrayRef<Value *>());
    }
  }
}

void mcount::containReturnAddresses(Function &F) {
  // glibc has one bucket of callers for every two words of code.
  Align Bucket(2 * uint64_t(F.getParent()->getDataLayout().getPointerSize()));
  F.setAlignment(std::max(F.getAlign().valueOrOne(), Bucket));
  padFinalCalls(F);
}
