//===- TailCalls.cpp - Which calls will become jumps ----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A `tail` marker is only a permission, and each back end has its own rules
/// for using it. Rather than restate them, this runs instruction selection on a
/// small stand-in for each kind of call, and looks at the result.
///
//===----------------------------------------------------------------------===//

#include "TailCalls.h"
#include "Compat.h"

#include "llvm/CodeGen/Analysis.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

#include <map>

using namespace llvm;
using namespace mcount;

static bool emitsNoCode(const Instruction &I) {
  return isa<PHINode, AssumeInst>(I) || I.isDebugOrPseudoInst() ||
         I.isLifetimeStartOrEnd();
}

/// If nothing but branches lies between \p Call and the return of its result,
/// returns straight away, as CodeGenPrepare would arrange later.
static void hoistReturn(CallInst &Call) {
  constexpr unsigned MaxBranches = 4;
  SmallPtrSet<const Value *, 4> Results = {&Call};
  Instruction *I = Call.getNextNode();
  for (unsigned Branches = 0; Branches <= MaxBranches; ++Branches) {
    while (emitsNoCode(*I))
      I = I->getNextNode();
    BasicBlock *BB = I->getParent();
    if (auto *Return = dyn_cast<ReturnInst>(I)) {
      Value *V = Return->getReturnValue();
      if (!Branches || (V && !Results.contains(V) && !isa<UndefValue>(V)))
        return;
      Instruction *Branch = Call.getParent()->getTerminator();
      Branch->getSuccessor(0)->removePredecessor(Call.getParent(),
                                                 /*KeepOneInputPHIs=*/true);
      IRBuilder<>(Branch).CreateRet(Results.contains(V) ? &Call : V);
      Branch->eraseFromParent();
      return;
    }
    if (!isa<BranchInst>(I) || I->getNumSuccessors() != 1)
      return;
    for (PHINode &Phi : I->getSuccessor(0)->phis()) {
      Value *Incoming = Phi.getIncomingValueForBlock(BB);
      if (Results.contains(Incoming))
        Results.insert(&Phi);
    }
    I = &I->getSuccessor(0)->front();
  }
}

/// Whether \p Call is the last thing with an effect in a block that ends the
/// function. This rules out most calls without the cost of a TargetMachine.
static bool endsFunction(const CallInst &Call) {
  const Instruction *I = Call.getNextNode();
  while (!I->isTerminator() && (emitsNoCode(*I) || !I->mayHaveSideEffects()))
    I = I->getNextNode();
  return isa<ReturnInst, UnreachableInst>(I);
}

namespace {

/// A module of stand-ins: functions that do nothing but make a call like a real
/// one, from a caller like the real one.
class Probes {
public:
  explicit Probes(const Module &Real);

  /// The stand-in for \p Call, or null if it is not in tail position.
  Function *add(CallInst &Call);
  /// Returns the stand-ins whose call became a jump.
  SmallPtrSet<Function *, 16> select();

private:
  Function *create(CallInst &Call);

  Module M;
  std::unique_ptr<TargetMachine> TM;
  std::map<SmallVector<uintptr_t, 16>, Function *> ByKind;
};

} // namespace

Probes::Probes(const Module &Real) : M("mcount.probes", Real.getContext()) {
  M.setTargetTriple(Real.getTargetTriple());
  M.setDataLayout(Real.getDataLayout());
  M.setPICLevel(Real.getPICLevel());
  M.setPIELevel(Real.getPIELevel());

  Triple TT(Real.getTargetTriple());
  std::string Error;
  const Target *T = TargetRegistry::lookupTarget("", TT, Error);
  if (!T) {
    Real.getContext().emitError("cannot count calls inline: " + Error);
    return;
  }
  TargetOptions Options;
  if (auto *ABI = dyn_cast_or_null<MDString>(Real.getModuleFlag("target-abi")))
    Options.MCOptions.ABIName = ABI->getString().str();
  TM.reset(T->createTargetMachine(
      Real.getTargetTriple(), "", "", Options,
      Real.getPICLevel() == PICLevel::NotPIC ? Reloc::Static : Reloc::PIC_,
      Real.getCodeModel()));
}

