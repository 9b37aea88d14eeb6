//===- Adapter.cpp - Reaching the hook through an adapter -----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Adapter.h"
#include "Conventions.h"
#include "Request.h"

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;
using namespace mcount;

constexpr StringLiteral AdapterName = "__cyg_profile_func_enter";

bool mcount::reserveAdapterName(Module &M) {
  GlobalValue *Real = M.getNamedValue(AdapterName);
  if (!Real || Real->hasPrivateLinkage())
    return false;
  Real->setName("\1" + AdapterName);
  return true;
}

/// Returns the adapter \p Name, first defining it for the same processor as
/// \p Model if need be.
static Function *getOrDefine(StringRef Name, GlobalValue::LinkageTypes Linkage,
                             const Convention &C, Function &Model) {
  Module &M = *Model.getParent();
  if (Function *Existing = M.getFunction(Name))
    return Existing;

  IRBuilder<> B(M.getContext());
  Function *Adapter = Function::Create(
      FunctionType::get(B.getVoidTy(), {B.getPtrTy(), B.getPtrTy()}, false),
      Linkage, Name, M);
  Adapter->addFnAttr(Attribute::Naked);
  Adapter->addFnAttr(Attribute::NoInline);
  Adapter->setDoesNotThrow();
  Adapter->setUWTableKind(UWTableKind::Async);
  for (StringRef Attr :
       {"target-cpu", "target-features", "branch-target-enforcement"})
    if (Model.hasFnAttribute(Attr))
      Adapter->addFnAttr(Model.getFnAttribute(Attr));

  SmallVector<Value *, 1> Operands;
  if (*C.HookOperand)
    Operands.push_back(
        M.getOrInsertFunction(C.Hook, B.getVoidTy()).getCallee());
  SmallVector<Type *, 1> Types(Operands.size(), B.getPtrTy());
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Adapter));
  B.CreateCall(InlineAsm::get(FunctionType::get(B.getVoidTy(), Types, false),
                              C.Adapter, C.HookOperand,
                              /*hasSideEffects=*/true),
               Operands);
  B.CreateUnreachable();
  // It may have no callers before code generation.
  appendToCompilerUsed(M, Adapter);
  return Adapter;
}

Function *mcount::getCallableAdapter(Function &F, const Convention &C) {
  // Position-independent MIPS code cannot call a private function.
  return getOrDefine("__mcount_adapter", GlobalValue::InternalLinkage, C, F);
}

void mcount::requestAdapter(Function &F, const Convention &C) {
  reserveAdapterName(*F.getParent());
  getOrDefine(AdapterName, GlobalValue::PrivateLinkage, C, F);
  overrideAttribute(F, HookAttr, AdapterName);
}
