//===- HookCall.cpp - An ordinary call to the hook ------------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// GCC calls the stack-slot hooks ahead of the prologue, but a call after it
/// suits them as well, and has the compiler save the live arguments, set up
/// what a PLT needs and describe the frame.
///
//===----------------------------------------------------------------------===//

#include "HookCall.h"
#include "Adapter.h"
#include "Conventions.h"
#include "Request.h"

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace mcount;

static FunctionCallee declareHook(Module &M, const Convention &C,
                                  ArrayRef<Type *> Params) {
  FunctionCallee Hook = M.getOrInsertFunction(
      C.Hook,
      FunctionType::get(Type::getVoidTy(M.getContext()), Params, false));
  if (C.HookIsLocal)
    cast<GlobalValue>(Hook.getCallee())
        ->setVisibility(GlobalValue::HiddenVisibility);
  return Hook;
}

static CallInst *createCall(IRBuilder<> &B, Function &F, const Convention &C) {
  Module &M = *F.getParent();
  Value *ReturnAddress =
      B.CreateIntrinsic(B.getPtrTy(), Intrinsic::returnaddress, B.getInt32(0));
  if (C.Where == ReturnAddressIn::Argument)
    return B.CreateCall(declareHook(M, C, B.getPtrTy()), ReturnAddress);
  if (C.Where != ReturnAddressIn::StackSlot)
    return B.CreateCall(getCallableAdapter(F, C),
                        {PoisonValue::get(B.getPtrTy()), ReturnAddress});

  // The slot is in the part of our frame that belongs to whomever we call.
  Value *Slot =
      B.CreateConstGEP1_32(B.getInt8Ty(), B.CreateStackSave(), C.SlotOffset);
  B.CreateStore(ReturnAddress, Slot, /*isVolatile=*/true)
      ->setNoSanitizeMetadata();
  return B.CreateCall(declareHook(M, C, {}));
}

/// Whether \p I only sets up a local variable. A call ahead of these, as there
/// are at -O0, would have each argument spilled and reloaded.
static bool setsUpFrame(const Instruction &I) {
  if (const auto *Store = dyn_cast<StoreInst>(&I))
    return isa<Argument>(Store->getValueOperand()) &&
           isa<AllocaInst>(Store->getPointerOperand());
  const auto *Alloca = dyn_cast<AllocaInst>(&I);
  return Alloca && Alloca->isStaticAlloca();
}

void mcount::insertHookCall(Function &F, const Convention &C) {
  withdrawRequest(F);
  IRBuilder<> B(&*find_if_not(F.getEntryBlock(), setsUpFrame));
  if (DISubprogram *SP = F.getSubprogram())
    B.SetCurrentDebugLocation(
        DILocation::get(F.getContext(), SP->getScopeLine(), 0, SP));

  CallInst *Call = createCall(B, F, C);
  Call->setDoesNotThrow();
  Call->setTailCallKind(CallInst::TCK_NoTail);
  Call->setNoSanitizeMetadata();
}
