//===- ExecutionCounts.h - How often instructions ran -----------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// The optimizer wants to know how often code ran, and samples say how long it
/// took. Three things bridge the gap:
///
/// - Calls are counted exactly, so the count of a function's first block is
///   known, and that of each block that calls a profiled function, even if 0.
/// - Those blocks give the cost of an average instruction, which turns the
///   samples of other blocks into counts.
/// - What flows into a block flows out. LLVM's profile inference finds the
///   counts that obey this, keep the exact ones and best fit the rest.
///
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FEEDBACK_EXECUTIONCOUNTS_H
#define MCOUNT_FEEDBACK_EXECUTIONCOUNTS_H

#include "Analysis/CallGraph.h"

namespace mcount {

struct FunctionCounts {
  FunctionId Function;
  std::vector<Insn> Code;
  /// For each instruction.
  std::vector<uint64_t> Counts;

  struct Call {
    /// A position in Code.
    size_t Site;
    FunctionId Callee;
    uint64_t Count;
  };
  std::vector<Call> Calls;
};

/// The counts for each of \p Functions.
std::vector<FunctionCounts>
estimateCounts(const CallGraph &G, llvm::ArrayRef<FunctionId> Functions);

} // namespace mcount

#endif // MCOUNT_FEEDBACK_EXECUTIONCOUNTS_H
