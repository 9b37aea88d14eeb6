//===- SampleTree.h - Builds LLVM's sample profile --------------*- C++ -*-===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef MCOUNT_FEEDBACK_SAMPLETREE_H
#define MCOUNT_FEEDBACK_SAMPLETREE_H

#include "Feedback/ExecutionCounts.h"
#include "llvm/ProfileData/SampleProf.h"
#include "llvm/Support/StringSaver.h"

namespace mcount {

/// The profiles of functions, with those of their inlined calls nested inside.
class SampleTree {
public:
  using Samples = llvm::sampleprof::FunctionSamples;
  using Location = llvm::sampleprof::LineLocation;

  explicit SampleTree(const Program &P) : P(P) {}

  /// The name by which the compiler knows \p F. Its symbol may have changed
  /// since, or be one of several.
  llvm::StringRef nameOf(FunctionId F);

  Samples &top(llvm::StringRef Name);
  Samples &inlined(Samples &Caller, Location At, llvm::StringRef Name);
  void addCall(Samples &Caller, Location At, const FunctionCounts::Call &Call);

  llvm::sampleprof::SampleProfileMap &profiles() { return Profiles; }

private:
  llvm::sampleprof::FunctionId intern(llvm::StringRef Name);

  const Program &P;
  llvm::BumpPtrAllocator Allocator;
  llvm::UniqueStringSaver Strings{Allocator};
  llvm::DenseMap<FunctionId, llvm::StringRef> Names;
  llvm::sampleprof::SampleProfileMap Profiles;
};

/// Adds counts by source line, from debug information.
void addLineCounts(const Program &P, llvm::ArrayRef<FunctionCounts> Functions,
                   SampleTree &Tree);

/// Whether \p M was built with -fpseudo-probe-for-profiling.
bool hasProbes(const Module &M);

/// Adds counts by pseudo probe, and checksums. \p Functions are all in \p M.
llvm::Error addProbeCounts(const Module &M,
                           llvm::ArrayRef<FunctionCounts> Functions,
                           SampleTree &Tree);

} // namespace mcount

#endif // MCOUNT_FEEDBACK_SAMPLETREE_H