Function *Probes::create(CallInst &Call) {
  auto Imitate = [&](FunctionType *Ty, const GlobalValue &Like, bool Defined) {
    Function *F = Function::Create(Ty,
                                   Defined || Like.isDeclaration()
                                       ? Like.getLinkage()
                                       : GlobalValue::ExternalLinkage,
                                   "probe", M);
    F->setVisibility(Like.getVisibility());
    F->setDSOLocal(Like.isDSOLocal());
    if (Defined)
      BasicBlock::Create(M.getContext(), "", F);
    return F;
  };
  Function &RealCaller = *Call.getFunction();
  Function *Caller = Imitate(RealCaller.getFunctionType(), RealCaller, true);
  Caller->setCallingConv(RealCaller.getCallingConv());
  Caller->setAttributes(RealCaller.getAttributes());
  IRBuilder<> B(&Caller->front());

  // An argument that is passed on unchanged may be able to stay on the stack.
  auto StandIn = [&](Value *V) -> Value * {
    if (auto *A = dyn_cast<Argument>(V))
      return Caller->getArg(A->getArgNo());
    return B.CreateLoad(V->getType(), ConstantPointerNull::get(B.getPtrTy()),
                        /*isVolatile=*/true);
  };
  Value *Callee;
  if (auto *G = dyn_cast<GlobalValue>(Call.getCalledOperand())) {
    Function *F =
        Imitate(Call.getFunctionType(), *G, !G->isDeclarationForLinker());
    F->setCallingConv(Call.getCallingConv());
    if (!F->empty())
      IRBuilder<>(&F->front()).CreateUnreachable();
    if (auto *RealCallee = dyn_cast<Function>(G); RealCallee && !F->empty())
      F->addFnAttrs(AttrBuilder(M.getContext(),
                                RealCallee->getAttributes().getFnAttrs()));
    Callee = F;
  } else {
    Callee = StandIn(Call.getCalledOperand());
  }
  SmallVector<Value *, 8> Args(map_range(Call.args(), StandIn));
  CallInst *Probe = B.CreateCall(Call.getFunctionType(), Callee, Args);
  Probe->setCallingConv(Call.getCallingConv());
  Probe->setAttributes(Call.getAttributes());
  Probe->setTailCall();

  Type *ResultTy = Caller->getReturnType();
  if (ResultTy->isVoidTy())
    B.CreateRetVoid();
  else if (ResultTy == Probe->getType())
    B.CreateRet(Probe);
  else
    B.CreateRet(PoisonValue::get(ResultTy));
  return Caller;
}

Function *Probes::add(CallInst &Call) {
  if (!TM || !isInTailCallPosition(Call, *TM))
    return nullptr;
  Function &Caller = *Call.getFunction();
  SmallVector<uintptr_t, 16> Kind = {
      uintptr_t(Caller.getFunctionType()),
      uintptr_t(Caller.getAttributes().getRawPointer()),
      Caller.getCallingConv(),
      uintptr_t(Call.getFunctionType()),
      uintptr_t(Call.getAttributes().getRawPointer()),
      Call.getCallingConv()};
  for (Value *V : Call.args()) {
    auto *A = dyn_cast<Argument>(V);
    Kind.push_back(A ? A->getArgNo() : uintptr_t(V->getType()));
  }
  if (auto *G = dyn_cast<GlobalValue>(Call.getCalledOperand()))
    Kind.append({G->getLinkage(), G->isDSOLocal(), G->isDeclaration()});
  Function *&Probe = ByKind[Kind];
  if (!Probe)
    Probe = create(Call);
  return Probe;
}

SmallPtrSet<Function *, 16> Probes::select() {
  SmallPtrSet<Function *, 16> Jumps;
  if (ByKind.empty())
    return Jumps;
  auto &CodeGen = static_cast<compat::CodeGenTargetMachine &>(*TM);
  legacy::PassManager Passes;
  TargetPassConfig *Config = CodeGen.createPassConfig(Passes);
  auto *Machine = new MachineModuleInfoWrapperPass(&CodeGen);
  Config->setDisableVerify(true);
  Passes.add(Config);
  Passes.add(Machine);
  Config->addISelPasses();
  Config->setInitialized();

  // The machine functions do not outlive the run.
  struct Inspector : FunctionPass {
    MachineModuleInfo &MMI;
    SmallPtrSetImpl<Function *> &Jumps;
    Inspector(char &ID, MachineModuleInfo &MMI,
              SmallPtrSetImpl<Function *> &Jumps)
        : FunctionPass(ID), MMI(MMI), Jumps(Jumps) {}
    StringRef getPassName() const override { return "Find tail calls"; }
    bool runOnFunction(Function &F) override {
      for (MachineBasicBlock &MBB : MMI.getOrCreateMachineFunction(F))
        for (MachineInstr &MI : MBB)
          if (MI.isCall() && MI.isReturn())
            Jumps.insert(&F);
      return false;
    }
  };
  static char InspectorID;
  Passes.add(new Inspector(InspectorID, Machine->getMMI(), Jumps));
  Passes.run(M);
  return Jumps;
}

TailCallMap mcount::settleTailCalls(Module &M, ArrayRef<Function *> Functions) {
  TailCallMap Result;
  std::optional<Probes> StandIns;
  SmallVector<std::pair<CallInst *, Function *>> Undecided;
  for (Function *F : Functions) {
    SmallVector<CallInst *> Marked;
    for (Instruction &I : instructions(*F))
      if (auto *Call = dyn_cast<CallInst>(&I))
        if (Call->isTailCall() && !Call->isInlineAsm() &&
            !isa<IntrinsicInst>(Call))
          Marked.push_back(Call);

    bool Disabled = F->getFnAttribute("disable-tail-calls").getValueAsBool();
    for (CallInst *Call : Marked) {
      if (Call->isMustTailCall()) {
        Result[F].push_back(Call);
        continue;
      }
      Function *Probe = nullptr;
      if (!Disabled) {
        hoistReturn(*Call);
        if (endsFunction(*Call))
          Probe = (StandIns ? *StandIns : StandIns.emplace(M)).add(*Call);
      }
      Undecided.emplace_back(Call, Probe);
    }
  }

  SmallPtrSet<Function *, 16> Jumps;
  if (StandIns)
    Jumps = StandIns->select();
  for (auto [Call, Probe] : Undecided) {
    if (Jumps.contains(Probe))
      Result[Call->getFunction()].push_back(Call);
    else
      Call->setTailCall(false);
  }
  return Result;
}
