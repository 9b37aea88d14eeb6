//===- FlowSolver.cpp - Makes block counts consistent ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's inference has one price for changing any node's weight and another
/// for any jump's. So each block becomes a chain of nodes: each estimate goes
/// on a node, and an exact count on a jump, which costs far more to change.
///
//===----------------------------------------------------------------------===//

#include "Feedback/FlowSolver.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Transforms/Utils/SampleProfileInference.h"

using namespace llvm;
using namespace mcount;

/// The solver's numbers have 50 bits, and must hold sums.
constexpr uint64_t MaxCount = uint64_t{1} << 42;

/// A larger function would take minutes, and keeps its estimates as they are.
constexpr size_t MaxBlocks = 10000;

static ProfiParams prices() {
  ProfiParams Params;
  Params.JoinIslands = true;
  Params.CostBlockInc = Params.CostBlockDec = Params.CostBlockZeroInc = 10;
  Params.CostJumpInc = Params.CostJumpDec = 1000;
  Params.CostJumpFTInc = Params.CostJumpFTDec = 1000;
  return Params;
}

/// Marks all that \p Edges lead to from \p Start.
static void mark(uint32_t Start, ArrayRef<SmallVector<uint32_t, 2>> Edges,
                 std::vector<bool> &Marked) {
  SmallVector<uint32_t> Work = {Start};
  Marked[Start] = true;
  while (!Work.empty()) {
    for (uint32_t Next : Edges[Work.pop_back_val()]) {
      if (!Marked[Next])
        Work.push_back(Next);
      Marked[Next] = true;
    }
  }
}

/// For each block, whether it exits or must be taken to, as in an endless loop.
static std::vector<bool> findExits(ArrayRef<Block> Blocks) {
  std::vector<SmallVector<uint32_t, 2>> Predecessors(Blocks.size());
  for (auto [N, B] : enumerate(Blocks))
    for (uint32_t Next : B.Successors)
      Predecessors[Next].push_back(N);
  std::vector<bool> Exits(Blocks.size()), ReachesExit(Blocks.size());
  for (bool Forced : {false, true}) {
    for (uint32_t N : reverse(seq<uint32_t>(Blocks.size()))) {
      if (Forced ? !ReachesExit[N] : Blocks[N].Exits) {
        Exits[N] = true;
        mark(N, Predecessors, ReachesExit);
      }
    }
  }
  return Exits;
}

std::vector<uint64_t> mcount::solveFlow(ArrayRef<Block> AllBlocks,
                                        ArrayRef<BlockWeight> Weights) {
  // The solver takes quadratic time, so leave out what lies behind idle blocks.
  std::vector<Block> Blocks = AllBlocks;
  std::vector<SmallVector<uint32_t, 2>> Successors;
  for (auto [B, W] : zip(Blocks, Weights)) {
    if (W.Exact == 0U)
      B.Successors.clear();
    Successors.push_back(B.Successors);
  }
  std::vector<bool> Reached(Blocks.size()), Exits = findExits(Blocks);
  if (Blocks.size() <= MaxBlocks)
    mark(0, Successors, Reached);

  // The nodes of block N are those from First[N] up to First[N + 1].
  std::vector<uint64_t> First = {0};
  for (auto [N, W] : enumerate(Weights))
    First.push_back(First.back() +
                    (Reached[N] ? std::max<size_t>(W.Estimates.size(), 2) : 0));
  uint64_t ExitNode = First.back();
  FlowFunction Flow;
  for (uint64_t Index : seq_inclusive<uint64_t>(0, ExitNode))
    Flow.Blocks.emplace_back().Index = Index;
  auto Connect = [&](uint64_t Source, uint64_t Target) {
    Flow.Jumps.push_back({Source, Target});
  };
  auto Weigh = [](auto &Part, uint64_t Count) {
    Part.Weight = std::min(Count, MaxCount);
    Part.HasUnknownWeight = false;
  };
  for (auto [N, W] : enumerate(Weights)) {
    if (!Reached[N])
      continue;
    uint64_t Last = First[N + 1] - 1;
    for (uint64_t Node : seq(First[N], Last))
      Connect(Node, Node + 1);
    for (auto [I, Count] : enumerate(W.Estimates))
      Weigh(Flow.Blocks[Last - I], Count);
    if (W.Exact)
      Weigh(Flow.Jumps.back(), *W.Exact);
    for (uint32_t Next : Blocks[N].Successors)
      Connect(Last, First[Next]);
    if (Exits[N])
      Connect(Last, ExitNode);
  }
  for (FlowJump &J : Flow.Jumps) {
    Flow.Blocks[J.Source].SuccJumps.push_back(&J);
    Flow.Blocks[J.Target].PredJumps.push_back(&J);
  }
  applyFlowInference(prices(), Flow);

  std::vector<uint64_t> Counts;
  for (auto [N, W] : enumerate(Weights)) {
    // Landing pads and the like keep their own estimates.
    uint64_t Own = !W.Ran || W.Estimates.empty() ? 0 : W.Estimates.front();
    Counts.push_back(
        W.Exact.value_or(Reached[N] ? Flow.Blocks[First[N]].Flow : Own));
  }
  return Counts;
}
