//===- ControlFlow.h - The basic blocks of machine code ---------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FEEDBACK_CONTROLFLOW_H
#define MCOUNT_FEEDBACK_CONTROLFLOW_H

#include "Analysis/Program.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"

namespace mcount {

struct Block {
  /// Empty for the block through which all computed jumps lead.
  llvm::ArrayRef<Insn> Code;
  llvm::SmallVector<uint32_t, 2> Successors;
  /// Whether control can leave the function from here.
  bool Exits = false;
};

class BlockFinder {
public:
  explicit BlockFinder(const Program &P) : P(P) {}

  /// The blocks of \p Code, which is the whole of a function of \p M, in order
  /// of address. A block without code may follow the last.
  std::vector<Block> find(const Module &M, llvm::ArrayRef<Insn> Code);

private:
  bool neverReturns(const Module &M, const Insn &Call);

  const Program &P;
  llvm::DenseMap<FunctionId, bool> NeverReturns;
};

/// The position in \p Code of the instruction that holds \p Address.
std::optional<size_t> findInsn(llvm::ArrayRef<Insn> Code, uint64_t Address);

} // namespace mcount

#endif // MCOUNT_FEEDBACK_CONTROLFLOW_H
