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
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mcount;

static void exemptFromSanitizers(Instruction *I) {
  I->setMetadata(LLVMContext::MD_nosanitize, MDNode::get(I->getContext(), {}));
}

static bool isSalted(const GlobalVariable &Description) {
  const Constant *Salt = Description.getInitializer()->getAggregateElement(0U);
  return cast<ConstantInt>(Salt)->getZExtValue() != abi::NoSalt;
}

RecordEmitter::RecordEmitter(Instruction *Before, const DebugLoc &Location,
                             bool IsLeaf)
    : F(*Before->getFunction()), M(*F.getParent()), TT(M.getTargetTriple()),
      B(Before), Location(Location),
      Word(M.getDataLayout().getIntPtrType(M.getContext())), IsLeaf(IsLeaf) {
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

LoadInst *RecordEmitter::load(Type *Ty, Value *Base, uint64_t Offset) {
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
  std::string Whole = Text.str();
  if (F.hasFnAttribute("mcount-intel-syntax"))
    Whole = ".att_syntax\n" + Whole + "\n.intel_syntax noprefix";
  CallInst *Call =
      B.CreateCall(InlineAsm::get(FunctionType::get(ResultTy, Types, false),
                                  Whole, Constraints, /*hasSideEffects=*/true),
                   Args);
  Call->setDoesNotThrow();
  exemptFromSanitizers(Call);
  return Call;
}

Value *RecordEmitter::returnAddress() {
  return B.CreateIntrinsic(B.getPtrTy(), Intrinsic::returnaddress,
                           {B.getInt32(0)});
}

CallInst *RecordEmitter::callHidden(const Twine &Name, ArrayRef<Value *> Args) {
  SmallVector<Type *, 7> Types(Args.size(), B.getPtrTy());
  FunctionCallee Callee = M.getOrInsertFunction(
      Name.str(), FunctionType::get(B.getPtrTy(), Types, false));
  auto *Declaration = cast<Function>(Callee.getCallee());
  Declaration->setVisibility(GlobalValue::HiddenVisibility);
  Declaration->setDoesNotThrow();
  CallInst *Call = B.CreateCall(Callee, Args);
  exemptFromSanitizers(Call);
  return Call;
}

Value *RecordEmitter::callRuntime(StringRef Name, Value *KeyA, Value *KeyB) {
  // An ordinary call moves the arguments to saved registers, on the fast path
  // too. On x86-64 that is most of the cost.
  if (TT.getArch() != Triple::x86_64)
    return callHidden(Name, {KeyA, KeyB});
  // Assembly spares a leaf its frame, but is slow to compile.
  if (IsLeaf) {
    F.addFnAttr(Attribute::NoRedZone);
    return callAsm(B.getPtrTy(), "call " + Name + abi::PreservingSuffix,
                   "={rax},{r10},{r9},~{r11},~{flags}", {KeyA, KeyB});
  }
  Value *Skip = PoisonValue::get(B.getPtrTy());
  CallInst *Call = callHidden(Name + abi::PreservingSuffix,
                              {KeyA, Skip, Skip, Skip, Skip, Skip, KeyB});
  Function &Callee = *Call->getCalledFunction();
  Callee.setCallingConv(CallingConv::PreserveAll);
  Callee.addParamAttr(0, Attribute::Nest);
  Call->setCallingConv(CallingConv::PreserveAll);
  Call->addParamAttr(0, Attribute::Nest);
  return Call;
}

Value *RecordEmitter::lookUp(Emit EmitTag, Emit EmitMiss) {
  LLVMContext &Ctx = F.getContext();
  BasicBlock *Found = splitHere("mcount.found");
  BasicBlock *Look = BasicBlock::Create(Ctx, "mcount.look", &F, Found);
  // At -O0 blocks stay in this order, and the miss must not be in the way.
  BasicBlock *Miss = BasicBlock::Create(Ctx, "mcount.miss", &F);
  MDNode *Likely = MDBuilder(Ctx).createBranchWeights(1 << 20, 1);

  auto *SlotOffset =
      cast<GlobalVariable>(M.getOrInsertGlobal(abi::SlotOffsetName, Word));
  SlotOffset->setVisibility(GlobalValue::HiddenVisibility);
  SlotOffset->setAlignment(M.getDataLayout().getABITypeAlign(Word));
  Value *Offset = load(Word, SlotOffset);
  B.CreateCondBr(B.CreateIsNotNull(Offset), Look, Miss, Likely);

  moveTo(Look, Look->end());
  Value *Tag = EmitTag();
  Value *Thread =
      B.CreateIntrinsic(B.getPtrTy(), Intrinsic::thread_pointer, {});
  Value *Ref = B.CreatePtrAdd(Thread, Offset);
  LoadInst *Mask = load(Word, Ref, offsetof(abi::CacheRef, Mask));
  LoadInst *Cache = load(B.getPtrTy(), Ref);
  Mask->setVolatile(true);
  Cache->setVolatile(true);
  Value *Slot =
      B.CreateGEP(Word, Cache, B.CreateAnd(B.CreateTrunc(Tag, Word), Mask));
  // The freeze keeps the sum from being computed once more, as an address mode.
  Value *Record = B.CreateFreeze(
      B.CreatePtrAdd(Cache, load(Word, Slot, sizeof(abi::Cache))));
  B.CreateCondBr(B.CreateICmpEQ(load(B.getInt64Ty(), Record), Tag), Found, Miss,
                 Likely);

  moveTo(Miss, Miss->end());
  Value *Made = EmitMiss();
  B.CreateBr(Found);

  moveTo(Found, Found->begin());
  PHINode *Result = B.CreatePHI(B.getPtrTy(), 2, "mcount.record");
  Result->addIncoming(Record, Look);
  Result->addIncoming(Made, Miss);
  return Result;
}

bool RecordEmitter::countsInAssembly(const Function &F) {
  return F.hasOptNone() &&
         F.getFnAttribute("frame-pointer").getValueAsString() == "all" &&
         Triple(F.getParent()->getTargetTriple()).getArch() == Triple::x86_64;
}

Value *RecordEmitter::countInAssembly(GlobalVariable &Description, LookUp How) {
  // Operands: the record, the return address or tag, a spare, the description.
  std::string Text = "mov 8(%rbp), $1\n";
  StringRef Constraints;
  if (How == LookUp::InRuntime) {
    Text += formatv("lea $3, $2\ncall {0}{1}", abi::CountCallName,
                    abi::PreservingSuffix);
    Constraints = "=&{rax},=&{r10},=&{r9},*m,~{r11},~{flags}";
  } else {
    Text += isSalted(Description) ? "xor $3, $1\n" : "";
    Text += MCOUNT_X86_64_PROBE("$0", "$1", "$2") "je 2f\n";
    Text += formatv("1: lea $3, $0\npush $0\ncall {0}{1}\npop $0\n",
                    abi::FindCallName, abi::StackedSuffix);
    Text += "2: incq 16($0)";
    // Naming the registers would add half to the compile time.
    Constraints = "=&r,=&r,=&r,*m,~{flags}";
  }
  F.addFnAttr(Attribute::NoRedZone);
  CallInst *Asm = callAsm(StructType::get(B.getPtrTy(), Word, Word), Text,
                          Constraints, &Description);
  Asm->addParamAttr(
      0, Attribute::get(F.getContext(), Attribute::ElementType, Word));
  return B.CreateExtractValue(Asm, 0);
}

Value *RecordEmitter::findCall(GlobalVariable &Description) {
  return callRuntime(abi::FindCallName, returnAddress(), &Description);
}

Value *RecordEmitter::countCall(GlobalVariable &Description, LookUp How) {
  if (countsInAssembly(F))
    return countInAssembly(Description, How);
  if (How == LookUp::InRuntime)
    return callRuntime(abi::CountCallName, returnAddress(), &Description);
  auto EmitTag = [&] {
    Value *From = B.CreatePtrToInt(returnAddress(), B.getInt64Ty());
    if (!isSalted(Description))
      return From;
    return B.CreateXor(From, load(B.getInt64Ty(), &Description));
  };
  Value *Record = lookUp(EmitTag, [&] { return findCall(Description); });
  increment(Record, 0);
  return Record;
}

void RecordEmitter::countTail(Value *Entry, Value *Target, LookUp How) {
  auto EmitTag = [&] {
    Type *Int64 = B.getInt64Ty();
    Value *Product = B.CreateMul(B.CreatePtrToInt(Target, Int64),
                                 B.getInt64(abi::SaltMultiplier));
    Value *Salt = B.CreateIntrinsic(Int64, Intrinsic::fshl,
                                    {Product, Product, B.getInt64(32)});
    return B.CreateXor(B.CreatePtrToInt(Entry, Int64), Salt);
  };
  auto EmitMiss = [&] { return callRuntime(abi::FindTailName, Entry, Target); };
  increment(How == LookUp::Inline ? lookUp(EmitTag, EmitMiss) : EmitMiss(), 0);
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
