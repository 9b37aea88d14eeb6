//===- FlowSolver.cpp - Makes block counts consistent ---------------------===//
//
// Part of InstrumentMcount, under the Apache License v2.0 with LLVM Exceptions.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// LLVM's inference has one price for changing any node's weight and another
/// for any jump's. So each block becomes two nodes and a jump: an estimate goes
/// on one node or, if firm, on both, and an exact count on the jump.
///
//===----------------------------------------------------------------------===//

#include "Feedback/FlowSolver.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Transforms/Utils/SampleProfileInference.h"

using namespace llvm;
using namespace mcount;

/// The solver's numbers have 50 bits, and must hold sums.
constexpr uint64_t MaxCount = uint64_t{1} << 42;

static ProfiParams prices() {
  ProfiParams Params;
  Params.EvenFlowDistribution = Params.RebalanceUnknown = true;
  Params.JoinIslands = true;
  Params.CostBlockInc = Params.CostBlockDec = 10;
  Params.CostBlockZeroInc = 11;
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

std::vector<uint64_t> mcount::solveFlow(ArrayRef<Block> Blocks,
                                        ArrayRef<BlockWeight> Weights) {
  std::vector<SmallVector<uint32_t, 2>> Successors;
  for (const Block &B : Blocks)
    Successors.push_back(B.Successors);
  std::vector<bool> Reached(Blocks.size()), Exits = findExits(Blocks);
  mark(0, Successors, Reached);

  // Each block that can be reached has the nodes First[N] and First[N] + 1.
  std::vector<uint64_t> First;
  uint64_t ExitNode = 0;
  for (bool IsReached : Reached) {
    First.push_back(ExitNode);
    ExitNode += IsReached ? 2 : 0;
  }
  FlowFunction Flow;
  for (uint64_t Index : seq_inclusive<uint64_t>(0, ExitNode))
    Flow.Blocks.emplace_back().Index = Index;
  auto Connect = [&](uint64_t Source, uint64_t Target) -> FlowJump & {
    return Flow.Jumps.emplace_back(FlowJump{Source, Target});
  };
  for (auto [N, W] : enumerate(Weights)) {
    if (!Reached[N])
      continue;
    auto Weigh = [Count = std::min(W.Count, MaxCount)](auto &Part) {
      Part.Weight = Count;
      Part.HasUnknownWeight = false;
    };
    FlowJump &Through = Connect(First[N], First[N] + 1);
    if (W.Kind == BlockWeight::Exact)
      Weigh(Through);
    if (W.Kind != BlockWeight::Unknown)
      Weigh(Flow.Blocks[First[N] + 1]);
    if (W.Kind >= BlockWeight::Firm)
      Weigh(Flow.Blocks[First[N]]);
    for (uint32_t Next : Blocks[N].Successors)
      Connect(First[N] + 1, First[Next]);
    if (Exits[N])
      Connect(First[N] + 1, ExitNode);
  }
  for (FlowJump &J : Flow.Jumps) {
    Flow.Blocks[J.Source].SuccJumps.push_back(&J);
    Flow.Blocks[J.Target].PredJumps.push_back(&J);
  }
  applyFlowInference(prices(), Flow);

  // Landing pads and the like keep their own estimates.
  std::vector<uint64_t> Counts;
  for (auto [N, W] : enumerate(Weights))
    Counts.push_back(!Reached[N] || W.Kind == BlockWeight::Exact
                         ? W.Count
                         : Flow.Blocks[First[N]].Flow);
  return Counts;
}
