//===- HookCall.cpp - Building the IR of a call to the hook ---------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "HookCall.h"
#include "Conventions.h"
#include "Request.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

void mcount::insertHookCall(Function &F, const Convention &C,
                            Function *Trampoline) {
  withdrawRequest(F);
  LLVMContext &Ctx = F.getContext();
  IRBuilder<> B(&F.getEntryBlock(), F.getEntryBlock().getFirstInsertionPt());
  if (DISubprogram *SP = F.getSubprogram())
    B.SetCurrentDebugLocation(DILocation::get(Ctx, SP->getScopeLine(), 0, SP));

  SmallVector<Value *, 2> Args;
  Value *ReturnAddress =
      B.CreateIntrinsic(B.getPtrTy(), Intrinsic::returnaddress, B.getInt32(0));
  if (C.Where == ReturnAddressIn::StackSlot) {
    // The slot is in the part of our frame that belongs to whomever we call.
    Value *Slot =
        B.CreateConstGEP1_32(B.getInt8Ty(), B.CreateStackSave(), C.SlotOffset);
    B.CreateStore(ReturnAddress, Slot, /*isVolatile=*/true)
        ->setNoSanitizeMetadata();
  } else {
    Args.push_back(ReturnAddress);
  }

  SmallVector<Type *, 1> Params(Args.size(), B.getPtrTy());
  FunctionCallee Callee = F.getParent()->getOrInsertFunction(
      C.Hook, FunctionType::get(B.getVoidTy(), Params, false));
  if (C.HookIsLocal)
    cast<GlobalValue>(Callee.getCallee())
        ->setVisibility(GlobalValue::HiddenVisibility);
  if (Trampoline) {
    Args.push_back(Callee.getCallee());
    Callee = Trampoline;
  }
  CallInst *Call = B.CreateCall(Callee, Args);
  Call->setDoesNotThrow();
  Call->setTailCallKind(CallInst::TCK_NoTail);
  Call->setNoSanitizeMetadata();
}

Function *mcount::getOrDefineAssembly(Module &M, StringRef Name,
                                      FunctionType *Ty, StringRef Assembly,
                                      const Function &Model) {
  if (Function *Existing = M.getFunction(Name))
    return Existing;

  Function *F = Function::Create(Ty, GlobalValue::LinkOnceODRLinkage, Name, M);
  F->setVisibility(GlobalValue::HiddenVisibility);
  F->setComdat(M.getOrInsertComdat(Name));
  F->addFnAttr(Attribute::Naked);
  F->addFnAttr(Attribute::NoInline);
  F->setDoesNotThrow();
  F->setUWTableKind(UWTableKind::Async);
  for (StringRef Attr :
       {"target-cpu", "target-features", "branch-target-enforcement"})
    if (Model.hasFnAttribute(Attr))
      F->addFnAttr(Model.getFnAttribute(Attr));

  IRBuilder<> B(BasicBlock::Create(M.getContext(), "", F));
  B.CreateCall(InlineAsm::get(FunctionType::get(B.getVoidTy(), false), Assembly,
                              "", /*hasSideEffects=*/true));
  B.CreateUnreachable();
  // Its callers may not exist before code generation.
  appendToCompilerUsed(M, F);
  return F;
}
