//===- Disassembler.cpp - The control flow of machine code ----------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Symbols/Disassembler.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/MCTargetOptions.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;
using namespace mcount;

/// LLVM's machine code layer, set up for one triple.
class Disassembler::InstructionSet {
public:
  static Expected<std::unique_ptr<InstructionSet>>
  create(Triple TT, const object::ELFObjectFileBase &Object);

  void startFunction() { Analysis->resetState(); }
  Insn decode(ArrayRef<uint8_t> Bytes, uint64_t Address);

private:
  void classify(const MCInst &Inst, Insn &I) const;

  Triple TT;
  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCAsmInfo> AsmInfo;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCInstrInfo> Instructions;
  std::unique_ptr<MCContext> Context;
  std::unique_ptr<MCDisassembler> Decoder;
  std::unique_ptr<MCInstrAnalysis> Analysis;
};

/// A CPU and features with which nearly any program for \p TT decodes.
static std::pair<StringRef, StringRef> widestCpu(const Triple &TT) {
  if (TT.isAArch64())
    return {"", "+all"};
  if (TT.isARM() || TT.isThumb())
    return {"cortex-a57", ""};
  if (TT.isSystemZ())
    return {"z16", ""};
  if (TT.isPPC())
    return {"pwr10", ""};
  if (TT.isRISCV())
    return {"", "+m,+a,+f,+d,+c"};
  if (TT.isLoongArch())
    return {"", "+d,+lasx"};
  if (TT.isSPARC())
    return {"niagara4", ""};
  return {};
}

Expected<std::unique_ptr<Disassembler::InstructionSet>>
Disassembler::InstructionSet::create(Triple TT,
                                     const object::ELFObjectFileBase &Object) {
  std::string Why;
  const Target *T = TargetRegistry::lookupTarget("", TT, Why);
  auto Missing = [&] {
    return createStringError("LLVM has no disassembler for " +
                             TT.getArchName());
  };
  if (!T)
    return Missing();
#if LLVM_VERSION_MAJOR >= 22
  const Triple &Name = TT;
#else
  const std::string &Name = TT.str();
#endif
  auto [Cpu, Extra] = widestCpu(TT);
  SubtargetFeatures Features(Extra);
  if (TT.isMIPS() || TT.isRISCV())
    if (auto Stated = expectedToOptional(Object.getFeatures()))
      Features.addFeaturesVector(Stated->getFeatures());

  auto Set = std::make_unique<InstructionSet>();
  Set->TT = TT;
  Set->Registers.reset(T->createMCRegInfo(Name));
  Set->AsmInfo.reset(T->createMCAsmInfo(*Set->Registers, Name, Set->Options));
  Set->Subtarget.reset(
      T->createMCSubtargetInfo(Name, Cpu, Features.getString()));
  Set->Instructions.reset(T->createMCInstrInfo());
  Set->Context = std::make_unique<MCContext>(
      TT, Set->AsmInfo.get(), Set->Registers.get(), Set->Subtarget.get());
  Set->Decoder.reset(T->createMCDisassembler(*Set->Subtarget, *Set->Context));
  if (!Set->Decoder)
    return Missing();
  Set->Analysis.reset(T->createMCInstrAnalysis(Set->Instructions.get()));
  if (!Set->Analysis)
    Set->Analysis = std::make_unique<MCInstrAnalysis>(Set->Instructions.get());
  return Set;
}

void Disassembler::InstructionSet::classify(const MCInst &Inst, Insn &I) const {
  const MCInstrDesc &Desc = Instructions->get(Inst.getOpcode());
  I.HasDelaySlot = Desc.hasDelaySlot();
  StringRef Opcode = Instructions->getName(Inst.getOpcode());
  I.IsPadding = Opcode.starts_with("NOOP") || Opcode == "t2IT";

  bool IsArm = TT.isARM() || TT.isThumb();
  constexpr int64_t ArmAlways = 14;
  int Predicate = IsArm ? Desc.findFirstPredOperandIdx() : -1;
  bool IsPredicated =
      Predicate >= 0 && Inst.getOperand(Predicate).getImm() != ArmAlways;
  if (Analysis->isCall(Inst)) {
    I.Kind = Insn::Call;
    I.MayBeSkipped = IsPredicated;
  } else if (Analysis->isReturn(Inst) ||
             (IsArm && !Desc.isBranch() &&
              Desc.mayAffectControlFlow(Inst, *Registers))) {
    // Arm also returns by loading the program counter.
    I.Kind = IsPredicated || (TT.isPPC() && !Desc.isBarrier())
                 ? Insn::ConditionalReturn
                 : Insn::Return;
  } else if (Analysis->isBranch(Inst)) {
    I.Kind = IsPredicated || Analysis->isConditionalBranch(Inst) ? Insn::Branch
                                                                 : Insn::Jump;
  } else {
    return;
  }
  if (!Analysis->evaluateBranch(Inst, I.Address, I.Size, I.Target))
    I.Target = 0;
}

