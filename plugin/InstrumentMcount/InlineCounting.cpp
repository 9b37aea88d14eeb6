//===- InlineCounting.cpp - Count calls without a hook --------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "InlineCounting.h"
#include "RecordEmitter.h"
#include "TailCalls.h"

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace mcount;

static bool isRealCall(const Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  return Call && !Call->isInlineAsm() && !isa<IntrinsicInst>(Call);
}

/// Whether the look-up is worth its 70 bytes in \p F, where a call to the
/// runtime would take 16 and cost a few cycles more. It is if \p F has a short
/// path, which would feel the cycles, or a large body, which hides the bytes.
static bool deservesFastPath(const Function &F) {
  constexpr unsigned CallCost = 20, LargeBody = 150;
  // Unoptimized code takes more instructions to do as much.
  const unsigned LongPath = F.hasOptNone() ? 50 : 40;
  if (F.hasFnAttribute(Attribute::Cold) || F.hasMinSize())
    return false;
  // MIPS16 cannot read the thread pointer.
  if (F.hasFnAttribute("mips16") || F.getFnAttribute("target-features")
                                        .getValueAsString()
                                        .contains("+mips16"))
    return false;
  if (hasNItemsOrMore(instructions(F), LargeBody))
    return true;
  DenseMap<const BasicBlock *, unsigned> CostToEnd;
  for (const BasicBlock *BB : ReversePostOrderTraversal<const Function *>(&F)) {
    unsigned Cost = BB->isEntryBlock() ? 0 : LongPath;
    for (const BasicBlock *Before : predecessors(BB))
      if (auto It = CostToEnd.find(Before); It != CostToEnd.end())
        Cost = std::min(Cost, It->second);
    for (auto I = BB->begin(); Cost < LongPath && I != BB->end(); ++I)
      if (isRealCall(*I))
        Cost += CallCost;
      else if (!isa<PHINode, GetElementPtrInst, CastInst, AllocaInst>(*I) &&
               !isAssumeLikeIntrinsic(&*I))
        ++Cost;
    if (Cost < LongPath && isa<ReturnInst>(BB->getTerminator()))
      return true;
    CostToEnd[BB] = Cost;
  }
  return false;
}

/// Whether each return address that \p F sees follows a call of \p F by name.
static bool isOnlyCalledDirectly(const Function &F) {
  return F.hasLocalLinkage() && all_of(F.uses(), [](const Use &U) {
           auto *Call = dyn_cast<CallBase>(U.getUser());
           return Call && Call->isCallee(&U) && !Call->isTailCall();
         });
}

/// The blocks of \p F that can run after it has called something.
static SmallPtrSet<const BasicBlock *, 16> blocksAfterCalls(const Function &F) {
  SmallPtrSet<const BasicBlock *, 16> After;
  SmallVector<const BasicBlock *> Work;
  for (const BasicBlock &BB : F)
    if (any_of(BB, isRealCall))
      Work.push_back(&BB);
  while (!Work.empty())
    for (const BasicBlock *Next : successors(Work.pop_back_val()))
      if (After.insert(Next).second)
        Work.push_back(Next);
  return After;
}

static uint32_t hashSymbol(const GlobalValue &G) {
  StringRef Name = GlobalValue::dropLLVMManglingEscape(G.getName());
  return format::hashName(Name.data(), Name.size());
}

/// The symbol by which tail callers know \p F. Where it is chosen by an ifunc,
/// they have only the address of a PLT entry.
static const GlobalValue &knownAs(const Function &F) {
  for (const User *U : F.users())
    if (auto *I = dyn_cast<Instruction>(U); I && !isa<CallBase>(I))
      for (const User *OfResolver : I->getFunction()->users())
        if (auto *IFunc = dyn_cast<GlobalIFunc>(OfResolver))
          return *IFunc;
  return F;
}

/// Builds the abi::TailTarget of \p Callee.
static Constant *describeTarget(GlobalValue &Callee, StructType *Ty) {
  // Taking a function's address binds it at load time. A library may rely on
  // not binding an undefined one before it calls it.
  const Module &M = *Callee.getParent();
  bool InLibrary = M.getPICLevel() != PICLevel::NotPIC &&
                   M.getPIELevel() == PIELevel::Default;
  bool Lazy =
      InLibrary && Callee.isDeclarationForLinker() && !Callee.isDSOLocal();
  bool Nameless = Callee.hasLocalLinkage() && !isa<GlobalIFunc>(Callee);
  return ConstantStruct::get(
      Ty, Lazy ? Constant::getNullValue(Callee.getType()) : &Callee,
      ConstantInt::get(Ty->getElementType(1),
                       Nameless ? 0 : hashSymbol(Callee)));
}

