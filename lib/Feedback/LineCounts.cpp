//===- LineCounts.cpp - A sample profile by source line -------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Feedback/SampleTree.h"
#include "Support/Progress.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;
using namespace mcount;

/// The key under which the compiler looks \p Frame up.
static SampleTree::Location locationOf(const SourceFrame &Frame) {
  return {
      (Frame.Line - Frame.StartLine) & 0xffff,
      DILocation::getBaseDiscriminatorFromDiscriminator(Frame.Discriminator)};
}

static void addFunction(const Program &P, const FunctionCounts &F,
                        SampleTree &Tree) {
  using Key = std::pair<SampleTree::Samples *, SampleTree::Location>;
  const mcount::Module &M = P.moduleOf(F.Function);
  std::vector<Key> Keys(F.Code.size(), {nullptr, {0, 0}});
  std::map<Key, uint64_t> Counts;
  for (auto [I, Count, K] : zip(F.Code, F.Counts, Keys)) {
    std::vector<SourceFrame> Frames = P.frames(P.placeOf(M, I.Address));
    if (I.IsPadding || Frames.empty() || !Frames.back().Line)
      continue;
    // Totals are by the byte, as from llvm-profgen, for which the compiler's
    // thresholds are tuned.
    uint64_t Bytes = SaturatingMultiply<uint64_t>(Count, I.Size);
    SampleTree::Samples *Inner = &Tree.top(Tree.nameOf(F.Function));
    Inner->addTotalSamples(Bytes);
    for (auto [Caller, Callee] : zip(Frames, drop_begin(Frames))) {
      // Where inlined copies were merged, the call has no line to be found by.
      // Their counts serve best as the function's own.
      Inner = Caller.Line
                  ? &Tree.inlined(*Inner, locationOf(Caller), Callee.Function)
                  : &Tree.top(Callee.Function);
      Inner->addTotalSamples(Bytes);
    }
    // One turn of an unrolled or vectorized loop does the work of several.
    uint64_t Copies = DILocation::getDuplicationFactorFromDiscriminator(
        Frames.back().Discriminator);
    K = {Inner, locationOf(Frames.back())};
    Counts[K] = std::max(Counts[K], SaturatingMultiply(Count, Copies));
  }

  // The optimizer may have copied a call, whose counts then add up.
  std::map<Key, std::map<mcount::FunctionId, uint64_t>> Targets;
  for (const FunctionCounts::Call &Call : F.Calls) {
    const Key &K = Keys[Call.Site];
    if (!K.first)
      continue;
    Tree.addCall(*K.first, K.second, Call);
    uint64_t &Sum = Targets[K][Call.Callee];
    Sum = SaturatingAdd(Sum, Call.Count);
    Counts[K] = std::max(Counts[K], Sum);
  }
  for (auto [K, Count] : Counts)
    K.first->addBodySamples(K.second.LineOffset, K.second.Discriminator, Count);
}

void mcount::addLineCounts(const Program &P, ArrayRef<FunctionCounts> Functions,
                           SampleTree &Tree) {
  Progress Bar("finding source lines", Functions.size());
  for (const FunctionCounts &F : Functions) {
    addFunction(P, F, Tree);
    Bar.step();
  }
}
