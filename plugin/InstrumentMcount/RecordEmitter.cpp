//===- RecordEmitter.cpp - IR that finds and counts -----------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The look-up is the same IR on every target. So is the increment, an
/// atomicrmw in the single-thread scope, which is what being safe against
/// signal handlers means; it is spelt out only where the back end would make it
/// far dearer.
///
//===----------------------------------------------------------------------===//

#include "RecordEmitter.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace mcount;

static void exemptFromSanitizers(Instruction *I) {
  I->setMetadata(LLVMContext::MD_nosanitize, MDNode::get(I->getContext(), {}));
}

RecordEmitter::RecordEmitter(Instruction *Before, const DebugLoc &Location)
    : F(*Before->getFunction()), M(*F.getParent()), TT(M.getTargetTriple()),
      B(Before), Location(Location),
      Word(M.getDataLayout().getIntPtrType(M.getContext())) {
  B.SetCurrentDebugLocation(Location);
}

void RecordEmitter::moveTo(BasicBlock *BB, BasicBlock::iterator Position) {
  B.SetInsertPoint(BB, Position);
  B.SetCurrentDebugLocation(Location);
}

/// Moves what follows to a new block, and leaves the present one open.
BasicBlock *RecordEmitter::splitHere(const Twine &Name) {
  BasicBlock *Head = B.GetInsertBlock();
  BasicBlock *Rest = Head->splitBasicBlock(B.GetInsertPoint(), Name);
  Head->getTerminator()->eraseFromParent();
  moveTo(Head, Head->end());
  return Rest;
}

Value *RecordEmitter::load(Type *Ty, Value *Base, uint64_t Offset) {
  if (Offset)
    Base = B.CreatePtrAdd(Base, ConstantInt::get(Word, Offset));
  LoadInst *Load = B.CreateLoad(Ty, Base);
  exemptFromSanitizers(Load);
  return Load;
}

CallInst *RecordEmitter::callAsm(Type *ResultTy, const Twine &Text,
                                 StringRef Constraints,
                                 ArrayRef<Value *> Args) {
  SmallVector<Type *, 2> Types;
  for (Value *Arg : Args)
    Types.push_back(Arg->getType());
  CallInst *Call = B.CreateCall(
      InlineAsm::get(FunctionType::get(ResultTy, Types, false), Text.str(),
                     Constraints, /*hasSideEffects=*/true),
      Args);
  Call->setDoesNotThrow();
  exemptFromSanitizers(Call);
  return Call;
}

/// Emits x86-64 code that calls one of the runtime's preserving entry points.
Value *RecordEmitter::callPreserving(const Twine &Text, StringRef Clobbers,
                                     Value *KeyA, Value *KeyB) {
  F.addFnAttr(Attribute::NoRedZone);
  return callAsm(B.getPtrTy(), Text,
                 ("={rax},{r10},{r11},~{flags}" + Clobbers).str(),
                 {KeyA, KeyB});
}

Value *RecordEmitter::callFinder(StringRef Finder, Value *KeyA, Value *KeyB) {
  // An ordinary call would give a leaf a frame, and move the arguments to saved
  // registers, on the fast path too.
  if (TT.getArch() == Triple::x86_64)
    return callPreserving("call " + Finder + abi::PreservingSuffix, "", KeyA,
                          KeyB);
  FunctionCallee Callee =
      M.getOrInsertFunction(Finder, B.getPtrTy(), B.getPtrTy(), B.getPtrTy());
  auto *Declaration = cast<Function>(Callee.getCallee());
  Declaration->setVisibility(GlobalValue::HiddenVisibility);
  Declaration->setDoesNotThrow();
  CallInst *Call = B.CreateCall(Callee, {KeyA, KeyB});
  exemptFromSanitizers(Call);
  return Call;
}

Value *RecordEmitter::lookUp(LookUp How, StringRef Finder, Value *KeyA,
                             Value *KeyB, function_ref<Value *()> EmitHash) {
  if (How == LookUp::None)
    return callFinder(Finder, KeyA, KeyB);
  LLVMContext &Ctx = F.getContext();
  BasicBlock *Found = splitHere("mcount.found");
  // At -O0 blocks stay in this order, and the miss must not be in the way.
  BasicBlock *Miss = BasicBlock::Create(Ctx, "mcount.miss", &F);
  MDNode *Likely = MDBuilder(Ctx).createBranchWeights(1 << 20, 1);
  auto Require = [&](Value *Condition, BasicBlock *Next) {
    B.CreateCondBr(Condition, Next, Miss, Likely);
    moveTo(Next, Next->begin());
  };
  auto NewBlock = [&](StringRef Name) {
    return BasicBlock::Create(Ctx, Name, &F, Found);
  };

  // Both the check and the miss need a constant key. This computes it once.
  if (How == LookUp::BothKeys && isa<Constant>(KeyB))
    KeyB = B.CreateFreeze(KeyB);
  auto *SlotOffset =
      cast<GlobalVariable>(M.getOrInsertGlobal(abi::SlotOffsetName, Word));
  SlotOffset->setVisibility(GlobalValue::HiddenVisibility);
  SlotOffset->setAlignment(M.getDataLayout().getABITypeAlign(Word));
  Value *Offset = load(Word, SlotOffset);
  Require(B.CreateIsNotNull(Offset), NewBlock("mcount.look"));

  Value *Thread =
      B.CreateIntrinsic(B.getPtrTy(), Intrinsic::thread_pointer, {});
  Value *Cache = load(B.getPtrTy(), B.CreatePtrAdd(Thread, Offset));
  Value *Hash = EmitHash();
  Value *Mask = load(Word, Cache, offsetof(abi::Cache, Mask));
  Value *Slot = B.CreateGEP(Word, Cache, B.CreateAnd(Hash, Mask));
  Value *Record = B.CreatePtrAdd(Cache, load(Word, Slot, sizeof(abi::Cache)));
  Value *Matches = B.CreateICmpEQ(load(B.getPtrTy(), Record), KeyA);
  if (How == LookUp::BothKeys) {
    Require(Matches, NewBlock("mcount.check"));
    Matches =
        B.CreateICmpEQ(load(B.getPtrTy(), Record, sizeof(uint64_t)), KeyB);
  }
  BasicBlock *Hit = B.GetInsertBlock();
  Require(Matches, Found);

  moveTo(Miss, Miss->end());
  Value *Made = callFinder(Finder, KeyA, KeyB);
  B.CreateBr(Found);

  moveTo(Found, Found->begin());
  PHINode *Result = B.CreatePHI(B.getPtrTy(), 2, "mcount.record");
  Result->addIncoming(Record, Hit);
  Result->addIncoming(Made, Miss);
  return Result;
}

