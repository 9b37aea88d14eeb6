//===- FlowSolver.h - Makes block counts consistent -------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FEEDBACK_FLOWSOLVER_H
#define MCOUNT_FEEDBACK_FLOWSOLVER_H

#include "Feedback/ControlFlow.h"

namespace mcount {

struct BlockWeight {
  std::optional<uint64_t> Exact;
  /// Each has one vote.
  llvm::SmallVector<uint64_t, 2> Estimates;
  /// Whether it has samples.
  bool Ran = false;
};

/// The counts nearest to \p Weights with which as much flows out of each block
/// as flows in.
std::vector<uint64_t> solveFlow(llvm::ArrayRef<Block> Blocks,
                                llvm::ArrayRef<BlockWeight> Weights);

} // namespace mcount

#endif // MCOUNT_FEEDBACK_FLOWSOLVER_H