/// Builds the abi::Function of \p F, the \p Index-th in its module.
static GlobalVariable *describe(Function &F, unsigned Index,
                                ArrayRef<GlobalValue *> Targets) {
  Module &M = *F.getParent();
  LLVMContext &Ctx = M.getContext();
  IntegerType *Int32 = Type::getInt32Ty(Ctx);
  IntegerType *Word = M.getDataLayout().getIntPtrType(Ctx);
  auto *TargetTy = StructType::get(F.getType(), Int32);
  auto *TargetsTy = ArrayType::get(TargetTy, Targets.size());
  IntegerType *Int64 = Type::getInt64Ty(Ctx);
  auto *Ty = StructType::get(Int64, Int32, Int32, Int64, TargetsTy);
  uint64_t Salt = isOnlyCalledDirectly(F) ? abi::NoSalt : abi::FirstSalt;

  auto *Description = new GlobalVariable(M, Ty, /*isConstant=*/false,
                                         GlobalValue::PrivateLinkage, nullptr,
                                         "mcount." + F.getName());
  Description->setAlignment(Align::Of<abi::Function>());
  Description->setComdat(F.getComdat());
  // A shared section would keep every function from the linker's collector.
  Description->setSection((".data.mcount." + Twine(Index)).str());
  GlobalValue::SanitizerMetadata Exempt;
  Exempt.NoAddress = Exempt.NoHWAddress = true;
  Description->setSanitizerMetadata(Exempt);

  // This very body, even if its symbol comes to name another. The alias also
  // keeps ARM from taking the difference for a 31-bit reference to a PLT entry.
  Constant *Body = GlobalAlias::create(GlobalValue::PrivateLinkage,
                                       "mcount.body." + F.getName(), &F);
  Constant *Offset = ConstantExpr::getTruncOrBitCast(
      ConstantExpr::getSub(ConstantExpr::getPtrToInt(Body, Word),
                           ConstantExpr::getPtrToInt(Description, Word)),
      Int32);
  SmallVector<Constant *> Tails;
  for (GlobalValue *Target : Targets)
    Tails.push_back(describeTarget(*Target, TargetTy));
  Description->setInitializer(
      ConstantStruct::get(Ty, ConstantInt::get(Int64, Salt), Offset,
                          ConstantInt::get(Int32, hashSymbol(knownAs(F))),
                          ConstantInt::get(Int64, Tails.size()),
                          ConstantArray::get(TargetsTy, Tails)));
  return Description;
}

/// Where counting starts. Static allocas must stay in the entry block, and at
/// -O0 an argument that is stored before the block ends is not spilled as well.
static Instruction *prepareEntry(Function &F) {
  BasicBlock::iterator Start = F.front().begin();
  auto IsSetUp = [](Instruction &I) {
    auto *Store = dyn_cast<StoreInst>(&I);
    return isa<DbgInfoIntrinsic>(I) ||
           (Store && isa<Argument>(Store->getValueOperand()) &&
            isa<AllocaInst>(Store->getPointerOperand()));
  };
  auto IsStaticAlloca = [](Instruction &I) {
    return isa<AllocaInst>(I) && cast<AllocaInst>(I).isStaticAlloca();
  };
  while (IsStaticAlloca(*Start) || IsSetUp(*Start))
    ++Start;
  for (Instruction &I :
       make_early_inc_range(make_range(Start, F.front().end())))
    if (IsStaticAlloca(I))
      I.moveBefore(F.front(), Start);
  return &*Start;
}

static RecordEmitter atEntry(Function &F, bool IsLeaf) {
  // Ahead of the stores of the arguments, counting costs half of what it does
  // between those and their loads. With no location, it is part of the
  // prologue.
  if (RecordEmitter::countsInAssembly(F))
    return RecordEmitter(&F.front().front(), DebugLoc(), IsLeaf);
  DebugLoc Start;
  if (DISubprogram *SP = F.getSubprogram())
    Start = DILocation::get(F.getContext(), SP->getScopeLine(), 0, SP);
  return RecordEmitter(prepareEntry(F), Start, IsLeaf);
}

static void instrument(Function &F, unsigned Index,
                       ArrayRef<CallInst *> Tails) {
  SmallSetVector<GlobalValue *, 4> Targets;
  SmallVector<bool> FollowsCall;
  SmallPtrSet<const BasicBlock *, 16> AfterCalls;
  if (!Tails.empty())
    AfterCalls = blocksAfterCalls(F);
  for (CallInst *Call : Tails) {
    auto *Callee = dyn_cast<GlobalValue>(Call->getCalledOperand());
    if (Callee && Targets.size() != abi::MaxTails)
      Targets.insert(Callee);
    BasicBlock *BB = Call->getParent();
    FollowsCall.push_back(
        AfterCalls.contains(BB) ||
        std::any_of(BB->begin(), Call->getIterator(), isRealCall));
  }
  bool IsLeaf = none_of(instructions(F), [&](const Instruction &I) {
    return isRealCall(I) && !is_contained(Tails, &I);
  });
  LookUp How = deservesFastPath(F) ? LookUp::Inline : LookUp::InRuntime;
  GlobalVariable *Description = describe(F, Index, Targets.getArrayRef());

  Value *Entry = atEntry(F, IsLeaf).countCall(*Description, How);

  for (auto [Call, Late] : zip_equal(Tails, FollowsCall)) {
    RecordEmitter AtTail(Call, Call->getDebugLoc(), IsLeaf);
    // A callee may have forked, or moved this stack to another thread. Asking
    // again also spares every other path a saved register.
    Value *Own = Late ? AtTail.findCall(*Description) : Entry;
    Value *Callee = Call->getCalledOperand();
    if (const auto *It = find(Targets, Callee); It != Targets.end())
      AtTail.increment(Own, 1 + (It - Targets.begin()));
    else
      AtTail.countTail(Own, Callee, Late ? LookUp::InRuntime : How);
  }
}

void mcount::countInline(Module &M, ArrayRef<Function *> Functions) {
  TailCallMap Tails = settleTailCalls(M, Functions);
  for (auto [Index, F] : enumerate(Functions))
    instrument(*F, Index, Tails.lookup(F));
}