Value *RecordEmitter::findEntry(Constant *Description, uint32_t Name,
                                LookUp How) {
  Value *From = B.CreateIntrinsic(B.getPtrTy(), Intrinsic::returnaddress,
                                  {B.getInt32(0)});
  // Without optimization, every value that crosses a branch would be spilled.
  if (How != LookUp::None && F.hasOptNone() && TT.getArch() == Triple::x86_64)
    return callPreserving("lea " + Twine(int32_t(Name)) +
                              "(%r10), %eax\n" MCOUNT_X86_64_LOOKUP
                              "je 2f\n1: call " +
                              abi::FindName + abi::PreservingSuffix + "\n2:",
                          ",~{rcx}", From, Description);
  return lookUp(How, abi::FindName, From, Description, [&] {
    // The mask has fewer than 32 bits, so the sign of Name does not matter.
    return B.CreateAdd(B.CreatePtrToInt(From, Word),
                       ConstantInt::getSigned(Word, int32_t(Name)));
  });
}

Value *RecordEmitter::findTail(Value *Entry, Value *Target, LookUp How) {
  return lookUp(How, abi::FindTailName, Entry, Target, [&] {
    Value *Mixed = B.CreateMul(B.CreatePtrToInt(Target, B.getInt32Ty()),
                               B.getInt32(abi::PairMultiplier));
    Mixed = B.CreateZExt(B.CreateLShr(Mixed, abi::PairShift), Word);
    return B.CreateAdd(B.CreatePtrToInt(Entry, Word), Mixed);
  });
}

/// Returns the old value.
Value *RecordEmitter::addOne(Type *Ty, Value *Address) {
  AtomicRMWInst *Add = B.CreateAtomicRMW(
      AtomicRMWInst::Add, Address, ConstantInt::get(Ty, 1), MaybeAlign(),
      AtomicOrdering::Monotonic, SyncScope::SingleThread);
  exemptFromSanitizers(Add);
  return Add;
}

void RecordEmitter::increment(Value *Record, unsigned Index) {
  uint64_t Offset =
      Index * sizeof(format::Record) + offsetof(format::Record, Count);
  auto At = [&](uint64_t Bytes) {
    return B.CreatePtrAdd(Record, ConstantInt::get(Word, Bytes));
  };

  // The x86 back end would add a lock prefix, which costs more than all the
  // rest. A signal cannot split an instruction, and it keeps the carry flag.
  if (TT.isX86()) {
    std::string Low = utostr(Offset) + "($0)",
                High = utostr(Offset + 4) + "($0)";
    callAsm(B.getVoidTy(),
            TT.getArch() == Triple::x86_64
                ? "incq " + Low
                : "addl $$1, " + Low + "\n\tadcl $$0, " + High,
            "r,~{flags}", Record);
    return;
  }
  // The AArch64 one would call a function that tests for the LSE instructions.
  StringRef Features = F.getFnAttribute("target-features").getValueAsString();
  if (TT.isAArch64() && Features.contains("+outline-atomics") &&
      !Features.contains("+lse")) {
    callAsm(B.getVoidTy(),
            "1:\n\tldxr x16, [$0]\n\tadd x16, x16, #1\n\t"
            "stxr w17, x16, [$0]\n\tcbnz w17, 1b",
            "r,~{x16},~{x17}", At(Offset));
    return;
  }
  if (Word->getBitWidth() == 64) {
    addOne(Word, At(Offset));
    return;
  }

  unsigned LowAt = TT.isLittleEndian() ? 0 : 4;
  Value *Wrapped = B.CreateICmpEQ(addOne(Word, At(Offset + LowAt)),
                                  Constant::getAllOnesValue(Word));
  BasicBlock *Counted = splitHere("mcount.counted");
  BasicBlock *Carry = BasicBlock::Create(F.getContext(), "mcount.carry", &F);
  B.CreateCondBr(Wrapped, Carry, Counted,
                 MDBuilder(F.getContext()).createBranchWeights(1, 1 << 20));
  moveTo(Carry, Carry->end());
  addOne(Word, At(Offset + 4 - LowAt));
  B.CreateBr(Counted);
  moveTo(Counted, Counted->begin());
}
