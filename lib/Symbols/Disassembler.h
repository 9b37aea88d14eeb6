//===- Disassembler.h - The control flow of machine code --------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_SYMBOLS_DISASSEMBLER_H
#define MCOUNT_SYMBOLS_DISASSEMBLER_H

#include "Symbols/Binary.h"

namespace mcount {

struct Insn {
  enum Flow : uint8_t {
    Plain,
    Call,
    /// Goes to Target, always.
    Jump,
    /// Goes to Target or on.
    Branch,
    Return,
    ConditionalReturn
  };

  uint64_t Address;
  /// 0 if the target is computed.
  uint64_t Target = 0;
  uint8_t Size = 0;
  /// The distance to the return address that the callee of a Call sees.
  uint8_t LinkOffset = 0;
  Flow Kind = Plain;
  /// Whether the next instruction runs before control moves.
  bool HasDelaySlot = false;
  /// Whether it is a Call under a condition, as Arm has.
  bool MayBeSkipped = false;
  /// Whether it does no work of its own, as in the padding before a loop.
  bool IsPadding = false;

  uint64_t returnAddress() const { return Address + LinkOffset; }
};

class Disassembler {
public:
  /// Fails if LLVM has no disassembler for the machine of \p B.
  static llvm::Expected<std::unique_ptr<Disassembler>> create(const Binary &B);
  ~Disassembler();

  /// The instructions of \p S that start before \p Limit.
  std::vector<Insn> decode(const Symbol &S, uint64_t Limit = UINT64_MAX) const;

private:
  class InstructionSet;

  explicit Disassembler(const Binary &B);

  const Binary &B;
  std::unique_ptr<InstructionSet> Main, Thumb;
};

} // namespace mcount

#endif // MCOUNT_SYMBOLS_DISASSEMBLER_H