/// LLVM computes no targets for SystemZ, and takes every branch with a mask for
/// a conditional one.
static void classifySystemZ(ArrayRef<uint8_t> Bytes, const MCInstrDesc &Desc,
                            Insn &I) {
  constexpr uint8_t BCR = 0x07, BC = 0x47, BRC = 0xa7, BRCL = 0xc0;
  if (!Desc.isCall() && !Desc.isBranch())
    return;
  if (any_of(Desc.operands(), [](const MCOperandInfo &Operand) {
        return Operand.OperandType == MCOI::OPERAND_PCREL;
      })) {
    auto Halfwords = static_cast<int32_t>(
        Bytes[0] == BRCL
            ? support::endian::read32be(&Bytes[2])
            : SignExtend32<16>(support::endian::read16be(&Bytes[2])));
    I.Target = I.Address + 2 * int64_t{Halfwords};
  }
  if (Desc.isCall()) {
    I.Kind = Insn::Call;
    return;
  }
  unsigned Mask = Bytes[1] >> 4, Low = Bytes[1] & 15;
  bool HasMask = Bytes[0] == BCR || Bytes[0] == BC ||
                 ((Bytes[0] == BRC || Bytes[0] == BRCL) && Low == 4);
  bool Always = HasMask && Mask == 15;
  if ((HasMask && !Mask) || (Bytes[0] == BCR && !Low))
    I.Kind = Insn::Plain;
  else if (Bytes[0] == BCR && Low == 14)
    I.Kind = Always ? Insn::Return : Insn::ConditionalReturn;
  else
    I.Kind = Always ? Insn::Jump : Insn::Branch;
}

/// LLVM computes no targets for SPARC, and sees every jmpl as a call.
static void classifySparc(uint32_t Word, Insn &I) {
  unsigned Op = Word >> 30, Op2 = Word >> 22 & 7, Op3 = Word >> 19 & 63;
  unsigned Rd = Word >> 25 & 31, Rs1 = Word >> 14 & 31;
  constexpr unsigned O7 = 15, I7 = 31, Jmpl = 0x38, Rett = 0x39, Always = 8;
  if (Op == 1) {
    I.Kind = Insn::Call;
    I.Target = I.Address + 4 * SignExtend64<30>(Word);
  } else if (Op == 2 && (Op3 == Jmpl || Op3 == Rett)) {
    I.Kind = Rd == O7                 ? Insn::Call
             : Rs1 == O7 || Rs1 == I7 ? Insn::Return
                                      : Insn::Jump;
  } else if (Op == 0 && Op2 % 4) {
    int64_t Words =
        Op2 == 3  ? SignExtend64<16>((Word >> 6 & 0xc000) | (Word & 0x3fff))
        : Op2 % 2 ? SignExtend64<19>(Word)
                  : SignExtend64<22>(Word);
    I.Kind = Rd % 16 == Always ? Insn::Jump : Insn::Branch;
    I.Target = I.Address + 4 * Words;
  }
  I.HasDelaySlot = I.Kind != Insn::Plain;
}

Insn Disassembler::InstructionSet::decode(ArrayRef<uint8_t> Bytes,
                                          uint64_t Address) {
  MCInst Inst;
  uint64_t Size = 0;
  bool Known = Decoder->getInstruction(Inst, Size, Bytes, Address, nulls()) !=
               MCDisassembler::Fail;
  if (!Size)
    Size = Decoder->suggestBytesToSkip(Bytes, Address);
  Insn I{Address};
  I.Size = std::clamp<uint64_t>(Size, 1, Bytes.size());
  if (!Known)
    return I;

  if (TT.isSPARC())
    classifySparc(support::endian::read32be(Bytes.data()), I);
  else if (TT.isSystemZ())
    classifySystemZ(Bytes, Instructions->get(Inst.getOpcode()), I);
  else
    classify(Inst, I);
  Analysis->updateState(Inst, Address);
  if (TT.isArch32Bit())
    I.Target = Lo_32(I.Target);
  // SPARC links the address of the call itself.
  if (!TT.isSPARC())
    I.LinkOffset = I.HasDelaySlot ? 2 * I.Size : I.Size;
  return I;
}

Disassembler::Disassembler(const Binary &B) : B(B) {}
Disassembler::~Disassembler() = default;

Expected<std::unique_ptr<Disassembler>> Disassembler::create(const Binary &B) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllDisassemblers();

  std::unique_ptr<Disassembler> D(new Disassembler(B));
  Triple TT = B.object().makeTriple();
  if (TT.isARM() || TT.isThumb()) {
    TT.setArchName("thumbv8a");
    if (Error E = InstructionSet::create(TT, B.object()).moveInto(D->Thumb))
      return E;
    TT.setArchName("armv8a");
  }
  if (Error E = InstructionSet::create(TT, B.object()).moveInto(D->Main))
    return E;
  return D;
}

std::vector<Insn> Disassembler::decode(const Symbol &S, uint64_t Limit) const {
  InstructionSet &Set = S.IsThumb ? *Thumb : *Main;
  ArrayRef<uint8_t> Bytes = B.bytesAt(S.Address).take_front(S.End - S.Address);
  Limit = std::min(Limit, S.Address + Bytes.size());
  const std::map<uint64_t, bool> &Marks = B.symbols().DataMarks;

  std::vector<Insn> Code;
  Set.startFunction();
  for (uint64_t Address = S.Address; Address < Limit;) {
    auto Next = Marks.upper_bound(Address);
    if (Next != Marks.begin() && std::prev(Next)->second) {
      Address = Next == Marks.end() ? Limit : Next->first;
      continue;
    }
    Code.push_back(Set.decode(Bytes.drop_front(Address - S.Address), Address));
    Address += Code.back().Size;
  }
  return Code;
}
